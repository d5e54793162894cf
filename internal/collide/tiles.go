package collide

import (
	"math"

	"sandbox/internal/geom"
)

// A Tile says what one cell of a map does to what runs into it.
type Tile uint8

// The kinds of tile. A OneWay tile stops only what comes down onto its top.
const (
	Empty Tile = iota
	Solid
	OneWay
)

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
func (t *Tiles) Bytes() int { return len(t.cells) + 4*len(t.revisions) }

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
