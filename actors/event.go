package actors

import (
	"cmp"
	"slices"

	"sandbox/lifetime"
)

// A channel is the subscriptions to one event of one source, in the order added.
type channel struct {
	source *Object
	event  string
	// subscriptions is only appended to or replaced, so an emit can walk the list that it found.
	subscriptions []*subscription
	ended         int
}

// A subscription's tie is nil once it has ended.
type subscription struct {
	tie     *Tie
	channel *channel
}

// Listen calls the handler on each of a source's events of that name, until o or the source dies.
// Neither holds the other.
func (o *Object) Listen(source *Object, event string, handler Handler) *Tie {
	tie := o.newTie(lifetime.ViaSubscription, event, handler)
	if !tie.Await(source, event) {
		tie.Cancel()
	}
	return tie
}

// Await has a task's handler called inside the next emit of that event, with a true [Flag] and the
// event's arguments, or with a false one if the source goes first. It returns false, and does
// nothing, if the source has gone already.
func (t *Tie) Await(source *Object, event string) bool {
	if t.owner == nil || !source.IsLive() {
		return false
	}
	links := source.needLinks()
	c := links.channels.find(event)
	if c == nil {
		c = &channel{source: source, event: event}
		links.channels.add(c)
	}
	t.subscription = &subscription{t, c}
	c.subscriptions = append(c.subscriptions, t.subscription)
	source.awaitedDestroyed = source.awaitedDestroyed || event == "destroyed" && t.via != lifetime.ViaTask
	return true
}

func (t *Tie) unsubscribe() {
	if t.subscription == nil {
		return
	}
	c := t.subscription.channel
	t.subscription.tie, t.subscription = nil, nil
	switch c.ended++; {
	case c.ended == len(c.subscriptions):
		c.source.links.channels.remove(c)
	case c.ended > len(c.subscriptions)/2:
		c.subscriptions = slices.DeleteFunc(slices.Clone(c.subscriptions), func(s *subscription) bool { return s.tie == nil })
		c.ended = 0
	}
}

// HasListeners reports whether emitting that event would call anything.
func (o *Object) HasListeners(event string) bool {
	return o.links != nil && o.links.channels.find(event) != nil
}

// Emit calls the handlers of an event in the order added. Those added meanwhile miss it, and those
// cancelled are skipped. The caller keeps the arguments alive.
func (o *Object) Emit(event string, args ...Value) {
	if !o.HasListeners(event) {
		return
	}
	for _, s := range o.links.channels.find(event).subscriptions {
		switch tie := s.tie; {
		case tie == nil || !tie.isActive():
		case tie.via == lifetime.ViaTask:
			tie.unsubscribe()
			tie.handler.Call(tie, append([]Value{Flag(true)}, args...))
		default:
			tie.handler.Call(tie, args)
		}
	}
}

// closeChannels ends the subscriptions to an object that has gone.
func (o *Object) closeChannels() {
	var waiting []*Tie
	for _, c := range o.links.channels.all() {
		for _, s := range c.subscriptions {
			if s.tie != nil {
				waiting = append(waiting, s.tie)
			}
		}
	}
	slices.SortFunc(waiting, func(a, b *Tie) int { return cmp.Compare(a.number, b.number) })
	for _, tie := range waiting {
		if tie.via == lifetime.ViaTask {
			tie.unsubscribe()
			o.stage.abandoned = append(o.stage.abandoned, tie)
		} else {
			tie.Cancel()
		}
	}
}

// ResumeAbandoned resumes the tasks whose source has died or been collected.
func (s *Stage) ResumeAbandoned() {
	abandoned := s.abandoned
	s.abandoned = nil
	for _, tie := range abandoned {
		if tie.isActive() {
			tie.handler.Call(tie, []Value{Flag(false)})
		}
	}
}
