package gfx

import (
	"testing"

	"sandbox/internal/geom"
)

func window() geom.Rect { return geom.Rect{W: 64, H: 64} }

func red() Color { return Color{1, 0, 0, 1} }

// painterOn returns a painter that has begun a frame on a sink.
func painterOn(sink Sink) *Painter {
	p := &Painter{}
	p.Begin(sink, window())
	return p
}

func fill(p *Painter, color Color, x, y, w, h float64) {
	p.Color = color
	p.Rectangle(true, geom.Rect{X: x, Y: y, W: w, H: h}, geom.Point{})
}

// onto draws on a canvas, in a frame of its own.
func onto(p *Painter, canvas *Texture, draw func()) {
	p.Begin(p.sink, window())
	defer p.Restore(p.Onto(canvas))
	draw()
}

func whole(sheet Sheet) geom.Rect {
	width, height := sheet.Size()
	return geom.Rect{W: float64(width), H: float64(height)}
}

func pixelOf(t *testing.T, canvas *Texture, x, y int) [4]byte {
	t.Helper()
	picture, err := canvas.Read()
	if err != nil {
		t.Fatal(err)
	}
	return picture.At(x, y).bytes()
}
