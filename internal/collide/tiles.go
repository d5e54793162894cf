package collide

import (
	"math"

	"sandbox/internal/geom"
)

// A Tile says what one cell of a map does to what runs into it.
type Tile uint16

// The kinds of tile. A OneWay tile stops only what comes down onto its top.
const (
	Empty Tile = iota
	Solid
	OneWay
)

// SlopeSteps is the number of steps from the top of a tile to its bottom, in which its slope is given.
// It suits slopes that span two, three or four tiles.
const SlopeSteps = 12

// WithSlope returns a tile of the same kind, whose surface is so many steps below its top at each side.
func (t Tile) WithSlope(left, right int) Tile {
	if t == Empty {
		return Empty
	}
	return t.Kind() | Tile(left)<<8 | Tile(right)<<12
}

// Slope returns what WithSlope was given.
func (t Tile) Slope() (left, right int) { return int(t >> 8 & 15), int(t >> 12) }

// IsSloped reports whether the tile leaves part of its cell free.
func (t Tile) IsSloped() bool { return t != t.Kind() }

// Kind returns Empty, Solid or OneWay.
func (t Tile) Kind() Tile { return t & 255 }

// ChunkSize is the side, in tiles, of the squares whose changes [Tiles.Revision] counts.
const ChunkSize = 16

// Tiles is a grid of cells that are obstacles. All that lies outside it is empty.
type Tiles struct {
	// Origin is the place of the grid's top left corner.
	Origin geom.Point
	// Layer says which masks the tiles meet. Nil is the default layer.
	Layer LayerSource

	columns, rows int
	size          geom.Point
	cells         []Tile
	revisions     []uint32
}

// NewTiles returns an empty grid. Its cells' width and height must be above 0.
func NewTiles(columns, rows int, width, height float64) *Tiles {
	return &Tiles{
		columns: columns, rows: rows, size: geom.Point{X: width, Y: height},
		cells: make([]Tile, columns*rows), revisions: make([]uint32, chunksIn(columns)*chunksIn(rows)),
	}
}

func chunksIn(tiles int) int { return (tiles + ChunkSize - 1) / ChunkSize }

// Chunks returns the number of chunks across and down.
func (t *Tiles) Chunks() (columns, rows int) { return chunksIn(t.columns), chunksIn(t.rows) }

// CellSize returns the width and height of one tile.
func (t *Tiles) CellSize() geom.Point { return t.size }

// Bytes returns the memory that the grid takes.
func (t *Tiles) Bytes() int { return 2*len(t.cells) + 4*len(t.revisions) }

// Bounds returns the box around the whole grid.
func (t *Tiles) Bounds() Box { return t.cellBox(0, 0).Union(t.cellBox(t.columns-1, t.rows-1)) }

func (t *Tiles) has(column, row int) bool {
	return uint(column) < uint(t.columns) && uint(row) < uint(t.rows)
}

// At returns a cell's tile. Columns and rows count from 0.
func (t *Tiles) At(column, row int) Tile {
	if !t.has(column, row) {
		return Empty
	}
	return t.cells[row*t.columns+column]
}

// Set changes a cell, if the grid has it.
func (t *Tiles) Set(column, row int, tile Tile) {
	if !t.has(column, row) || t.At(column, row) == tile {
		return
	}
	t.cells[row*t.columns+column] = tile
	// A cell also decides which sides of its neighbours are exposed, and they may be in other chunks.
	for r := max(row-1, 0) / ChunkSize; r <= min(row+1, t.rows-1)/ChunkSize; r++ {
		for c := max(column-1, 0) / ChunkSize; c <= min(column+1, t.columns-1)/ChunkSize; c++ {
			t.revisions[r*chunksIn(t.columns)+c]++
		}
	}
}

// Revision grows whenever a cell in or beside a chunk changes.
func (t *Tiles) Revision(chunkColumn, chunkRow int) uint32 {
	return t.revisions[chunkRow*chunksIn(t.columns)+chunkColumn]
}

func (t *Tiles) cellBox(column, row int) Box {
	x := func(column int) float64 { return t.Origin.X + float64(float64(column)*t.size.X) }
	y := func(row int) float64 { return t.Origin.Y + float64(float64(row)*t.size.Y) }
	return Box{x(column), y(row), x(column + 1), y(row + 1)}
}

// shape gives a block the box, the slope and the kind of a cell.
func (t *Tiles) shape(b *Block, column, row int) {
	tile := t.At(column, row)
	b.Box, b.Slope, b.OneWay = t.cellBox(column, row), Slope{}, tile.Kind() == OneWay
	if left, right := tile.Slope(); tile.IsSloped() {
		b.Slope = Slope{float64(left) * t.size.Y / SlopeSteps, float64(right) * t.size.Y / SlopeSteps}
	}
}

// fills reports whether a cell is solid at a point of its edge.
func (t *Tiles) fills(column, row int, at geom.Point) bool {
	if tile := t.At(column, row); !tile.IsSloped() {
		return tile == Solid
	}
	var b Block
	t.shape(&b, column, row)
	return !b.OneWay && at.Y > b.surfaceAt(at.X)+slack
}

// CellsIn returns the first and last column and row that an area covers. If it covers none, a last
// comes before its first.
func (t *Tiles) CellsIn(area Box) (left, top, right, bottom int) {
	left, right = cellsAlong(area.Left-t.Origin.X, area.Right-t.Origin.X, t.size.X, t.columns)
	top, bottom = cellsAlong(area.Top-t.Origin.Y, area.Bottom-t.Origin.Y, t.size.Y, t.rows)
	return left, top, right, bottom
}

func cellsAlong(from, to, size float64, count int) (first, last int) {
	from, to = max(math.Floor(from/size), 0), min(math.Floor(to/size), float64(count-1))
	if from <= to { // This is false for NaN too.
		return int(from), int(to)
	}
	return 0, -1
}
