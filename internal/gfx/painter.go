package gfx

import (
	"errors"
	"fmt"
	"iter"

	"sandbox/internal/geom"
)

// A Pen is the state that a draw callback may change.
type Pen struct {
	Color               Color
	LineWidth, FontSize float64
	// Transform takes what is drawn to the window, or to the canvas that is being drawn on.
	Transform geom.Transform
	Mode
	// Font is nil for Go Regular. Any other is stretched from its own size to FontSize.
	Font *Font
	// LineJoin and RoughLines, which have no soft edge, count where drawing is pixelated.
	LineJoin   LineJoin
	RoughLines bool
}

// A Painter turns drawing calls into commands. It keeps the same state with a sink and without, so a
// script cannot tell the two apart.
type Painter struct {
	// Background is what each frame starts with.
	Background Color
	// DefaultSampling is how a bare picture is read.
	DefaultSampling Sampling
	// LikeLove has the screen pixelated, polygons filled as if they were convex, and text kept as it is.
	LikeLove bool
	// Display, if set, returns the sink of the frames to come. A canvas may be drawn on between frames,
	// and the window must hear of it.
	Display func() Sink
	PaintState

	// sink is nil while drawing on the screen goes nowhere. frame is the same sink, if that is a Frame.
	sink  Sink
	frame *Frame
	// list is where the shape that has just been found to show goes, or nil for a sink that is no Frame.
	list *List
	// open is the last layer that was drawn on.
	open *Layer
	// sentClip is the clip that the sink has, and sentOwner the last that it was told of.
	sentClip  geom.Rect
	sentOwner Owner
	// sent counts the primitives, points and letters of this frame.
	sent   int
	pushed []pushedPen
	// The rest is scratch space, but for Go Regular, which is loaded when it is first needed.
	local, placed  []geom.Point
	order, indices []uint32
	ribs           []rib
	runs           []Run
	builtIn        *Typeface
}

// A PaintState is what a painter goes back to at [Painter.Restore].
type PaintState struct {
	Pen
	bounds
	// owner is the object that is being drawn.
	owner Owner
	// screen is what [Painter.Origin] goes back to, and view what a callback starts with.
	screen, view geom.Transform
	// area is the most that can be drawn on of surface, which is the target that a callback starts with.
	area    geom.Rect
	surface *Texture
	// window is the whole of the screen.
	window geom.Rect
	// base is the mode that a callback starts with.
	base Mode
	// floor counts the pushes of the enclosing callbacks.
	floor int
}

// bounds says where drawing goes.
type bounds struct {
	// target is a canvas, or nil for the screen.
	target *Texture
	// clip is what may be drawn on: the target, less what is outside the scissor if there is one.
	clip, scissor geom.Rect
	hasScissor    bool
}

type pushedPen struct {
	pen    Pen
	bounds bounds
	all    bool
}

// Begin starts a frame on a sink, or with nil on none, and gives the painter the default state.
func (p *Painter) Begin(sink Sink, window geom.Rect) {
	p.pushed, p.PaintState = p.pushed[:0], PaintState{screen: geom.Identity(), view: geom.Identity(), area: window}
	p.Fresh(nil)
	p.Attach(sink, window)
}

// Attach starts a frame as Begin does, but keeps the painter's state.
func (p *Painter) Attach(sink Sink, window geom.Rect) {
	p.sink, p.frame, p.sentClip, p.sentOwner, p.sent = sink, frameOf(sink), window, nil, 0
	p.Resize(window)
	p.sealLayer()
	if sink != nil {
		sink.Begin(p.Background)
	}
}

// Resize gives the screen another size.
func (p *Painter) Resize(window geom.Rect) {
	p.window, p.area = window, window
	p.confine()
	if p.frame != nil {
		p.frame.size, p.frame.likeLove = geom.Point{X: window.W, Y: window.H}, p.LikeLove
	}
}

// Frame returns the frame that the screen is recorded in, or nil.
func (p *Painter) Frame() *Frame { return p.frame }

