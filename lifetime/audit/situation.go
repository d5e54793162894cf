package audit

import (
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// advisable is what an object can tell the audit, so that the help fits it.
type advisable interface {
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

func (s situation) culprit() hop { return s.hops[len(s.hops)-1] }

func (s situation) identify(v lifetime.Vertex) lifetime.Identity { return s.graph.Node(v).Identify() }

func (s situation) class() string { return s.target.Self().Identify().Class }

// diedWithWorld reports whether the target was doomed by its world's teardown.
func (s situation) diedWithWorld() bool {
	return s.target.Doom().Reason != "destroyed" && s.target.Doom().Reason != "unloaded"
}

// outlivedOuter reports whether the target stayed live when its outer died, so that a property
// would have kept it.
func (s situation) outlivedOuter() bool { return s.target.Death() != s.target.Doom() }

// endsPlay reports whether an object is sure to get "end_play". A plain object and a world never
// do, and a widget only while it is in the viewport.
func endsPlay(o *lifetime.Object) bool {
	if object, ok := o.Self().(advisable); ok && object.IsActor() {
		return true
	}
	member, ok := o.Self().(interface{ Membership() lifetime.Reference })
	return ok && slices.Contains([]lifetime.Via{lifetime.ViaComponent, lifetime.ViaLevel, lifetime.ViaSubsystem}, member.Membership().Via)
}

// lastChance names an event that fires as the target is doomed, for the script to let go in.
func (s situation) lastChance() string {
	dying := s.target
	for dying.Death() != s.target.Doom() && dying.Outer() != nil && dying.Outer().Lifetime().Doom() != nil {
		dying = dying.Outer().Lifetime()
	}
	whose := "the " + dying.Self().Identify().Class + "'s "
	switch {
	case endsPlay(dying):
		return whose + `"end_play"`
	case s.diedWithWorld():
		return `"world_end"`
	case s.target.Doom().Reason == "unloaded":
		return `its level's "end_play"`
	}
	return whose + `"destroyed"`
}

// callback returns the hop from an owner to the handler, timer or task that captured the culprit,
// if handing that to the target would end the leak. That is not so for a variable that is assigned
// or that other functions share.
func (s situation) callback() (hop, bool) {
	if c := s.culprit(); c.Via != lifetime.ViaUpvalue && c.Via != lifetime.ViaLocal || c.Via == lifetime.ViaUpvalue && c.Site != nil {
		return hop{}, false
	}
	for _, h := range slices.Backward(s.hops) {
		switch h.Via {
		case lifetime.ViaUpvalue, lifetime.ViaLocal, lifetime.ViaFunction:
		case lifetime.ViaSubscription, lifetime.ViaTimer, lifetime.ViaTask, lifetime.ViaAsset:
			return h, s.culprit().Via == lifetime.ViaLocal || !s.isSharedVariable()
		default:
			return hop{}, false
		}
	}
	return hop{}, false
}

// isSharedVariable reports whether the roots reach the culprit's variable other than through a callback.
func (s situation) isSharedVariable() bool {
	g, c := s.graph, s.culprit()
	reach := g.NewReach()
	reach.From(lifetime.RootsVertex, func(id lifetime.EdgeID, edge lifetime.Edge) bool {
		if g.Doomed(edge.To) != nil {
			return false
		}
		if g.Node(edge.From).Identify().Kind != lifetime.KindInternal {
			return true
		}
		via := g.Describe(id).Via
		return via != lifetime.ViaSubscription && via != lifetime.ViaTimer && via != lifetime.ViaTask && via != lifetime.ViaAsset
	})
	function := c.holder
	for _, edge := range g.Edges(function) {
		if edge.Slot == lifetime.PartSlot {
			function = edge.To // a path shows a timer or a subscription as its function
		}
	}
	for id, edge := range g.Edges(function) {
		if reference := g.Describe(id); reference.Via == lifetime.ViaCapture && reference.Name == c.Name {
			return reach.Has(edge.To)
		}
	}
	return false
}

// hasMetatable reports whether a table has a metatable, which setmetatable would replace.
func (s situation) hasMetatable(table lifetime.Vertex) bool {
	for id := range s.graph.Edges(table) {
		return s.graph.Describe(id).Via == lifetime.ViaMetatable // it is listed first
	}
	return false
}
