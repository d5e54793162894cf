package tools

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"

	"sandbox/internal/census"
	"sandbox/lifetime/report"
	"sandbox/world"
)

// A history is the object counts of the last twenty seconds of game time.
type history struct {
	samples []sample
	// collections is the heap's count at the last frame.
	collections int
}

type sample struct {
	live, dead int
	collection bool
}

const mostSamples, samplesPerSecond = 120, 6

func (h *history) record(game *world.Game) {
	stats, last := game.Stage.Heap.Stats(), len(h.samples)-1
	now := sample{stats.Live, stats.Dead, stats.Collections != h.collections}
	h.collections = stats.Collections
	if last >= 0 && game.Stage.Frame%max(game.Stage.TickRate/samplesPerSecond, 1) != 0 {
		now.collection = now.collection || h.samples[last].collection
		h.samples[last] = now
		return
	}
	h.samples = append(slices.Delete(h.samples, 0, max(last+2-mostSamples, 0)), now)
}

// draw stacks the dead on the live, and marks each collection underneath.
func (h *history) draw(s *sheet, area rect) {
	s.Box(raised.fill(0.7), area, 0)
	most := 8
	for _, sample := range h.samples {
		most = max(most, sample.live+sample.dead)
	}
	step, unit := area.W/mostSamples, (area.H-3)/float32(most)
	tops := make([]point, len(h.samples))
	for i, sample := range h.samples {
		x := area.Right() - float32(len(h.samples)-i)*step
		live, dead := float32(sample.live)*unit, float32(sample.dead)*unit
		tops[i] = point{X: x + step/2, Y: area.Bottom() - live}
		s.Box(green.fill(0.25), rect{X: x, Y: tops[i].Y, W: step, H: live}, 0)
		s.Box(amber.fill(0.75), rect{X: x, Y: tops[i].Y - dead, W: step, H: dead}, 0)
		if sample.collection {
			s.Box(blue.fill(1), rect{X: x, Y: area.Bottom() - 3, W: 1, H: 3}, 0)
		}
	}
	s.Line(green.stroke(1.25), tops...)
}

func (t *Tools) drawOverlay(game rect) {
	const width, graphHeight, margin, inset = 252, 30, 6, 8
	worlds := shownWorlds(t.report.Worlds)
	gainers := t.gainers[:min(len(t.gainers), mostGainers)]
	height := float32(len(worlds)+len(gainers)+4)*lineHeight + graphHeight + 2*inset + 2
	area := rect{X: game.Right() - width - margin, Y: game.Bottom() - height - margin, W: width, H: height}
	t.sheet.panel(area, seeThrough)
	f := t.sheet.flowIn(area.Inset(inset))
	f.gap(-2)
	stats := t.run.Game().Stage.Heap.Stats()
	f.line(t.counts()...)
	t.history.draw(f.sheet, rect{X: f.at.X, Y: f.at.Y + 2, W: f.width, H: graphHeight})
	f.gap(graphHeight + 5)
	f.aside(plain(blue, number(t.collected())))
	f.line(plain(dim, "collected"))
	f.aside(plain(bright, fmt.Sprintf("%s ms, longest %s", milliseconds(stats.LastPause), milliseconds(stats.LongestPause))))
	f.line(plain(dim, "pause"))
	for _, w := range worlds {
		status := statusOf(w.Status)
		f.aside(status)
		f.line(plain(dim, "world "), plain(bright, cut(legible(w.Name), columnsIn(f.width)-len("world  ")-len(status.text))))
	}
	t.writeGainers(f, gainers)
	f.gap(1)
	f.line(plain(blue, "F1"), plain(dim, " help  "), plain(blue, "F3"), plain(dim, " inspect  "), plain(blue, "F4"), plain(dim, " console"))
	t.drawVerdict(point{X: area.Right(), Y: area.Y - 14})
}

const mostGainers = 3

// writeGainers lists the lines that gain fastest. One that has gained all through the run is marked.
func (t *Tools) writeGainers(f *flow, gainers []census.Gainer) {
	for _, g := range gainers {
		tone, unit := dim, ""
		if g.Suspect {
			tone = amber
		}
		if g.Sort == census.Text {
			unit = " B"
		}
		rate := plain(tone, fmt.Sprintf("+%s%s/s", rateText(g.PerFrame*float64(t.run.Game().Stage.TickRate)), unit))
		place := fmt.Sprintf(":%d", g.Number)
		room := columnsIn(f.width) - len("gains  ") - len(place) - len(rate.text)
		f.aside(rate)
		f.line(plain(tone, "gains "), plain(bright, cut(legible(path.Base(g.File)), room)+place))
	}
}

func rateText(perSecond float64) string {
	if perSecond >= 9.95 {
		return number(int(math.Round(perSecond)))
	}
	return strconv.FormatFloat(perSecond, 'f', 1, 64)
}

func (t *Tools) counts() []span {
	stats := t.run.Game().Stage.Heap.Stats()
	return []span{strong(green, number(stats.Live)), plain(dim, " live  "), strong(amber, number(stats.Dead)), plain(dim, " dead  ")}
}

func (t *Tools) collected() int {
	stats := t.run.Game().Stage.Heap.Stats()
	return stats.Created - stats.Live - stats.Dead
}

// drawVerdict keeps the findings in view after their toasts have gone.
func (t *Tools) drawVerdict(right point) {
	if findings := t.report.Findings; len(findings) > 0 {
		text, latest := counted(len(findings), "finding"), findings[len(findings)-1]
		area := t.sheet.chip(right.Minus(point{X: chipSize(text).X / 2}), toneOf(latest), text)
		t.sheet.onClick(area, func() { t.inspect(selection{finding: keyOf(latest)}) })
	}
}

// shownWorlds picks those in play, then those that leaked, then the latest, and keeps their order.
func shownWorlds(all []report.World) (shown []report.World) {
	const most = 3
	var picked []int
	for _, status := range []report.WorldStatus{report.InPlay, report.Leaked, report.TornDown} {
		for i, w := range slices.Backward(all) {
			if w.Status == status && len(picked) < most {
				picked = append(picked, i)
			}
		}
	}
	slices.Sort(picked)
	for _, i := range picked {
		shown = append(shown, all[i])
	}
	return shown
}

func statusOf(status report.WorldStatus) span {
	switch status {
	case report.InPlay:
		return plain(green, "in play")
	case report.TornDown:
		return plain(dim, "torn down")
	default:
		return strong(red, string(status))
	}
}
