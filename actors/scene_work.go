package actors

// FrameWork estimates what moving, colliding and drawing the scene cost in a frame, in instructions.
// It comes from counts and not from timings, so it is the same in every run.
func (s *Scene) FrameWork() int {
	const scene, mover, visual, collider, inSystem = 40, 1, 4, 20, 12
	visuals, colliders := len(s.visuals.parts), len(s.colliders.parts)
	work := scene + mover*len(s.movers.parts) + visual*visuals + collider*colliders
	if s.System != nil {
		work += inSystem * (visuals + colliders)
	}
	return work
}
