package gfx

import (
	"errors"
	"fmt"

	"sandbox/internal/geom"
)

// A Pen is the state that a draw callback may change.
type Pen struct {
	Color               Color
	LineWidth, FontSize float64
	// Transform takes what is drawn to the window.
	Transform geom.Transform
}

// A Painter turns drawing calls into a canvas's primitives. It keeps the same state with a canvas and
// without, so a script cannot tell the two apart.
type Painter struct {
	// Background is what each frame starts with.
	Background Color
	PaintState

	canvas Sink
	// sentClip is the clip that the canvas has.
	sentClip geom.Rect
	// sentOwner is the last that the canvas was told of.
	sentOwner Owner
	// sent counts the primitives, points and letters of this frame.
	sent   int
	pushed []pushedPen
	// local and placed are scratch lists of points, before and after the transform.
	local, placed []geom.Point
	font          typeface
}

// A PaintState is what a painter goes back to at [Painter.Restore].
type PaintState struct {
	Pen
	// owner is the object that is being drawn.
	owner Owner
	// screen is what [Painter.Origin] goes back to, and view what a callback starts with.
	screen, view geom.Transform
	// area is the most that clip can be.
	area, clip geom.Rect
	// floor counts the pushes of the enclosing callbacks.
	floor int
}

type pushedPen struct {
	pen  Pen
	clip geom.Rect
	all  bool
}

// White returns opaque white, which changes nothing that it multiplies.
func White() Color { return Color{1, 1, 1, 1} }

// NewColor returns a colour with each part brought within 0 to 1.
func NewColor(r, g, b, a float64) Color {
	return Color{float32(geom.Unit(r)), float32(geom.Unit(g)), float32(geom.Unit(b)), float32(geom.Unit(a))}
}

// Begin starts a frame on a canvas, or with nil on none.
func (p *Painter) Begin(canvas Sink, window geom.Rect) {
	p.canvas, p.sentClip, p.sentOwner, p.pushed = canvas, window, nil, p.pushed[:0]
	p.sent, p.PaintState = 0, PaintState{screen: geom.Identity(), view: geom.Identity(), area: window}
	p.Fresh(nil)
	if canvas != nil {
		canvas.Begin(p.Background)
	}
}

// Fresh gives an object's draw callback the default state, and returns the state that there was.
func (p *Painter) Fresh(owner Owner) PaintState {
	const defaultFontSize = 14
	outer := p.PaintState
	p.Pen = Pen{Color: White(), LineWidth: 1, FontSize: defaultFontSize, Transform: p.view}
	p.owner, p.clip, p.floor = owner, p.area, len(p.pushed)
	return outer
}

// IsDrawing reports whether what is drawn goes anywhere. When it does not, a caller may skip work that
// no script can observe.
func (p *Painter) IsDrawing() bool { return p.canvas != nil }

// SetOwner names the object that gives what follows, without the cost of [Painter.Fresh].
func (p *Painter) SetOwner(owner Owner) { p.owner = owner }

// View returns the transform from the world that is being drawn to the window.
func (p *Painter) View() geom.Transform { return p.view }

// Inset has what follows drawn through a view, on a window that is shrunk to fit an area and clipped
// to it. It returns the state that there was.
func (p *Painter) Inset(area, window geom.Rect, view geom.Transform) PaintState {
	outer := p.PaintState
	scale, from, to := min(area.W/window.W, area.H/window.H), window.Center(), area.Center()
	p.screen = p.Transform.Translate(to.X, to.Y).Scale(scale, scale).Translate(-from.X, -from.Y)
	p.view, p.area = p.screen.After(view), p.clip.Intersect(p.Transform.Bounds(area))
	p.Fresh(p.owner)
	return outer
}

// Restore undoes [Painter.Fresh] or [Painter.Inset], and any push since.
func (p *Painter) Restore(outer PaintState) { p.pushed, p.PaintState = p.pushed[:p.floor], outer }

// Push saves the transform, or all of the state.
func (p *Painter) Push(all bool) error {
	const deepest = 1000
	if len(p.pushed)-p.floor >= deepest {
		return fmt.Errorf("more than %d pushes without a pop", deepest)
	}
	p.pushed = append(p.pushed, pushedPen{p.Pen, p.clip, all})
	return nil
}

// Pop brings back what the callback's last push saved.
func (p *Painter) Pop() error {
	if len(p.pushed) == p.floor {
		return errors.New("pop without a push; each draw callback starts with nothing pushed")
	}
	last := p.pushed[len(p.pushed)-1]
	p.pushed, p.Transform = p.pushed[:len(p.pushed)-1], last.pen.Transform
	if last.all {
		p.Pen, p.clip = last.pen, last.clip
	}
	return nil
}

// Origin makes the units the window's, whatever the camera.
func (p *Painter) Origin() { p.Transform = p.screen }

// Scissor confines drawing to an area of the window.
func (p *Painter) Scissor(area geom.Rect) { p.clip = p.area.Intersect(p.screen.Bounds(area)) }

// Unscissor undoes Scissor.
func (p *Painter) Unscissor() { p.clip = p.area }

// shows reports whether something within margin of those bounds would be seen, and if so readies the
// canvas. It is false for NaN, and for sizes that a backend's floats could not hold.
func (p *Painter) shows(bounds geom.Rect, margin float64) bool {
	const largest = 1e9
	clip := p.clip
	visible := p.canvas != nil && p.Color.A > 0 && clip.W > 0 && clip.H > 0 && bounds.W+bounds.H+margin < largest &&
		bounds.X-margin < clip.X+clip.W && bounds.X+bounds.W+margin > clip.X &&
		bounds.Y-margin < clip.Y+clip.H && bounds.Y+bounds.H+margin > clip.Y
	if visible = visible && p.afford(1); visible && clip != p.sentClip {
		p.sentClip = clip
		p.canvas.Clip(clip)
	}
	if visible && p.owner != p.sentOwner {
		p.sentOwner = p.owner
		if canvas, ok := p.canvas.(OwnerSink); ok {
			canvas.DrawnBy(p.owner)
		}
	}
	return visible
}

// afford drops the rest of a frame that has had more than a canvas could keep, as an endless loop
// gives before the instruction limit stops it.
func (p *Painter) afford(count int) bool {
	const mostInAFrame = 2_000_000
	if p.sent += count; p.sent > mostInAFrame {
		p.canvas = nil
	}
	return p.canvas != nil
}
