package collide

import (
	"math"

	"sandbox/internal/geom"
)

// A Block is a box that stops what slides into it.
type Block struct {
	Box
	Slope Slope
	// Moved is how far it has gone since the last step.
	Moved geom.Point
	Layer Layers
	// OneWay blocks stop only what comes down onto their top.
	OneWay bool
	// ID is the caller's number for the block, and Owner its number for what the block belongs to.
	ID    int
	Owner uint64
}

// Obstacles is the blocks and tiles that boxes slide along during one step.
type Obstacles struct {
	blocks []Block
	// Each of maps has, at the same index in mapBlocks, what its tiles have in common.
	maps      []*Tiles
	mapBlocks []Block
	grid      grid
	filed     bool
	// nearby is what the box that is being moved could reach.
	nearby []Block
}

// Reset takes away all obstacles.
func (o *Obstacles) Reset() {
	clear(o.maps)
	o.blocks, o.maps, o.mapBlocks, o.filed = o.blocks[:0], o.maps[:0], o.mapBlocks[:0], false
	o.grid.reset()
}

// AddBlock adds a block, and returns its index for [Obstacles.MoveBlock], which may take it as far as
// leeway from where it is.
func (o *Obstacles) AddBlock(b Block, leeway float64) int {
	if area := b.Grown(leeway); area.IsSomewhere() {
		o.grid.add(uint32(len(o.blocks)), area, false)
	}
	o.blocks = append(o.blocks, b)
	return len(o.blocks) - 1
}

// MoveBlock shifts a block in the middle of a step.
func (o *Obstacles) MoveBlock(index int, by geom.Point) {
	b := &o.blocks[index]
	b.Box, b.Moved = b.Box.Moved(by), b.Moved.Plus(by)
}

// AddTiles adds a grid, each of whose tiles counts as a block with that ID, Owner and Moved.
func (o *Obstacles) AddTiles(t *Tiles, id int, owner uint64, moved geom.Point) {
	o.maps = append(o.maps, t)
	o.mapBlocks = append(o.mapBlocks, Block{Moved: moved, Layer: LayersOr(t.Layer, DefaultLayer()), ID: id, Owner: owner})
}

// gather lists in nearby the obstacles in an area that can stop a slider.
func (o *Obstacles) gather(s *Slider, area Box) {
	if o.nearby = o.nearby[:0]; !area.IsSomewhere() {
		return
	}
	if !o.filed {
		o.grid.file()
		o.filed = true
	}
	area = area.Grown(2 * slack)
	o.grid.near(area, func(index uint32) {
		if b := &o.blocks[index]; b.Owner != s.Owner && s.isStoppedBy(b) {
			o.nearby = append(o.nearby, *b)
		}
	})
	for i, t := range o.maps {
		if !s.isStoppedBy(&o.mapBlocks[i]) {
			continue
		}
		left, top, right, bottom := t.CellsIn(area)
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				if t.At(column, row) != Empty {
					o.nearby = append(o.nearby, o.mapBlocks[i])
					t.shape(&o.nearby[len(o.nearby)-1], column, row)
				}
			}
		}
	}
}

// A Contact is an obstacle as a slider meets it.
type Contact struct {
	// Box is the part that is in the slider's way, and Gap the distance to that.
	Box
	Gap, Steepness float64
	OneWay         bool
	ID             int
	// climbs is set if the slider, moving sideways, meets it at a slope.
	climbs bool
}

// Look returns the first obstacle that a slider would hit within a distance. Of several at once it prefers
// the one that is not one-way, and then the lowest ID.
func (o *Obstacles) Look(s *Slider, d Direction, distance float64) (first Contact, found bool) {
	box := s.box()
	o.gather(s, box.Union(box.Moved(d.Vector().Times(distance))))
	first.Gap = math.Inf(1)
	for i := range o.nearby {
		b := &o.nearby[i]
		c := Contact{OneWay: b.OneWay, ID: b.ID}
		if d.isVertical() {
			c.Box = b.under(&box)
		} else {
			c.Box, c.climbs = b.beside(&box, d)
		}
		// An obstacle that the box is already inside does not stop it, so that it can get out.
		c.Gap = box.gapTowards(d, &c.Box)
		if b.OneWay && d != Down && !c.climbs || c.Gap < -slack || c.Gap > distance+slack || !box.isInLine(d, &c.Box) {
			continue
		}
		if c.Gap < first.Gap || c.Gap == first.Gap && c.isPreferredTo(&first) {
			c.Steepness = b.Steepness()
			first, found = c, true
		}
	}
	return first, found
}

func (c *Contact) isPreferredTo(other *Contact) bool {
	if c.OneWay != other.OneWay {
		return other.OneWay
	}
	return c.ID < other.ID
}
