package scripting

import (
	"fmt"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/lifetime/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
)

// A ref is any of the three references to objects.
type ref interface {
	vm.Payload
	// set takes an entity, or nil to reset.
	set(entity actors.Entity, site *lifetime.Site)
	isValid() bool
}

const refHint = "get the object first, with :get()"

func (e *Engine) defineRefs() {
	e.defineLibrary("ref", []function{
		{"weak", func(c *vm.Call) int { return e.newRef(c, &weakRef{}, &e.types.weak, e.weakType) }},
		{"strong", func(c *vm.Call) int { return e.newRef(c, &strongRef{}, &e.types.strong, e.strongType) }},
		{"raw", func(c *vm.Call) int { return e.newRef(c, &rawRef{}, &e.types.raw, e.rawType) }},
	})
}

func (e *Engine) newRef(c *vm.Call, r ref, metatable **vm.Table, define func() *vm.Table) int {
	if *metatable == nil {
		*metatable = define()
	}
	r.set(targetArg(c, 1), e.m.Here())
	return c.Return(e.m.NewUserdata(r, *metatable).Value())
}

func targetArg(c *vm.Call, i int) actors.Entity {
	if c.Arg(i) == vm.Nil {
		return nil
	}
	if _, ok := plainTable(c.Arg(i)); ok {
		c.ArgError(i, "object expected, got table; for plain values use ptr, or a table with __mode")
	}
	return objectArg(c, i).Entity
}

// refMethods adds what all refs have to the methods of one kind.
func refMethods[R ref](e *Engine, own ...userMethod[R]) []userMethod[R] {
	return append(own,
		userMethod[R]{"set", func(c *vm.Call, r R) int {
			r.set(targetArg(c, 2), e.m.Here())
			return 0
		}},
		userMethod[R]{"reset", func(_ *vm.Call, r R) int {
			r.set(nil, nil)
			return 0
		}},
		userMethod[R]{"is_valid", func(c *vm.Call, r R) int { return c.Return(vm.Bool(r.isValid())) }},
	)
}

// A weakRef is a node only so that snapshots can show it.
type weakRef struct {
	lifetime.Header
	lifetime.Weak[actors.Entity]
}

func (e *Engine) weakType() *vm.Table {
	return defineType(e, "ref.weak", refHint, refMethods(e, []userMethod[*weakRef]{
		{"get", func(c *vm.Call, r *weakRef) int {
			entity, _ := r.Get()
			return c.Return(valueOf(entity))
		}},
		{"is_stale", func(c *vm.Call, r *weakRef) int { return c.Return(vm.Bool(r.IsStale())) }},
		{"is_null", func(c *vm.Call, r *weakRef) int { return c.Return(vm.Bool(r.IsNull())) }},
	}...))
}

func (*weakRef) TypeName() string { return "ref.weak" }

func (r *weakRef) set(entity actors.Entity, _ *lifetime.Site) {
	if r.Weak = (lifetime.Weak[actors.Entity]{}); entity != nil {
		r.Weak = lifetime.NewWeak(entity)
	}
}

func (r *weakRef) isValid() bool {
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

func (e *Engine) strongType() *vm.Table {
	return defineType(e, "ref.strong", refHint, refMethods(e, userMethod[*strongRef]{
		"get", func(c *vm.Call, r *strongRef) int {
			entity, _ := r.Get()
			return c.Return(valueOf(entity))
		},
	}))
}

func (*strongRef) TypeName() string { return "ref.strong" }
func (*strongRef) IsHandle() bool   { return true }

func (r *strongRef) set(entity actors.Entity, site *lifetime.Site) {
	if r.Reset(); entity != nil {
		r.Set(entity, site)
	}
}

func (r *strongRef) isValid() bool {
	entity, ok := r.Get()
	return ok && entity.Lifetime().IsLive()
}

// A rawRef remembers its target after that is collected, to say what it was. A collected object
// holds nothing, so that costs little.
type rawRef struct {
	target actors.Entity
}

func (e *Engine) rawType() *vm.Table {
	return defineType(e, "ref.raw", refHint, refMethods(e, []userMethod[*rawRef]{
		{"get", func(c *vm.Call, r *rawRef) int {
			if r.target != nil && !r.exists() {
				e.failDangling(r.target)
			}
			return c.Return(valueOf(r.target))
		}},
		{"is_valid_low_level", func(c *vm.Call, r *rawRef) int { return c.Return(vm.Bool(r.exists())) }},
	}...))
}

func (e *Engine) failDangling(target actors.Entity) {
	e.failWith(audit.Fault{
		Kind: report.Dangling, Object: target,
		Message: fmt.Sprintf("attempt to read a raw reference to %s, which has been collected", target),
		Help: "The collector cannot see a ref.raw. Use a ref.weak, whose :get() gives nil, " +
			"or keep the object alive with a field, a ref.strong or a gc.referencer.",
	})
}

func (*rawRef) TypeName() string                             { return "ref.raw" }
func (r *rawRef) set(entity actors.Entity, _ *lifetime.Site) { r.target = entity }
func (r *rawRef) isValid() bool                              { return r.target != nil && r.target.Lifetime().IsLive() }

func (r *rawRef) exists() bool {
	return r.target != nil && r.target.Lifetime().State() != lifetime.Collected
}
