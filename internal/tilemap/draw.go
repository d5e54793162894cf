package tilemap

import (
	"cmp"
	"math"

	"sandbox/internal/geom"
)

// A Piece is a part of a picture at a place on the map.
type Piece struct {
	// Image is an index into [Map.Images].
	Image int
	Part  geom.Rect
	// At takes the part, with its top left at the origin, to its place.
	At geom.Transform
	// Opacity multiplies the layer's tint.
	Opacity float64
}

// A View is what a camera sees of a map at one moment.
type View struct {
	// Area is in the map's pixels. Its middle decides how far layers with parallax are shifted.
	Area geom.Rect
	// Seconds is the time for which tiles have been animated.
	Seconds float64
	// Hides, if set, leaves objects out, such as those that became actors.
	Hides func(*Object) bool
}

// Draw gives the pieces of a layer that may be in view, from back to front. The grid stands in for the
// layer's own, so that a game can change tiles.
func (l *Layout) Draw(layer *Layer, grid *Grid, view View, draw func(Piece)) {
	away := view.Area.Center().Minus(l.m.parallaxOrigin)
	shift := layer.Offset.Plus(geom.Point{X: float64((1 - layer.Parallax.X) * away.X), Y: float64((1 - layer.Parallax.Y) * away.Y)})
	view.Area.X, view.Area.Y = view.Area.X-shift.X, view.Area.Y-shift.Y
	origin := geom.Identity().Translate(shift.X, shift.Y)
	switch layer.Kind {
	case TileLayer:
		l.drawCells(grid, view, origin, draw)
	case ObjectLayer:
		l.drawObjects(layer, view, origin, draw)
	case ImageLayer:
		l.drawImage(layer, view.Area, origin, draw)
	}
}

// span returns the steps, from first up to but not including end, that cover a range.
func span(from, length, step float64, least, limit int) (first, end int) {
	clamp := func(n float64) int {
		if !(n > float64(least)) {
			return least
		}
		return int(min(n, float64(limit)))
	}
	return clamp(math.Floor(from / step)), clamp(math.Ceil((from + length) / step))
}

func (l *Layout) drawCells(grid *Grid, view View, origin geom.Transform, draw func(Piece)) {
	m, area, beyond := l.m, view.Area, l.overhang
	width, height := float64(m.TileWidth), float64(m.TileHeight)
	left, right := span(area.X-beyond, area.W+beyond+beyond, width, grid.Left, grid.Left+grid.Columns)
	top, bottom := span(area.Y-beyond, area.H+beyond+beyond, height, grid.Top, grid.Top+grid.Rows)
	// Neighbours are often alike, so the last cell's piece is kept and only moved.
	var last Cell
	var piece Piece
	for i := range bottom - top {
		row := inOrder(i, top, bottom, m.upward)
		for j := range right - left {
			column := inOrder(j, left, right, m.leftward)
			cell := grid.At(column, row)
			if cell.Number() == 0 {
				continue
			}
			if cell != last {
				last, piece = cell, l.cellPiece(cell, view.Seconds)
			}
			if moved := piece; piece.Image != noImage {
				moved.At.X += origin.X + float64(column*m.TileWidth)
				moved.At.Y += origin.Y + float64(row*m.TileHeight)
				draw(moved)
			}
		}
	}
}

func inOrder(i, first, end int, backward bool) int {
	if backward {
		return end - 1 - i
	}
	return first + i
}

// cellPiece returns the piece for a cell whose top left is at the origin. A tile stands on the cell's
// bottom left corner.
func (l *Layout) cellPiece(cell Cell, seconds float64) Piece {
	set, id := l.m.Tile(cell)
	if set == nil {
		return Piece{Image: noImage}
	}
	image, part := l.picture(set, id, seconds*1000)
	size := geom.Point{X: part.W, Y: part.H}
	if set.fitsGrid {
		size = geom.Point{X: float64(l.m.TileWidth), Y: float64(l.m.TileHeight)}
	}
	box := size
	if cell&FlipDiagonal != 0 {
		box.X, box.Y = size.Y, size.X
	}
	middle := geom.Identity().Translate(box.X/2, float64(l.m.TileHeight)-float64(box.Y/2))
	return Piece{image, part, set.fit(middle, cell, part, size), 1}
}

// fit returns the transform that draws a part at a size, flipped as the cell says, around the origin of middle.
func (set *Tileset) fit(middle geom.Transform, cell Cell, part geom.Rect, size geom.Point) geom.Transform {
	scale := geom.Point{X: size.X / part.W, Y: size.Y / part.H}
	if set.keepsAspect {
		scale.X = min(scale.X, scale.Y)
		scale.Y = scale.X
	}
	t := middle.Translate(set.offset.X*scale.X, set.offset.Y*scale.Y)
	if cell&FlipX != 0 {
		t = t.Scale(-1, 1)
	}
	if cell&FlipY != 0 {
		t = t.Scale(1, -1)
	}
	if cell&FlipDiagonal != 0 {
		t = t.After(geom.Transform{B: 1, C: 1})
	}
	return t.Scale(scale.X, scale.Y).Translate(-part.W/2, -part.H/2)
}

func (l *Layout) drawObjects(layer *Layer, view View, origin geom.Transform, draw func(Piece)) {
	for _, o := range layer.drawn {
		if view.Hides != nil && view.Hides(o) {
			continue
		}
		if piece, shown := l.ObjectPiece(o, view.Seconds); shown {
			piece.At = geom.Identity().Translate(o.Center.X, o.Center.Y).Rotate(o.Angle).After(piece.At)
			if seen := piece.At.Bounds(geom.Rect{W: piece.Part.W, H: piece.Part.H}).Intersect(view.Area); seen.W > 0 && seen.H > 0 {
				piece.At = origin.After(piece.At)
				draw(piece)
			}
		}
	}
}

// ObjectPiece returns the tile that an object shows, unturned, around the origin.
func (l *Layout) ObjectPiece(o *Object, seconds float64) (piece Piece, shown bool) {
	set, id := l.m.Tile(o.Cell)
	if set == nil {
		return piece, false
	}
	image, part := l.picture(set, id, seconds*1000)
	size := geom.Point{X: cmp.Or(o.Width, part.W), Y: cmp.Or(o.Height, part.H)}
	// An object that states no size has its Center at its anchor.
	middle := geom.Identity().Translate((0.5-set.anchor.X)*(size.X-o.Width), (0.5-set.anchor.Y)*(size.Y-o.Height))
	return Piece{image, part, set.fit(middle, o.Cell, part, size), o.Opacity}, image != noImage
}

func (l *Layout) drawImage(layer *Layer, area geom.Rect, origin geom.Transform, draw func(Piece)) {
	if layer.image == noImage {
		return
	}
	size := l.sizes[layer.image]
	part := geom.Rect{W: float64(size.Width), H: float64(size.Height)}
	copies := func(repeats bool, from, length, step float64) (first, end int) {
		if !repeats {
			return span(from, length, step, 0, 1)
		}
		// A camera that zooms far out would otherwise ask for copies without end.
		const mostCopies = 512
		first, end = span(from, length, step, -maxNumber, maxNumber)
		return first, min(end, first+mostCopies)
	}
	left, right := copies(layer.repeatX, area.X, area.W, part.W)
	top, bottom := copies(layer.repeatY, area.Y, area.H, part.H)
	for row := top; row < bottom; row++ {
		for column := left; column < right; column++ {
			draw(Piece{layer.image, part, origin.Translate(float64(column)*part.W, float64(row)*part.H), 1})
		}
	}
}
