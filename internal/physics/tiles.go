package physics

import (
	"sandbox/internal/collide"
)

// A TileEdge is a straight run of the surface of a grid of tiles.
type TileEdge struct {
	Shape  *EdgeShape
	OneWay bool
}

// A cell is a column and a row, or a step from one to the next.
type cell struct{ x, y int }

func (c cell) plus(d cell) cell  { return cell{c.x + d.x, c.y + d.y} }
func (c cell) minus(d cell) cell { return cell{c.x - d.x, c.y - d.y} }

// TileEdges returns the surface of one chunk of a grid, measured from the grid's origin. Each edge knows
// how the surface goes on at its ends, so that a body does not catch on the seam between two.
func TileEdges(tiles *collide.Tiles, chunkColumn, chunkRow int, unitsPerMeter float64) (edges []TileEdge) {
	first, grid := cell{chunkColumn * collide.ChunkSize, chunkRow * collide.ChunkSize}, tileGrid{tiles, unitsPerMeter}
	inChunk := func(c cell) bool {
		return uint(c.x-first.x) < collide.ChunkSize && uint(c.y-first.y) < collide.ChunkSize
	}
	at := func(c cell) collide.Tile { return tiles.At(c.x, c.y) }
	point := func(corner cell) Vec { return grid.point(corner.x, corner.y*steps) }
	for i := range collide.ChunkSize * collide.ChunkSize {
		if c := first.plus(cell{i % collide.ChunkSize, i / collide.ChunkSize}); at(c).IsSloped() {
			edges = append(edges, grid.slopeEdges(c)...)
		}
	}
	// Each side of a cell starts at one of its corners and runs clockwise around it.
	for _, side := range [...]struct{ corner, along, outwards cell }{
		{cell{0, 0}, cell{1, 0}, cell{0, -1}}, {cell{1, 0}, cell{0, 1}, cell{1, 0}},
		{cell{1, 1}, cell{-1, 0}, cell{0, 1}}, {cell{0, 1}, cell{0, -1}, cell{-1, 0}},
	} {
		exposed := func(c cell) collide.Tile {
			if grid.covers(c.plus(side.outwards), side.outwards) || at(c).IsSloped() || at(c) == collide.OneWay && side.outwards.y >= 0 {
				return collide.Empty
			}
			return at(c)
		}
		// onwards returns the direction of the surface beyond a run, whose next cell in a direction is c.
		onwards := func(c, direction cell) cell {
			switch {
			case grid.covers(c.plus(side.outwards), side.outwards):
				return side.outwards
			case exposed(c) != collide.Empty:
				return direction
			}
			return cell{}.minus(side.outwards)
		}
		for i := range collide.ChunkSize * collide.ChunkSize {
			start := first.plus(cell{i % collide.ChunkSize, i / collide.ChunkSize})
			before, kind := start.minus(side.along), exposed(start)
			if kind == collide.Empty || inChunk(before) && exposed(before) == kind {
				continue
			}
			after := start.plus(side.along)
			for inChunk(after) && exposed(after) == kind {
				after = after.plus(side.along)
			}
			from, to := start.plus(side.corner), after.plus(side.corner)
			shape := Edge(point(from), point(to))
			shape.M_vertex0, shape.M_hasVertex0 = point(from.plus(onwards(before, cell{}.minus(side.along)))), true
			shape.M_vertex3, shape.M_hasVertex3 = point(to.plus(onwards(after, side.along))), true
			if side.outwards.y < 0 {
				grid.joinFloor(shape, from.x, from.y*steps, to.x, to.y*steps)
			}
			edges = append(edges, TileEdge{shape, kind == collide.OneWay})
		}
	}
	return edges
}
