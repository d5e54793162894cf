package actors

import "sandbox/internal/gfx"

// A Canvas receives the primitives of each frame, from back to front. Places and lengths are finite
// and in window units, from the top left. A list of points is valid only during the call.
type Canvas interface {
	// Begin starts a frame: it drops what was drawn before, and the clip.
	Begin(background Color)
	// Clip confines what follows to an area, in place of the last one.
	Clip(area Rect)
	// Rectangle fills an upright rectangle.
	Rectangle(area Rect, color Color)
	// Circle fills a circle if stroke is 0, and otherwise centres a line that wide on its edge.
	Circle(center Point, radius, stroke float64, color Color)
	// Polygon fills or strokes as Circle does. It has three points or more, and may be concave.
	Polygon(points []Point, stroke float64, color Color)
	// Line joins two points or more.
	Line(points []Point, width float64, color Color)
	// Text draws one line in Go Regular, size units to the em, with its top left at the origin of at.
	Text(line string, size float64, at Transform, color Color)
	// Image draws a part of a picture, multiplied by color, with the part's top left at the origin of at.
	Image(picture *Picture, part Rect, at Transform, color Color)
}

// An OwnedCanvas is a [Canvas] that wants to know who draws what.
type OwnedCanvas interface {
	// Owner names the object whose draw callback gives the next primitives, or the actor whose Shape
	// or Sprite does.
	Owner(Entity)
}

// SinkOf returns what a painter draws on to reach a canvas, which may be nil.
func SinkOf(canvas Canvas) gfx.Sink {
	if owned, ok := canvas.(OwnedCanvas); ok {
		return ownedSink{canvas, owned}
	}
	return canvas
}

type ownedSink struct {
	Canvas
	owned OwnedCanvas
}

func (s ownedSink) DrawnBy(owner gfx.Owner) {
	entity, _ := owner.(Entity)
	s.owned.Owner(entity)
}

// Blank is the Canvas that draws nothing.
type Blank struct{}

// Begin does nothing.
func (Blank) Begin(Color) {}

// Clip does nothing.
func (Blank) Clip(Rect) {}

// Rectangle does nothing.
func (Blank) Rectangle(Rect, Color) {}

// Circle does nothing.
func (Blank) Circle(Point, float64, float64, Color) {}

// Polygon does nothing.
func (Blank) Polygon([]Point, float64, Color) {}

// Line does nothing.
func (Blank) Line([]Point, float64, Color) {}

// Text does nothing.
func (Blank) Text(string, float64, Transform, Color) {}

// Image does nothing.
func (Blank) Image(*Picture, Rect, Transform, Color) {}
