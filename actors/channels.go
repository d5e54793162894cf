package actors

import (
	"maps"
	"slices"
)

// channels has the subscriptions to one object's events, one channel an event. Most objects have
// just one, which needs no map.
type channels struct {
	first  *channel
	others map[string]*channel
}

func (cs *channels) find(event string) *channel {
	if cs.first != nil && cs.first.event == event {
		return cs.first
	}
	return cs.others[event]
}

func (cs *channels) add(c *channel) {
	switch {
	case cs.first == nil:
		cs.first = c
	case cs.others == nil:
		cs.others = map[string]*channel{c.event: c}
	default:
		cs.others[c.event] = c
	}
}

func (cs *channels) remove(c *channel) {
	if cs.first == c {
		cs.first = nil
	} else {
		delete(cs.others, c.event)
	}
}

// all returns the channels in no particular order.
func (cs *channels) all() []*channel {
	all := slices.Collect(maps.Values(cs.others))
	if cs.first != nil {
		all = append(all, cs.first)
	}
	return all
}
