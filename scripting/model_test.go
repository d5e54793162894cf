package scripting_test

import (
	"maps"
	"slices"
)

// The model is the rules of the manual, written as naively as possible.

type thingKind int

const (
	aTable thingKind = iota
	aWeakKeyTable
	aClosure
	aTask
	anObject
	anActor
	aComponent
	aLevel
	aWorld
)

type thing struct {
	id    int
	kind  thingKind
	outer *thing
	dead  bool
	// first is a world's first level; born is the line of its variable.
	first *thing
	born  int
	// slots has fields, elements or the one variable, and keyed the entries under a thing.
	slots map[int]link
	keyed map[*thing]link
	// rootedAt is the step that put it in the root set, or 0.
	rootedAt int
}

type link struct {
	to   *thing
	step int
}

type model struct {
	things []*thing
	// things[0] is a global table.
	world *thing
}

func (m *model) add(kind thingKind, outer *thing, step int) *thing {
	t := &thing{id: len(m.things), kind: kind, outer: outer, born: step, slots: map[int]link{}, keyed: map[*thing]link{}}
	m.things = append(m.things, t)
	return t
}

func (t *thing) isObject() bool { return t.kind >= anObject }

func (t *thing) isInside(outer *thing) bool {
	return t == outer || t.outer != nil && t.outer.isInside(outer)
}

func (t *thing) isDoomed() bool { return t.dead || t.outer != nil && t.outer.isDoomed() }

func (m *model) destroy(t *thing) {
	t.dead = true
	for _, c := range m.things {
		c.dead = c.dead || c.kind == aComponent && c.outer == t
	}
}

func (m *model) bury(outer *thing) {
	for _, t := range m.things {
		t.dead = t.dead || t.isInside(outer)
	}
}

// holds lists what a thing refers to, given what else has been reached. The engine's own
// references have step 0.
func (m *model) holds(t *thing, reached map[*thing]bool) []link {
	links := slices.Collect(maps.Values(t.slots))
	for key, value := range t.keyed {
		if t.kind != aWeakKeyTable {
			links = append(links, link{key, value.step}, value)
		} else if reached[key] {
			links = append(links, value)
		}
	}
	for _, other := range m.things {
		if other == t.outer || other == t.first || other.outer == t && other.kind > anObject && !other.dead {
			links = append(links, link{to: other})
		}
	}
	return links
}

// reach returns what the roots reach. With avoidDoomed it stops at doomed objects, and also returns
// the steps that made the references to them.
func (m *model) reach(avoidDoomed bool) (reached map[*thing]bool, culprits map[int]bool) {
	reached, culprits = map[*thing]bool{}, map[int]bool{}
	for size := -1; size != len(reached); {
		size = len(reached)
		links := []link{{to: m.things[0]}, {to: m.world}}
		for _, t := range m.things {
			if t.rootedAt != 0 {
				links = append(links, link{t, t.rootedAt})
			}
			if reached[t] {
				links = append(links, m.holds(t, reached)...)
			}
		}
		for _, l := range links {
			if avoidDoomed && l.to.isDoomed() {
				culprits[l.step] = true
			} else {
				reached[l.to] = true
			}
		}
	}
	return reached, culprits
}
