// Package tools is what the window shows over the game: the overlay, ghosts, toasts, errors, the
// inspector and the console.
//
// The tools refer to objects only through [lifetime.Weak], and run no script and no collection
// unless the player asks, so looking changes nothing.
package tools

import (
	"fmt"

	"sandbox/actors"
	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/cmd/sandbox/internal/window/paint"
	"sandbox/internal/census"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

type (
	rect  = paint.Rect
	point = paint.Point
	weak  = lifetime.Weak[actors.Entity]
)

// Tools are those of one playtest. Their unit is a pixel of an ordinary screen.
type Tools struct {
	// OnFullscreen, if set, is called for the key that switches it.
	OnFullscreen func()

	playtest *playtest.Playtest
	canvas   *paint.Canvas
	sheet    sheet
	size     point
	// now is the seconds for which the window has been open.
	now float64

	showsOverlay, showsInspector, showsHelp bool

	console console
	observed
}

// observed is what the tools know of one run. A restart drops it.
type observed struct {
	run *playtest.Run
	// report is the run's as of a moment ago.
	report      *report.Report
	reported    float64
	history     history
	gainers     []census.Gainer
	ghostFinder ghostFinder
	toasts      []toast
	inspector   inspector
	graphs      graphBudget
}

// New returns the tools for a playtest whose game draws on canvas.
func New(s *playtest.Playtest, canvas *paint.Canvas) *Tools {
	t := &Tools{playtest: s, canvas: canvas, showsOverlay: s.Project.Config.Window.Overlay}
	t.followRun()
	t.size = t.gameSize()
	return t
}

func (t *Tools) followRun() {
	if t.run != t.playtest.Run {
		t.observed = observed{run: t.playtest.Run, report: &report.Report{}, reported: -1}
		t.sheet.spots = nil
		t.run.OnStep = func() {
			t.history.record(t.run.Game())
			t.ghostFinder.observe(t.run.Game())
		}
	}
}

// Update catches up with the game after so many seconds. Call it between frames.
func (t *Tools) Update(seconds float64) {
	t.now += seconds
	t.followRun()
	t.run.ForgetPassed()
	t.updateReport()
	t.updateToasts()
	t.ghostFinder.observe(t.run.Game())
	if t.showsOverlay || t.showsInspector {
		t.ghostFinder.update(t.run.Game(), &t.graphs)
	}
	if t.showsInspector {
		t.updateInspector()
	}
}

// glance is the seconds after which what is cheap to look at is looked at again.
const glance = 0.25

func (t *Tools) updateReport() {
	old, auditor := t.report, t.run.Game().Audit()
	if auditor.Raised() == len(old.Findings)+len(old.Warnings) && t.now-t.reported < glance {
		return
	}
	t.report, t.reported = auditor.Report(), t.now
	t.gainers = t.run.Tape.Recording.Gainers()
	for _, f := range t.report.Warnings[len(old.Warnings):] {
		t.announce(f)
	}
	for _, f := range t.report.Findings[len(old.Findings):] {
		t.announce(f)
	}
}

// GameArea returns the game's own idea of the window.
func (t *Tools) GameArea() paint.Rect {
	size := t.gameSize()
	return rect{W: size.X, H: size.Y}
}

func (t *Tools) gameSize() point {
	width, height := t.run.Game().Screen.Size()
	return point{X: float32(width), Y: float32(height)}
}

// GameView leads from the game's units to the tools'.
func (t *Tools) GameView() paint.Matrix { return t.canvas.Fit(t.gameSize(), t.layout().stage) }

// Tell shows a notice for a while.
func (t *Tools) Tell(notice string) { t.tell(notice) }

// A layout shares out the window. Without the inspector, the stage is all of it.
type layout struct{ stage, tree, details rect }

func (t *Tools) layout() layout {
	w, h := t.size.X, t.size.Y
	if !t.showsInspector {
		return layout{stage: rect{W: w, H: h}}
	}
	left := w - float32(int(min(max(w*0.42, 400), 560, w*0.6)))
	game := t.gameSize()
	top := float32(int(min(left*game.Y/game.X, h*0.6)))
	return layout{rect{W: left, H: top}, rect{Y: top, W: left, H: h - top}, rect{X: left, W: w - left, H: h}}
}

// Draw returns what goes over the game in a window of that size. It lasts until the next call.
func (t *Tools) Draw(size paint.Point) *paint.List {
	t.size = size
	areas, game := t.layout(), t.GameView().Bounds(t.GameArea())

	s := &t.sheet
	s.begin()
	s.confine(game)
	if t.showsOverlay || t.showsInspector {
		t.drawGhosts(game)
	}
	if t.showsInspector {
		t.drawSelection(game)
		t.drawTree(areas.tree)
		t.drawDetails(areas.details)
	}
	s.confine(rect{W: size.X, H: size.Y})
	if t.showsOverlay && !t.showsInspector {
		t.drawOverlay(game)
	}
	if t.playtest.Paused {
		s.chip(point{X: game.Center().X, Y: game.Y + 24}, amber, fmt.Sprintf("Paused at frame %d · F6 resumes · F7 steps", t.run.Game().Stage.Frame))
	}
	free := rect{W: areas.stage.W, H: size.Y}
	if t.console.isOpen {
		free.H = t.drawConsole(free)
	}
	t.drawToasts(free, t.drawProblems(free))
	if t.showsHelp {
		t.drawHelp()
	}
	return &s.List
}
