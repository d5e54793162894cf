package swap

import (
	"math"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// An identity tells values apart as rawequal does, and can be the key of a map.
type identity struct {
	node   lifetime.Node
	kind   string
	text   string
	number float64
}

func identityOf(v vm.Value) identity {
	id := identity{kind: vm.TypeName(v), node: vm.NodeOf(v)}
	if n, ok := vm.AsNumber(v); ok && math.IsNaN(n) {
		id.text = "nan"
	} else if ok {
		id.number = n
	} else if v == vm.True {
		id.number = 1
	}
	if text, ok := vm.AsString(v); ok {
		id.text = text
	}
	return id
}

func same(a, b vm.Value) bool { return vm.RawEqual(a, b) || identityOf(a) == identityOf(b) }

func isFunction(v vm.Value) bool {
	_, ok := vm.AsFunction(v)
	return ok
}

func valueOf(t *vm.Table) vm.Value {
	if t == nil {
		return vm.Nil
	}
	return t.Value()
}

type entry struct {
	key, value vm.Value
	site       *lifetime.Site
}

// contents is a copy of a table. The collector does not see it, so making one changes no run, and a value in
// it may have been collected.
type contents struct {
	entries   []entry
	metatable *vm.Table
	length    int
	// index is made by the first find.
	index map[identity]int
}

func contentsOf(t *vm.Table) *contents {
	c := &contents{metatable: t.Metatable(), length: t.Len()}
	for key, value := range t.All() {
		c.entries = append(c.entries, entry{key, value, t.SiteOf(key)})
	}
	return c
}

// find gives an entry whose value is nil if there is none.
func (c *contents) find(key vm.Value) entry {
	if c.index == nil {
		c.index = make(map[identity]int, len(c.entries))
		for i, e := range c.entries {
			c.index[identityOf(e.key)] = i
		}
	}
	if i, ok := c.index[identityOf(key)]; ok {
		return c.entries[i]
	}
	return entry{key: key, value: vm.Nil}
}

// changedKeys lists where a table differs from its copy. It leaves out what the engine itself has added,
// such as the methods of a module that has just been required.
func (c *contents) changedKeys(t *vm.Table) (keys []vm.Value) {
	kept, i := 0, 0
	for key, value := range t.All() {
		var was vm.Value
		if i < len(c.entries) && vm.RawEqual(c.entries[i].key, key) {
			was = c.entries[i].value
		} else {
			was = c.find(key).value
		}
		if i++; was != vm.Nil {
			kept++
		}
		if !same(was, value) && (was != vm.Nil || vm.NodeOf(value) == nil || t.SiteOf(key) != nil) {
			keys = append(keys, key)
		}
	}
	if kept < len(c.entries) {
		for _, e := range c.entries {
			if t.Get(e.key) == vm.Nil {
				keys = append(keys, e.key)
			}
		}
	}
	return keys
}
