package audit

import "sandbox/lifetime"

// A Clock is the time of a world, which may run slower than the game's.
type Clock interface {
	// FramesSince returns how much of its time has passed since a frame of the game, in frames. That
	// is never more than the game's.
	FramesSince(frame int) float64
}

// SetClocks has holds use up their grace on the clock that clockOf gives for their holder. It gives
// nil for an object that is in no world.
func (a *Auditor) SetClocks(clockOf func(lifetime.Managed) Clock) { a.clockOf = clockOf }

func (a *Auditor) graceIsOver(doomed, now int) bool { return now-doomed >= a.options.Grace }

// isOverdue reports whether a culprit has outlasted the grace, on its holder's clock.
func (a *Auditor) isOverdue(s *survey, c *culprit, now int) bool {
	doomed := c.object.Doom().Frame
	return a.graceIsOver(doomed, now) && framesSince(s.clockAt(s.graph.Edge(c.edge).From), doomed, now) >= float64(a.options.Grace)
}

// framesSince takes a nil clock for the game's.
func framesSince(clock Clock, then, now int) float64 {
	if clock == nil {
		return float64(now - then)
	}
	const roundingError = 1e-6
	return clock.FramesSince(then) + roundingError
}

// clockAt returns the clock of the last object on a vertex's path that is in a world, or nil.
func (s *survey) clockAt(v lifetime.Vertex) (clock Clock) {
	if s.clockOf == nil {
		return nil
	}
	var passed []lifetime.Vertex
	for {
		var known bool
		if clock, known = s.clocks[v]; known {
			break
		}
		if o := s.graph.Object(v); o != nil {
			clock = s.clockOf(o.Self())
		}
		parent := s.clean.Parent(v)
		if clock != nil || parent == lifetime.NoEdge {
			break
		}
		passed, v = append(passed, v), s.graph.Edge(parent).From
	}
	// Remembering long walks keeps a linked list of holders from taking quadratic time.
	const longWalk = 8
	if len(passed) > longWalk {
		if s.clocks == nil {
			s.clocks = map[lifetime.Vertex]Clock{}
		}
		for _, v := range passed {
			s.clocks[v] = clock
		}
	}
	return clock
}
