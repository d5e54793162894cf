package paint

import (
	"iter"
	"math"

	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
)

// A Canvas records the latest frame that a game has drawn. It is an [actors.Canvas].
type Canvas struct {
	gfx.Frame
	// Density is how many pixels one of the window's units has.
	Density float32
	// isNew is set until the frame has been rendered.
	isNew bool
}

// PointOf converts a game's point.
func PointOf(p geom.Point) Point { return Point{float32(p.X), float32(p.Y)} }

// RectOf converts a game's rectangle.
func RectOf(r geom.Rect) Rect { return Rect{float32(r.X), float32(r.Y), float32(r.W), float32(r.H)} }

// MatrixOf converts a game's transform.
func MatrixOf(t geom.Transform) Matrix {
	return Matrix{float32(t.A), float32(t.C), float32(t.B), float32(t.D), float32(t.X), float32(t.Y)}
}

// Begin starts a frame.
func (c *Canvas) Begin(background gfx.Color) {
	c.Frame.Begin(background)
	c.isNew = true
}

// KeepsCanvases makes the Canvas a [gfx.CanvasKeeper].
func (*Canvas) KeepsCanvases() {}

// Fit is [Fit], but enlarges a game that asks for it by a whole number of pixels.
func (c *Canvas) Fit(size Point, stage Rect) Matrix {
	fit, density := Fit(size, stage), max(c.Density, 1)
	whole := float32(math.Floor(float64(fit.A*density) + 1e-4))
	if !c.Pixelated || whole < 1 {
		return fit
	}
	corner := stage.Center().Times(density).Minus(size.Times(whole / 2))
	return Scaled(whole/density, round(corner.X)/density, round(corner.Y)/density)
}

// Widgets yields the live widgets that drew something, from back to front, each with the area around it.
// Widgets come last, so what is drawn up to the next one is a widget's own, or a world that it shows.
func (c *Canvas) Widgets() iter.Seq2[*actors.Widget, Rect] {
	return func(yield func(*actors.Widget, Rect) bool) {
		var widget *actors.Widget
		var area geom.Rect
		found := false
		finish := func() bool { return !found || !widget.IsLive() || yield(widget, RectOf(area)) }
		for owner, commands := range c.Runs() {
			if next, isWidget := owner.(*actors.Widget); isWidget && next != widget {
				if !finish() {
					return
				}
				widget, found = next, false
			}
			if widget == nil {
				continue
			}
			if bounds, shows := c.Bounds(commands); shows && found {
				area = area.Union(bounds)
			} else if shows {
				area, found = bounds, true
			}
		}
		finish()
	}
}
