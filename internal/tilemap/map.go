// Package tilemap reads the orthogonal maps that the Tiled editor saves, as XML or JSON, and says
// where each of their tiles is drawn.
package tilemap

import (
	"math"
	"slices"

	"sandbox/internal/geom"
)

// A Map is a Tiled map with its tilesets and templates. It never changes once it is read.
type Map struct {
	// Columns and Rows count tiles, and TileWidth and TileHeight pixels.
	Columns, Rows         int
	TileWidth, TileHeight int
	Class                 string
	Background            Color
	Properties            Properties
	Tilesets              []*Tileset
	// Layers are from back to front. Groups are dissolved, and their layers inherit their looks.
	Layers []*Layer
	// Images lists the pictures that the map is drawn with. The rest of the map names them by index.
	Images []Image
	// Files lists the tilesets and templates that were read besides the map's own file.
	Files []string

	parallaxOrigin geom.Point
	// leftward and upward give the order in which overlapping tiles are drawn.
	leftward, upward bool
	bytes            int
}

// Bytes estimates the memory that the map takes, without its pictures.
func (m *Map) Bytes() int { return m.bytes }

// Layer returns the first layer with a name, or nil.
func (m *Map) Layer(name string) *Layer {
	for _, layer := range m.Layers {
		if layer.Name == name {
			return layer
		}
	}
	return nil
}

// Properties are the custom properties of something in a map. A value is a bool, a float64, a string,
// a map[string]any or a []any of these. A colour is a list of four numbers from 0 to 1.
type Properties = map[string]any

// A Color has parts from 0 to 1, and is not premultiplied.
type Color struct{ R, G, B, A float64 }

func (c Color) times(by Color) Color { return Color{c.R * by.R, c.G * by.G, c.B * by.B, c.A * by.A} }

// An Image is a picture file that a map needs.
type Image struct {
	// File is its path from the top of the files that the map was read from.
	File string
	// Transparent is a colour that is not drawn, if its A is not 0.
	Transparent Color
	NamedAt     Position
}

// KeyOut clears the pixels that have the transparent colour. Each pixel is four bytes: R, G, B and A.
func (i Image) KeyOut(pixels []byte) {
	if i.Transparent.A == 0 {
		return
	}
	level := func(part float64) byte { return byte(math.Round(part * 255)) }
	key := [4]byte{level(i.Transparent.R), level(i.Transparent.G), level(i.Transparent.B), 255}
	for pixel := range slices.Chunk(pixels, len(key)) {
		if [4]byte(pixel) == key {
			clear(pixel)
		}
	}
}

// noImage is the index of an image that is not there.
const noImage = -1

// A LayerKind says what a layer holds.
type LayerKind string

// The kinds of layer.
const (
	TileLayer   LayerKind = "tiles"
	ObjectLayer LayerKind = "objects"
	ImageLayer  LayerKind = "image"
)

// A Layer is one sheet of a map.
type Layer struct {
	Kind        LayerKind
	Name, Class string
	Visible     bool
	// Tint multiplies what the layer draws. It includes the opacity.
	Tint   Color
	Offset geom.Point
	// Parallax is how fast the layer follows the camera: 1 with the map, 0 not at all.
	Parallax   geom.Point
	Properties Properties
	At         Position

	// Grid has the cells of a tile layer.
	Grid Grid
	// Objects are those of an object layer, in the order of the file.
	Objects []*Object

	// drawn has the objects that show a tile, from back to front.
	drawn            []*Object
	image            int
	repeatX, repeatY bool
}

// A Shape is the form of an object.
type Shape string

// The forms that objects have.
const (
	Rectangle Shape = "rectangle"
	Ellipse   Shape = "ellipse"
	Capsule   Shape = "capsule"
	Point     Shape = "point"
	Polygon   Shape = "polygon"
	Polyline  Shape = "polyline"
	Text      Shape = "text"
	TileShape Shape = "tile"
)

// An Object is something placed freely on a map. It includes what it inherits from its template and its tile.
type Object struct {
	ID          int
	Name, Class string
	Shape       Shape
	// Center is the middle of the object on its layer. For a polygon or polyline it is the point that
	// Points are measured from.
	Center        geom.Point
	Width, Height float64
	// Angle is in radians, clockwise.
	Angle   float64
	Visible bool
	Opacity float64
	// Cell is the tile that the object shows, or 0.
	Cell       Cell
	Points     []geom.Point
	Text       string
	Properties Properties
	At         Position

	// y is the object's place as the file has it, by which the editor sorts objects.
	y float64
}
