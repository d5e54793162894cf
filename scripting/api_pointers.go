package scripting

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// A handle is a payload that keeps something alive until it lets go.
type handle interface {
	vm.Payload
	handle() *lifetime.Handle
}

func (r *strongRef) handle() *lifetime.Handle { return &r.Handle }

func (e *Engine) definePointers() {
	e.defineLibrary("ptr", []function{
		{"make_shared", func(c *vm.Call) int {
			return e.share(c, lifetime.MakeShared[vm.Value], nil, bytesArg(c, 2))
		}},
		{"make_shareable", func(c *vm.Call) int {
			return e.share(c, lifetime.MakeShareable[vm.Value], e.deleterArg(c), bytesArg(c, 3))
		}},
		{"make_unique", func(c *vm.Call) int {
			return c.Return(e.wrapUnique(lifetime.MakeUnique(e.heap, e.resource(c, e.deleterArg(c), 0))))
		}},
		{"shared_from", func(c *vm.Call) int {
			refuseObject(c)
			p := e.sharedFrom[c.Arg(1)].Pin(e.m.Here())
			if p == nil {
				c.ArgError(1, "this "+describe(c.Arg(1))+" is not shared; share a table with ptr.make_shared first")
			}
			return c.Return(e.wrapShared(p))
		}},
		{"stats", func(c *vm.Call) int {
			stats := e.heap.PointerStats()
			return c.Return(e.record([]namedNumber{
				{"values", float64(stats.Values)}, {"blocks", float64(stats.Blocks)},
				{"allocations", float64(stats.Allocations)}, {"bytes", float64(stats.Bytes)},
				{"weak_pinned_bytes", float64(stats.WeakPinnedBytes)},
			}))
		}},
	})
	e.defineScope()
}

func refuseObject(c *vm.Call) {
	if instanceOf(c.Arg(1)) != nil {
		c.ArgError(1, describe(c.Arg(1))+" belongs to the collector and cannot be counted; use ref.strong or ref.weak")
	}
}

func bytesArg(c *vm.Call, i int) int {
	bytes := c.OptInt(i, 0)
	if bytes < 0 {
		c.ArgError(i, "a size of 0 or more bytes expected")
	}
	return bytes
}

// deleterArg returns argument 2, or Go's nil.
func (e *Engine) deleterArg(c *vm.Call) vm.Value {
	if c.Arg(2) == vm.Nil {
		return nil
	}
	return e.callableArg(c, 2)
}

// resource describes argument 1 to the counted pointers.
func (e *Engine) resource(c *vm.Call, deleter vm.Value, bytes int) lifetime.Resource[vm.Value] {
	refuseObject(c)
	value := c.Arg(1)
	if value == vm.Nil {
		expected(c, 1, "value")
	}
	if e.sharedFrom[value].IsValid() {
		c.ArgError(1, "this value is shared already, and a second count would free it twice; use ptr.shared_from")
	}
	const blockBytes = 400
	e.m.Charge(blockBytes)
	r := lifetime.Resource[vm.Value]{Value: value, Bytes: bytes, Site: e.m.Here(), Fields: e.freed}
	if node := vm.NodeOf(value); node != nil {
		r.Holds = append(r.Holds, node)
	}
	if deleter != nil {
		r.DeleteHolds = vm.NodeOf(deleter)
		r.Delete = func(value vm.Value) { e.callBack(e.game, deleter, value) }
	}
	return r
}

type sharer func(*lifetime.Heap, lifetime.Resource[vm.Value]) *lifetime.Shared[vm.Value]

func (e *Engine) share(c *vm.Call, share sharer, deleter vm.Value, bytes int) int {
	r := e.resource(c, deleter, bytes)
	p := share(e.heap, r)
	if vm.NodeOf(r.Value) != nil { // equal strings and numbers are not one value
		if e.sharedFrom == nil {
			e.sharedFrom = map[vm.Value]lifetime.SharedFrom[vm.Value]{}
		}
		e.sharedFrom[r.Value] = p.From()
	}
	return c.Return(e.wrapShared(p))
}

// freed forgets a value that has been freed, and returns the handles that are its direct fields.
func (e *Engine) freed(value vm.Value) (fields []*lifetime.Handle) {
	if !e.sharedFrom[value].IsValid() { // unless its deleter shared it anew
		delete(e.sharedFrom, value)
	}
	if t, ok := plainTable(value); ok {
		for _, field := range t.All() {
			if h, ok := payloadOf[handle](field); ok {
				fields = append(fields, h.handle())
			}
		}
	}
	return fields
}
