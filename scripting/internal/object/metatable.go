package object

import "sandbox/scripting/internal/lua/vm"

// A metatableHost stands behind the metatable of a class, or of its objects. To the collector it is
// the class.
type metatableHost struct{ *Class }

func (c *Class) newMetatable() *vm.Table {
	t := c.newTable(metatableHost{c})
	t.Watch(true)
	c.rt.M.SetByEngine(t, vm.String("__tostring"), c.rt.Classes.tostring)
	return t
}

// Store lets a script give its own class a __call, say, but not change what every mod relies on.
func (h metatableHost) Store(key, value vm.Value) (vm.Value, bool) {
	if h.Site == nil || IsText(key, "__index") {
		h.rt.M.Errorf("%s in the metatable of %s belongs to the engine and cannot be assigned", QuoteKey(key), h.Name)
	}
	return value, true
}
