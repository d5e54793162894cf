package tools

import (
	"slices"
	"unicode/utf8"

	"sandbox/cmd/sandbox/internal/window/paint"
)

// A tone is one of the tools' colours, as 0xRRGGBB.
type tone uint32

const (
	ink    tone = 0x10131c
	raised tone = 0x232938
	edge   tone = 0x39425a
	dim    tone = 0x98a2b8
	bright tone = 0xe8ecf4
	green  tone = 0x5fd99a
	amber  tone = 0xf5c05a
	red    tone = 0xff6b7a
	blue   tone = 0x74b6ff
)

func (t tone) color() paint.Color             { return paint.Hex(uint32(t)) }
func (t tone) fill(opacity float32) paint.Pen { return paint.Fill(t.color().Faded(opacity)) }
func (t tone) stroke(width float32) paint.Pen { return paint.Stroke(t.color(), width) }

const (
	fontSize    = 12
	columnWidth = fontSize * paint.MonoAdvance
	lineHeight  = 17
	padding     = 10
	corner      = 6

	// The opacities of a panel.
	solid, seeThrough = 1, 0.92
)

// A sheet is the picture that the tools are drawing, and the parts of it that answer to the mouse.
type sheet struct {
	paint.List
	clip    rect
	pointer point
	spots   []spot
}

// A spot takes the clicks on an area, and turns of the wheel if it scrolls.
type spot struct {
	area   rect
	click  func()
	scroll func(distance float32)
}

func (s *sheet) begin() {
	s.Reset()
	clear(s.spots)
	s.spots = s.spots[:0]
}

func (s *sheet) confine(area rect) {
	s.clip = area
	s.Clip(area)
}

// onClick reports whether the mouse is over the area.
func (s *sheet) onClick(area rect, click func()) bool {
	area = area.Intersect(s.clip)
	s.spots = append(s.spots, spot{area: area, click: click})
	return area.Has(s.pointer)
}

func (s *sheet) spotAtPointer() *spot {
	for i, spot := range slices.Backward(s.spots) {
		if spot.area.Has(s.pointer) {
			return &s.spots[i]
		}
	}
	return nil
}

func (s *sheet) click() bool {
	spot := s.spotAtPointer()
	if spot != nil && spot.click != nil {
		spot.click()
	}
	return spot != nil
}

func (s *sheet) scroll(wheel float32) {
	for _, spot := range slices.Backward(s.spots) {
		if spot.scroll != nil && spot.area.Has(s.pointer) {
			spot.scroll(-wheel * 3 * lineHeight)
			return
		}
	}
}

func (s *sheet) panel(area rect, opacity float32) {
	s.Box(ink.fill(opacity), area, corner)
	s.Box(edge.stroke(1), area.Inset(0.5), corner)
}

// A span is text in one style.
type span struct {
	text string
	tone tone
	face paint.Face
}

func plain(t tone, text string) span  { return span{text, t, paint.Mono} }
func strong(t tone, text string) span { return span{text, t, paint.MonoBold} }

func columnsIn(width float32) int { return int(width/columnWidth + 0.01) }

func widthOf(text string) float32 { return float32(utf8.RuneCountInString(text)) * columnWidth }

// write draws as much of one line as fits in a width, and returns where it ends.
func (s *sheet) write(at point, width float32, spans ...span) float32 {
	const aboveText = 1.5
	right := at.X + width
	for _, part := range spans {
		text := cut(legible(part.text), columnsIn(right-at.X))
		s.Text(part.tone.color(), paint.Font{Face: part.face, Size: fontSize}, paint.Scaled(1, at.X, at.Y+aboveText), text)
		at.X += widthOf(text)
	}
	return at.X
}

func chipSize(text string) point { return point{X: widthOf(legible(text)) + 14, Y: lineHeight + 4} }

// chip draws a short label around a point, or as near to it as shows whole, and returns its area.
func (s *sheet) chip(center point, t tone, text string) rect {
	size := chipSize(text)
	room := rect{X: s.clip.X + 2, Y: s.clip.Y + 2, W: max(s.clip.W-size.X-4, 0), H: max(s.clip.H-size.Y-4, 0)}
	at := room.Nearest(center.Minus(size.Times(0.5)))
	area := rect{X: at.X, Y: at.Y, W: size.X, H: size.Y}
	s.Box(ink.fill(solid), area, corner)
	s.Box(paint.Stroke(t.color().Faded(0.7), 1), area.Inset(0.5), corner)
	s.write(point{X: at.X + 7, Y: at.Y + 2}, size.X, plain(t, text))
	return area
}

// A button is a label and what a click on it does.
type button struct {
	label string
	click func()
}

const buttonHeight = lineHeight + 6

func (s *sheet) buttons(at point, buttons ...button) {
	for _, b := range buttons {
		area, face := rect{X: at.X, Y: at.Y, W: widthOf(b.label) + 16, H: buttonHeight}, raised
		if s.onClick(area, b.click) {
			face = edge
		}
		s.Box(face.fill(1), area, 4)
		s.write(point{X: at.X + 8, Y: at.Y + 3}, area.W, plain(bright, b.label))
		at.X = area.Right() + 6
	}
}
