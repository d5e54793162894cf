package assets

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"strings"

	"sandbox/internal/tilemap"
	"sandbox/lifetime"
)

// decodeMap reads a map from Tiled as data that also has the map itself. Its first needs are the map's
// pictures, in their order, and the rest are the classes that it names by path.
func decodeMap(s *Source) (Content, error) {
	folder := strings.TrimSuffix(s.Name, s.Path.File)
	m, err := tilemap.Read(s.Path.File, s.Bytes, tilemap.Source{MaxBytes: s.Limits.Bytes, ReadFile: func(name string) ([]byte, error) {
		other, err := s.Beside(strings.Repeat("../", strings.Count(s.Path.File, "/")) + name)
		if err != nil {
			return nil, err
		}
		return other.Bytes, nil
	}})
	if fault, ok := errors.AsType[*tilemap.Error](err); ok {
		return nil, fmt.Errorf("%s%w", folder, fault)
	} else if err != nil {
		return nil, err
	}
	d := &Data{Map: m, Values: mapValues(m), File: s.Name, Text: string(s.Bytes), path: s.Path, size: m.Bytes() + len(s.Bytes)}
	d.level = &LevelPlan{Name: strings.TrimSuffix(path.Base(s.Path.File), path.Ext(s.Path.File))}
	for _, image := range m.Images {
		site := &lifetime.Site{File: folder + image.NamedAt.File, Line: image.NamedAt.Line, Mod: s.Path.Mod}
		file := Path{s.Path.Mod, image.File}
		if file.Kind() != ImageKind {
			return nil, errors.New(placed(site, fmt.Sprintf("%q is not a PNG or JPEG image", image.File)))
		}
		d.level.needs = append(d.level.needs, Ref{Name: "image", Path: file, Site: func() *lifetime.Site { return site }})
	}
	d.level.Level = Placement{Label: "the map", Site: d.siteAt(1), Class: d.ClassFile(m.Class), Fields: TableOf(m.Properties)}
	for _, layer := range m.Layers {
		for _, object := range layer.Objects {
			if !d.ClassFile(object.Class).IsNull() {
				d.level.Actors = append(d.level.Actors, d.Placement(layer, object))
			}
		}
	}
	d.level.listNeeds()
	return d, nil
}

// ClassFile returns the file that a class in a map names, or the null path if it is only a name.
func (d *Data) ClassFile(class string) Path {
	if file := d.path.Resolve(class); file.Kind() == ClassKind {
		return file
	}
	return Path{}
}

// Placement returns one of a map's objects as an actor to spawn. Its place is on the map.
func (d *Data) Placement(layer *tilemap.Layer, o *tilemap.Object) Placement {
	fields := map[string]any{}
	maps.Copy(fields, o.Properties)
	maps.Copy(fields, objectShape(layer, o))
	if o.Name != "" {
		fields["name"] = o.Name
	}
	return Placement{Label: fmt.Sprintf("object %d", o.ID), Site: d.siteAt(o.At.Line), Class: d.ClassFile(o.Class), Fields: TableOf(fields)}
}

// objectShape leaves out what an object does not have, so that its class's defaults stay in force.
func objectShape(layer *tilemap.Layer, o *tilemap.Object) map[string]any {
	middle := o.Center.Plus(layer.Offset)
	shape := map[string]any{"x": middle.X, "y": middle.Y}
	for name, n := range map[string]float64{"w": o.Width, "h": o.Height, "angle": o.Angle} {
		if n != 0 {
			shape[name] = n
		}
	}
	var points []any
	for _, p := range o.Points {
		points = append(points, p.X, p.Y)
	}
	if points != nil {
		shape["points"] = points
	}
	if o.Shape == tilemap.Text {
		shape["text"] = o.Text
	}
	return shape
}

// mapValues returns what scripts see of a map in asset.data.
func mapValues(m *tilemap.Map) DataTable {
	layers := []any{}
	for _, layer := range m.Layers {
		objects := []any{}
		for _, o := range layer.Objects {
			object := objectShape(layer, o)
			maps.Copy(object, map[string]any{
				"id": float64(o.ID), "name": o.Name, "class": o.Class, "shape": string(o.Shape), "visible": o.Visible,
				"tile": float64(o.Cell.Number()), "properties": o.Properties,
			})
			objects = append(objects, object)
		}
		layers = append(layers, map[string]any{
			"name": layer.Name, "kind": string(layer.Kind), "class": layer.Class, "visible": layer.Visible,
			"properties": layer.Properties, "objects": objects,
		})
	}
	background := m.Background
	return TableOf(map[string]any{
		"columns": float64(m.Columns), "rows": float64(m.Rows), "tile_width": float64(m.TileWidth), "tile_height": float64(m.TileHeight),
		"width": float64(m.Columns * m.TileWidth), "height": float64(m.Rows * m.TileHeight), "class": m.Class, "properties": m.Properties,
		"background": []any{background.R, background.G, background.B, background.A}, "layers": layers,
	})
}
