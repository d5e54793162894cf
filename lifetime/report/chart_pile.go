package report

import (
	"cmp"
	"fmt"
	"strings"
)

// A pileChart is a pile-up's count over time, in SVG's units. The template knows the same plot area.
type pileChart struct {
	Points string
	// FirstEnd is where the first run ended, and the second played on.
	Left, Right, FirstEnd float64
	Times, Counts         []mark
	Caption, Text         string
}

func drawPile(f *Finding) *pileChart {
	const left, width, bottom, height = 64, 456, 130, 120
	if f.Pile == nil || len(f.Pile.Series) < 2 || f.Pile.Seconds <= 0 {
		return nil
	}
	series, peak := f.Pile.Series, 1
	for _, t := range series {
		peak = max(peak, t.Count)
	}
	frames, countStep := max(series[len(series)-1].Frame, 1), roundStep(peak, 4)
	top := (peak + countStep - 1) / countStep * countStep
	x := func(share float64) float64 { return rounded(left + float64(width*share)) }
	atFrame := func(frame int) float64 { return x(float64(frame) / float64(frames)) }
	y := func(count int) float64 { return rounded(bottom - height*float64(count)/float64(top)) }

	c := &pileChart{Left: atFrame(series[0].Frame), Right: x(1), FirstEnd: atFrame(min(f.Frame, frames)), Text: f.Pile.words()}
	for count := 0; count <= top; count += countStep {
		c.Counts = append(c.Counts, mark{y(count), number(count)})
	}
	span, unit := f.Pile.Seconds, "seconds"
	if span > 180 {
		span, unit = span/60, "minutes"
	}
	for at := 0; float64(at) <= span; at += roundStep(int(span), 6) {
		c.Times = append(c.Times, mark{x(float64(at) / span), number(at)})
	}
	c.Caption = fmt.Sprintf("%s held, over %s of play", cmp.Or(shownName(f.Pile.Unit), "number"), unit)
	var points strings.Builder
	for _, t := range series {
		fmt.Fprintf(&points, "%g,%g ", atFrame(t.Frame), y(t.Count))
	}
	c.Points = points.String()
	return c
}