// Fresh gives an object's draw callback the default state, and returns the state that there was.
func (p *Painter) Fresh(owner Owner) PaintState {
	const defaultFontSize = 14
	outer := p.PaintState
	p.Pen = Pen{Color: White(), LineWidth: 1, FontSize: defaultFontSize, Transform: p.view, Mode: p.base}
	p.owner, p.bounds, p.floor = owner, bounds{target: p.surface, clip: p.area}, len(p.pushed)
	p.leaveLayer()
	return outer
}

// IsDrawing reports whether what is drawn goes anywhere. When it does not, a caller may skip work that
// no script can observe.
func (p *Painter) IsDrawing() bool {
	return (p.sink != nil || p.target != nil) && p.sent <= mostInAFrame
}

// SetOwner names the object that gives what follows, without the cost of [Painter.Fresh].
func (p *Painter) SetOwner(owner Owner) { p.owner = owner }

// View returns the transform from the world that is being drawn to the window.
func (p *Painter) View() geom.Transform { return p.view }

// Inset has what follows drawn through a view, on a window that is shrunk to fit an area and clipped
// to it. It keeps the target and the stencil, and returns the state that there was.
func (p *Painter) Inset(area, window geom.Rect, view geom.Transform) PaintState {
	outer := p.PaintState
	scale, from, to := min(area.W/window.W, area.H/window.H), window.Center(), area.Center()
	p.screen = p.Transform.Translate(to.X, to.Y).Scale(scale, scale).Translate(-from.X, -from.Y)
	p.view, p.area = p.screen.After(view), p.clip.Intersect(p.Transform.Bounds(area))
	p.surface, p.base = p.target, Mode{Stencil: p.Stencil, Masked: p.Masked}
	p.Fresh(p.owner)
	return outer
}

// Onto has what follows drawn on a canvas, in its pixels and with the default state. It returns the state
// that there was.
func (p *Painter) Onto(canvas *Texture) PaintState {
	outer := p.PaintState
	p.screen, p.view, p.surface, p.area, p.base = geom.Identity(), geom.Identity(), canvas, p.extentOf(canvas), Mode{}
	p.Fresh(p.owner)
	return outer
}

// Restore undoes [Painter.Fresh], [Painter.Inset] or [Painter.Onto], and any push since.
func (p *Painter) Restore(outer PaintState) {
	clear(p.pushed[p.floor:])
	p.pushed, p.PaintState = p.pushed[:p.floor], outer
	p.leaveLayer()
}

// Push saves the transform, or all of the state.
func (p *Painter) Push(all bool) error {
	const deepest = 1000
	if p.Depth() >= deepest {
		return fmt.Errorf("more than %d pushes without a pop", deepest)
	}
	p.pushed = append(p.pushed, pushedPen{p.Pen, p.bounds, all})
	return nil
}

// Depth returns how many pushes the callback has not popped.
func (p *Painter) Depth() int { return len(p.pushed) - p.floor }

// Pop brings back what the callback's last push saved.
func (p *Painter) Pop() error {
	if p.Depth() == 0 {
		return errors.New("pop without a push; each draw callback starts with nothing pushed")
	}
	last := &p.pushed[len(p.pushed)-1]
	p.pushed, p.Transform = p.pushed[:len(p.pushed)-1], last.pen.Transform
	if last.all {
		p.Pen, p.bounds = last.pen, last.bounds
		p.confine()
	}
	return nil
}

// Held yields the holders of the fonts and canvases that are in use or pushed.
func (p *Painter) Held() iter.Seq[Owner] {
	return func(yield func(Owner) bool) {
		each := func(font *Font, canvas *Texture) bool {
			return (font == nil || font.Holder == nil || yield(font.Holder)) &&
				(canvas == nil || canvas.Holder == nil || yield(canvas.Holder))
		}
		more := each(p.Font, p.target)
		for i := range p.pushed {
			if saved := &p.pushed[i]; saved.all {
				more = more && each(saved.pen.Font, saved.bounds.target)
			}
		}
	}
}

// Origin makes the units the target's, whatever the camera.
func (p *Painter) Origin() { p.Transform = p.origin() }

func (p *Painter) origin() geom.Transform {
	if p.target != p.surface {
		return geom.Identity()
	}
	return p.screen
}
