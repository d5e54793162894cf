package physics

import "github.com/ByteArena/box2d"

// sweepFastBodies finds where the bodies that Hooks.IsFast picks would first have hit something during the
// step that has just been solved. The library would do so for every body, and in a heap that takes longer
// than all the rest of the step.
func (w *World) sweepFastBodies(dt float64, velocityIterations int) {
	var swept []Contact
	for b := w.GetBodyList(); b != nil; b = b.M_next {
		if b.M_type == Static || !b.IsAwake() || !w.Hooks.IsFast(b) {
			continue
		}
		for edge := b.M_contactList; edge != nil; edge = edge.Next {
			if other := edge.Other; b.M_type != Dynamic || other.M_type != Dynamic || b.IsBullet() || other.IsBullet() {
				swept = append(swept, edge.Contact)
			}
		}
	}
	if swept == nil {
		return
	}
	// The library starts afresh only after a complete step. So this does that for it, and marks each
	// contact as one that has been looked at and has no impact, but for those that are to be swept.
	for b := w.GetBodyList(); b != nil; b = b.M_next {
		b.M_flags, b.M_sweep.Alpha0 = b.M_flags&^box2d.B2Body_Flags.E_islandFlag, 0
	}
	for c := w.GetContactList(); c != nil; c = c.GetNext() {
		c.SetFlags(c.GetFlags()&^box2d.B2Contact_Flag.E_islandFlag | box2d.B2Contact_Flag.E_toiFlag)
		c.SetTOICount(0)
		c.SetTOI(1)
	}
	for _, c := range swept {
		c.SetFlags(c.GetFlags() &^ box2d.B2Contact_Flag.E_toiFlag)
	}
	w.M_stepComplete = false
	defer func() { w.M_stepComplete = true }()
	w.SolveTOI(box2d.B2TimeStep{Dt: dt, Inv_dt: 1 / dt, VelocityIterations: velocityIterations})
}
