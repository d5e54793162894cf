package object

import (
	"maps"
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// containers knows where properties have plain tables, so that those can be cleaned as objects are
// sealed. It holds nothing, and forgets what is collected.
type containers struct {
	lifetime.Header
	// holders are the objects that have had a table in a property, and classes those with properties.
	holders  []*Instance
	classes  []*Class
	isListed map[lifetime.Node]bool
	// structs gives, for each table that ref.struct has marked, the last walk that came to it.
	structs map[*vm.Table]int
	walks   int
}

func (cs *containers) Trace(t *lifetime.Tracer)     { t.ClearLater(cs) }
func (*containers) Describe(int) lifetime.Reference { return lifetime.Reference{Via: lifetime.ViaWeak} }
func (*containers) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal}
}
func (*containers) Weakness() uint8 { return 1 }

func (cs *containers) ClearWeak(gone func(lifetime.Node) bool) {
	cs.holders = slices.DeleteFunc(cs.holders, func(o *Instance) bool { return gone(o.Entity) })
	cs.classes = slices.DeleteFunc(cs.classes, func(c *Class) bool { return gone(&c.Class) })
	maps.DeleteFunc(cs.isListed, func(n lifetime.Node, _ bool) bool { return gone(n) })
	maps.DeleteFunc(cs.structs, func(t *vm.Table, _ int) bool { return gone(t.Node()) })
}

// isNew reports whether a node has yet to be listed, and notes that it is.
func (rt *Runtime) isNew(n lifetime.Node) bool {
	if rt.trackContainers().isListed[n] {
		return false
	}
	rt.containers.isListed[n] = true
	return true
}

func (rt *Runtime) trackContainers() *containers {
	if cs := &rt.containers; cs.isListed == nil {
		cs.isListed, cs.structs = map[lifetime.Node]bool{}, map[*vm.Table]int{}
		rt.Heap.AddRoot(cs)
		rt.Game.Stage.OnSealed = rt.dropSealed
	}
	return &rt.containers
}

// MarkStruct has a plain table's fields cleared as properties are, while it is in a property or its container.
func (rt *Runtime) MarkStruct(t *vm.Table) {
	const markBytes = 32
	rt.M.Charge(markBytes)
	rt.trackContainers().structs[t] = 0
}

// IsStruct reports whether ref.struct has marked a table.
func (rt *Runtime) IsStruct(t *vm.Table) bool {
	_, marked := rt.containers.structs[t]
	return marked
}

// eachContainer visits a property's value, if it is a plain table, and the structs in it, and the
// containers in those.
func (rt *Runtime) eachContainer(value vm.Value, visit func(*vm.Table)) {
	first, ok := PlainTable(value)
	if !ok {
		return
	}
	cs := &rt.containers
	if len(cs.structs) == 0 {
		visit(first)
		return
	}
	cs.walks++
	for waiting := []*vm.Table{first}; len(waiting) > 0; {
		t := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		visit(t)
		inStruct := rt.IsStruct(t)
		for key, value := range t.All() {
			for _, v := range [...]vm.Value{key, value} {
				inner, ok := PlainTable(v)
				if !ok {
					continue
				}
				if walk, isStruct := cs.structs[inner]; isStruct && walk != cs.walks {
					cs.structs[inner], waiting = cs.walks, append(waiting, inner)
				} else if !isStruct && inStruct {
					waiting = append(waiting, inner)
				}
			}
		}
	}
}

// clean takes the objects that have gone out of a property's containers, and counts the entries that it looked at.
func (rt *Runtime) clean(property vm.Value, hasGone func(vm.Value) bool) (visited int) {
	rt.eachContainer(property, func(t *vm.Table) {
		length := t.Len()
		for key, value := range t.All() {
			if visited++; !hasGone(key) && !hasGone(value) {
				continue
			}
			replacement := vm.Nil
			if n, ok := vm.AsNumber(key); ok && n >= 1 && n <= float64(length) && n == float64(int(n)) {
				replacement = vm.False // so that the length stays
			}
			rt.M.Restore(t, key, replacement, t.SiteOf(key)) // a list of these piles up at the line that fills it
		}
	})
	return visited
}

// dropSealed cleans every container at the start of a frame in which objects were sealed.
func (rt *Runtime) dropSealed() {
	if !rt.Game.Stage.EliminateGarbage {
		return
	}
	for _, o := range rt.containers.holders {
		for _, name := range o.Class.properties {
			rt.clean(o.Table.GetString(name), isDead) // a sealed holder has nothing to hand out
		}
	}
	for _, c := range rt.containers.classes {
		for _, name := range c.properties {
			rt.clean(c.defaultOf(name), isDead)
		}
	}
}

// Containers lists the tables that DropDead would clean.
func (o *Instance) Containers(visit func(lifetime.Node)) {
	if !o.Object.EliminatesGarbage() {
		return
	}
	for _, name := range o.Class.properties {
		for _, value := range [...]vm.Value{o.FieldOrDefault(name), o.Class.defaultOf(name)} {
			o.Class.rt.eachContainer(value, func(t *vm.Table) { visit(t.Node()) })
		}
	}
}
