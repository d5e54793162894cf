package tools

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// A toast is a new finding, or else a notice, shown for a while.
type toast struct {
	finding *report.Finding
	notice  string
	until   float64
}

func (t *Tools) announce(f report.Finding) {
	const seconds = 10
	if f.Kind != report.ScriptError { // which shows as a problem
		t.addToast(toast{finding: &f, until: t.now + seconds})
	}
}

func (t *Tools) tell(notice string) {
	const seconds = 3
	t.toasts = slices.DeleteFunc(t.toasts, func(old toast) bool { return old.notice == notice })
	t.addToast(toast{notice: notice, until: t.now + seconds})
}

func (t *Tools) addToast(next toast) {
	const most = 3
	t.toasts = append(t.toasts[max(len(t.toasts)+1-most, 0):], next)
}

func (t *Tools) updateToasts() {
	for _, notice := range t.run.TakeNotices() {
		t.tell(notice)
		t.inspector.outdate()
	}
	t.toasts = slices.DeleteFunc(t.toasts, func(old toast) bool { return old.until < t.now })
}

func toneOf(f report.Finding) tone {
	if f.Allowed || f.Kind.IsWarning() {
		return amber
	}
	return red
}

const cardGap = 6

// card draws a panel for so many lines in the middle of an area's width, and returns where they go.
func (t *Tools) card(within rect, top float32, lines int, color tone, click func()) *flow {
	s, width := &t.sheet, cardWidth(within)
	area := rect{X: float32(int(within.Center().X - width/2)), Y: top, W: width, H: float32(lines)*lineHeight + 2*padding}
	s.Box(ink.fill(solid), area, corner)
	s.Box(color.stroke(1.5), area.Inset(0.75), corner)
	s.onClick(area, click)
	return s.flowIn(area.Inset(padding))
}

func cardWidth(within rect) float32 { return min(within.W-2*padding, 460) }

func (t *Tools) drawToasts(within rect, top float32) {
	// A game that starts without the overlay is a player's, until the tools are asked for.
	if !t.run.Project.Config.Window.Overlay && !t.showsOverlay && !t.showsInspector && !t.console.isOpen {
		return
	}
	for _, toast := range t.toasts {
		if toast.finding == nil {
			top = t.sheet.chip(point{X: within.Center().X, Y: top + 11}, green, toast.notice).Bottom() + cardGap
			continue
		}
		finding := *toast.finding
		at, inspect := place(finding.Site.File, finding.Site.Line), func() { t.inspect(selection{finding: keyOf(finding)}) }
		if t.showsInspector { // which leaves the game little room
			area := t.sheet.chip(point{X: within.Center().X, Y: top + 11}, toneOf(finding), string(finding.Kind)+" at "+at)
			t.sheet.onClick(area, inspect)
			top = area.Bottom() + cardGap
			continue
		}
		f := t.card(within, top, 3, toneOf(finding), inspect)
		f.line(strong(toneOf(finding), string(finding.Kind)+"  "), strong(bright, finding.Message))
		const hint = "click for the path"
		if widthOf(at+hint) < f.width {
			f.aside(plain(dim, hint))
		}
		f.line(plain(blue, at))
		f.line(sourceLine(finding.Site)...)
		top = f.at.Y + padding + cardGap
	}
}

func sourceLine(site report.Location) []span {
	if site.Source == "" {
		return nil
	}
	return []span{plain(dim, fmt.Sprintf("%4d │ ", site.Line)), plain(bright, strings.TrimSpace(site.Source))}
}

// drawProblems shows the latest errors, and returns where the next card goes.
func (t *Tools) drawProblems(within rect) (top float32) {
	const most, mostLines = 2, 4
	top = within.Y + 48
	problems := slices.DeleteFunc(slices.Clone(t.run.Problems), func(p playtest.Problem) bool { return p.Dismissed })
	for _, p := range problems[max(len(problems)-most, 0):] {
		message, site := p.Err.Error(), report.Location{}
		if script, ok := errors.AsType[*scripting.Error](p.Err); ok {
			message, site = script.Message, script.Site
		}
		lines := [][]span{{strong(red, p.Title), plain(dim, tally(p, len(problems)-most))}}
		text := wrapped(message, columnsIn(cardWidth(within)-2*padding))
		for _, line := range text[:min(len(text), mostLines)] {
			lines = append(lines, []span{plain(bright, line)})
		}
		if site.Line > 0 {
			lines = append(lines, []span{plain(blue, place(site.File, site.Line))}, sourceLine(site))
		}
		f := t.card(within, top, len(lines), red, func() { t.run.Dismiss(p) })
		f.aside(plain(dim, "×"))
		for _, line := range lines {
			f.line(line...)
		}
		top = f.at.Y + padding + cardGap
	}
	return top
}

func tally(p playtest.Problem, hidden int) (text string) {
	if p.Count > 1 {
		text = "  " + counted(p.Count, "time")
	}
	if hidden > 0 {
		text += "  (and " + counted(hidden, "other error") + ")"
	}
	return text
}
