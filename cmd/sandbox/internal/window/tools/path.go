package tools

import (
	"slices"

	"sandbox/lifetime/report"
)

// drawPath draws a chain of holders from a root down, with each reference beside its arrow. What
// lies past the reference to cut is dead weight, and is drawn in amber.
func drawPath(f *flow, path, onward []report.Step) {
	const rail, beside = 12, 24
	node := func(label string, color tone) {
		label = cut(legible(label), columnsIn(f.width-16))
		size := chipSize(label)
		box := rect{X: f.at.X, Y: f.at.Y, W: size.X, H: size.Y}
		f.Box(color.fill(0.16), box, 4)
		f.write(f.at.Plus(point{X: 7, Y: 2}), box.W, plain(color, label))
		f.gap(box.H)
	}
	color := bright
	node(path[0].Holder, color)
	for _, step := range slices.Concat(path, onward) {
		arrow, spans := dim, []span{plain(dim, referenceOf(step))}
		if step.Cut {
			arrow, color, spans = red, amber, []span{strong(red, referenceOf(step)), plain(red, "  ← cut this")}
		}
		top := f.at.Plus(point{X: rail})
		f.gap(1)
		f.indent(beside)
		writeReference(f, step, spans...)
		f.indent(-beside)
		f.gap(1)
		tip := f.at.Plus(point{X: rail})
		f.Line(arrow.stroke(1.5), top, tip.Minus(point{Y: 4}))
		f.Polygon(arrow.fill(1), tip, tip.Plus(point{X: -4, Y: -6}), tip.Plus(point{X: 4, Y: -6}))
		node(step.Target, color)
	}
}

func referenceOf(step report.Step) string {
	switch {
	case step.Omitted > 0:
		return "… " + counted(step.Omitted, "more reference")
	case step.Via == "field":
		return "." + step.Name
	case step.Name == "":
		return step.Via
	case step.Via == "element":
		return step.Name
	}
	return step.Via + " " + step.Name
}

// writeReference writes a line, with the place that made the reference after it or else under it.
func writeReference(f *flow, step report.Step, spans ...span) {
	at, width := place(step.File, step.Line), float32(0)
	for _, part := range spans {
		width += widthOf(part.text)
	}
	if width+widthOf("  "+at) <= f.width || at == "" {
		f.line(append(spans, plain(blue, "  "+at))...)
		return
	}
	f.line(spans...)
	f.line(plain(blue, at))
}
