package physics

import "sandbox/internal/collide"

// A tileGrid gives the edges of a grid's slopes. Its heights count steps of a slope, down from the grid's top.
type tileGrid struct {
	*collide.Tiles
	unitsPerMeter float64
}

const steps = collide.SlopeSteps

func (g tileGrid) point(column, height int) Vec {
	size := g.CellSize()
	return Vec{X: float64(column) * size.X / g.unitsPerMeter, Y: float64(height) / steps * size.Y / g.unitsPerMeter}
}

// covers reports whether a cell is solid along the whole of its side that a step leads in by.
func (g tileGrid) covers(c, step cell) bool {
	tile := g.At(c.x, c.y)
	left, right := tile.Slope()
	return tile.Kind() == collide.Solid && (step.y < 0 || (left == 0 || step.x < 0) && (right == 0 || step.x > 0))
}

// floorBeyond returns where the floor that ends at a line between columns goes next, one column further
// in a direction, if it goes on without a step.
func (g tileGrid) floorBeyond(line, height, direction int) (Vec, bool) {
	column := line + min(direction, 0)
	for row := height/steps - 1; row <= height/steps; row++ {
		tile := g.At(column, row)
		near, far := tile.Slope()
		if direction < 0 {
			near, far = far, near
		}
		if tile != collide.Empty && row*steps+near == height && (tile.IsSloped() || !g.covers(cell{column, row - 1}, cell{0, -1})) {
			return g.point(line+direction, row*steps+far), true
		}
	}
	return Vec{}, false
}

// joinFloor tells an edge, which runs to the right, how the floor goes on at its ends.
func (g tileGrid) joinFloor(edge *EdgeShape, from, fromHeight, to, toHeight int) {
	if before, ok := g.floorBeyond(from, fromHeight, -1); ok {
		edge.M_vertex0, edge.M_hasVertex0 = before, true
	}
	if after, ok := g.floorBeyond(to, toHeight, 1); ok {
		edge.M_vertex3, edge.M_hasVertex3 = after, true
	}
}

// slopeEdges returns the sides of a sloped tile that its neighbours do not hide.
func (g tileGrid) slopeEdges(c cell) []TileEdge {
	tile := g.At(c.x, c.y)
	left, right := tile.Slope()
	top, bottom := c.y*steps, (c.y+1)*steps
	surface := Edge(g.point(c.x, top+left), g.point(c.x+1, top+right))
	g.joinFloor(surface, c.x, top+left, c.x+1, top+right)
	edges := []TileEdge{{surface, tile.Kind() == collide.OneWay}}
	if tile.Kind() == collide.OneWay {
		return edges
	}
	before, after := g.At(c.x-1, c.y), g.At(c.x+1, c.y)
	if _, drop := before.Slope(); left < steps && (before.Kind() != collide.Solid || drop > left) {
		edges = append(edges, TileEdge{Shape: Edge(g.point(c.x, bottom), g.point(c.x, top+left))})
	}
	if drop, _ := after.Slope(); right < steps && (after.Kind() != collide.Solid || drop > right) {
		edges = append(edges, TileEdge{Shape: Edge(g.point(c.x+1, top+right), g.point(c.x+1, bottom))})
	}
	if g.At(c.x, c.y+1) != collide.Solid {
		edges = append(edges, TileEdge{Shape: Edge(g.point(c.x+1, bottom), g.point(c.x, bottom))})
	}
	return edges
}
