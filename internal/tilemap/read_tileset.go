package tilemap

import (
	"cmp"
	"strings"

	"sandbox/internal/geom"
)

// addTileset reads a tileset that is embedded in a map, or that an element names as its source.
func (r *reader) addTileset(e *element, first int) *Tileset {
	set := &Tileset{First: first, image: noImage, tiles: map[int]*Tile{}}
	if sets := r.m.Tilesets; len(sets) > 0 && sets[len(sets)-1].First > first {
		r.fail(e, "the tilesets are not in the order of their firstgid")
	}
	r.m.Tilesets = append(r.m.Tilesets, set)
	if source := e.attributes["source"]; source != "" {
		name := r.locate(e, source)
		r.external[name] = set
		if e = r.open(e, name, "tileset"); e == nil {
			return set
		}
	}
	set.Name, set.Properties, set.image = e.attributes["name"], r.properties(e, nil), r.image(e)
	if set.image != noImage {
		set.tileWidth, set.tileHeight = r.count(e, "tilewidth", 1), r.count(e, "tileheight", 1)
		set.margin, set.spacing = r.count(e, "margin", 0), r.count(e, "spacing", 0)
	}
	if offset := e.child("tileoffset"); offset != nil {
		set.offset = r.point(offset, "x", "y", 0)
	}
	set.anchor = anchorOf(e.attributes["objectalignment"])
	set.fitsGrid, set.keepsAspect = e.attributes["tilerendersize"] == "grid", e.attributes["fillmode"] == "preserve-aspect-fit"
	for child := range e.each("tile") {
		set.tiles[r.count(child, "id", 0)] = r.readTile(child)
	}
	return set
}

func anchorOf(alignment string) geom.Point {
	if alignment = cmp.Or(alignment, "unspecified"); alignment == "unspecified" {
		alignment = "bottomleft"
	}
	along := func(start, end string) float64 {
		switch {
		case strings.Contains(alignment, start):
			return 0
		case strings.Contains(alignment, end):
			return 1
		}
		return 0.5
	}
	return geom.Point{X: along("left", "right"), Y: along("top", "bottom")}
}

func (r *reader) readTile(e *element) *Tile {
	const tileBytes = 128
	r.reserve(e, tileBytes)
	tile := &Tile{
		Class: classOf(e), Properties: r.properties(e, nil), image: r.image(e),
		part: geom.Rect{X: r.number(e, "x", 0), Y: r.number(e, "y", 0), W: r.number(e, "width", 0), H: r.number(e, "height", 0)},
	}
	if outlines := e.child("objectgroup"); outlines.child("object") != nil {
		tile.HasOutline, tile.Slope = true, r.readSlope(outlines)
	}
	elapsed := 0.0
	for step := range e.child("animation").each("frame") {
		elapsed += float64(r.count(step, "duration", 0))
		tile.frames = append(tile.frames, frame{r.count(step, "tileid", 0), elapsed})
	}
	return tile
}
