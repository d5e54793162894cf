package tilemap

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"sandbox/internal/geom"
)

// A Source is where a map's files come from.
type Source struct {
	// ReadFile returns a file, given its path from the top.
	ReadFile func(name string) ([]byte, error)
	// MaxBytes bounds the memory that the map may take once it is unpacked.
	MaxBytes int64
}

// A reader builds one map. It keeps the first fault and goes on with harmless values, so that the code
// which reads each attribute need not stop to check.
type reader struct {
	Source
	m         *Map
	err       error
	infinite  bool
	images    map[Image]int
	templates map[string]*template
	// external has the tilesets that are files of their own, by path.
	external map[string]*Tileset
}

// Read reads a .tmx or .tmj file, and the tilesets and templates that it names. A fault is an [*Error].
func Read(name string, text []byte, source Source) (*Map, error) {
	root, err := parse(name, text, "map")
	if err != nil {
		return nil, err
	}
	r := &reader{Source: source, m: &Map{}, images: map[Image]int{}, templates: map[string]*template{}, external: map[string]*Tileset{}}
	r.readMap(root)
	if r.err != nil {
		return nil, r.err
	}
	return r.m, nil
}

func parse(name string, text []byte, expected string) (*element, error) {
	parser := parseJSON
	switch strings.ToLower(path.Ext(name)) {
	case ".tmx", ".tsx", ".tx", ".xml":
		parser = parseXML
	}
	root, err := parser(name, bytes.TrimPrefix(text, []byte("\ufeff")))
	if err == nil && root.name != "" && root.name != expected {
		err = &Error{root.at, fmt.Sprintf("a %s from Tiled was expected, but this is a %q", expected, root.name)}
	}
	return root, err
}

func (r *reader) readMap(e *element) {
	m := r.m
	if orientation := e.attributes["orientation"]; orientation == "" {
		r.fail(e, "it is not a map from Tiled: it has no orientation")
	} else if orientation != "orthogonal" {
		r.fail(e, "the map is %s, and only orthogonal maps are supported", orientation)
	}
	m.Columns, m.Rows = r.count(e, "width", 0), r.count(e, "height", 0)
	m.TileWidth, m.TileHeight = r.count(e, "tilewidth", 1), r.count(e, "tileheight", 1)
	m.Class, m.Background, m.Properties = e.attributes["class"], r.color(e, "backgroundcolor", Color{}), r.properties(e, nil)
	m.parallaxOrigin = r.point(e, "parallaxoriginx", "parallaxoriginy", 0)
	r.infinite = r.flag(e, "infinite", false)
	order := e.attributes["renderorder"]
	m.leftward, m.upward = strings.HasPrefix(order, "left"), strings.HasSuffix(order, "up")
	for child := range e.each("tileset") {
		r.addTileset(child, r.count(child, "firstgid", 1))
	}
	r.readLayers(e, &Layer{Visible: true, Tint: white, Parallax: geom.Point{X: 1, Y: 1}})
}

func (r *reader) fail(e *element, format string, args ...any) {
	if r.err == nil {
		r.err = &Error{e.at, fmt.Sprintf(format, args...)}
	}
}

// reserve counts memory that is about to be taken, and reports whether reading may go on.
func (r *reader) reserve(e *element, size int64) bool {
	if int64(r.m.bytes)+size > r.MaxBytes {
		r.fail(e, "unpacked, the map takes more than %d bytes (limits.asset_size)", r.MaxBytes)
	}
	if r.err == nil {
		r.m.bytes += int(size)
	}
	return r.err == nil
}

// beside returns the path from the top of a file that an element names.
func beside(e *element, written string) string {
	return path.Join(path.Dir(e.at.File), strings.ReplaceAll(written, `\`, "/"))
}

// locate is beside for a file that has to be read.
func (r *reader) locate(e *element, written string) string {
	name := beside(e, written)
	if path.IsAbs(written) || strings.Contains(written, ":") || !fs.ValidPath(name) {
		r.fail(e, "%q is outside the mod; move it in, and choose it again in Tiled", written)
	}
	return name
}

// open reads a tileset or a template. It returns nil after a fault.
func (r *reader) open(from *element, name, expected string) *element {
	if r.err != nil {
		return nil
	}
	r.m.Files = append(r.m.Files, name)
	text, err := r.ReadFile(name)
	if err != nil {
		r.fail(from, "cannot read its %s: %v", expected, err)
	}
	if !r.reserve(from, int64(len(text))) {
		return nil
	}
	root, err := parse(name, text, expected)
	if r.err = cmp.Or(r.err, err); r.err != nil {
		return nil
	}
	return root
}

// image returns the index of the picture in an element, or noImage.
func (r *reader) image(parent *element) int {
	e := parent.child("image")
	if e == nil || e.attributes["source"] == "" {
		if e != nil && e.child("data") != nil {
			r.fail(e, "images embedded in a map are not supported; save it as a file")
		}
		return noImage
	}
	image := Image{File: r.locate(e, e.attributes["source"]), Transparent: r.color(e, "trans", Color{})}
	index, known := r.images[image]
	if !known {
		index = len(r.m.Images)
		r.images[image] = index
		image.NamedAt = e.at
		r.m.Images = append(r.m.Images, image)
	}
	return index
}
