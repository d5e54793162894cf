// Package pointers binds references to objects, and counted pointers to plain values.
package pointers

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// Define adds the tables ref and ptr.
func Define(rt *object.Runtime) {
	(&refAPI{rt}).define()
	(&ptrAPI{Runtime: rt}).define()
}

// ptrAPI binds the table ptr.
type ptrAPI struct {
	*object.Runtime
	// sharedFrom finds the block of a shared table, until its value is freed.
	sharedFrom map[lifetime.Node]lifetime.SharedFrom[vm.Value]
}

func (r *strongRef) LifetimeHandle() *lifetime.Handle { return &r.Handle }

func (b *ptrAPI) define() {
	b.DefineLibrary("ptr", []object.Function{
		{Name: "make_shared", Call: func(c *vm.Call) int {
			return b.share(c, lifetime.MakeShared[vm.Value], vm.Nil, bytesArg(c, 2))
		}},
		{Name: "make_shareable", Call: func(c *vm.Call) int {
			return b.share(c, lifetime.MakeShareable[vm.Value], b.deleterArg(c), bytesArg(c, 3))
		}},
		{Name: "make_unique", Call: func(c *vm.Call) int {
			return c.Return(b.wrapUnique(lifetime.MakeUnique(b.Heap, b.resource(c, b.deleterArg(c), 0))))
		}},
		{Name: "shared_from", Call: func(c *vm.Call) int {
			refuseObject(c)
			p := b.sharedFrom[identityOf(c.Arg(1))].Pin(b.M.Here())
			if p == nil {
				c.ArgError(1, "this "+object.Describe(c.Arg(1))+" is not shared; share a table with ptr.make_shared first")
			}
			return c.Return(b.wrapShared(p))
		}},
		{Name: "stats", Call: func(c *vm.Call) int {
			stats := b.Heap.PointerStats()
			return c.Return(b.Record([]object.NamedNumber{
				{Name: "values", Value: float64(stats.Values)}, {Name: "blocks", Value: float64(stats.Blocks)},
				{Name: "allocations", Value: float64(stats.Allocations)}, {Name: "bytes", Value: float64(stats.Bytes)},
				{Name: "weak_pinned_bytes", Value: float64(stats.WeakPinnedBytes)},
			}))
		}},
	})
	b.defineScope()
}

func refuseObject(c *vm.Call) {
	if object.InstanceOf(c.Arg(1)) != nil {
		c.ArgError(1, object.Describe(c.Arg(1))+" belongs to the collector and cannot be counted; use ref.strong or ref.weak")
	}
}

func bytesArg(c *vm.Call, i int) int {
	bytes := c.OptInt(i, 0)
	if bytes < 0 {
		c.ArgError(i, "a size of 0 or more bytes expected")
	}
	return bytes
}

// deleterArg returns argument 2, which may be nil.
func (b *ptrAPI) deleterArg(c *vm.Call) vm.Value {
	if c.Arg(2) == vm.Nil {
		return vm.Nil
	}
	return b.CallableArg(c, 2)
}

// resource describes argument 1 to the counted pointers.
func (b *ptrAPI) resource(c *vm.Call, deleter vm.Value, bytes int) lifetime.Resource[vm.Value] {
	refuseObject(c)
	value := c.Arg(1)
	if value == vm.Nil {
		object.Expected(c, 1, "value")
	}
	if b.sharedFrom[identityOf(value)].IsValid() {
		c.ArgError(1, "this value is shared already, and a second count would free it twice; use ptr.shared_from")
	}
	const blockBytes = 400
	b.M.Charge(blockBytes)
	r := lifetime.Resource[vm.Value]{Value: value, Bytes: bytes, Site: b.M.Here(), Fields: b.freed}
	if node := vm.NodeOf(value); node != nil {
		r.Holds = append(r.Holds, node)
	} else if text, _ := vm.AsString(value); len(text) > blockBytes {
		r.Holds = append(r.Holds, &heldText{text: text})
	}
	if deleter != vm.Nil {
		r.DeleteHolds = vm.NodeOf(deleter)
		r.Delete = func(value vm.Value) { b.CallBack(b.Game, deleter, value) }
	}
	return r
}

// A heldText shows the memory limit a long string that is a pointer's value.
type heldText struct {
	lifetime.Header
	text string
}

func (h *heldText) KeptText() string              { return h.text }
func (*heldText) Trace(*lifetime.Tracer)          {}
func (*heldText) Describe(int) lifetime.Reference { return lifetime.Reference{} }

func (h *heldText) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "string", Bytes: len(h.text)}
}

type sharer func(*lifetime.Heap, lifetime.Resource[vm.Value]) *lifetime.Shared[vm.Value]

func (b *ptrAPI) share(c *vm.Call, share sharer, deleter vm.Value, bytes int) int {
	r := b.resource(c, deleter, bytes)
	p := share(b.Heap, r)
	if vm.NodeOf(r.Value) != nil { // equal strings and numbers are not one value
		if b.sharedFrom == nil {
			b.sharedFrom = map[lifetime.Node]lifetime.SharedFrom[vm.Value]{}
		}
		b.sharedFrom[identityOf(r.Value)] = p.From()
	}
	return c.Return(b.wrapShared(p))
}

// freed forgets a value that has been freed, and returns the handles that are its direct fields.
func (b *ptrAPI) freed(value vm.Value) (fields []*lifetime.Handle) {
	if !b.sharedFrom[identityOf(value)].IsValid() { // unless its deleter shared it anew
		delete(b.sharedFrom, identityOf(value))
	}
	if t, ok := object.PlainTable(value); ok {
		for _, field := range t.All() {
			if h, ok := object.PayloadOf[object.Handle](field); ok {
				fields = append(fields, h.LifetimeHandle())
			}
		}
	}
	return fields
}

// identityOf tells values apart as rawequal does. It is nil for a string, number or boolean.
func identityOf(v vm.Value) lifetime.Node {
	if t, ok := vm.AsTable(v); ok {
		return t.Node() // a class and its metatable have one host
	}
	return vm.NodeOf(v)
}
