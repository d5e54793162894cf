package scripting

import "sandbox/scripting/internal/lua/vm"

// A metatableHost stands behind the metatable of a class, or of its objects. To the collector it is
// the class.
type metatableHost struct{ *class }

func (c *class) newMetatable() *vm.Table {
	t := c.newTable(metatableHost{c})
	t.Watch(true)
	c.engine.m.Poke(t, vm.String("__tostring"), c.engine.classes.tostring)
	return t
}

// Store lets a script give its own class a __call, say, but not change what every mod relies on.
func (h metatableHost) Store(key, value vm.Value) vm.Value {
	if h.Site == nil || key == vm.String("__index") {
		h.engine.m.Errorf("%s in the metatable of %s belongs to the engine and cannot be assigned", quoteKey(key), h.Name)
	}
	return value
}
