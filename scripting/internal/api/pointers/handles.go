package pointers

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

const pointerHint = "get the value first, with :get()"

// A sharedPointer is a shared handle, or with neverEmpty one that p:to_ref() made.
type sharedPointer struct {
	*lifetime.Shared[vm.Value]
	neverEmpty bool
}

func (sharedPointer) TypeName() string { return "shared pointer" }

func (sharedPointer) IsHandle() bool { return true }

func (p sharedPointer) LifetimeHandle() *lifetime.Handle { return &p.Handle }

func (b *ptrAPI) wrapShared(p *lifetime.Shared[vm.Value]) vm.Value {
	return b.wrapSharedAs(sharedPointer{Shared: p})
}

func (b *ptrAPI) wrapSharedAs(p sharedPointer) vm.Value {
	return object.NewUserdata(b.Runtime, p, b.sharedType)
}

func (b *ptrAPI) sharedType() *vm.Table {
	return object.DefineType(b.Runtime, "shared pointer", pointerHint, []object.UserMethod[sharedPointer]{
		{Name: "get", Call: func(c *vm.Call, p sharedPointer) int {
			if p.neverEmpty && !p.IsHeld() {
				c.Errorf("this shared reference was reset, and a shared reference is never empty")
			}
			return c.Return(orNil(p.Get()))
		}},
		{Name: "is_valid", Call: func(c *vm.Call, p sharedPointer) int { return c.Return(vm.Bool(p.IsHeld())) }},
		{Name: "use_count", Call: func(c *vm.Call, p sharedPointer) int { return c.Return(vm.Number(float64(p.UseCount()))) }},
		{Name: "copy", Call: func(c *vm.Call, p sharedPointer) int {
			return c.Return(b.wrapSharedAs(sharedPointer{p.Copy(b.M.Here()), p.neverEmpty}))
		}},
		{Name: "to_ref", Call: func(c *vm.Call, p sharedPointer) int {
			ref, ok := p.ToRef(b.M.Here())
			if !ok {
				c.Errorf("to_ref on an empty shared pointer; a shared reference is never empty")
			}
			return c.Return(b.wrapSharedAs(sharedPointer{ref.Shared, true}))
		}},
		{Name: "weak", Call: func(c *vm.Call, p sharedPointer) int { return c.Return(b.wrapWeak(p.Weak(b.M.Here()))) }},
		object.ResetMethod[sharedPointer](b.Runtime),
	})
}

func orNil(v vm.Value, ok bool) vm.Value {
	if !ok {
		return vm.Nil
	}
	return v
}

type weakPointer struct{ *lifetime.WeakShared[vm.Value] }

func (weakPointer) TypeName() string { return "weak pointer" }

func (weakPointer) IsHandle() bool { return true }

func (w weakPointer) LifetimeHandle() *lifetime.Handle { return &w.Handle }

func (b *ptrAPI) wrapWeak(w *lifetime.WeakShared[vm.Value]) vm.Value {
	return object.NewUserdata(b.Runtime, weakPointer{w}, func() *vm.Table {
		return object.DefineType(b.Runtime, "weak pointer", "get a shared pointer first, with :pin()", []object.UserMethod[weakPointer]{
			{Name: "pin", Call: func(c *vm.Call, w weakPointer) int {
				if p := w.Pin(b.M.Here()); p != nil {
					return c.Return(b.wrapShared(p))
				}
				return c.Return(vm.Nil)
			}},
			{Name: "is_valid", Call: func(c *vm.Call, w weakPointer) int { return c.Return(vm.Bool(w.IsValid())) }},
			object.ResetMethod[weakPointer](b.Runtime),
		})
	})
}

type uniquePointer struct{ *lifetime.Unique[vm.Value] }

func (uniquePointer) TypeName() string { return "unique pointer" }

func (uniquePointer) IsHandle() bool { return true }

func (u uniquePointer) LifetimeHandle() *lifetime.Handle { return &u.Handle }

func (b *ptrAPI) wrapUnique(u *lifetime.Unique[vm.Value]) vm.Value {
	return object.NewUserdata(b.Runtime, uniquePointer{u}, func() *vm.Table {
		hasOneOwner := func(c *vm.Call, _ uniquePointer) int {
			c.Errorf("a unique pointer has one owner, so it has no copies or weak pointers; use :move(), or ptr.make_shared")
			return 0
		}
		return object.DefineType(b.Runtime, "unique pointer", pointerHint, []object.UserMethod[uniquePointer]{
			{Name: "get", Call: func(c *vm.Call, u uniquePointer) int { return c.Return(orNil(u.Get())) }},
			{Name: "is_valid", Call: func(c *vm.Call, u uniquePointer) int { return c.Return(vm.Bool(u.IsHeld())) }},
			{Name: "move", Call: func(c *vm.Call, u uniquePointer) int { return c.Return(b.wrapUnique(u.Move(b.M.Here()))) }},
			{Name: "copy", Call: hasOneOwner},
			{Name: "weak", Call: hasOneOwner},
			object.ResetMethod[uniquePointer](b.Runtime),
		})
	})
}
