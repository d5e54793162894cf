package actors

import (
	"iter"

	"sandbox/lifetime"
)

// A Tie is a timer, a task or a subscription. Its owner holds it and it holds its handler. Clocks
// and event sources know of it without holding it, so it never keeps its owner alive.
type Tie struct {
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
	subscription *subscription
}

// A tieEnder is a [Handler] that must know when its tie ends, as a sound must fall silent. It runs no
// script then.
type tieEnder interface{ TieEnded() }

// links is the part of an object that only those with ties need.
type links struct {
	owned    List[*Tie]
	channels channels
}

func (o *Object) needLinks() *links {
	if o.links == nil {
		o.links, o.hadLinks = &links{}, true
		o.stage.Heap.Barrier(&o.links.owned)
	}
	return o.links
}

func (o *Object) newTie(via lifetime.Via, name string, handler Handler) *Tie {
	o.stage.tiesMade++
	tie := &Tie{
		owner: o, handler: handler, via: via, name: name,
		site: o.stage.Here(), number: o.stage.tiesMade, endsWithPlay: o.play == beginningPlay,
	}
	o.needLinks().owned.Add(o.stage.Heap, tie)
	return tie
}

func (o *Object) ties() iter.Seq[*Tie] {
	if o.links == nil {
		return func(func(*Tie) bool) {}
	}
	return o.links.owned.All()
}

// cutLinks drops what a dead or collected object owns, and the subscriptions to it.
func (o *Object) cutLinks() {
	if o.links == nil {
		return
	}
	for tie := range o.ties() {
		tie.Cancel()
	}
	o.closeChannels()
	o.links = nil
}

// Owner returns the tie's owner, or nil once it has ended.
func (t *Tie) Owner() *Object { return t.owner }

// Handler returns what the tie runs, or nil once it has ended.
func (t *Tie) Handler() Handler { return t.handler }

// KeptText returns the event's name, which counts towards the memory limit.
func (t *Tie) KeptText() string {
	if t.subscription != nil {
		return t.subscription.channel.event
	}
	return t.name
}

// Cancel ends the tie. A second call does nothing.
func (t *Tie) Cancel() {
	if t.owner == nil {
		return
	}
	t.stopAlarm()
	t.unsubscribe()
	t.owner.links.owned.Remove(t.owner.stage.Heap, t)
	ending, _ := t.handler.(tieEnder)
	t.owner, t.handler, t.name = nil, nil, ""
	if ending != nil {
		ending.TieEnded()
	}
}

// isActive is false too for a tie whose owner the sweep has yet to reach.
func (t *Tie) isActive() bool { return t.owner != nil && t.owner.IsLive() }

func (t *Tie) index() *int32 { return &t.place }

// Membership says what kind of tie this is.
func (t *Tie) Membership() lifetime.Reference {
	return lifetime.Reference{Via: t.via, Name: t.name, Site: t.site}
}

// Trace lists the handler.
func (t *Tie) Trace(tracer *lifetime.Tracer) {
	if t.handler != nil {
		tracer.Hold(t.handler.Node(), lifetime.PartSlot)
	}
}

// Describe makes the tie look like its handler.
func (t *Tie) Describe(int) lifetime.Reference { return lifetime.Reference{Via: lifetime.ViaPart} }

// Identify makes the tie look like its handler.
func (t *Tie) Identify() lifetime.Identity {
	const tieBytes = 160
	identity := t.handler.Node().Identify()
	identity.Bytes = tieBytes
	return identity
}
