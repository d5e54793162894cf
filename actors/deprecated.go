package actors

// This file keeps the released names of what lives under internal/.

import (
	"sandbox/internal/audio"
	"sandbox/internal/collide"
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
)

type (
	// Layers is a set of collision layers: a bit for each number, and one for each name.
	Layers = collide.Layers
	// A LayerSource gives layers that may change from frame to frame.
	LayerSource = collide.LayerSource
	// Tie is the released name of [Registration].
	Tie = Registration
	// Cast is the released name of [LevelActors].
	Cast = LevelActors
	// A Point is a place in a world or in the window. Y grows downwards.
	Point = geom.Point
	// A Rect is an upright rectangle, given by its top left corner and its size.
	Rect = geom.Rect
	// A Transform takes (x, y) to (A*x + B*y + X, C*x + D*y + Y).
	Transform = geom.Transform
	// A Color has parts from 0 to 1, and is not premultiplied.
	Color = gfx.Color
	// A Picture is a decoded image, which never changes.
	Picture = gfx.Picture
	// A Recording is a decoded sound, which never changes.
	Recording = audio.Recording
	// A Speaker plays recordings, several at once.
	Speaker = audio.Speaker
	// A Voice is one playing of a recording.
	Voice = audio.Voice
	// A Pen is the state that a draw callback may change.
	Pen = gfx.Pen
	// A PaintState is what a painter goes back to at [Painter.Restore].
	PaintState = gfx.PaintState
	// A Span is a piece of text with a colour of its own.
	Span = gfx.Span
	// An ArcKind says how the ends of an arc are joined.
	ArcKind = gfx.ArcKind
)

// The kinds of arc: with its ends joined to the centre, not joined, or joined to each other.
const (
	ArcPie    = gfx.ArcPie
	ArcOpen   = gfx.ArcOpen
	ArcClosed = gfx.ArcClosed
)

// NewCast is the released name of [Scene.NewLevelActors].
func (s *Scene) NewCast(level Entity) *LevelActors { return s.NewLevelActors(level) }

// Disband is the released name of [LevelActors.Close].
func (l *LevelActors) Disband() { l.Close() }

// Enrol calls RefreshCallbacks on the actor and on each of its components.
func (a *Actor) Enrol() { a.refreshAllCallbacks() }

// Identity returns the transform that changes nothing.
func Identity() Transform { return geom.Identity() }

// NewColor returns a colour with each part brought within 0 to 1.
func NewColor(r, g, b, a float64) Color { return gfx.NewColor(r, g, b, a) }

// Draw is [Scene.Paint] for a Painter.
func (s *Scene) Draw(p *Painter) { s.Paint((*gfx.Painter)(p)) }

// A Painter turns drawing calls into a canvas's primitives.
type Painter gfx.Painter

// Begin starts a frame on a canvas, or with nil on none.
func (p *Painter) Begin(canvas Canvas, window Rect) { (*gfx.Painter)(p).Begin(SinkOf(canvas), window) }

// Fresh gives an object's draw callback the default state, and returns the state that there was.
func (p *Painter) Fresh(owner Entity) PaintState { return (*gfx.Painter)(p).Fresh(owner) }

// Inset has what follows drawn through a view, on a window that is shrunk to fit an area.
func (p *Painter) Inset(area, window Rect, view Transform) PaintState {
	return (*gfx.Painter)(p).Inset(area, window, view)
}

// Restore undoes Fresh or Inset, and any push since.
func (p *Painter) Restore(outer PaintState) { (*gfx.Painter)(p).Restore(outer) }

// Push saves the transform, or all of the state.
func (p *Painter) Push(all bool) error { return (*gfx.Painter)(p).Push(all) }

// Pop brings back what the last push saved.
func (p *Painter) Pop() error { return (*gfx.Painter)(p).Pop() }

// Origin makes the units the window's, whatever the camera.
func (p *Painter) Origin() { (*gfx.Painter)(p).Origin() }

// Scissor confines drawing to an area of the window.
func (p *Painter) Scissor(area Rect) { (*gfx.Painter)(p).Scissor(area) }

// Unscissor undoes Scissor.
func (p *Painter) Unscissor() { (*gfx.Painter)(p).Unscissor() }

// Clear covers all that may be drawn on with a colour.
func (p *Painter) Clear(color Color) { (*gfx.Painter)(p).Clear(color) }

// Rectangle fills or outlines a rectangle, whose corners are rounded with those radii.
func (p *Painter) Rectangle(fill bool, r Rect, corner Point) {
	(*gfx.Painter)(p).Rectangle(fill, r, corner)
}

// Ellipse fills or outlines an ellipse.
func (p *Painter) Ellipse(fill bool, center, radii Point) {
	(*gfx.Painter)(p).Ellipse(fill, center, radii)
}

// Arc fills or outlines the part of a circle between two angles.
func (p *Painter) Arc(fill bool, kind ArcKind, center Point, radius, from, to float64) {
	(*gfx.Painter)(p).Arc(fill, kind, center, radius, from, to)
}

// Polygon fills or outlines a polygon.
func (p *Painter) Polygon(fill bool, points []Point) { (*gfx.Painter)(p).Polygon(fill, points) }

// Line joins points.
func (p *Painter) Line(points []Point) { (*gfx.Painter)(p).Line(points) }

// Image draws a part of a picture, with the part's top left at the origin of at.
func (p *Painter) Image(picture *Picture, part Rect, at Transform) {
	(*gfx.Painter)(p).Image(picture, part, at)
}

// MeasureText returns the width of the text's longest line, and the height of all its lines.
func (p *Painter) MeasureText(text string, size float64) (width, height float64) {
	return (*gfx.Painter)(p).MeasureText(text, size)
}

// Text draws text down from the origin of at, wrapped at limit.
func (p *Painter) Text(text string, at Transform, limit, align float64) {
	(*gfx.Painter)(p).Text(text, at, limit, align)
}

// Spans is Text for a text in several colours.
func (p *Painter) Spans(spans []Span, at Transform, limit, align float64) {
	(*gfx.Painter)(p).Spans(spans, at, limit, align)
}
