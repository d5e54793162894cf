package actors

import (
	"strconv"
	"strings"

	"sandbox/lifetime"
)

// An Entity is any engine object. A type becomes one by embedding [Object].
type Entity interface {
	lifetime.Managed
	Value
	// Base returns the embedded Object.
	Base() *Object
	// Leave is called when the entity has died, to take it out of whatever lists it.
	Leave()
}

// Object is a plain object, and the part that every other entity has.
type Object struct {
	// These share a cache line with the header, so a bare object is traced without reading another.
	class *Class
	place int32
	// Each of these is set when the object first gets a field, a link or a component. Until then, tracing skips them.
	hadFields, hadLinks, hadComponents bool
	play                               playState
	lifetime.Object

	script Script
	links  *links
	stage  *Stage
	// name is nil until one is given. The default name ends in ordinal, which counts the class's objects.
	name    *string
	ordinal int32

	// ending is set once a destroy has begun.
	ending           bool
	sealed           bool
	awaitedDestroyed bool
	deathIsWatched   bool
}

type playState uint8

const (
	notPlaying playState = iota
	beginningPlay
	playing
	played
)

// The slots of an Object's references. A type that embeds it has those from 0 up.
const classSlot = -1

// objectBytes is about what an object takes without its fields.
const objectBytes = 256

// Base returns o.
func (o *Object) Base() *Object { return o }

// Entity returns the value that embeds o.
func (o *Object) Entity() Entity { return o.Self().(Entity) }

// Class returns o's class.
func (o *Object) Class() *Class { return o.class }

// Script returns o's scripted side.
func (o *Object) Script() Script { return o.script }

// Name returns the name that o was given, or else its class's with a number.
func (o *Object) Name() string {
	if o.name != nil {
		return *o.name
	}
	return o.class.Name + "_" + strconv.Itoa(int(o.ordinal))
}

// hasName is Name() == name, without making the default name.
func (o *Object) hasName(name string) bool {
	if o.name != nil {
		return *o.name == name
	}
	number, ok := strings.CutPrefix(name, o.class.Name)
	return ok && len(number) > 1 && number[0] == '_' && number[1:] == strconv.Itoa(int(o.ordinal))
}

// SetName names o. The empty name restores the default.
func (o *Object) SetName(name string) {
	if o.name = nil; name != "" {
		o.name = new(name)
	}
}

// KeptText returns the name that o was given, which counts towards the memory limit.
func (o *Object) KeptText() string {
	if o.name == nil {
		return ""
	}
	return *o.name
}

func (o *Object) String() string { return o.class.Name + ` "` + o.Name() + `"` }

// IsSealed reports whether o died before the current frame began.
func (o *Object) IsSealed() bool { return o.sealed }

// isPlaying reports whether o is between its begin_play and its end_play.
func (o *Object) isPlaying() bool { return o.play == beginningPlay || o.play == playing }

// Enclosing returns the first of o and its chain of outers that is of that kind, or nil.
func (o *Object) Enclosing(kind Kind) Entity {
	for e := o.Self(); e != nil; e = e.Lifetime().Outer() {
		if entity := e.(Entity); entity.Base().class.Kind == kind {
			return entity
		}
	}
	return nil
}

// Leave does nothing: nothing lists a plain object.
func (o *Object) Leave() {}

func (o *Object) index() *int32 { return &o.place }

// Membership describes the reference to o from the list that it is in.
func (o *Object) Membership() lifetime.Reference {
	switch o.class.Kind {
	case KindSubsystem:
		return lifetime.Reference{Via: lifetime.ViaSubsystem, Name: o.class.Name}
	case KindWorld:
		return lifetime.Reference{Via: lifetime.ViaWorld, Name: o.Name()}
	case KindLevel:
		return lifetime.Reference{Via: lifetime.ViaLevel, Name: o.Name()}
	case KindComponent:
		return lifetime.Reference{Via: lifetime.ViaComponent, Name: o.class.Name}
	default:
		return lifetime.Reference{Via: lifetime.ViaActor, Name: o.class.Name}
	}
}

// GainFields must be called before o's script first holds anything.
func (o *Object) GainFields() {
	o.hadFields = true
	o.stage.Heap.Barrier(o.script.Fields())
}

// Trace lists o's fields, outer and class, and the timers, tasks and subscriptions that it owns.
func (o *Object) Trace(t *lifetime.Tracer) {
	if o.WasCollected() {
		return // Only a finalizer can have stored a collected object, and it holds nothing.
	}
	if o.hadFields {
		t.Hold(o.script.Fields(), lifetime.PartSlot)
	}
	o.Object.Trace(t)
	t.Hold(o.class, classSlot)
	if o.hadLinks && o.links != nil {
		t.Hold(&o.links.owned, lifetime.PartSlot)
	}
}

// Describe describes o's outer or class.
func (o *Object) Describe(slot int) lifetime.Reference {
	if slot == classSlot {
		return lifetime.Reference{Via: lifetime.ViaClass}
	}
	return o.Object.Describe(slot)
}

// Identify gives o's class and name.
func (o *Object) Identify() lifetime.Identity {
	return lifetime.Identity{
		Kind: lifetime.KindObject, Class: o.class.Name, Name: o.Name(),
		Mod: o.class.mod(), Site: o.Origin().Site, Bytes: objectBytes,
	}
}

// BeginDestroy drops what o owns, if it was collected live, and calls its script.
func (o *Object) BeginDestroy() {
	o.cutLinks()
	o.call(BeginDestroy, "")
}

// FinishDestroy calls o's script.
func (o *Object) FinishDestroy() {
	o.call(FinishDestroy, "")
	// Weak references and reports still know a collected object, and no limit counts it any more.
	if name := o.KeptText(); len(name) > longestKeptName {
		o.SetName(strings.ToValidUTF8(name[:longestKeptName], "") + "...")
	}
}

const longestKeptName = 200

// IsActor reports whether o is an actor.
func (o *Object) IsActor() bool { return o.class.Kind == KindActor }

// AwaitedDestroyed reports whether anything has subscribed to o's "destroyed" event.
func (o *Object) AwaitedDestroyed() bool { return o.awaitedDestroyed }

// EliminatesGarbage reports whether properties are cleared when their target dies.
func (o *Object) EliminatesGarbage() bool { return o.stage.EliminateGarbage }

func (o *Object) call(callback Callback, reason string) {
	if o.class.Script.MayHandle(callback) && o.script.Handles(callback) {
		o.script.Call(callback, reason)
	}
}
