package pointers

import (
	"fmt"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// refAPI binds the table ref.
type refAPI struct{ *object.Runtime }

// A ref is any of the three references to objects.
type ref interface {
	vm.Payload
	// set takes an entity, or nil to reset.
	set(entity actors.Entity, site *lifetime.Site)
	RefersToLive() bool
}

const refHint = "get the object first, with :get()"

func (b *refAPI) define() {
	b.DefineLibrary("ref", []object.Function{
		{Name: "weak", Call: func(c *vm.Call) int { return newRef(b, c, &weakRef{}, b.weakType) }},
		{Name: "strong", Call: func(c *vm.Call) int { return newRef(b, c, &strongRef{}, b.strongType) }},
		{Name: "raw", Call: func(c *vm.Call) int { return newRef(b, c, &rawRef{}, b.rawType) }},
		{Name: "struct", Call: b.luaStruct},
	})
}

func (b *refAPI) luaStruct(c *vm.Call) int {
	t, ok := object.PlainTable(c.Arg(1))
	if !ok {
		object.Expected(c, 1, "plain table")
	}
	b.MarkStruct(t)
	return c.Return(c.Arg(1))
}

func newRef[R ref](b *refAPI, c *vm.Call, r R, define func() *vm.Table) int {
	r.set(targetArg(c, 1), b.M.Here())
	return c.Return(object.NewUserdata(b.Runtime, r, define))
}

func targetArg(c *vm.Call, i int) actors.Entity {
	if c.Arg(i) == vm.Nil {
		return nil
	}
	if _, ok := object.PlainTable(c.Arg(i)); ok {
		c.ArgError(i, "object expected, got table; for plain values use ptr, or a table with __mode")
	}
	return object.ObjectArg(c, i).Entity
}

// refMethods adds what all refs have to the methods of one kind.
func refMethods[R ref](b *refAPI, own ...object.UserMethod[R]) []object.UserMethod[R] {
	return append(own,
		object.UserMethod[R]{Name: "set", Call: func(c *vm.Call, r R) int {
			r.set(targetArg(c, 2), b.M.Here())
			return 0
		}},
		object.UserMethod[R]{Name: "reset", Call: func(_ *vm.Call, r R) int {
			r.set(nil, nil)
			return 0
		}},
		object.UserMethod[R]{Name: "is_valid", Call: func(c *vm.Call, r R) int { return c.Return(vm.Bool(r.RefersToLive())) }},
	)
}

// A weakRef is a node only so that snapshots can show it.
type weakRef struct {
	lifetime.Header
	lifetime.Weak[actors.Entity]
}

func (b *refAPI) weakType() *vm.Table {
	return object.DefineType(b.Runtime, "ref.weak", refHint, refMethods(b, []object.UserMethod[*weakRef]{
		{Name: "get", Call: func(c *vm.Call, r *weakRef) int {
			entity, _ := r.Get()
			return c.Return(object.ValueOf(entity))
		}},
		{Name: "is_stale", Call: func(c *vm.Call, r *weakRef) int { return c.Return(vm.Bool(r.IsStale())) }},
		{Name: "is_null", Call: func(c *vm.Call, r *weakRef) int { return c.Return(vm.Bool(r.IsNull())) }},
	}...))
}

func (*weakRef) TypeName() string { return "ref.weak" }

func (r *weakRef) set(entity actors.Entity, _ *lifetime.Site) {
	if r.Weak = (lifetime.Weak[actors.Entity]{}); entity != nil {
		r.Weak = lifetime.NewWeak(entity)
	}
}

func (r *weakRef) RefersToLive() bool {
	_, live := r.Get()
	return live
}

func (r *weakRef) Trace(t *lifetime.Tracer) {
	if !t.Recording() {
		return
	}
	if entity, ok := r.GetEvenIfDead(); ok {
		t.Observe(entity, 0)
	}
}

func (*weakRef) Describe(int) lifetime.Reference { return lifetime.Reference{Via: lifetime.ViaWeak} }

func (*weakRef) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "weak reference"}
}

type strongRef struct {
	lifetime.Strong[actors.Entity]
}

func (b *refAPI) strongType() *vm.Table {
	return object.DefineType(b.Runtime, "ref.strong", refHint, refMethods(b, object.UserMethod[*strongRef]{
		Name: "get", Call: func(c *vm.Call, r *strongRef) int {
			entity, _ := r.Get()
			return c.Return(object.ValueOf(entity))
		},
	}))
}

func (*strongRef) TypeName() string { return "ref.strong" }

func (*strongRef) IsHandle() bool { return true }

func (r *strongRef) set(entity actors.Entity, site *lifetime.Site) {
	if r.Reset(); entity != nil {
		r.Set(entity, site)
	}
}

func (r *strongRef) RefersToLive() bool {
	entity, ok := r.Get()
	return ok && entity.Lifetime().IsLive()
}

// A rawRef remembers its target after that is collected, to say what it was. A collected object
// holds nothing, so that costs little.
type rawRef struct {
	target actors.Entity
}

func (b *refAPI) rawType() *vm.Table {
	return object.DefineType(b.Runtime, "ref.raw", refHint, refMethods(b, []object.UserMethod[*rawRef]{
		{Name: "get", Call: func(c *vm.Call, r *rawRef) int {
			if r.target != nil && !r.exists() {
				b.failDangling(r.target)
			}
			return c.Return(object.ValueOf(r.target))
		}},
		{Name: "is_valid_low_level", Call: func(c *vm.Call, r *rawRef) int { return c.Return(vm.Bool(r.exists())) }},
	}...))
}

func (b *refAPI) failDangling(target actors.Entity) {
	b.FailWith(audit.Fault{
		Kind: report.Dangling, Object: target,
		Message: fmt.Sprintf("attempt to read a raw reference to %s, which has been collected", target),
		Help: "The collector cannot see a ref.raw. Use a ref.weak, whose :get() gives nil, " +
			"or keep the object alive with a field, a ref.strong or a gc.referencer.",
	})
}

func (*rawRef) TypeName() string { return "ref.raw" }

func (r *rawRef) set(entity actors.Entity, _ *lifetime.Site) { r.target = entity }

func (r *rawRef) RefersToLive() bool { return r.target != nil && r.target.Lifetime().IsLive() }

func (r *rawRef) exists() bool {
	return r.target != nil && r.target.Lifetime().State() != lifetime.Collected
}

// IsRef reports whether a value is a ref.weak, a ref.strong or a ref.raw.
func IsRef(v vm.Value) bool {
	_, ok := object.PayloadOf[ref](v)
	return ok
}

// TargetOf returns the object that a value is or refers to, or nil.
func TargetOf(v vm.Value) (target actors.Entity) {
	if o := object.InstanceOf(v); o != nil {
		return o.Entity
	}
	if r, ok := object.PayloadOf[*weakRef](v); ok {
		target, _ = r.GetEvenIfDead()
	} else if r, ok := object.PayloadOf[*strongRef](v); ok {
		target, _ = r.Get()
	} else if r, ok := object.PayloadOf[*rawRef](v); ok && r.exists() {
		target = r.target
	}
	return target
}
