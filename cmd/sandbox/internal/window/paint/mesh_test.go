package paint

import (
	"image"
	"math"
	"testing"

	"sandbox/actors"
)

// meshOf returns a list's triangles, and how many steps had to be left out of them.
func meshOf(m *mesh, l *List, view Matrix) (alone int) {
	m.reset()
	screen := Rect{W: 960, H: 540}
	for i := range l.steps {
		if !m.add(&l.steps[i], l.pointsOf(&l.steps[i]), &view, &screen) {
			alone++
		}
	}
	return alone
}

// gather turns a frame that has only shapes into triangles.
func (b *batch) gather(c *Canvas) {
	b.reset()
	b.view, b.clip, b.look = Scaled(1, 0, 0), image.Rect(0, 0, 960, 540), variant{Shape: true}
	for i := range c.Commands {
		b.meshShape(&c.List, &c.Commands[i])
	}
}

func TestOnlyConvexPolygonsAreFilledWithAFan(t *testing.T) {
	for name, test := range map[string]struct {
		points []Point
		alone  int
	}{
		"clockwise":      {[]Point{{0, 0}, {9, 0}, {9, 9}, {0, 9}}, 0},
		"anticlockwise":  {[]Point{{0, 9}, {9, 9}, {9, 0}}, 0},
		"closed by hand": {[]Point{{0, 0}, {4, 0}, {9, 0}, {9, 0}, {9, 9}, {0, 0}}, 0},
		"arrowhead":      {[]Point{{0, 0}, {9, 5}, {0, 9}, {3, 5}}, 1},
		"pentagram":      {[]Point{{50, 0}, {79, 90}, {2, 35}, {98, 35}, {21, 90}}, 1},
	} {
		var l List
		var m mesh
		l.Polygon(Fill(Hex(0xffffff)), test.points...)
		if alone := meshOf(&m, &l, Scaled(1, 0, 0)); alone != test.alone || (len(m.indices) == 0) != (alone == 1) {
			t.Errorf("%s: %d steps left out, %d indices", name, alone, len(m.indices))
		}
	}
}

func TestShapesThatCannotBeSeenAddNothing(t *testing.T) {
	var l List
	var m mesh
	pen, nan := Fill(Hex(0xffffff)), float32(math.NaN())
	l.Circle(pen, Point{-50, 10}, 20)
	l.Circle(pen, Point{nan, 10}, 20)
	l.Circle(pen, Point{10, 10}, 0)
	l.Line(Stroke(pen.Color, 1), Point{5, 5}, Point{5, 5})
	l.Polygon(pen, Point{0, 0}, Point{5, 5}, Point{9, 9})
	if meshOf(&m, &l, Scaled(1, 0, 0)); len(m.vertices) > 0 {
		t.Errorf("got %v", m.vertices)
	}
}

func TestTilesMeetOnWholePixelsAtAnyScale(t *testing.T) {
	view := Fit(Point{960, 540}, Rect{W: 1237, H: 800})
	for x := float32(0); x < 960; x += 16 {
		left, right := snapped(view.Bounds(Rect{x, 0, 16, 16})), snapped(view.Bounds(Rect{x + 16, 0, 16, 16}))
		if left.Right() != right.X || right.X != round(right.X) {
			t.Errorf("%v does not meet %v", left, right)
		}
	}
}

func TestAMatrixAgreesWithTheGamesTransform(t *testing.T) {
	transform := actors.Identity().Translate(30, 7).Rotate(1).Scale(2, -3)
	m := MatrixOf(transform).Then(Scaled(2, 1, 1))
	want := PointOf(transform.Apply(actors.Point{X: 5, Y: 9})).Times(2).Plus(Point{1, 1})
	if got := m.Apply(Point{5, 9}); got.Minus(want).Length() > 1e-3 || m.Undo(want).Minus(Point{5, 9}).Length() > 1e-3 {
		t.Errorf("got %v and back %v, want %v", got, m.Undo(want), want)
	}
}

// BenchmarkDrawList records a frame of 10,000 shapes and turns it into triangles, which is all that
// the window does with them before Ebitengine.
func BenchmarkDrawList(b *testing.B) {
	const shapes = 10_000
	white := actors.Color{R: 1, G: 1, B: 1, A: 1}
	corners := make([]actors.Point, 4)
	for _, kind := range []struct {
		name string
		draw func(c actors.Canvas, x, y float64)
	}{
		{"circles", func(c actors.Canvas, x, y float64) { c.Circle(actors.Point{X: x, Y: y}, 4, 0, white) }},
		{"rectangles", func(c actors.Canvas, x, y float64) { c.Rectangle(actors.Rect{X: x, Y: y, W: 6, H: 4}, white) }},
		{"turned", func(c actors.Canvas, x, y float64) {
			c.Polygon(append(corners[:0], actors.Point{X: x, Y: y - 4}, actors.Point{X: x + 4, Y: y},
				actors.Point{X: x, Y: y + 4}, actors.Point{X: x - 4, Y: y}), 0, white)
		}},
	} {
		b.Run(kind.name, func(b *testing.B) {
			var c Canvas
			var m batch
			b.ReportAllocs()
			for b.Loop() {
				c.Begin(actors.Color{})
				for i := range shapes {
					kind.draw(&c, float64(i%125)*7.5, float64(i/125)*6.5)
				}
				if m.gather(&c); len(m.indices) < 6*shapes {
					b.Fatal("some shapes are not in the one batch")
				}
			}
		})
	}
}
