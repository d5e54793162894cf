package tilemap

import (
	"cmp"
	"math"
	"sort"

	"sandbox/internal/geom"
)

// A Size is that of one of a map's pictures, in pixels.
type Size struct{ Width, Height int }

// A Layout says where the tiles of a map are drawn. It goes by the real sizes of the pictures, since
// a map's file need not state them, and is not saved again when a picture grows.
type Layout struct {
	m     *Map
	sizes []Size
	// overhang is how far a tile can reach beyond its cell.
	overhang float64
}

// NewLayout lays a map out for pictures that are in the order of [Map.Images].
func NewLayout(m *Map, sizes []Size) *Layout {
	l := &Layout{m: m, sizes: sizes}
	for _, set := range m.Tilesets {
		longest := max(set.tileWidth, set.tileHeight)
		for _, tile := range set.tiles {
			if tile.image != noImage {
				longest = max(longest, sizes[tile.image].Width, sizes[tile.image].Height)
			}
		}
		shift := max(math.Abs(set.offset.X), math.Abs(set.offset.Y))
		l.overhang = max(l.overhang, float64(max(longest-min(m.TileWidth, m.TileHeight), 0))+shift)
	}
	return l
}

// picture returns the image and the part of it that a tile shows at a time. A tile that its tileset
// does not have gives noImage.
func (l *Layout) picture(set *Tileset, id int, milliseconds float64) (image int, part geom.Rect) {
	tile := set.tiles[id]
	if tile != nil && len(tile.frames) > 0 {
		id = frameAt(tile.frames, milliseconds)
		tile = set.tiles[id]
	}
	if set.image == noImage {
		if tile == nil || tile.image == noImage {
			return noImage, part
		}
		size := l.sizes[tile.image]
		part = tile.part
		part.W, part.H = cmp.Or(part.W, float64(size.Width)), cmp.Or(part.H, float64(size.Height))
		return tile.image, part
	}
	size, stepX, stepY := l.sizes[set.image], set.tileWidth+set.spacing, set.tileHeight+set.spacing
	columns, rows := (size.Width-set.margin+set.spacing)/stepX, (size.Height-set.margin+set.spacing)/stepY
	if columns <= 0 || id/columns >= rows {
		return noImage, part
	}
	return set.image, geom.Rect{
		X: float64(set.margin + id%columns*stepX), Y: float64(set.margin + id/columns*stepY),
		W: float64(set.tileWidth), H: float64(set.tileHeight),
	}
}

func frameAt(frames []frame, milliseconds float64) (id int) {
	loop := frames[len(frames)-1].until
	if loop == 0 || !(milliseconds > 0) {
		return frames[0].id
	}
	into := math.Mod(milliseconds, loop)
	return frames[sort.Search(len(frames)-1, func(i int) bool { return frames[i].until > into })].id
}
