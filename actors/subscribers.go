package actors

import (
	"maps"
	"slices"
)

// subscribersByEvent has the subscriptions to one object's events, by event. Most objects have subscribers to
// just one event, which needs no map.
type subscribersByEvent struct {
	first  *subscribers
	others map[string]*subscribers
}

func (cs *subscribersByEvent) find(event string) *subscribers {
	if cs.first != nil && cs.first.event == event {
		return cs.first
	}
	return cs.others[event]
}

func (cs *subscribersByEvent) add(c *subscribers) {
	switch {
	case cs.first == nil:
		cs.first = c
	case cs.others == nil:
		cs.others = map[string]*subscribers{c.event: c}
	default:
		cs.others[c.event] = c
	}
}

func (cs *subscribersByEvent) remove(c *subscribers) {
	if cs.first == c {
		cs.first = nil
	} else {
		delete(cs.others, c.event)
	}
}

// all returns the subscribersByEvent in no particular order.
func (cs *subscribersByEvent) all() []*subscribers {
	all := slices.Collect(maps.Values(cs.others))
	if cs.first != nil {
		all = append(all, cs.first)
	}
	return all
}
