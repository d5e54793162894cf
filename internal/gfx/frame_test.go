package gfx

import (
	"math"
	"testing"

	"sandbox/internal/geom"
	"sandbox/lifetime"
)

func solid(color Color) *Picture {
	pixels := NewPixels(1, 1)
	pixels.Set(0, 0, color)
	return pixels.Snapshot()
}

func TestADigestCanLeaveOutNumbers(t *testing.T) {
	digest := func(text string, x float64) Digest {
		var frame Frame
		p := painterOn(&frame)
		p.Text(text, p.Transform, math.Inf(1), 0)
		fill(p, red(), x, 1, 2, 2)
		return frame.DigestWithoutNumbers()
	}
	if d := digest("gold 5", 1); d != digest("gold 120", 1) || d == digest("iron 5", 1) || d == digest("gold 5", 2) {
		t.Error("only the digits may differ")
	}
}

func TestDigestsTellDrawingsApart(t *testing.T) {
	onCanvas := func(color Color) func(*Painter) {
		return func(p *Painter) {
			canvas := NewCanvas(4, 4, Sampling{}, false)
			outer := p.Onto(canvas)
			fill(p, color, 1, 1, 1, 1)
			p.Restore(outer)
			p.Image(canvas, whole(canvas), p.Transform)
		}
	}
	drawings := map[string]func(*Painter){
		"nothing":        func(*Painter) {},
		"a square":       func(p *Painter) { fill(p, red(), 1, 1, 2, 2) },
		"moved":          func(p *Painter) { fill(p, red(), 2, 1, 2, 2) },
		"white":          func(p *Painter) { fill(p, White(), 1, 1, 2, 2) },
		"added":          func(p *Painter) { p.Blend.Mode = BlendAdd; fill(p, red(), 1, 1, 2, 2) },
		"an image":       func(p *Painter) { p.Image(solid(red()), geom.Rect{W: 1, H: 1}, p.Transform) },
		"another image":  func(p *Painter) { p.Image(solid(White()), geom.Rect{W: 1, H: 1}, p.Transform) },
		"a score":        func(p *Painter) { p.Text("12", p.Transform, math.Inf(1), 0) },
		"another score":  func(p *Painter) { p.Text("21", p.Transform, math.Inf(1), 0) },
		"a canvas":       onCanvas(red()),
		"another canvas": onCanvas(White()),
	}
	seen := map[Digest]string{}
	for name, draw := range drawings {
		var first, second Frame
		draw(painterOn(&first))
		draw(painterOn(&second))
		if first.Digest() != second.Digest() || seen[first.Digest()] != "" {
			t.Errorf("%s does not repeat, or has the digest of %q", name, seen[first.Digest()])
		}
		seen[first.Digest()] = name
	}
}

type owner struct{ lifetime.Object }

func TestEachOwnerHasItsPart(t *testing.T) {
	still, moving, picture := &owner{}, &owner{}, solid(red())
	partsAt := func(x float64) []Part {
		var frame Frame
		p := painterOn(&frame)
		for _, o := range []*owner{still, moving, still} {
			p.Fresh(o)
			if o == moving {
				p.Transform.X = x
			}
			p.Image(picture, whole(picture), p.Transform)
		}
		return frame.Parts()
	}
	a, b := partsAt(1), partsAt(2)
	if len(a) != 2 || a[0].Owner != still || a[0] != b[0] || a[1].Owner != moving || a[1] == b[1] {
		t.Errorf("got %v and %v", a, b)
	}
}

func TestQuadsOfOneSheetMakeOneCommand(t *testing.T) {
	var frame Frame
	p, picture := painterOn(&frame), solid(red())
	quad := Quad{whole(picture), geom.Identity(), White()}
	unseen := quad
	unseen.At.X = 100
	p.Quads(picture, p.Transform, []Quad{quad, unseen, quad})
	p.Image(picture, quad.Part, quad.At)
	if len(frame.Commands) != 1 || len(frame.Quads) != 3 {
		t.Errorf("%d commands, %d quads", len(frame.Commands), len(frame.Quads))
	}
}

type keeper struct{ Frame }

func (*keeper) KeepsCanvases() {}

func TestPassesKeepTheirPlaceAmongTheCommands(t *testing.T) {
	var frame keeper
	p, canvas := painterOn(nil), NewCanvas(4, 4, Sampling{}, false)
	p.Display = func() Sink { return &frame }
	onto(p, canvas, func() { fill(p, red(), 0, 0, 1, 1) }) // between frames
	p.Begin(&frame, window())
	p.Image(canvas, whole(canvas), p.Transform)
	p.SetTarget(canvas)
	fill(p, red(), 1, 1, 1, 1)
	p.SetTarget(nil)
	p.Image(canvas, whole(canvas), p.Transform)
	passes := frame.TakePasses()
	if len(passes) != 2 || passes[0].Before != 0 || passes[1].Before != 1 || passes[1].Below != passes[0].Result || len(frame.Commands) != 2 {
		t.Errorf("got %+v, and %d commands", passes, len(frame.Commands))
	}
}

// BenchmarkQuads records 15,000 sprites of one sheet.
func BenchmarkQuads(b *testing.B) {
	var frame Frame
	p, picture, quads := &Painter{}, blankPicture(64, 64, false), make([]Quad, 15_000)
	for i := range quads {
		quads[i] = Quad{geom.Rect{W: 16, H: 16}, geom.Identity().Translate(float64(i%150*6), float64(i/150*5)).Rotate(float64(i)), White()}
	}
	for name, draw := range map[string]func(){
		"together": func() { p.Quads(picture, p.Transform, quads) },
		"singly": func() {
			for i := range quads {
				p.Image(picture, quads[i].Part, quads[i].At)
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				p.Begin(&frame, geom.Rect{W: 960, H: 540})
				draw()
			}
		})
	}
}

// labels is a sink that is no Frame, and notes where text starts.
type labels struct {
	Sink
	places []geom.Point
}

func (*labels) Begin(Color) {}

func (l *labels) Text(_ string, _ float64, at geom.Transform, _ Color) {
	l.places = append(l.places, at.Apply(geom.Point{}))
}

func TestAnotherSinkSeesWhereTextOnACanvasShows(t *testing.T) {
	sink, canvas := &labels{}, NewCanvas(32, 32, Sampling{}, false)
	p := painterOn(sink)
	onto(p, canvas, func() { p.Text("Play", p.Transform.Translate(3, 5), math.Inf(1), 0) })
	p.Image(canvas, whole(canvas), p.Transform.Translate(10, 0).Scale(2, 2))
	if len(sink.places) != 1 || sink.places[0] != (geom.Point{X: 16, Y: 10}) {
		t.Errorf("got %v", sink.places)
	}
}
