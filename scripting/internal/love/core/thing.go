package core

import (
	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/internal/census"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
)

// An Object is any of LÖVE's objects. A Go type becomes one by embedding [Thing]. If it has a method
// ExtraBytes() int, that is its weight.
type Object interface{ Base() *Thing }

// A Thing is the part that all of LÖVE's objects have. Scripts reach it through a handle, which is the
// collected object. As in LÖVE, releasing the handle leaves the thing to whatever else uses it.
type Thing struct {
	// Holder has what the object holds.
	Holder
	game *Game
	kind *kind
	self Object
	id   uint64
	// handle is nil after a release, until the thing is given to a script again.
	handle *handle
	// anchor is the value by which LÖVE's own holders keep the thing.
	anchor *vm.Userdata
	node   thingNode
	// refusal is the error for using an object that has been destroyed.
	refusal string
}

// Base returns t.
func (t *Thing) Base() *Thing { return t }

// ID is a number that no other thing has.
func (t *Thing) ID() uint64 { return t.id }

// A finalizer is an object that must know when nothing can use it any more. It runs no script then.
type finalizer interface{ Finalize() }

func (t *Thing) finalize() {
	if f, ok := t.self.(finalizer); ok {
		f.Finalize()
	}
}

// TypeName returns the name of the object's type, such as "Image".
func (t *Thing) TypeName() string { return t.kind.name }

// Value returns the object as scripts see it.
func (t *Thing) Value() vm.Value {
	if t.handle == nil {
		t.newHandle()
	}
	return t.handle.userdata.Value()
}

// Entity returns the collected object that reports name.
func (t *Thing) Entity() actors.Entity {
	t.Value()
	return t.handle
}

func (t *Thing) newHandle() {
	g, h := t.game, &handle{kind: t.kind, thing: t}
	g.Prepare(h, t.kind.class, nil)
	h.userdata = g.M.NewHostedUserdata(h, t.kind.metatable)
	g.Game.Stage.Admit(h, nil)
	g.Heap.Barrier(&t.node)
	g.Heap.Barrier(h)
	t.handle = h
}

func (t *Thing) anchorValue() vm.Value {
	if t.anchor == nil {
		t.anchor = t.game.M.NewHostedUserdata(&t.node, nil)
	}
	return t.anchor.Value()
}

// Destroy kills the object and lets go of what it holds. From then on using it raises the error given.
func (t *Thing) Destroy(refusal string) {
	t.refusal, t.table = refusal, nil
	if t.handle != nil {
		actors.Destroy(t.handle)
	}
}

// DestroyAt is [Thing.Destroy] for a line that asked for it earlier, which reports then give. With nil it is the running line.
func (t *Thing) DestroyAt(site *lifetime.Site, refusal string) {
	if stage := t.game.Game.Stage; site != nil {
		defer func(here func() *lifetime.Site) { stage.Here = here }(stage.Here)
		stage.Here = func() *lifetime.Site { return site }
	}
	t.Destroy(refusal)
}

// IsDestroyed reports whether [Thing.Destroy] has been called.
func (t *Thing) IsDestroyed() bool { return t.refusal != "" }

func (t *Thing) weight() int {
	if heavy, ok := t.self.(vm.Heavy); ok && !t.IsDestroyed() {
		return heavy.ExtraBytes()
	}
	return 0
}

// A thingNode is a thing as the collector sees it.
type thingNode struct {
	lifetime.Header
	thing *Thing
}

func (n *thingNode) TypeName() string { return n.thing.kind.name }

func (n *thingNode) ExtraBytes() int { return n.thing.weight() }

// Dependents lets a count of the heap tell that some entries last only as long as this thing.
func (n *thingNode) Dependents(visit func(*lifetime.Site)) {
	if owner, ok := n.thing.self.(census.Owner); ok && !n.thing.IsDestroyed() {
		owner.Dependents(visit)
	}
}

func (n *thingNode) Trace(tracer *lifetime.Tracer) {
	t := n.thing
	if t.table != nil {
		tracer.Hold(t.table.Node(), lifetime.PartSlot)
	}
	if t.handle != nil && !t.IsDestroyed() {
		tracer.Hold(t.handle, lifetime.PartSlot)
	}
}

func (*thingNode) Describe(int) lifetime.Reference { return lifetime.Reference{Via: lifetime.ViaPart} }

func (n *thingNode) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindHandle, Class: n.TypeName(), Name: n.TypeName(), Bytes: n.thing.weight()}
}

// A handle is a script's reference to a thing.
type handle struct {
	actors.Object
	kind     *kind
	userdata *vm.Userdata
	// thing is nil once the handle is released.
	thing *Thing
}

func (h *handle) TypeName() string { return h.kind.name }

func (h *handle) Trace(tracer *lifetime.Tracer) {
	h.Object.Trace(tracer)
	if h.thing != nil {
		tracer.Hold(&h.thing.node, lifetime.PartSlot)
	}
}

// BeginDestroy is called when the handle is collected, and so is its thing.
func (h *handle) BeginDestroy() {
	if h.Object.BeginDestroy(); h.thing != nil {
		h.thing.finalize()
	}
}

// release kills the handle, and reports whether it had not been released before.
func (h *handle) release() bool {
	if h.thing == nil {
		return false
	}
	thing := h.thing
	thing.handle, h.thing = nil, nil
	if actors.Destroy(h); thing.anchor == nil {
		thing.finalize()
	}
	return true
}

// usable returns the handle's thing, or raises the error that LÖVE gives for a released or destroyed one.
func (h *handle) usable(evenIfDestroyed bool) *Thing {
	fault := audit.Fault{Kind: report.UseAfterDestroy, Object: h}
	switch {
	case h.thing == nil:
		fault.Message = "Cannot use object after it has been released."
		fault.Help = "Set the variable or field to nil where the object is released, or release it after its last use."
	case h.thing.IsDestroyed() && !evenIfDestroyed:
		fault.Message = h.thing.refusal
		fault.Help = "Forget the object where it is destroyed, or test its isDestroyed() first."
	default:
		return h.thing
	}
	h.kind.game.FailWith(fault)
	return nil
}
