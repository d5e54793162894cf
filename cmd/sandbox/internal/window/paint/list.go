// Package paint draws with Ebitengine, at any size: a game's [Canvas] through a [GameRenderer], and the
// tools' [List] through a [Renderer]. Recording either needs no display. A run of shapes costs one draw
// call, however long it is.
package paint

import "iter"

// A Pen says how something is drawn.
type Pen struct {
	Color Color
	// Width is that of an outline. At 0 a shape is filled.
	Width float32
}

// Fill returns a Pen that fills with a colour.
func Fill(c Color) Pen { return Pen{Color: c} }

// Stroke returns a Pen that outlines with a colour.
func Stroke(c Color, width float32) Pen { return Pen{c, width} }

// A List is a picture, as the steps that draw it. The zero List is empty.
type List struct {
	steps  []step
	points []Point
	labels []label
}

type stepKind uint8

const (
	boxStep stepKind = iota
	lineStep
	polygonStep
	textStep
	clipStep
)

type step struct {
	kind   stepKind
	pen    Pen
	rect   Rect
	radius float32
	// from and to are places in the List's points or labels.
	from, to int32
}

type label struct {
	text string
	font Font
	at   Matrix
}

// maxSteps bounds the memory of a list. The rest is left out.
const maxSteps = 1 << 20

// Reset empties the list and keeps its memory.
func (l *List) Reset() {
	clear(l.labels)
	l.steps, l.points, l.labels = l.steps[:0], l.points[:0], l.labels[:0]
}

func (l *List) add(s step) bool {
	fits := len(l.steps) < maxSteps && len(l.points) < maxSteps
	if fits {
		l.steps = append(l.steps, s)
	}
	return fits
}

// Box draws a rectangle whose corners have that radius.
func (l *List) Box(pen Pen, r Rect, radius float32) {
	l.add(step{kind: boxStep, pen: pen, rect: r, radius: radius})
}

// Circle draws a circle.
func (l *List) Circle(pen Pen, center Point, radius float32) {
	l.Box(pen, Around(center, radius), radius)
}

// Line draws a line through points.
func (l *List) Line(pen Pen, points ...Point) { l.addPoints(lineStep, pen, points) }

// Polygon draws a polygon, which need not be convex.
func (l *List) Polygon(pen Pen, points ...Point) { l.addPoints(polygonStep, pen, points) }

func (l *List) addPoints(kind stepKind, pen Pen, points []Point) {
	if l.add(step{kind: kind, pen: pen, from: int32(len(l.points)), to: int32(len(l.points) + len(points))}) {
		l.points = append(l.points, points...)
	}
}

// Text draws a line of text with its top left corner at the origin of at.
func (l *List) Text(c Color, font Font, at Matrix, text string) {
	if l.add(step{kind: textStep, pen: Fill(c), from: int32(len(l.labels))}) {
		l.labels = append(l.labels, label{text, font, at})
	}
}

// Clip keeps what follows inside r, in place of the last Clip.
func (l *List) Clip(r Rect) { l.add(step{kind: clipStep, rect: r}) }

// Texts yields each line of text with its top left corner, from back to front.
func (l *List) Texts() iter.Seq2[Point, string] {
	return func(yield func(Point, string) bool) {
		for _, label := range l.labels {
			if !yield(label.at.Apply(Point{}), label.text) {
				return
			}
		}
	}
}
