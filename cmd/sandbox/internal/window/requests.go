package window

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/internal/display"
)

// obeyed is what the window has last done at the game's request. Only a change is acted on, so that the
// player can still resize the window and leave full screen.
type obeyed struct {
	display.Requests
	size image.Point
}

// obey gives the window the size, the title and the rest that the game asks for.
func (l *loop) obey() {
	screen, config := &l.playtest.Game().Screen, l.playtest.Project.Config.Window
	wanted, done := obeyed{Requests: screen.Requests}, l.obeyed
	wanted.Title = cmp.Or(wanted.Title, config.Title)
	wanted.size = image.Pt(screen.Size()).Mul(max(config.PixelScale, 1))
	if l.obeyed = wanted; wanted.size != done.size {
		ebiten.SetWindowSize(min(wanted.size.X, largestWindow), min(wanted.size.Y, largestWindow))
	}
	if wanted.Title != done.Title {
		ebiten.SetWindowTitle(wanted.Title)
	}
	if wanted.Fullscreen != done.Fullscreen {
		ebiten.SetFullscreen(wanted.Fullscreen)
	}
	if wanted.Borderless != done.Borderless {
		ebiten.SetWindowDecorated(!wanted.Borderless)
	}
	if wanted.Icon != done.Icon && wanted.Icon != nil {
		ebiten.SetWindowIcon([]image.Image{wanted.Icon.Image()})
	}
	for _, notice := range wanted.Notices()[min(len(done.Notices()), len(wanted.Notices())):] {
		l.tools.Tell(notice)
	}
}

const largestWindow = 16384
