package gfx

import (
	"bytes"
	"errors"
	"testing"

	"sandbox/internal/geom"
)

func TestDrawingOnACanvasPaintsNothingUntilItIsRead(t *testing.T) {
	p, canvas := painterOn(nil), NewCanvas(8, 8, Sampling{}, false)
	onto(p, canvas, func() { fill(p, red(), 2, 2, 2, 2) })
	onto(p, canvas, func() { fill(p, Color{0, 0, 1, 0.5}, 3, 3, 2, 2) })
	if canvas.top.flat != nil || canvas.top.below.flat != nil {
		t.Error("the canvas has pixels")
	}
	for at, want := range map[[2]int][4]byte{{2, 2}: {255, 0, 0, 255}, {3, 3}: {128, 0, 128, 255}, {4, 4}: {0, 0, 128, 128}, {5, 5}: {}} {
		if got := pixelOf(t, canvas, at[0], at[1]); got != want {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
}

func TestWhatWasDrawnKeepsTheContentThatItHadThen(t *testing.T) {
	p, stamp, canvas := painterOn(nil), NewCanvas(1, 1, Sampling{}, false), NewCanvas(4, 1, Sampling{}, false)
	image := NewImage(NewPixels(1, 1), Sampling{})
	for i, color := range []Color{red(), {0, 1, 0, 1}} {
		onto(p, stamp, func() { p.Erase(color) })
		image.Pixels().Set(0, 0, color)
		onto(p, canvas, func() {
			p.Image(stamp, whole(stamp), geom.Identity().Translate(float64(i), 0))
			p.Image(image, whole(image), geom.Identity().Translate(float64(i+2), 0))
		})
	}
	picture, _ := canvas.Read()
	if want := bytes.Repeat([]byte{255, 0, 0, 255, 0, 255, 0, 255}, 2); !bytes.Equal(picture.Pixels, want) {
		t.Errorf("got %v", picture.Pixels)
	}
}

func TestAHistoryIsBounded(t *testing.T) {
	const frames = 3 * deepestHistory
	t.Run("small marks are all kept", func(t *testing.T) {
		p, canvas := painterOn(nil), NewCanvas(128, 128, Sampling{}, false)
		for i := range frames {
			onto(p, canvas, func() { fill(p, red(), float64(i%128), float64(i/128), 1, 1) })
		}
		if canvas.top.depth > deepestHistory+1 || pixelOf(t, canvas, 0, 0)[0] != 255 || pixelOf(t, canvas, 127, frames/128-1)[0] != 255 {
			t.Errorf("the depth is %d, or a mark is lost", canvas.top.depth)
		}
	})
	t.Run("canvases that draw each other", func(t *testing.T) {
		p, a, b := painterOn(nil), NewCanvas(512, 512, Sampling{}, false), NewCanvas(512, 512, Sampling{}, false)
		for range frames {
			onto(p, a, func() {
				p.Erase(Color{})
				p.Image(b, whole(b), geom.Identity())
			})
			if a, b = b, a; b.top.depth > deepestHistory+2 {
				t.Fatalf("the depth is %d", b.top.depth)
			}
		}
	})
	t.Run("trails can still be read", func(t *testing.T) {
		p, canvas := painterOn(nil), NewCanvas(200, 200, Sampling{}, false)
		for range frames - 50 {
			onto(p, canvas, func() { fill(p, Color{1, 0, 0, 0.5}, 0, 0, 200, 200) })
			if canvas.ReadCost() > MostToRead {
				t.Fatalf("reading costs %d", canvas.ReadCost())
			}
		}
	})
}

func TestReadingTooMuchIsAnError(t *testing.T) {
	p, canvas := painterOn(nil), NewCanvas(1024, 1024, Sampling{}, false)
	onto(p, canvas, func() {
		for range 1000 {
			fill(p, Color{1, 0, 0, 0.5}, 0, 0, 1024, 1024)
		}
	})
	if _, err := canvas.Read(); !errors.Is(err, ErrTooMuchToRead) {
		t.Errorf("got %v", err)
	}
}

func TestClearingACanvasKeepsItsStencil(t *testing.T) {
	p, canvas := painterOn(nil), NewCanvas(2, 1, Sampling{}, false)
	onto(p, canvas, func() {
		p.Stencil = Stencil{Action: StencilReplace, Value: 1}
		fill(p, White(), 0, 0, 1, 1)
		p.Stencil = Stencil{Test: FailsLess, Reference: 1}
		p.Erase(Color{})
		fill(p, red(), 0, 0, 2, 1)
	})
	if inside, outside := pixelOf(t, canvas, 0, 0), pixelOf(t, canvas, 1, 0); inside[0] != 255 || outside[0] != 0 {
		t.Errorf("got %v and %v", inside, outside)
	}
}

func TestTrianglesThatShareAnEdgeCoverEachPixelOnce(t *testing.T) {
	p, canvas := painterOn(nil), NewCanvas(40, 40, Sampling{}, false)
	onto(p, canvas, func() {
		p.Color = Color{1, 1, 1, 0.5}
		p.SegmentedEllipse(true, geom.Point{X: 20.5, Y: 20.5}, geom.Point{X: 18, Y: 18}, 16)
	})
	for i := range 24 * 24 {
		if got := pixelOf(t, canvas, 8+i%24, 8+i/24); got[3] != 128 {
			t.Fatalf("the pixel at %d, %d is %v", 8+i%24, 8+i/24, got)
		}
	}
}

func TestACanvasIsTheSameWithAWindowAndWithout(t *testing.T) {
	measure := func(sink Sink) [3]int {
		p, canvas := painterOn(sink), NewCanvas(8, 8, Sampling{}, false)
		for _, stencil := range []Stencil{{Action: StencilReplace, Value: 1}, {Test: FailsEqual}} {
			p.SetTarget(canvas)
			p.Stencil = stencil
			fill(p, red(), 0, 0, 4, 4)
			p.SetTarget(nil)
			fill(p, red(), 0, 0, 4, 4)
		}
		return [3]int{canvas.Bytes(), canvas.ReadCost(), int(pixelOf(t, canvas, 0, 0)[0])}
	}
	if with, without := measure(&keeper{}), measure(nil); with != without {
		t.Errorf("its weight, cost and pixel are %v with a window, and %v without", with, without)
	}
}

func TestAHistoryWeighsTheVersionsOfAnImageThatItKeeps(t *testing.T) {
	p, canvas, image := painterOn(nil), NewCanvas(4, 4, Sampling{}, false), NewImage(NewPixels(256, 256), Sampling{})
	draw := func() { onto(p, canvas, func() { p.Image(image, whole(image), geom.Identity()) }) }
	for i := range 100 {
		image.Pixels().Set(i%4, 0, red())
		draw()
	}
	if kept := canvas.top.depth * image.Bytes(); kept > heaviestHistory+image.Bytes() || kept > canvas.Bytes() {
		t.Errorf("it keeps %d bytes, and weighs %d", kept, canvas.Bytes())
	}
	if pixelOf(t, canvas, 3, 0)[0] != 255 {
		t.Error("a pixel is lost")
	}
	for range 100 {
		draw()
	}
	if canvas.top.depth != 100 {
		t.Errorf("an image that does not change has cut the history to %d", canvas.top.depth)
	}
}
