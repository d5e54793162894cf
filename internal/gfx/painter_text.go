package gfx

import (
	"math"
	"strings"

	"sandbox/internal/geom"
)

// SetFont has text drawn in a font at its own size, or with nil in Go Regular at the present size.
func (p *Painter) SetFont(font *Font) {
	if p.Font = font; font != nil {
		p.FontSize = font.size
	}
}

func (p *Painter) font() *Font {
	if p.Font != nil {
		return p.Font
	}
	return p.GoRegular().Scalable()
}

// GoRegular returns the painter's copy of the typeface that is compiled in.
func (p *Painter) GoRegular() *Typeface {
	if p.builtIn == nil {
		p.builtIn = GoRegular()
	}
	return p.builtIn
}

// Printable makes text that any font can draw, but for its line feeds.
func Printable(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\r", ""), "\t", "    ")
}

// MeasureText returns the width of the text's longest line, and the height of all its lines.
func (p *Painter) MeasureText(text string, size float64) (width, height float64) {
	font := p.font()
	for range strings.Count(text, "\n") + 1 {
		height += float64(font.height * font.LineHeight)
	}
	return font.Width(Printable(text)) * (size / font.size), height * (size / font.size)
}

// WrapText returns the lines that text is broken into at a limit, without the spaces that they end with,
// and the width and height that they take.
func (p *Painter) WrapText(text string, limit float64) (lines []string, width, height float64) {
	font, text := p.font(), Printable(text)
	scale := p.FontSize / font.size
	for line := range font.Wrap(text, limit/scale) {
		lines = append(lines, strings.TrimRight(text[line.From:line.To], " "))
		width, height = max(width, line.Width), height+float64(font.height*font.LineHeight)
	}
	return lines, width * scale, height * scale
}

// Text draws text down from the origin of at. Lines wrap at limit, which may be infinite.
func (p *Painter) Text(text string, at geom.Transform, limit float64, align Alignment) {
	p.Spans([]Span{{text, White()}}, at, limit, align)
}

// Spans is [Painter.Text] for a text in several colours.
func (p *Painter) Spans(spans []Span, at geom.Transform, limit float64, align Alignment) {
	if !p.hasEffect() {
		return
	}
	if !p.LikeLove {
		spans = append(make([]Span, 0, 4), spans...)
		for i := range spans {
			spans[i].Text = Printable(spans[i].Text)
		}
	}
	font := p.font()
	scale := p.FontSize / font.size
	p.runs = font.LayOut(p.runs[:0], spans, limit/scale, align).Runs
	p.Runs(font, p.runs, at, scale)
	clear(p.runs)
}

// Runs draws text that has been laid out in a font, enlarged by a scale.
func (p *Painter) Runs(font *Font, runs []Run, at geom.Transform, scale float64) {
	for i := range runs {
		run := &runs[i]
		start := at.Translate(run.X*scale, run.Y*scale)
		label := Label{font, run.Text, start.Scale(scale, scale), run.Width, font.Sampling}
		overhang := 0.0
		if p.builtIn == nil || font != p.builtIn.scalable {
			overhang = font.height * math.Abs(scale) * at.Magnification() // some fonts reach well beyond their line
		}
		if !(run.Width > 0 && p.shows(label.Bounds(), overhang) && p.afford(len(run.Text))) {
			continue
		}
		if p.list != nil {
			perLetter := costOf(0, min(label.Bounds().H, p.clip.H))
			if font.size > largestSharpSize { // such letters may not all stay in the cache
				perLetter += float64(font.size * font.size / 8)
			}
			p.addCost(float64(len(run.Text)) * perLetter)
			p.list.addLabel(label, run.Color.Times(p.Color))
		} else {
			p.sink.Text(run.Text, font.size*scale, start, run.Color.Times(p.Color))
		}
	}
}
