package gfx

import (
	"sandbox/internal/geom"
	"sandbox/lifetime"
)

// An Owner is an object that draws.
type Owner = lifetime.Managed

// A Sink receives the primitives of each frame, from back to front. Places and lengths are finite
// and in window units, from the top left. A list of points is valid only during the call.
//
// A [Frame] is the sink that is given everything. Any other gets the nearest primitive to what is
// drawn on the screen, without blend modes, stencils or fonts. Of a canvas it gets the latest images and text.
type Sink interface {
	// Begin starts a frame: it drops what was drawn before, and the clip.
	Begin(background Color)
	// Clip confines what follows to an area, in place of the last one.
	Clip(area geom.Rect)
	// Rectangle fills an upright rectangle.
	Rectangle(area geom.Rect, color Color)
	// Circle fills a circle if stroke is 0, and otherwise centres a line that wide on its edge.
	Circle(center geom.Point, radius, stroke float64, color Color)
	// Polygon fills or strokes as Circle does. It has three points or more, and may be concave.
	Polygon(points []geom.Point, stroke float64, color Color)
	// Line joins two points or more.
	Line(points []geom.Point, width float64, color Color)
	// Text draws one line in Go Regular, size units to the em, with its top left at the origin of at.
	Text(line string, size float64, at geom.Transform, color Color)
	// Image draws a part of a picture, multiplied by color, with the part's top left at the origin of at.
	Image(picture *Picture, part geom.Rect, at geom.Transform, color Color)
}

// An OwnerSink is a [Sink] that wants to know who draws what.
type OwnerSink interface {
	// DrawnBy names the object that gives the next primitives, or nil.
	DrawnBy(Owner)
}

// frameOf returns the frame that a sink is or embeds, or else nil.
func frameOf(sink Sink) *Frame {
	if holder, ok := sink.(interface{ frame() *Frame }); ok {
		return holder.frame()
	}
	return nil
}
