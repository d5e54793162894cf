package tilemap

import (
	"cmp"
	"maps"
	"math"
	"strconv"
	"strings"

	"sandbox/internal/geom"
)

// A template is an object in a file of its own, which the objects of maps start from.
type template struct {
	object *element
	// cell is the object's tile, as the map numbers it.
	cell Cell
}

func (r *reader) template(from *element) *template {
	name := r.locate(from, from.attributes["template"])
	if known := r.templates[name]; known != nil {
		return known
	}
	t := &template{object: newElement("object", from.at)}
	r.templates[name] = t
	root := r.open(from, name, "template")
	if root == nil {
		return t
	}
	t.object = cmp.Or(root.child("object"), t.object)
	if cell, e := r.cell(t.object), root.child("tileset"); cell != 0 && e != nil {
		set := r.external[r.locate(e, e.attributes["source"])]
		if set == nil {
			set = r.addTileset(e, r.unusedFirst())
		}
		t.cell = cell + Cell(set.First) - Cell(r.count(e, "firstgid", 1))
	}
	return t
}

// unusedFirst returns a first number for a tileset that only a template names.
func (r *reader) unusedFirst() int {
	const roomForTiles = 1 << 20
	if sets := r.m.Tilesets; len(sets) > 0 {
		return sets[len(sets)-1].First + roomForTiles
	}
	return 1
}

func (r *reader) cell(e *element) Cell {
	n, err := strconv.ParseUint(cmp.Or(e.attributes["gid"], "0"), 10, 32)
	if err != nil {
		r.fail(e, "gid must be the number of a tile, not %q", e.attributes["gid"])
	}
	return Cell(n)
}

func (r *reader) readObject(own *element) *Object {
	const objectBytes = 256
	r.reserve(own, objectBytes)
	base := &template{object: &element{}}
	if own.attributes["template"] != "" {
		base = r.template(own)
	}
	e := newElement("object", own.at)
	maps.Copy(e.attributes, base.object.attributes)
	maps.Copy(e.attributes, own.attributes)
	place := r.point(e, "x", "y", 0)
	o := &Object{
		ID: r.count(own, "id", 0), Name: e.attributes["name"], Class: classOf(e), At: own.at, Shape: Rectangle,
		Width: r.number(e, "width", 0), Height: r.number(e, "height", 0), Angle: r.number(e, "rotation", 0) / 180 * math.Pi,
		Visible: r.flag(e, "visible", true), Opacity: r.number(e, "opacity", 1), Cell: cmp.Or(r.cell(own), base.cell), y: place.Y,
	}
	r.readShape(base.object, o)
	r.readShape(own, o)
	r.checkCell(own, o.Cell)
	var anchor geom.Point
	if set, id := r.m.Tile(o.Cell); set != nil {
		o.Shape, anchor = TileShape, set.anchor
		o.Width, o.Height = cmp.Or(o.Width, float64(set.tileWidth)), cmp.Or(o.Height, float64(set.tileHeight))
		if tile := set.tiles[id]; tile != nil {
			o.Class, o.Properties = cmp.Or(o.Class, tile.Class), tile.Properties
		}
	}
	o.Properties = r.properties(own, r.properties(base.object, o.Properties))
	// Tiled turns an object around its anchor, and the engine turns an actor around its middle.
	o.Center = geom.Identity().Translate(place.X, place.Y).Rotate(o.Angle).
		Apply(geom.Point{X: (0.5 - anchor.X) * o.Width, Y: (0.5 - anchor.Y) * o.Height})
	return o
}

func (r *reader) readShape(e *element, o *Object) {
	for _, child := range e.children {
		switch shape := Shape(child.name); shape {
		case Ellipse, Capsule, Point:
			o.Shape = shape
		case Text:
			o.Shape, o.Text = shape, string(child.text)
			r.reserve(child, int64(len(o.Text)))
		case Polygon, Polyline:
			o.Shape, o.Points, o.Width, o.Height = shape, r.readPoints(child), 0, 0
		}
	}
}

func (r *reader) readPoints(e *element) (points []geom.Point) {
	const pointBytes = 16
	for pair := range strings.FieldsSeq(e.attributes["points"]) {
		if !r.reserve(e, pointBytes) {
			break
		}
		x, y, _ := strings.Cut(pair, ",")
		points = append(points, geom.Point{X: r.parseNumber(e, "a point's x", x), Y: r.parseNumber(e, "a point's y", y)})
	}
	return points
}
