package components

import (
	"sandbox/actors"
	"sandbox/internal/collide"
	"sandbox/internal/geom"
)

// A Solid is an upright box, or a slope, that stops characters, rays and rigid bodies. When its actor moves, it
// carries what stands on it and pushes what is in its way.
type Solid struct {
	Size
	// Offset is from the actor to the middle of the box.
	Offset geom.Point
	// OneWay has it stop only what comes down onto its top.
	OneWay bool
	Slope  Slope
	Layer  collide.LayerSource

	member
	travel
	standIn *standIn
}

// A Slope says which half of a solid's box is cut off along a diagonal.
type Slope uint8

// The slopes, in the order of [SlopeNames]. One goes up or down as it is read, from left to right.
const (
	NoSlope Slope = iota
	SlopeUp
	SlopeDown
)

// SlopeNames returns the name of each slope.
func SlopeNames() []string { return []string{"none", "up", "down"} }

// A travel follows an obstacle's place from step to step.
type travel struct {
	last    geom.Point
	started bool
}

// moveTo returns how far the obstacle has moved since the last call.
func (t *travel) moveTo(place geom.Point) (moved geom.Point) {
	if t.started {
		moved = place.Minus(t.last)
	}
	t.last, t.started = place, true
	return moved
}

// Join puts the solid in its actor's scene.
func (s *Solid) Join(c *actors.Component) { s.enter(c).solids.add(s) }

// Leave takes the solid out of its scene.
func (s *Solid) Leave(bool) {
	s.standIn.destroy()
	s.standIn, s.travel = nil, travel{}
	s.system.solids.remove(s)
}

// Bytes returns the solid's weight.
func (s *Solid) Bytes() int { return 300 + s.standIn.bytes() }

// block returns the solid's shape.
func (s *Solid) block() collide.Block {
	b := collide.Block{Box: collide.BoxAround(s.position().Plus(s.Offset), s.half(s.actor)), OneWay: s.OneWay}
	switch {
	case !(b.Left < b.Right):
	case s.Slope == SlopeUp:
		b.Slope.Left = b.Bottom - b.Top
	case s.Slope == SlopeDown:
		b.Slope.Right = b.Bottom - b.Top
	}
	return b
}

// Tiles makes a grid of tiles an obstacle, as a [Solid] is. The grid moves with the actor.
type Tiles struct {
	// Offset is from the actor to the grid's top left corner.
	Offset geom.Point

	grid *collide.Tiles
	member
	travel
	// chunks has the stand-in of each chunk of the grid, or nil. standIns lists those that exist.
	chunks, standIns []*standIn
}

// NewTiles returns the behavior for a grid, which may be nil.
func NewTiles(grid *collide.Tiles) *Tiles { return &Tiles{grid: grid} }

// SetGrid puts another grid, or none, in place of the one that it has.
func (t *Tiles) SetGrid(grid *collide.Tiles) {
	for _, chunk := range t.standIns {
		chunk.destroy()
	}
	t.grid, t.chunks, t.standIns = grid, nil, nil
}

// Join puts the grid in its actor's scene.
func (t *Tiles) Join(c *actors.Component) { t.enter(c).grids.add(t) }

// Leave takes the grid out of its scene.
func (t *Tiles) Leave(bool) {
	t.SetGrid(t.grid)
	t.travel = travel{}
	t.system.grids.remove(t)
}

// Bytes returns the weight of the grid, and of the edges that rigid bodies have needed.
func (t *Tiles) Bytes() int {
	if t.grid == nil {
		return 0
	}
	bytes := t.grid.Bytes() + 8*len(t.chunks)
	for _, chunk := range t.standIns {
		bytes += chunk.bytes()
	}
	return bytes
}

// placed returns the grid, put where its actor is, or nil.
func (t *Tiles) placed() *collide.Tiles {
	if t.grid != nil {
		t.grid.Origin = t.position().Plus(t.Offset)
	}
	return t.grid
}
