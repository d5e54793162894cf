package collide

import (
	"math"

	"sandbox/internal/geom"
)

// A Slope says how far below the top of a box its surface is, at its left and right sides. The zero
// Slope is a whole box.
type Slope struct{ Left, Right float64 }

// surfaceAt returns the y of the block's surface at an x, or at the nearer side for one beyond the block.
func (b *Block) surfaceAt(x float64) float64 {
	switch {
	case x <= b.Left:
		return b.Top + b.Slope.Left
	case x >= b.Right:
		return b.Top + b.Slope.Right
	}
	return b.Top + b.Slope.Left + float64((b.Slope.Right-b.Slope.Left)*((x-b.Left)/(b.Right-b.Left)))
}

// Steepness returns how far the block's surface rises or falls in one unit across.
func (b *Block) Steepness() float64 {
	if b.Slope.Left == b.Slope.Right {
		return 0
	}
	return math.Abs(b.Slope.Right-b.Slope.Left) / (b.Right - b.Left)
}

// under returns the box that the block is for another that moves up or down: its top is the highest
// point of the surface that the other spans.
func (b *Block) under(other *Box) Box {
	box := b.Box
	if b.Slope != (Slope{}) {
		box.Top = min(b.surfaceAt(other.Left), b.surfaceAt(other.Right))
	}
	return box
}

// beside returns the box that the block is for another that moves sideways: the part that is higher than
// the other's feet. It also reports whether the other would meet that at a slope, and not at a wall.
func (b *Block) beside(other *Box, d Direction) (box Box, climbs bool) {
	if box = b.Box; b.Slope == (Slope{}) {
		return box, false
	}
	box.Top += min(b.Slope.Left, b.Slope.Right)
	rises, front := b.Slope.Right < b.Slope.Left, other.Right
	if d == Left {
		rises, front = b.Slope.Left < b.Slope.Right, other.Left
	}
	if !rises || other.Bottom > b.surfaceAt(front)+slack {
		return box, false
	}
	if run := (other.Bottom - box.Top) / b.Steepness(); d == Right {
		box.Left = max(b.Right-run, b.Left, front)
	} else {
		box.Right = min(b.Left+run, b.Right, front)
	}
	return box, box.Left < box.Right
}

// climb moves a slider sideways from the foot of a slope, up it and over any that follow. It returns the
// ID of what stopped it.
func (o *Obstacles) climb(s *Slider, d Direction, distance float64, slope Contact) (id int) {
	const mostSlopes = 64
	start := s.Center.Y
	for range mostSlopes {
		// It rises first, and then moves across until it meets the surface again.
		from, run := s.Center, min(distance, slope.Right-slope.Left)
		if id = o.advance(s, Up, run*slope.Steepness); id != NoHit && from.Y-s.Center.Y <= slack {
			id = slope.ID // it is wedged under a ceiling
			break
		}
		next, found := o.Look(s, d, distance)
		if id = NoHit; !found {
			s.Center.X += float64(d.Vector().X * distance)
			break
		}
		if s.putAgainst(d, &next.Box); !next.climbs {
			id = next.ID
			break
		}
		if slope, distance = next, distance-math.Abs(s.Center.X-from.X); distance <= slack {
			break
		}
	}
	o.advance(s, Down, start-s.Center.Y) // it has risen too far if a wall stopped it
	return id
}

// FloorBelow returns the floor that a slider would be on if it had followed the ground downhill while it
// moved across by run, from a floor of some steepness.
func (o *Obstacles) FloorBelow(s *Slider, run, steepness float64) (Contact, bool) {
	const steepestFromFlat = 4
	floor, found := o.Look(s, Down, run*max(steepness, steepestFromFlat))
	return floor, found && floor.Gap <= float64(run*max(steepness, floor.Steepness))+slack
}

// StandOn puts a slider on a floor.
func (s *Slider) StandOn(floor Contact) { s.putAgainst(Down, &floor.Box) }

// CastAtBlock casts the ray at a block, which may slope. A one-way block can only be hit on its top.
func (r *Ray) CastAtBlock(b *Block) bool {
	enter, leave, normal, ok := crossing(r.From, r.vector(), b.Box)
	if ok && b.Slope != (Slope{}) {
		// What lies above the surface is cut off the box.
		up := geom.Point{X: b.Slope.Right - b.Slope.Left, Y: b.Left - b.Right}
		up = up.Times(1 / up.Length())
		height, descent := r.From.Minus(geom.Point{X: b.Left, Y: b.Top + b.Slope.Left}).Dot(up), -r.vector().Dot(up)
		if descent > 0 && height/descent >= enter {
			enter, normal = height/descent, up
		} else if descent < 0 {
			leave = min(leave, height/descent)
		}
		ok = enter <= leave && (descent != 0 || height < 0)
	}
	return ok && (!b.OneWay || normal.Y < 0) && r.Offer(enter, normal)
}
