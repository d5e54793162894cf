package tilemap

import (
	"cmp"
	"slices"

	"sandbox/internal/geom"
)

// readLayers reads the layers in a map or a group, which pass on their looks and properties.
func (r *reader) readLayers(parent *element, group *Layer) {
	for _, e := range parent.children {
		if r.err != nil {
			return
		}
		switch e.name {
		case "group":
			r.readLayers(e, r.inherit(e, group))
		case "layer":
			r.addLayer(e, group, TileLayer).Grid = r.readGrid(e)
		case "objectgroup":
			r.readObjects(e, r.addLayer(e, group, ObjectLayer))
		case "imagelayer":
			layer := r.addLayer(e, group, ImageLayer)
			layer.image, layer.repeatX, layer.repeatY = r.image(e), r.flag(e, "repeatx", false), r.flag(e, "repeaty", false)
		}
	}
}

func (r *reader) addLayer(e *element, group *Layer, kind LayerKind) *Layer {
	const layerBytes = 256
	r.reserve(e, layerBytes)
	layer := r.inherit(e, group)
	layer.Kind = kind
	r.reserveCopy(e, layer.Properties)
	r.m.Layers = append(r.m.Layers, layer)
	return layer
}

func (r *reader) inherit(e *element, group *Layer) *Layer {
	if mode := cmp.Or(e.attributes["mode"], "normal"); mode != "normal" {
		r.fail(e, "the layer %q has the blend mode %s, and only normal is supported", e.attributes["name"], mode)
	}
	tint := r.color(e, "tintcolor", white)
	tint.A *= r.number(e, "opacity", 1)
	offset, parallax := r.point(e, "offsetx", "offsety", 0), r.point(e, "parallaxx", "parallaxy", 1)
	return &Layer{
		Name: e.attributes["name"], Class: e.attributes["class"], At: e.at,
		Visible:    r.flag(e, "visible", true) && group.Visible,
		Tint:       tint.times(group.Tint),
		Offset:     geom.Point{X: offset.X + group.Offset.X, Y: offset.Y + group.Offset.Y},
		Parallax:   geom.Point{X: parallax.X * group.Parallax.X, Y: parallax.Y * group.Parallax.Y},
		Properties: r.properties(e, group.Properties),
	}
}

func (r *reader) readObjects(e *element, layer *Layer) {
	for child := range e.each("object") {
		if r.err != nil {
			return
		}
		object := r.readObject(child)
		r.reserveCopy(child, object.Properties)
		layer.Objects = append(layer.Objects, object)
		if object.Cell != 0 && object.Visible {
			layer.drawn = append(layer.drawn, object)
		}
	}
	if e.attributes["draworder"] != "index" {
		slices.SortStableFunc(layer.drawn, func(a, b *Object) int { return cmp.Compare(a.y, b.y) })
	}
}
