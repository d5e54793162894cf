package window

import (
	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/cmd/sandbox/internal/window/paint"
	"sandbox/cmd/sandbox/internal/window/tools"
	"sandbox/internal/lean"
)

// An overlay is what lies between the player and the game: [tools.Tools], or else [tools.Bare].
type overlay interface {
	Update(seconds float64)
	Draw(size paint.Point) *paint.List
	GameArea() paint.Rect
	GameView() paint.Matrix
	Tell(notice string)

	Press(key string, control bool) bool
	Repeat(key string, control bool)
	Type(text string)
	Point(at paint.Point, wheel float32)
	IsTyping() bool
	IsPointedAt() bool
}

// Shipped is for the window of an exported game, which has no tools.
type Shipped struct {
	// Log tells the player where errors are written. It is empty if they are not.
	Log string
}

func (w *Window) overlayFor(s *playtest.Playtest, quit func()) overlay {
	if w.Shipped != nil || lean.Build {
		bare := tools.NewBare(s, &w.Canvas, w.Shipped.Log)
		bare.OnFullscreen, bare.OnQuit = switchFullscreen, quit
		return bare
	}
	all := tools.New(s, &w.Canvas)
	all.OnFullscreen = switchFullscreen
	return all
}
