package gfx

import (
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"sandbox/internal/geom"
)

// A typeface measures Go Regular, in ems. It is loaded when first asked.
type typeface struct {
	font       *sfnt.Font
	buffer     sfnt.Buffer
	em         fixed.Int26_6
	lineHeight float64
	// ascii has the advances that have been looked up, and 0 for the others.
	ascii *[128]float64
}

// load ignores errors, since the font is compiled in.
func (t *typeface) load() *typeface {
	if t.font == nil {
		t.font, _ = sfnt.Parse(goregular.TTF)
		t.em, t.ascii = fixed.Int26_6(t.font.UnitsPerEm()), new([128]float64)
		metrics, _ := t.font.Metrics(&t.buffer, t.em, font.HintingNone)
		t.lineHeight = float64(metrics.Height) / float64(t.em)
	}
	return t
}

// width adds up advances: Go Regular has no kerning.
func (t *typeface) width(line string) (ems float64) {
	for _, r := range line {
		if int(r) >= len(t.ascii) {
			ems += t.advance(r)
			continue
		}
		if t.ascii[r] == 0 {
			t.ascii[r] = t.advance(r)
		}
		ems += t.ascii[r]
	}
	return ems
}

func (t *typeface) advance(r rune) float64 {
	glyph, _ := t.font.GlyphIndex(&t.buffer, r)
	advance, _ := t.font.GlyphAdvance(&t.buffer, glyph, t.em, font.HintingNone)
	return float64(advance) / float64(t.em)
}

// printable makes text that a font can draw, but for its line feeds.
func printable(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\r", ""), "\t", "    ")
}

// MeasureText returns the width of the text's longest line, and the height of all its lines.
func (p *Painter) MeasureText(text string, size float64) (width, height float64) {
	face := p.font.load()
	for line := range strings.SplitSeq(printable(text), "\n") {
		width, height = max(width, face.width(line)), height+face.lineHeight
	}
	return width * size, height * size
}

// Text draws text down from the origin of at. Lines wrap between words at limit, which may be infinite,
// and align is the share of the room left in a line that goes before it.
func (p *Painter) Text(text string, at geom.Transform, limit, align float64) {
	if p.canvas != nil {
		p.layOut(printable(text), at, limit, align, func(line string, _ int, start geom.Transform) {
			p.canvas.Text(line, p.FontSize, start, p.Color)
		})
	}
}

// A Span is a piece of text with a colour of its own, which the painter's multiplies.
type Span struct {
	Text  string
	Color Color
}

// Spans is [Painter.Text] for a text in several colours.
func (p *Painter) Spans(spans []Span, at geom.Transform, limit, align float64) {
	if p.canvas == nil {
		return
	}
	var text strings.Builder
	ends := make([]int, len(spans))
	for i, span := range spans {
		text.WriteString(printable(span.Text))
		ends[i] = text.Len()
	}
	i := 0
	p.layOut(text.String(), at, limit, align, func(line string, offset int, start geom.Transform) {
		for line != "" {
			for ends[i] <= offset {
				i++
			}
			piece, a, b := line[:min(len(line), ends[i]-offset)], spans[i].Color, p.Color
			p.canvas.Text(piece, p.FontSize, start, Color{a.R * b.R, a.G * b.G, a.B * b.B, a.A * b.A})
			line, offset, start = line[len(piece):], offset+len(piece), start.Translate(p.font.width(piece)*p.FontSize, 0)
		}
	})
}

// layOut gives each line that shows, with its offset in the text and the place where it starts.
func (p *Painter) layOut(text string, at geom.Transform, limit, align float64, draw func(line string, offset int, start geom.Transform)) {
	face, y, end := p.font.load(), 0.0, -1
	height := face.lineHeight * p.FontSize
	for paragraph := range strings.SplitSeq(text, "\n") {
		end += 1 + len(paragraph)
		for more := true; more; y += height {
			var line string
			offset := end - len(paragraph)
			line, paragraph, more = face.cutLine(paragraph, limit/p.FontSize)
			width, x := face.width(line)*p.FontSize, 0.0
			if align != 0 {
				x = (limit - width) * align
			}
			if start := at.Translate(x, y); width > 0 && p.shows(start.Bounds(geom.Rect{W: width, H: height}), 0) && p.afford(len(line)) {
				draw(line, offset, start)
			}
		}
	}
}

// cutLine takes as many words as fit in limit, and at least one.
func (t *typeface) cutLine(text string, limit float64) (line, rest string, more bool) {
	const roundingError = 1e-9 // text fits in its own measured width
	end, width := 0, 0.0
	for end < len(text) {
		rest = strings.TrimLeft(text[end:], " ")
		word, _, _ := strings.Cut(rest, " ")
		next := len(text) - len(rest) + len(word)
		if width += t.width(text[end:next]); width > limit+roundingError && end > 0 {
			return text[:end], rest, rest != ""
		}
		end = next
	}
	return text, "", false
}
