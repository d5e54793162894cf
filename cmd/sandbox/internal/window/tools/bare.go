package tools

import (
	"errors"
	"strings"

	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/cmd/sandbox/internal/window/paint"
	"sandbox/scripting"
)

// Bare takes the place of the [Tools] in an exported game. It leaves the game every key but the one for
// full screen, and shows only errors and the game's own notices.
type Bare struct {
	// OnFullscreen is called for the key that switches it, and OnQuit when the player leaves after an error.
	OnFullscreen, OnQuit func()

	// playtest is nil if the game could not start.
	playtest *playtest.Playtest
	canvas   *paint.Canvas
	log      string
	sheet    sheet
	size     point
	// failure is the error that is showing, and shownFor its seconds so far.
	failure  error
	shownFor float64
	notice   string
	// noticeFor is the seconds that the notice has left.
	noticeFor float64
}

// NewBare returns what goes over a game that draws on canvas. Log is where errors are written, or "".
func NewBare(s *playtest.Playtest, canvas *paint.Canvas, log string) *Bare {
	b := &Bare{playtest: s, canvas: canvas, log: log}
	b.size = point{X: b.GameArea().W, Y: b.GameArea().H}
	return b
}

// NewFailure returns what shows in place of a game that could not start.
func NewFailure(err error, log string) *Bare { return &Bare{failure: err, log: log} }

// Update pauses the game at an error that has not been shown yet.
func (b *Bare) Update(seconds float64) {
	b.shownFor, b.noticeFor = b.shownFor+seconds, b.noticeFor-seconds
	if b.failure != nil {
		return
	}
	for _, problem := range b.playtest.Problems {
		if !problem.Dismissed {
			b.playtest.Dismiss(problem)
			b.failure, b.shownFor, b.playtest.Paused = problem.Err, 0, true
			return
		}
	}
}

// canGoOn is false for a LÖVE game, which stops at an error.
func (b *Bare) canGoOn() bool { return b.playtest != nil && !b.playtest.Project.IsLove() }

func (b *Bare) goOn() { b.failure, b.playtest.Paused = nil, false }

// Press offers a key or a button, and reports whether it was taken.
func (b *Bare) Press(key string, _ bool) bool {
	const toNotice = 0.5 // seconds in which a key was still meant for the game
	switch {
	case key == "f11":
		b.OnFullscreen()
	case b.failure == nil:
		return false
	case b.shownFor < toNotice:
	case key == "mouse1":
		b.sheet.click()
	case key == "escape":
		b.OnQuit()
	case key == "return" && b.canGoOn():
		b.goOn()
	}
	return true
}

// Point tells where the mouse is.
func (b *Bare) Point(at paint.Point, _ float32) { b.sheet.pointer = at }

// IsPointedAt reports whether the mouse is kept from the game.
func (b *Bare) IsPointedAt() bool { return b.failure != nil }

// IsTyping reports whether the keyboard is kept from the game.
func (b *Bare) IsTyping() bool { return b.failure != nil }

// Type does nothing, since there is no console.
func (*Bare) Type(string) {}

// Repeat does nothing, since no key here repeats.
func (*Bare) Repeat(string, bool) {}

// Tell shows a notice for a while.
func (b *Bare) Tell(notice string) {
	const seconds = 6
	b.notice, b.noticeFor = notice, seconds
}

// GameArea returns the game's own idea of the window.
func (b *Bare) GameArea() paint.Rect {
	width, height := b.playtest.Game().Screen.Size()
	return rect{W: float32(width), H: float32(height)}
}

// GameView leads from the game's units to the window's.
func (b *Bare) GameView() paint.Matrix {
	area := b.GameArea()
	return b.canvas.Fit(point{X: area.W, Y: area.H}, rect{W: b.size.X, H: b.size.Y})
}

// Draw returns what goes over the game in a window of that size. It lasts until the next call.
func (b *Bare) Draw(size paint.Point) *paint.List {
	b.size = size
	b.sheet.begin()
	b.sheet.confine(rect{W: size.X, H: size.Y})
	if b.failure != nil {
		b.drawFailure()
	} else if b.noticeFor > 0 {
		b.sheet.chip(point{X: size.X / 2, Y: 24}, bright, b.notice)
	}
	return &b.sheet.List
}

func (b *Bare) drawFailure() {
	const widest, margin = 620, 2 * padding
	s, width := &b.sheet, min(b.size.X-2*margin, widest)
	heading, buttons := "The game could not start", []button{{"Quit (Esc)", b.OnQuit}}
	if b.playtest != nil {
		heading = "Something went wrong in the game"
	}
	if b.canGoOn() {
		buttons = append([]button{{"Play on (Enter)", b.goOn}}, buttons...)
	}
	message, at := b.failure.Error(), ""
	if script, ok := errors.AsType[*scripting.Error](b.failure); ok {
		message, at = script.Message, place(script.Site.File, script.Site.Line)
	}
	lines := []span{strong(red, heading), {}}
	add := func(color tone, text string) {
		const mostLines = 8
		all := wrapped(strings.TrimSpace(text), columnsIn(width))
		for _, line := range all[:min(len(all), mostLines)] {
			lines = append(lines, plain(color, line))
		}
	}
	add(bright, message)
	add(blue, at)
	if b.log != "" {
		lines = append(lines, span{})
		add(dim, "The game's maker can find the details in "+b.log)
	}
	height := float32(len(lines)+1)*lineHeight + buttonHeight
	area := rect{X: float32(int((b.size.X - width) / 2)), Y: float32(int(max((b.size.Y-height)/2, 4))), W: width, H: height}
	s.Box(ink.fill(0.6), s.clip, 0)
	s.panel(area.Inset(-padding), solid)
	f := s.flowIn(area)
	for _, line := range lines {
		f.line(line)
	}
	s.buttons(point{X: f.at.X, Y: min(f.at.Y+lineHeight, b.size.Y-buttonHeight-4)}, buttons...)
}
