package tilemap

import (
	"sort"

	"sandbox/internal/geom"
)

// A Tileset is one picture cut into tiles, or a collection of pictures that are one tile each.
type Tileset struct {
	Name string
	// First is the number that the map gives to the tile with id 0.
	First      int
	Properties Properties

	// image is noImage in a collection.
	image                 int
	tileWidth, tileHeight int
	margin, spacing       int
	offset                geom.Point
	// anchor is the point of a tile object that its place refers to, from (0, 0) at the top left to (1, 1).
	anchor geom.Point
	// fitsGrid has tiles drawn at the size of the map's cells, and keepsAspect without being stretched.
	fitsGrid, keepsAspect bool
	// tiles has those that the file says something about, by id.
	tiles map[int]*Tile
}

// A Tile is what a tileset says about one of its tiles.
type Tile struct {
	Class      string
	Properties Properties
	// HasOutline is set if a shape was drawn for it in the collision editor.
	HasOutline bool
	// Slope is zero unless that shape is a slope.
	Slope Slope

	image int
	// part is the area of its own image that the tile shows. A size of 0 stands for the image's.
	part   geom.Rect
	frames []frame
}

// A frame is one step of a tile's animation. It lasts until that many milliseconds into the loop.
type frame struct {
	id    int
	until float64
}

// Tile returns a cell's tileset and its id there. The tileset is nil for an empty cell.
func (m *Map) Tile(c Cell) (set *Tileset, id int) {
	number := c.Number()
	after := sort.Search(len(m.Tilesets), func(i int) bool { return m.Tilesets[i].First > number })
	if after == 0 {
		return nil, 0
	}
	set = m.Tilesets[after-1]
	return set, number - set.First
}

// Details returns what its tileset says about a cell's tile, or nil.
func (m *Map) Details(c Cell) *Tile {
	if set, id := m.Tile(c); set != nil {
		return set.tiles[id]
	}
	return nil
}
