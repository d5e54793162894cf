package report

import (
	"fmt"
	"math"
	"strings"
)

// A chart is the object counts over time, in SVG's units. The template knows the same plot area.
type chart struct {
	// Live and Dead are lists of points.
	Live, Dead           string
	Left, Right          float64
	Frames, Counts       []mark
	Collections, Travels []mark
	Findings             []mark
	Text                 string
}

// A mark is a labelled position along one axis.
type mark struct {
	At    float64
	Label string
}

const plotLeft, plotWidth, plotBottom, plotHeight = 70, 970, 230, 210

func drawChart(r *Report) *chart {
	if len(r.Timeline) < 2 {
		return nil
	}
	frames := max(1, r.Frames, r.Timeline[len(r.Timeline)-1].Frame)
	var peakLive, peakDead int
	for _, s := range r.Timeline {
		peakLive, peakDead = max(peakLive, s.Live), max(peakDead, s.Dead)
	}
	countStep := roundStep(max(peakLive, peakDead), 5)
	top := (max(peakLive, peakDead)/countStep + 1) * countStep
	x := func(frame int) float64 { return rounded(plotLeft + plotWidth*float64(frame)/float64(frames)) }
	y := func(count int) float64 { return rounded(plotBottom - plotHeight*float64(count)/float64(top)) }

	c := &chart{
		Left: x(r.Timeline[0].Frame), Right: x(r.Timeline[len(r.Timeline)-1].Frame),
		Text: fmt.Sprintf("At most %s live and %s dead at a time.", counted(peakLive, "object"), number(peakDead)),
	}
	for count := 0; count <= top; count += countStep {
		c.Counts = append(c.Counts, mark{y(count), number(count)})
	}
	for frame := 0; frame <= frames; frame += roundStep(frames, 10) {
		c.Frames = append(c.Frames, mark{x(frame), number(frame)})
	}
	var live, dead strings.Builder
	for _, s := range r.Timeline {
		fmt.Fprintf(&live, "%g,%g ", x(s.Frame), y(s.Live))
		fmt.Fprintf(&dead, "%g,%g ", x(s.Frame), y(s.Dead))
		state := fmt.Sprintf("frame %s: %s live, %s dead", number(s.Frame), number(s.Live), number(s.Dead))
		if s.Collection {
			c.Collections = append(c.Collections, mark{x(s.Frame), "collection, " + state})
		}
		if s.Travel {
			c.Travels = append(c.Travels, mark{x(s.Frame), "travel, " + state})
		}
	}
	c.Live, c.Dead = live.String(), dead.String()
	for _, f := range r.all() {
		c.Findings = append(c.Findings, mark{x(min(f.Frame, frames)), fmt.Sprintf("%s, frame %s", shownName(string(f.Kind)), number(f.Frame))})
	}
	return c
}

// roundStep is the least of 1, 2, 5, 10, 20… that covers the span in so many steps.
func roundStep(span, steps int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if step*steps >= span {
				return step
			}
		}
	}
}

func rounded(v float64) float64 { return math.Round(v*10) / 10 }
