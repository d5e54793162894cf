package components

import (
	"slices"

	"sandbox/actors"
	"sandbox/internal/collide"
	"sandbox/internal/gfx"
	"sandbox/internal/tilemap"
)

// A MapSource gives a map and its pictures as they are now. A reload may change them.
type MapSource interface {
	// Map returns nil once the map is gone.
	Map() *tilemap.Map
	// Picture returns the picture for one of the map's images.
	Picture(index int) *gfx.Picture
}

// A TileLayer draws one layer of a map, with its top left at its actor, and makes its solid tiles obstacles.
type TileLayer struct {
	*Tiles
	Visual *actors.Visual
	// Layers says which masks the solid tiles meet.
	Layers collide.LayerSource
	// Hides leaves out the objects that have become actors.
	Hides func(*tilemap.Object) bool

	scene  *actors.Scene
	source MapSource
	index  int
	m      *tilemap.Map
	layer  *tilemap.Layer
	// cells is the layer's own grid until the game changes a tile, and then a copy.
	cells   tilemap.Grid
	changed bool
	art     mapArt
	// seconds is the world's time at the frame paintedIn, which tiles are animated by.
	seconds   float64
	paintedIn int
}

// NewTileLayer returns a layer for one of the scene's actors. It shows nothing until [TileLayer.Show].
func NewTileLayer(scene *actors.Scene) *TileLayer {
	l := &TileLayer{Tiles: NewTiles(nil), Visual: scene.NewVisual()}
	l.Visual.Artwork = l
	return l
}

// Part returns the visual.
func (l *TileLayer) Part() actors.Part { return l.Visual }

// Join puts the layer in its actor's scene.
func (l *TileLayer) Join(c *actors.Component) {
	l.Tiles.Join(c)
	l.scene = l.system.scene
	l.paintedIn = l.scene.Stage().Frame
}

// Show chooses the layer of a map, by its index.
func (l *TileLayer) Show(source MapSource, index int) {
	l.source, l.index = source, index
	l.Refresh()
}

// Refresh starts over if the map is not the one that the layer was made from.
func (l *TileLayer) Refresh() {
	if l.source == nil || l.source.Map() == l.m {
		return
	}
	l.m, l.layer, l.cells, l.changed, l.art = l.source.Map(), nil, tilemap.Grid{}, false, mapArt{}
	l.SetGrid(nil)
	if l.m == nil || l.index >= len(l.m.Layers) {
		return
	}
	l.layer = l.m.Layers[l.index]
	l.cells = l.layer.Grid
	l.Offset = l.layer.Offset
	l.Offset.X += float64(l.cells.Left * l.m.TileWidth)
	l.Offset.Y += float64(l.cells.Top * l.m.TileHeight)
	for i, cell := range l.cells.Cells {
		if cell != 0 {
			l.setObstacle(i, cell)
		}
	}
}

// ObstacleKind says what properties make of a tile or an object. The first that says anything decides.
func ObstacleKind(fallback collide.Tile, properties ...tilemap.Properties) collide.Tile {
	for _, p := range properties {
		switch solid := p["solid"]; {
		case isOn(p["one_way"]):
			return collide.OneWay
		case isOn(solid):
			return collide.Solid
		case solid != nil:
			return collide.Empty
		}
	}
	return fallback
}

// isOn accepts text too, since that is the type which Tiled offers first for a new property.
func isOn(property any) bool { return property == true || property == "true" }

// sloped gives a kind of tile its slope. One that is no longer a floor once it has been flipped fills its cell.
func sloped(kind collide.Tile, slope tilemap.Slope, cell tilemap.Cell) collide.Tile {
	// Tiled turns a tile by flipping it along a diagonal. That leaves one half of a square as it is, and
	// takes the other to where the two other flips would.
	if cell&tilemap.FlipDiagonal != 0 {
		switch slope {
		case tilemap.Slope{Left: collide.SlopeSteps}:
			cell ^= tilemap.FlipDiagonal
		case tilemap.Slope{Right: collide.SlopeSteps}:
			cell ^= tilemap.FlipDiagonal | tilemap.FlipX | tilemap.FlipY
		}
	}
	switch {
	case cell&(tilemap.FlipY|tilemap.FlipDiagonal) != 0:
		return kind
	case cell&tilemap.FlipX != 0:
		return kind.WithSlope(slope.Right, slope.Left)
	}
	return kind.WithSlope(slope.Left, slope.Right)
}

func (l *TileLayer) setObstacle(index int, cell tilemap.Cell) {
	kind := collide.Empty
	if tile := l.m.Details(cell); tile != nil {
		if tile.HasOutline {
			kind = collide.Solid
		}
		kind = sloped(ObstacleKind(kind, tile.Properties, l.layer.Properties), tile.Slope, cell)
	} else if cell.Number() != 0 {
		kind = ObstacleKind(kind, l.layer.Properties)
	}
	if l.grid == nil && kind != collide.Empty {
		l.SetGrid(collide.NewTiles(l.cells.Columns, l.cells.Rows, float64(l.m.TileWidth), float64(l.m.TileHeight)))
		l.ApplyLayers()
	}
	if l.grid != nil {
		l.grid.Set(index%l.cells.Columns, index/l.cells.Columns, kind)
	}
}

// ApplyLayers must follow a change of Layers.
func (l *TileLayer) ApplyLayers() {
	if l.grid != nil {
		l.grid.Layer = l.Layers
	}
}

// Cell returns a cell, which is empty outside the layer.
func (l *TileLayer) Cell(column, row int) tilemap.Cell { return l.cells.At(column, row) }

// BytesToChange returns the memory that the next SetCell takes.
func (l *TileLayer) BytesToChange() int {
	if l.changed {
		return 0
	}
	return 4 * len(l.cells.Cells)
}

// SetCell changes a cell for this layer alone, and reports whether the layer has that cell.
func (l *TileLayer) SetCell(column, row int, cell tilemap.Cell) bool {
	index, inside := l.cells.Index(column, row)
	if !inside {
		return false
	}
	if !l.changed {
		l.cells.Cells, l.changed = slices.Clone(l.cells.Cells), true
	}
	l.cells.Cells[index] = cell
	l.setObstacle(index, cell)
	return true
}

// Bytes returns the weight of what the layer does not share with its map.
func (l *TileLayer) Bytes() int {
	return 300 + l.Tiles.Bytes() + 4*len(l.cells.Cells) - l.BytesToChange()
}

// Outline is empty, since a layer is no part of its actor's size.
func (l *TileLayer) Outline() actors.Figure { return actors.Figure{} }
