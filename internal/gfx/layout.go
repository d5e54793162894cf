package gfx

import (
	"iter"
	"math"
	"strings"
	"unicode/utf8"
)

// A Span is a piece of text with a colour of its own, which the painter's multiplies.
type Span struct {
	Text  string
	Color Color
}

// A Run is a piece of one line in one colour, with the place of its top left and its width.
type Run struct {
	Span
	X, Y, Width float64
}

// An Alignment is the share of the room left in a line that goes before it, or Justify.
type Alignment = float64

// Justify shares out the room left in a line among its spaces.
const Justify Alignment = -1

// AlignmentNames returns what scripts call the alignments, in the order of [AlignmentAt].
func AlignmentNames() []string { return []string{"left", "center", "right", "justify"} }

// AlignmentAt returns the alignment with that index in AlignmentNames.
func AlignmentAt(index int) Alignment { return [...]Alignment{0, 0.5, 1, Justify}[index] }

// A textPen adds up the widths of letters.
type textPen struct {
	font *Font
	last letter
	x    float64
}

// pass moves over a letter, and returns where that starts.
func (p *textPen) pass(r rune) float64 {
	if r == '\r' {
		return p.x
	}
	next := p.font.letter(r)
	start := p.x + kerning(p.last, next)
	p.last, p.x = next, start+next.advance
	return start
}

func (f *Font) lineWidth(line string) float64 {
	pen := textPen{font: f}
	for _, r := range line {
		pen.pass(r)
	}
	return pen.x
}

// Width returns the width of the text's longest line.
func (f *Font) Width(text string) (width float64) {
	for line := range strings.SplitSeq(text, "\n") {
		width = max(width, f.lineWidth(line))
	}
	return width
}

// A Line is a range of the bytes of a text. Its width leaves out the spaces that it ends with.
type Line struct {
	From, To int
	Width    float64
}

// Wrap breaks text into lines no wider than a limit, as LÖVE does. A line ends after its last space, or
// inside a word that has it to itself. A letter that is too wide by itself is dropped.
func (f *Font) Wrap(text string, limit float64) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for from, more := 0, true; more; {
			var line Line
			if line, from, more = f.cutLine(text, from, limit); !yield(line) {
				return
			}
		}
	}
}

// cutLine returns the line that starts at an offset, and where the next one starts if there is one.
func (f *Font) cutLine(text string, from int, limit float64) (line Line, next int, more bool) {
	const roundingError = 1e-9 // text fits in its own measured width
	pen, inked := textPen{font: f}, 0.0
	var atSpace Line
	for i, r := range text[from:] {
		i += from
		switch pen.pass(r); {
		case r == '\n':
			return Line{from, i, inked}, i + 1, true
		case r == '\r':
		case r == ' ':
			atSpace = Line{from, i + 1, inked}
		case !(pen.x > limit+roundingError):
			inked = pen.x
		case i == from:
			_, size := utf8.DecodeRuneInString(text[i:])
			return Line{i, i, 0}, i + size, true
		case atSpace.To > 0:
			return atSpace, atSpace.To, true
		default:
			return Line{from, i, inked}, i, true
		}
	}
	return Line{from, len(text), inked}, 0, false
}

// A Layout is text that has been broken into lines and colours.
type Layout struct {
	Runs          []Run
	Width, Height float64
}

// LayOut places text, and appends its runs to a list. Lines wrap at limit, which may be infinite.
func (f *Font) LayOut(runs []Run, spans []Span, limit float64, align Alignment) Layout {
	text, wraps := joined(spans), !math.IsInf(limit, 1)
	step, whole := f.height*f.LineHeight, math.Floor
	if f.scalable {
		whole = func(x float64) float64 { return x }
	} else if !wraps {
		step = roundHalfUp(step)
	}
	layout, colors := Layout{Runs: runs}, spanCursor{spans: spans}
	for line := range f.Wrap(text, limit) {
		content, left, gap := text[line.From:line.To], 0.0, 0.0
		if room := limit - line.Width; align != Justify && align != 0 {
			left = whole(room * align)
		} else if spaces := strings.Count(content, " "); align == Justify && spaces > 0 && room > 0 && wraps {
			gap = room / float64(spaces)
		}
		if wraps {
			content = strings.TrimRight(content, " ")
		}
		pen := textPen{font: f, x: left}
		for offset := line.From; content != ""; {
			color, length := colors.at(offset)
			piece := content[:min(length, len(content))]
			if space := strings.IndexByte(piece, ' '); gap > 0 && space >= 0 {
				piece = piece[:space+1]
			}
			run := Run{Span: Span{piece, color}, Y: whole(layout.Height)}
			for i, r := range piece {
				if start := pen.pass(r); i == 0 {
					run.X = start
				}
			}
			run.Width = pen.x - run.X
			layout.Runs = append(layout.Runs, run)
			if gap > 0 && strings.HasSuffix(piece, " ") {
				pen.x = whole(pen.x + gap)
			}
			content, offset = content[len(piece):], offset+len(piece)
		}
		if layout.Width = max(layout.Width, line.Width); !wraps {
			layout.Width = max(layout.Width, pen.x)
		}
		if wraps || line.From < len(text) { // as in LÖVE, an empty last line counts only in wrapped text
			layout.Height += step
		}
	}
	return layout
}

func joined(spans []Span) string {
	if len(spans) == 1 {
		return spans[0].Text
	}
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// A spanCursor finds the colours of joined spans, at offsets that never go back.
type spanCursor struct {
	spans []Span
	start int
}

// at returns the colour at an offset, and for how many bytes it lasts.
func (c *spanCursor) at(offset int) (Color, int) {
	for c.start+len(c.spans[0].Text) <= offset {
		c.start, c.spans = c.start+len(c.spans[0].Text), c.spans[1:]
	}
	return c.spans[0].Color, c.start + len(c.spans[0].Text) - offset
}
