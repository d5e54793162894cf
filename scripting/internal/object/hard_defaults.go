package object

import (
	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// loadHardDefaults loads the assets that a class's defaults name, before it makes an object.
func (rt *Runtime) loadHardDefaults(c *Class) {
	if !hasUserdata[HardRef](rt) {
		return // no script has made a hard reference
	}
	c.load(c.HardDefaults())
}

// LoadForMap loads a class's hard references before one of a map's objects becomes its first actor.
func (c *Class) LoadForMap(object *lifetime.Site) {
	if rt := c.rt; hasUserdata[HardRef](rt) {
		if refs := c.HardDefaults(); refs != nil {
			rt.CheckDepth()
			rt.M.Spend(LoadCost * len(refs))
			rt.Check(rt.Game.Assets.LoadDefaultsForMap(object, c.Name, refs))
		}
	}
}

// HardDefaultsForMaps lists what the classes that a level's class has short names for still need loaded.
func (c *Class) HardDefaultsForMaps() (refs []world.HardRef) {
	named, ok := PlainTable(c.defaultOf("classes"))
	if !ok || c.Kind != actors.KindLevel {
		return nil
	}
	for key, value := range named.All() {
		if class := ClassOf(value); class != nil && class.Kind == actors.KindActor {
			for _, ref := range class.HardDefaults() {
				ref.Name = fieldName("classes", key) + "." + ref.Name
				refs = append(refs, ref)
			}
		}
	}
	return refs
}

func (c *Class) load(refs []world.HardRef) {
	if rt := c.rt; refs != nil {
		rt.CheckDepth()
		rt.M.Spend(LoadCost * len(refs))
		rt.Check(rt.Game.Assets.LoadDefaults(c.Name, refs))
	}
}

// takeHard returns what to store for a new default. A class that is in use already, as on a reload,
// cannot leave its hard references until its next object.
func (c *Class) takeHard(key, value vm.Value) vm.Value {
	rt := c.rt
	if c.hardLoaded = false; !hasUserdata[HardRef](rt) || !c.used && c.held.assets == nil {
		return value
	}
	holder, search := rt.M.NewTable(0, 1), hardSearch{class: c, seen: map[*vm.Table]bool{}}
	rt.M.SetByEngine(holder, key, value)
	search.in(holder, "", 0)
	rt.M.Spend(search.visited)
	c.load(search.found)
	return holder.Get(key)
}

// HardDefaults lists the hard references that a class has or inherits, and that are not loaded yet.
func (c *Class) HardDefaults() (refs []world.HardRef) {
	for owner := c; owner != nil; owner = owner.Parent {
		if !owner.hardLoaded {
			search := hardSearch{class: owner, seen: map[*vm.Table]bool{}}
			search.in(owner.Table, "", 0)
			owner.hardLoaded, refs = search.found == nil, append(refs, search.found...)
		}
	}
	return refs
}

// A hardSearch looks through one class's defaults, and the plain tables among them.
type hardSearch struct {
	class   *Class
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
		if ref, ok := PayloadOf[HardRef](value); ok {
			s.found = append(s.found, world.HardRef{
				Name: fieldName(prefix, key), Path: ref.Path, Site: func() *lifetime.Site { return ref.Site },
				Set: func(asset *world.Asset) {
					if vm.RawEqual(t.Get(key), value) {
						s.class.rt.M.SetByEngine(t, key, ValueOf(asset))
					}
				},
			})
		} else if inner, ok := PlainTable(value); ok && depth < hardDepth && !s.seen[inner] {
			s.in(inner, fieldName(prefix, key), depth+1)
		}
	}
}

func fieldName(prefix string, key vm.Value) string {
	name, isName := vm.AsString(key)
	switch {
	case !isName:
		return prefix + QuoteKey(key)
	case prefix == "":
		return name
	}
	return prefix + "." + name
}

// mayHoldHard reports whether a new default calls for another search.
func mayHoldHard(value vm.Value) bool {
	_, isHard := PayloadOf[HardRef](value)
	_, isTable := PlainTable(value)
	return isHard || isTable
}

// LoadCost is what starting to load a path spends of the instruction budget.
const LoadCost = 500

// A HardRef stands in a class's defaults until its asset has loaded.
type HardRef struct {
	Path world.AssetPath
	Site *lifetime.Site
}

func (HardRef) TypeName() string { return "hard reference" }

func (h HardRef) String() string { return h.Path.String() }

// ExtraBytes counts the path towards the memory limit.
func (h HardRef) ExtraBytes() int { return len(h.Path.Mod) + len(h.Path.File) }
