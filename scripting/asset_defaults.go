package scripting

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// loadHardDefaults loads the assets that a class's defaults name, before it makes an object.
func (e *Engine) loadHardDefaults(c *class) {
	if e.assets.hard == nil {
		return // no script has made a hard reference
	}
	c.load(c.hardDefaults())
}

func (c *class) load(refs []world.HardRef) {
	if e := c.engine; refs != nil {
		e.checkDepth()
		e.m.Spend(loadCost * len(refs))
		e.check(e.game.Assets.LoadDefaults(c.Name, refs))
	}
}

// takeHard returns what to store for a new default. A class that is in use already, as on a reload,
// cannot leave its hard references until its next object.
func (c *class) takeHard(key, value vm.Value) vm.Value {
	e := c.engine
	if c.hardLoaded = false; e.assets.hard == nil || !c.used && c.parts.assets == nil {
		return value
	}
	holder, search := e.m.NewTable(0, 1), hardSearch{class: c, seen: map[*vm.Table]bool{}}
	e.m.Poke(holder, key, value)
	search.in(holder, "", 0)
	e.m.Spend(search.visited)
	c.load(search.found)
	return holder.Get(key)
}

// hardDefaults lists the hard references that a class has or inherits, and that are not loaded yet.
func (c *class) hardDefaults() (refs []world.HardRef) {
	for owner := c; owner != nil; owner = owner.super {
		if !owner.hardLoaded {
			search := hardSearch{class: owner, seen: map[*vm.Table]bool{}}
			search.in(owner.table, "", 0)
			owner.hardLoaded, refs = search.found == nil, append(refs, search.found...)
		}
	}
	return refs
}

// A hardSearch looks through one class's defaults, and the plain tables among them.
type hardSearch struct {
	class   *class
	seen    map[*vm.Table]bool
	found   []world.HardRef
	visited int
}

// hardDepth is how many tables may lie between a class and its hard reference.
const hardDepth = 3

func (s *hardSearch) in(t *vm.Table, prefix string, depth int) {
	s.seen[t] = true
	for key, value := range t.All() {
		s.visited++
		if ref, ok := payloadOf[hardRef](value); ok {
			s.found = append(s.found, world.HardRef{
				Name: fieldName(prefix, key), Path: ref.path, Site: func() *lifetime.Site { return ref.site },
				Set: func(asset *world.Asset) {
					if t.Get(key) == value {
						s.class.engine.m.Poke(t, key, valueOf(asset))
					}
				},
			})
		} else if inner, ok := plainTable(value); ok && depth < hardDepth && !s.seen[inner] {
			s.in(inner, fieldName(prefix, key), depth+1)
		}
	}
}

func fieldName(prefix string, key vm.Value) string {
	name, isName := key.(vm.String)
	switch {
	case !isName:
		return prefix + quoteKey(key)
	case prefix == "":
		return string(name)
	}
	return prefix + "." + string(name)
}

// mayHoldHard reports whether a new default calls for another search.
func mayHoldHard(value vm.Value) bool {
	_, isHard := payloadOf[hardRef](value)
	_, isTable := plainTable(value)
	return isHard || isTable
}
