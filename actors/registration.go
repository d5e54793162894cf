package actors

import (
	"iter"

	"sandbox/lifetime"
)

// A Registration is a timer, a task or a subscription that an object has registered. Its owner holds it
// and it holds its handler. Clocks and event sources know of it without holding it, so it never keeps its
// owner alive.
type Registration struct {
	lifetime.Header
	owner   *Object
	handler Handler
	via     lifetime.Via
	// name is the event, or the method that made a timer or task.
	name   string
	site   *lifetime.Site
	number uint64
	place  int32
	// endsWithPlay is set if the owner made it in begin_play.
	endsWithPlay bool

	alarm        alarm
	lineage      *lineage
	subscription *subscription
}

// An endingHandler is a [Handler] that must know when its registration ends, as a sound must fall
// silent. It runs no script then.
type endingHandler interface{ RegistrationEnded() }

// links has an object's registrations, and the subscriptions to its events. Most objects have neither.
type links struct {
	owned  List[*Registration]
	events subscribersByEvent
}

func (o *Object) needLinks() *links {
	if o.links == nil {
		o.links, o.hadLinks = &links{}, true
		o.stage.Heap.Barrier(&o.links.owned)
	}
	return o.links
}

func (o *Object) register(via lifetime.Via, name string, handler Handler) *Registration {
	o.stage.registered++
	registration := &Registration{
		owner: o, handler: handler, via: via, name: name,
		site: o.stage.Here(), number: o.stage.registered, endsWithPlay: o.play == beginningPlay,
	}
	o.needLinks().owned.Add(o.stage.Heap, registration)
	return registration
}

func (o *Object) registrations() iter.Seq[*Registration] {
	if o.links == nil {
		return func(func(*Registration) bool) {}
	}
	return o.links.owned.All()
}

// cutLinks drops what a dead or collected object owns, and the subscriptions to it.
func (o *Object) cutLinks() {
	if o.links == nil {
		return
	}
	for registration := range o.registrations() {
		registration.Cancel()
	}
	o.dropSubscribers()
	o.links = nil
}

// Owner returns the registration's owner, or nil once it has ended.
func (r *Registration) Owner() *Object { return r.owner }

// Handler returns what the registration runs, or nil once it has ended.
func (r *Registration) Handler() Handler { return r.handler }

// KeptText returns the event's name, which counts towards the memory limit.
func (r *Registration) KeptText() string {
	if r.subscription != nil {
		return r.subscription.subscribers.event
	}
	return r.name
}

// ExtraBytes counts the handler, and the places in a clock's or an event's lists with their room to grow.
func (*Registration) ExtraBytes() int { return 384 }

// Cancel ends the registration. A second call does nothing.
func (r *Registration) Cancel() {
	if r.owner == nil {
		return
	}
	r.stopAlarm()
	r.unsubscribe()
	r.owner.links.owned.Remove(r.owner.stage.Heap, r)
	ending, _ := r.handler.(endingHandler)
	r.owner, r.handler, r.name = nil, nil, ""
	if ending != nil {
		ending.RegistrationEnded()
	}
}

// isActive reports whether the registration may still run. An owner that a collection has found
// unreachable is not live, even before the sweep cancels what it owns.
func (r *Registration) isActive() bool { return r.owner != nil && r.owner.IsLive() }

func (r *Registration) index() *int32 { return &r.place }

// Membership says what kind of registration this is.
func (r *Registration) Membership() lifetime.Reference {
	return lifetime.Reference{Via: r.via, Name: r.name, Site: r.site}
}

// Trace lists the handler.
func (r *Registration) Trace(tracer *lifetime.Tracer) {
	if r.handler != nil {
		tracer.Hold(r.handler.Node(), lifetime.PartSlot)
	}
}

// Describe marks the handler as part of the registration, so that a path shows them as one step.
func (r *Registration) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaPart}
}

// Identify gives the handler's identity, with the registration's own size.
func (r *Registration) Identify() lifetime.Identity {
	const registrationBytes = 160
	identity := r.handler.Node().Identify()
	identity.Bytes = registrationBytes
	return identity
}
