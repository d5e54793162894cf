package lifetime

import "math"

// Managed is an object in a heap's table. A type becomes one by embedding [Object].
type Managed interface {
	Node
	// BeginDestroy is called on every object of a collection, and then FinishDestroy on every one.
	BeginDestroy()
	FinishDestroy()
	// Lifetime returns the embedded Object.
	Lifetime() *Object
}

// State is how far through its life an object is.
type State uint8

// An object is Live, then perhaps Dead, then Collected.
const (
	Live State = iota
	Dead
	Collected
)

// Slots with a fixed meaning. A node's own slots must differ from them.
const (
	// outerSlot is the slot of an object's outer.
	outerSlot = math.MinInt32 + iota
	// PartSlot is the slot of a [ViaPart] reference that should not lengthen a path.
	PartSlot
)

// Origin is where and when an object was made.
type Origin struct {
	Site  *Site
	Frame int
}

// A Death is where, when and why objects died.
type Death struct {
	Site   *Site
	Frame  int
	Reason string
}

// Object is the heap's part of a managed object. [Heap.Add] makes it ready to use.
type Object struct {
	Header
	slot      uint32
	state     State
	permanent bool
	// The origin is kept in two parts, since its frame fits in what would be padding here.
	originFrame int32
	originSite  *Site
	// doom is the first death in the chain of outers; death is the object's own.
	doom, death *Death
	outer       *Object
	self        Managed
	heap        *Heap
	id          uint64

	// The inners of an object form a list, newest first, which the collector does not follow.
	firstInner, nextInner, previousInner *Object
}

// Lifetime returns o.
func (o *Object) Lifetime() *Object { return o }

// Self returns the value that embeds o.
func (o *Object) Self() Managed { return o.self }

// ID counts up from 1 in the order of creation, and is never reused.
func (o *Object) ID() uint64 { return o.id }

// Origin returns where and when o was made.
func (o *Object) Origin() Origin { return Origin{o.originSite, int(o.originFrame)} }

// State returns o's state.
func (o *Object) State() State {
	if o.heap.phase >= condemning && o.mark != o.heap.tracer.epoch {
		return Collected
	}
	return o.state
}

// WasCollected reports whether a sweep has reached o. A Trace can ask this at any time, even of an
// object that is not in the table yet.
func (o *Object) WasCollected() bool { return o.state == Collected }

// IsLive reports whether o is neither dead nor collected.
func (o *Object) IsLive() bool { return o.State() == Live }

// Death returns o's own death, or nil.
func (o *Object) Death() *Death { return o.death }

// Doom returns the first death among o and its chain of outers, or nil if o is not doomed.
func (o *Object) Doom() *Death { return o.doom }

// Outer returns o's outer, or nil.
func (o *Object) Outer() Managed {
	if o.outer == nil {
		return nil
	}
	return o.outer.self
}

// Trace lists o's outer. A type that lists more calls it too.
func (o *Object) Trace(t *Tracer) {
	if o.outer != nil && o.state != Collected {
		t.Hold(o.outer.self, outerSlot)
	}
}

// Describe describes o's outer.
func (o *Object) Describe(int) Reference { return Reference{Via: ViaOuter} }

// Identify describes an object with no class or name.
func (o *Object) Identify() Identity {
	return Identity{Kind: KindObject, Class: "Object", Site: o.originSite}
}

// BeginDestroy does nothing.
func (o *Object) BeginDestroy() {}

// FinishDestroy does nothing.
func (o *Object) FinishDestroy() {}
