package audit

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// Advisable is what an object can tell the audit, so that the help fits it.
type Advisable interface {
	// IsActor reports whether it was spawned into a level.
	IsActor() bool
	// AwaitedDestroyed reports whether anything had subscribed to its "destroyed" event.
	AwaitedDestroyed() bool
	// EliminatesGarbage reports whether a property of its class would be cleared.
	EliminatesGarbage() bool
}

// A situation is a culprit, the last of hops, in need of advice.
type situation struct {
	graph  *lifetime.Graph
	hops   []hop
	target *lifetime.Object
	kind   report.Kind
}

// advise returns the first advice that fits.
func advise(s situation) string {
	for _, rule := range []func(situation) string{
		forEngineHolder, forCallback, forTask, forSkippedCleanup, forProperty, forSideTable,
	} {
		if help := rule(s); help != "" {
			return help
		}
	}
	return forAnyHolder(s)
}

func (s situation) culprit() hop { return s.hops[len(s.hops)-1] }

func (s situation) identify(v lifetime.Vertex) lifetime.Identity { return s.graph.Node(v).Identify() }

func (s situation) class() string { return s.target.Self().Identify().Class }

func (s situation) blocksWorld() bool {
	return s.kind == report.WorldLeak || s.kind == report.HeldAtQuit
}

// ownership returns the hop by which the nearest object on the path holds the culprit.
func (s situation) ownership() (hop, bool) {
	for _, h := range slices.Backward(s.hops) {
		switch s.identify(h.holder).Kind {
		case lifetime.KindObject:
			return h, true
		case lifetime.KindGlobals, lifetime.KindClass:
			return hop{}, false
		default:
		}
	}
	return hop{}, false
}

func forEngineHolder(s situation) string {
	switch s.culprit().Via {
	case lifetime.ViaViewport:
		return "The viewport outlasts the widget's outer. Keep the widget in a field of its outer, " +
			"and call widget:destroy() in the outer's end_play."
	case lifetime.ViaRootSet:
		return "The root set keeps an object even when it is dead. Call remove_from_root() in end_play; " +
			"an actor needs no root, since its level holds it."
	case lifetime.ViaPermanent:
		return "A permanent object is never collected. Do not destroy it, or make it without permanent = true."
	case lifetime.ViaHandle:
		return fmt.Sprintf(`A ref.strong keeps the %s even when it is dead. Use ref.weak, or reset() it on "end_play".`, s.class())
	case lifetime.ViaReferencer:
		return "A referencer keeps whatever its function returns. Return only the objects for which is_valid is true."
	default:
		return ""
	}
}

func forCallback(s situation) string {
	owned, ok := s.ownership()
	if !ok || s.culprit().Via != lifetime.ViaUpvalue {
		return ""
	}
	owner := holderName(s.identify(owned.holder))
	switch owned.Via {
	case lifetime.ViaSubscription:
		return fmt.Sprintf(`This handler lives as long as %s, and captures the %s. Let the %[2]s own it: `+
			`obj:listen(source, "%s", function(obj) ... end) ends when obj dies. Or capture a ref.weak.`, owner, s.class(), owned.Name)
	case lifetime.ViaTimer:
		return fmt.Sprintf("This timer lives as long as %s, and captures the %s. Let the %[2]s own it: "+
			"obj:%s(seconds, function(obj) ... end) ends when obj dies. Or capture a ref.weak.", owner, s.class(), owned.Name)
	default:
		return ""
	}
}

func forTask(s situation) string {
	if s.culprit().Via != lifetime.ViaLocal {
		return ""
	}
	return fmt.Sprintf("The coroutine is suspended here and can still read %s. Keep a ref.weak across the wait, "+
		"or let the %s own the task with obj:start_task, which ends when obj dies.", s.culprit().Name, s.class())
}

func forSkippedCleanup(s situation) string {
	target, ok := s.target.Self().(Advisable)
	if !ok || !target.AwaitedDestroyed() || s.target.Doom().Reason == "destroyed" {
		return ""
	}
	return `Unloading and travel fire no "destroyed" event, so a cleanup that waits for it never runs. ` +
		`Subscribe to "end_play" instead, or store a ref.weak.`
}

func forProperty(s situation) string {
	field := s.culprit()
	// A table that is directly in a field becomes a reflected container.
	if len(s.hops) > 1 && s.identify(field.holder).Kind == lifetime.KindTable && field.Via != lifetime.ViaMetatable {
		field = s.hops[len(s.hops)-2]
	}
	holder, ok := s.graph.Node(field.holder).(Advisable)
	if !ok || field.Via != lifetime.ViaField || field.Site != nil && field.Site.ComputedKey {
		return ""
	}
	class := s.identify(field.holder).Class
	if !holder.EliminatesGarbage() || s.outlivedOuter() {
		return ""
	}
	declare := fmt.Sprintf(`Declare %s:property("%s")`, class, field.Name)
	switch {
	case s.culprit().Via == lifetime.ViaKey:
		return declare + `, so that the collector removes dead keys, or give the table a metatable with __mode = "k".`
	case field != s.culprit():
		return declare + ", so that the collector clears dead entries (in a list they become false), or store a ref.weak in it."
	case s.blocksWorld():
		return fmt.Sprintf(`%s outlives the world. %s, so that the field is cleared, or store a ref.weak, `+
			`or clear the field on "world_end".`, class, declare)
	}
	return fmt.Sprintf("%s, so that the field is cleared when the %s dies, or store a ref.weak.", declare, s.class())
}

// outlivedOuter reports whether the target stayed live when its outer died, so that a property
// would have kept it.
func (s situation) outlivedOuter() bool { return s.target.Death() != s.target.Doom() }

func forSideTable(s situation) string {
	c := s.culprit()
	if s.identify(c.holder).Kind != lifetime.KindTable {
		return ""
	}
	switch {
	case c.Via == lifetime.ViaKey:
		return `A table holds its keys. Make this side table weak, with setmetatable(t, { __mode = "k" }), ` +
			`or remove the entry on "end_play".`
	case c.Via == lifetime.ViaField && c.Site != nil && c.Site.ComputedKey:
		return `Make this side table weak, with setmetatable(t, { __mode = "v" }), store a ref.weak in it, ` +
			`or remove the entry on "end_play".`
	case c.Via == lifetime.ViaElement:
		return `Store a ref.weak in this table, or remove the entry on "end_play". ` +
			`If it is a side table and not a list, __mode = "v" does that for you.`
	}
	return ""
}

func forAnyHolder(s situation) string {
	const weak = "Store a ref.weak and read it with :get()"
	switch {
	case s.outlivedOuter():
		return fmt.Sprintf("The %s stays live when its outer dies, and keeps that outer, so even a property holds it. %s.", s.class(), weak)
	case s.culprit().Via == lifetime.ViaUpvalue:
		return fmt.Sprintf("A function that outlives the %s captures the variable %s. %s, or set the variable to nil.",
			s.class(), s.culprit().Name, weak)
	case s.blocksWorld():
		return fmt.Sprintf(`This reference outlives the world. %s, or clear it on "world_end".`, weak)
	}
	return fmt.Sprintf(`This reference outlives the %s. %s, or clear it on "end_play".`, s.class(), weak)
}
