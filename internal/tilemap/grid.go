package tilemap

// A Cell is a tile's number in its map, counted from 1 across all tilesets, with its flips in the top bits.
type Cell uint32

// The ways in which a cell's tile can be flipped. The diagonal flip comes first.
const (
	FlipX        Cell = 1 << 31
	FlipY        Cell = 1 << 30
	FlipDiagonal Cell = 1 << 29
	// The fourth bit turns hexagons, and can be left over in a map that once had them.
	flagBits Cell = 0xF << 28
)

// Number returns the tile's number without its flips. An empty cell has 0.
func (c Cell) Number() int { return int(c &^ flagBits) }

// A Grid is the cells of a tile layer, row by row.
type Grid struct {
	// Left and Top are the column and row of the first cell. Only an infinite map has others than 0.
	Left, Top     int
	Columns, Rows int
	Cells         []Cell
}

// Index returns where a cell is in Cells, and whether it is in the grid at all.
func (g *Grid) Index(column, row int) (int, bool) {
	column, row = column-g.Left, row-g.Top
	return row*g.Columns + column, column >= 0 && column < g.Columns && row >= 0 && row < g.Rows
}

// At returns a cell, which is empty outside the grid.
func (g *Grid) At(column, row int) Cell {
	if i, inside := g.Index(column, row); inside {
		return g.Cells[i]
	}
	return 0
}
