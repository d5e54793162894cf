package scripting

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

const pointerHint = "get the value first, with :get()"

// A sharedPointer is a shared handle, or with neverEmpty one that p:to_ref() made.
type sharedPointer struct {
	*lifetime.Shared[vm.Value]
	neverEmpty bool
}

func (sharedPointer) TypeName() string           { return "shared pointer" }
func (sharedPointer) IsHandle() bool             { return true }
func (p sharedPointer) handle() *lifetime.Handle { return &p.Handle }

func (e *Engine) wrapShared(p *lifetime.Shared[vm.Value]) vm.Value {
	return e.wrapSharedAs(sharedPointer{Shared: p})
}

func (e *Engine) wrapSharedAs(p sharedPointer) vm.Value {
	if e.types.shared == nil {
		e.types.shared = e.sharedType()
	}
	return e.m.NewUserdata(p, e.types.shared).Value()
}

func (e *Engine) sharedType() *vm.Table {
	return defineType(e, "shared pointer", pointerHint, []userMethod[sharedPointer]{
		{"get", func(c *vm.Call, p sharedPointer) int {
			if p.neverEmpty && !p.IsHeld() {
				c.Errorf("this shared reference was reset, and a shared reference is never empty")
			}
			return c.Return(orNil(p.Get()))
		}},
		{"is_valid", func(c *vm.Call, p sharedPointer) int { return c.Return(vm.Bool(p.IsHeld())) }},
		{"use_count", func(c *vm.Call, p sharedPointer) int { return c.Return(vm.Number(p.UseCount())) }},
		{"copy", func(c *vm.Call, p sharedPointer) int {
			return c.Return(e.wrapSharedAs(sharedPointer{p.Copy(e.m.Here()), p.neverEmpty}))
		}},
		{"to_ref", func(c *vm.Call, p sharedPointer) int {
			ref, ok := p.ToRef(e.m.Here())
			if !ok {
				c.Errorf("to_ref on an empty shared pointer; a shared reference is never empty")
			}
			return c.Return(e.wrapSharedAs(sharedPointer{ref.Shared, true}))
		}},
		{"weak", func(c *vm.Call, p sharedPointer) int { return c.Return(e.wrapWeak(p.Weak(e.m.Here()))) }},
		resetMethod[sharedPointer](e),
	})
}

func resetMethod[H handle](e *Engine) userMethod[H] {
	return userMethod[H]{"reset", func(_ *vm.Call, h H) int {
		e.checkDepth()
		h.handle().Reset()
		e.game.Auditor.Observe(e.game.Stage.Frame) // a driver's reset is between frames
		return 0
	}}
}

func orNil(v vm.Value, ok bool) vm.Value {
	if !ok {
		return vm.Nil
	}
	return v
}

type weakPointer struct{ *lifetime.WeakShared[vm.Value] }

func (weakPointer) TypeName() string           { return "weak pointer" }
func (weakPointer) IsHandle() bool             { return true }
func (w weakPointer) handle() *lifetime.Handle { return &w.Handle }

func (e *Engine) wrapWeak(w *lifetime.WeakShared[vm.Value]) vm.Value {
	if e.types.weakShared == nil {
		e.types.weakShared = defineType(e, "weak pointer", "get a shared pointer first, with :pin()", []userMethod[weakPointer]{
			{"pin", func(c *vm.Call, w weakPointer) int {
				if p := w.Pin(e.m.Here()); p != nil {
					return c.Return(e.wrapShared(p))
				}
				return c.Return(vm.Nil)
			}},
			{"is_valid", func(c *vm.Call, w weakPointer) int { return c.Return(vm.Bool(w.IsValid())) }},
			resetMethod[weakPointer](e),
		})
	}
	return e.m.NewUserdata(weakPointer{w}, e.types.weakShared).Value()
}

type uniquePointer struct{ *lifetime.Unique[vm.Value] }

func (uniquePointer) TypeName() string           { return "unique pointer" }
func (uniquePointer) IsHandle() bool             { return true }
func (u uniquePointer) handle() *lifetime.Handle { return &u.Handle }

func (e *Engine) wrapUnique(u *lifetime.Unique[vm.Value]) vm.Value {
	if e.types.unique == nil {
		hasOneOwner := func(c *vm.Call, _ uniquePointer) int {
			c.Errorf("a unique pointer has one owner, so it has no copies or weak pointers; use :move(), or ptr.make_shared")
			return 0
		}
		e.types.unique = defineType(e, "unique pointer", pointerHint, []userMethod[uniquePointer]{
			{"get", func(c *vm.Call, u uniquePointer) int { return c.Return(orNil(u.Get())) }},
			{"is_valid", func(c *vm.Call, u uniquePointer) int { return c.Return(vm.Bool(u.IsHeld())) }},
			{"move", func(c *vm.Call, u uniquePointer) int { return c.Return(e.wrapUnique(u.Move(e.m.Here()))) }},
			{"copy", hasOneOwner},
			{"weak", hasOneOwner},
			resetMethod[uniquePointer](e),
		})
	}
	return e.m.NewUserdata(uniquePointer{u}, e.types.unique).Value()
}
