package collide

import (
	"math"

	"sandbox/internal/geom"
)

// A Ray is a line from one point to another, which remembers the nearest thing that it has hit.
// Each cast reports whether it found a nearer one. A ray does not hit what it starts inside.
type Ray struct {
	From, To geom.Point
	// Fraction says how far along the hit is, from 0 to 1. It is above 1 while there is none.
	Fraction float64
	// Normal points straight out of the surface that was hit, and is 1 long.
	Normal geom.Point
}

// NewRay returns a ray that has hit nothing.
func NewRay(from, to geom.Point) Ray { return Ray{From: from, To: to, Fraction: math.Nextafter(1, 2)} }

// Point returns the place of the hit.
func (r *Ray) Point() geom.Point { return r.From.Plus(r.vector().Times(r.Fraction)) }

func (r *Ray) vector() geom.Point { return r.To.Minus(r.From) }

// Offer records a hit, if it is the nearest so far.
func (r *Ray) Offer(fraction float64, normal geom.Point) bool {
	if !(fraction >= 0 && fraction < r.Fraction) {
		return false
	}
	// Adding 0 turns a negative zero into 0, which prints better.
	r.Fraction, r.Normal = math.Abs(fraction), normal.Plus(geom.Point{})
	return true
}

// crossing returns the fractions of a vector at which it enters and leaves a box, and the normal of the
// side that it enters by. It reports false if the line misses the box or only runs along a side.
func crossing(from, vector geom.Point, b Box) (enter, leave float64, normal geom.Point, ok bool) {
	enterX, leaveX := span(from.X, vector.X, b.Left, b.Right)
	enterY, leaveY := span(from.Y, vector.Y, b.Top, b.Bottom)
	enter, leave, normal = enterY, min(leaveX, leaveY), geom.Point{Y: -math.Copysign(1, vector.Y)}
	if enterX > enterY {
		enter, normal = enterX, geom.Point{X: -math.Copysign(1, vector.X)}
	}
	return enter, leave, normal, enter <= leave && leave > 0
}

// span is crossing on one axis. A line along an edge counts as inside at the low edge only, so that it
// cannot slip between two boxes that touch.
func span(from, distance, low, high float64) (enter, leave float64) {
	switch {
	case distance > 0:
		return (low - from) / distance, (high - from) / distance
	case distance < 0:
		return (high - from) / distance, (low - from) / distance
	case low <= from && from < high:
		return math.Inf(-1), math.Inf(1)
	}
	return math.Inf(1), math.Inf(-1)
}

// CastAtShape casts the ray at a circle or a turned rectangle.
func (r *Ray) CastAtShape(s *Shape) bool {
	from, vector := r.From.Minus(s.center), r.vector()
	if s.isRectangle {
		enter, _, normal, ok := crossing(s.toLocal(from), s.toLocal(vector), BoxAround(geom.Point{}, s.half))
		return ok && r.Offer(enter, s.axis.Times(normal.X).Plus(s.axis.Perpendicular().Times(normal.Y)))
	}
	a, b, c := vector.Dot(vector), from.Dot(vector), from.Dot(from)-float64(s.radius*s.radius)
	enter := (-b - math.Sqrt(float64(b*b)-float64(a*c))) / a
	return s.radius > 0 && r.Offer(enter, from.Plus(vector.Times(enter)).Times(1/s.radius))
}

// CastAtTiles casts the ray at a grid. It also returns the number of cells that it looked at.
func (r *Ray) CastAtTiles(t *Tiles) (hit bool, looked int) {
	vector := r.vector()
	enter, leave, _, ok := crossing(r.From, vector, t.Bounds())
	if !ok || enter > 1 {
		return false, 0
	}
	// It walks from cell to cell, starting just outside the grid or in the cell where the ray does.
	start := r.From.Plus(vector.Times(max(enter, 0))).Minus(t.Origin)
	across := newCellWalk(r.From.X-t.Origin.X, start.X, vector.X, t.size.X, t.columns)
	down := newCellWalk(r.From.Y-t.Origin.Y, start.Y, vector.Y, t.size.Y, t.rows)
	if enter > 0 {
		across.backUp(enter)
		down.backUp(enter)
	}
	hitsSlope := func() bool {
		var b Block
		t.shape(&b, across.cell, down.cell)
		return r.CastAtBlock(&b)
	}
	if t.At(across.cell, down.cell).IsSloped() && hitsSlope() {
		return true, 0
	}
	for ; looked <= t.columns+t.rows+2; looked++ {
		column, row := across.cell, down.cell
		walk, normal := &down, geom.Point{Y: -float64(down.step)}
		if across.next() < down.next() {
			walk, normal = &across, geom.Point{X: -float64(across.step)}
		}
		fraction := walk.next()
		if !(fraction < min(r.Fraction, leave)) {
			break
		}
		walk.cell += walk.step
		entered := t.At(across.cell, down.cell)
		if entered == Empty {
			continue
		}
		at := r.From.Plus(vector.Times(fraction))
		switch {
		case t.fills(column, row, at) && t.fills(across.cell, down.cell, at): // it is still inside the ground
		case entered.IsSloped():
			if hitsSlope() {
				return true, looked
			}
		case entered == Solid || normal.Y < 0:
			return r.Offer(fraction, normal), looked
		}
	}
	return false, looked
}

// A cellWalk follows a ray along one axis of a grid.
type cellWalk struct {
	cell, step           int
	from, distance, size float64
}

func newCellWalk(from, start, distance, size float64, count int) cellWalk {
	w := cellWalk{from: from, distance: distance, size: size}
	// On the line between two cells, it starts in the one that it is about to leave.
	cell := math.Floor(start / size)
	if distance > 0 {
		w.step, cell = 1, math.Ceil(start/size)-1
	} else if distance < 0 {
		w.step = -1
	}
	if cell >= 0 {
		w.cell = int(min(cell, float64(count)))
	} else {
		w.cell = -1
	}
	return w
}

// next returns the fraction of the ray at which it leaves the current cell.
func (w *cellWalk) next() float64 {
	if w.step == 0 {
		return math.Inf(1)
	}
	return (float64(float64(w.cell+max(w.step, 0))*w.size) - w.from) / w.distance
}

// backUp steps back over a line that the ray crosses as it enters the grid, if rounding put it past.
func (w *cellWalk) backUp(enter float64) {
	const tolerance = 1e-9
	before := *w
	if before.cell -= w.step; w.step != 0 && before.next() >= enter-float64(enter*tolerance) {
		*w = before
	}
}
