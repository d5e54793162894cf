package actors

// FrameWork estimates what moving, colliding and drawing the scene cost in a frame, in instructions.
// It comes from counts and not from timings, so it is the same in every run.
func (s *Scene) FrameWork() int {
	const scene, mover, visual, collider, contact, inSystem, drawer = 60, 1, 6, 30, 10, 20, 50
	visuals, colliders := len(s.visuals.parts), len(s.colliders.parts)
	work := scene + mover*len(s.movers.parts) + visual*visuals + collider*colliders + drawer*len(s.drawers.actors)
	work += contact * len(s.contacts.now)
	if s.System != nil {
		work += inSystem*(visuals+colliders) + s.System.Work()
	}
	return work
}

// TimerWork estimates what firing timers and resuming tasks has cost so far, in the same way.
func (s *Stage) TimerWork() int64 {
	const firing = 120
	return firing * s.fired
}
