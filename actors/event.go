package actors

import (
	"cmp"
	"slices"

	"sandbox/lifetime"
)

// subscribers is the list of subscriptions to one event of one source, in the order added.
type subscribers struct {
	source *Object
	event  string
	// subscriptions is only appended to or replaced, so an emit can walk the list that it found.
	subscriptions []*subscription
	ended         int
}

// A subscription's registration is nil once it has ended.
type subscription struct {
	registration *Registration
	subscribers  *subscribers
}

// Listen calls the handler on each of a source's events of that name, until o or the source dies.
// Neither holds the other.
func (o *Object) Listen(source *Object, event string, handler Handler) *Registration {
	registration := o.register(lifetime.ViaSubscription, event, handler)
	if !registration.Await(source, event) {
		registration.Cancel()
	}
	return registration
}

// Await has a task's handler called inside the next emit of that event, with a true [Flag] and the
// event's arguments, or with a false one if the source goes first. It returns false, and does
// nothing, if the source has gone already.
func (r *Registration) Await(source *Object, event string) bool {
	if r.owner == nil || !source.IsLive() {
		return false
	}
	links := source.needLinks()
	c := links.events.find(event)
	if c == nil {
		c = &subscribers{source: source, event: event}
		links.events.add(c)
	}
	r.subscription = &subscription{r, c}
	c.subscriptions = append(c.subscriptions, r.subscription)
	source.awaitedDestroyed = source.awaitedDestroyed || event == "destroyed" && r.via != lifetime.ViaTask
	return true
}

func (r *Registration) unsubscribe() {
	if r.subscription == nil {
		return
	}
	c := r.subscription.subscribers
	r.subscription.registration, r.subscription = nil, nil
	switch c.ended++; {
	case c.ended == len(c.subscriptions):
		c.source.links.events.remove(c)
	case c.ended > len(c.subscriptions)/2:
		c.subscriptions = slices.DeleteFunc(slices.Clone(c.subscriptions), func(s *subscription) bool { return s.registration == nil })
		c.ended = 0
	}
}

// HasListeners reports whether emitting that event would call anything.
func (o *Object) HasListeners(event string) bool {
	return o.links != nil && o.links.events.find(event) != nil
}

// Emit calls the handlers of an event in the order added. Those added meanwhile miss it, and those
// cancelled are skipped. The caller keeps the arguments alive.
func (o *Object) Emit(event string, args ...Value) {
	if !o.HasListeners(event) {
		return
	}
	for _, s := range o.links.events.find(event).subscriptions {
		switch registration := s.registration; {
		case registration == nil || !registration.isActive():
		case registration.via == lifetime.ViaTask:
			registration.unsubscribe()
			registration.handler.Call(registration, append([]Value{Flag(true)}, args...))
		default:
			registration.handler.Call(registration, args)
		}
	}
}

// dropSubscribers ends the subscriptions to an object that has gone.
func (o *Object) dropSubscribers() {
	var waiting []*Registration
	for _, c := range o.links.events.all() {
		for _, s := range c.subscriptions {
			if s.registration != nil {
				waiting = append(waiting, s.registration)
			}
		}
	}
	slices.SortFunc(waiting, func(a, b *Registration) int { return cmp.Compare(a.number, b.number) })
	for _, registration := range waiting {
		if registration.via == lifetime.ViaTask {
			registration.unsubscribe()
			o.stage.abandoned = append(o.stage.abandoned, registration)
		} else {
			registration.Cancel()
		}
	}
}

// ResumeAbandoned resumes the tasks whose source has died or been collected.
func (s *Stage) ResumeAbandoned() {
	s.deaths.runLater()
	abandoned := s.abandoned
	s.abandoned = nil
	for _, registration := range abandoned {
		if registration.isActive() {
			registration.handler.Call(registration, []Value{Flag(false)})
		}
	}
}
