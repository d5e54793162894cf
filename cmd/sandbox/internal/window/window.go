// Package window plays a playtest in an Ebitengine window, with the tools drawn over the game.
package window

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/cmd/sandbox/internal/window/paint"
	"sandbox/cmd/sandbox/internal/window/sound"
)

// ErrNoDisplay is the error for a window that cannot be opened.
var ErrNoDisplay = errors.New("no window can be opened, since there is no display; `sandbox check` runs the game without one")

// A Window shows one playtest. A process can have only one.
type Window struct {
	// Canvas and Speaker are for the playtest's options.
	Canvas  paint.Canvas
	Speaker sound.Speaker
	// Frames, if not nil, closes the window after that many.
	Frames *uint
	// Screenshot, if not nil, is given the last picture.
	Screenshot func(image.Image)
	// Icon, if not nil, is the window's until the game sets one.
	Icon image.Image
	// Shipped, if not nil, leaves out the tools.
	Shipped *Shipped
}

// CheckDisplay returns [ErrNoDisplay] if there is plainly none. Ebitengine would take over the
// system's console instead.
func CheckDisplay() error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && runtime.GOOS != "js" && os.Getenv("DISPLAY") == "" {
		return ErrNoDisplay
	}
	return nil
}

// Play runs on the main goroutine until the window is closed, the game quits or ctx is done.
func (w *Window) Play(ctx context.Context, s *playtest.Playtest) error {
	renderer, err := paint.NewRenderer()
	if err != nil {
		return err
	}
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	l := &loop{Window: w, done: ctx.Done(), playtest: s, renderer: renderer, game: renderer.Game(), tools: w.overlayFor(s, quit)}
	w.showIcon()
	l.configure()
	err = w.open(l)
	if err != nil && l.ticks == 0 {
		return fmt.Errorf("%w\ncause: %w", ErrNoDisplay, err)
	}
	return err
}

func (w *Window) showIcon() {
	if w.Icon != nil {
		ebiten.SetWindowIcon([]image.Image{w.Icon})
	}
}

func (w *Window) open(loop ebiten.Game) error {
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(loop, &ebiten.RunGameOptions{X11ClassName: "Sandbox", X11InstanceName: "sandbox"})
}

// A loop is what Ebitengine calls.
type loop struct {
	*Window
	frame
	done     <-chan struct{}
	playtest *playtest.Playtest
	renderer *paint.Renderer
	game     *paint.GameRenderer
	tools    overlay
	controls controls

	// run is the one that the window is configured for.
	run    *playtest.Run
	obeyed obeyed
	// A game with a low tick rate takes a step only in some ticks, so that the tools stay quick.
	ticks, ticksPerStep int
}

func (l *loop) configure() {
	const leastTicks = 60
	config := l.playtest.Project.Config
	l.ticksPerStep = (leastTicks + config.Game.TickRate - 1) / config.Game.TickRate
	ebiten.SetTPS(config.Game.TickRate * l.ticksPerStep)
	ebiten.SetVsyncEnabled(config.Window.VSync)
	l.game.Forget()
	l.run, l.Canvas.Pixelated = l.playtest.Run, config.Window.PixelScale > 0
	l.obey()
}

// Update is called at a fixed rate, whatever the screen's.
func (l *loop) Update() error {
	s := l.playtest
	l.ticks++
	l.Canvas.Density = l.density
	if l.isOver() {
		l.takeScreenshot()
		return ebiten.Termination
	}
	s.ReloadSaved(time.Now())
	l.controls.poll(l.tools, s, l.density)
	if l.run != s.Run {
		l.configure()
	}
	l.Speaker.SetPaused(s.Paused)
	if !s.Paused && l.ticks%l.ticksPerStep == 0 && !l.isOver() {
		l.game.CatchUp(&l.Canvas)
		s.Step()
	}
	l.obey()
	l.tools.Update(1 / float64(ebiten.TPS()))
	l.stale = true
	return l.renderer.Err()
}

func (l *loop) isOver() bool {
	select {
	case <-l.done:
		return true
	default:
		return ebiten.IsWindowBeingClosed() || l.playtest.Game().QuitRequested() || l.playtest.Tape.IsOver() ||
			l.Frames != nil && uint(l.playtest.Steps) >= *l.Frames
	}
}

// Draw replays the game's latest frame, and runs no script.
func (l *loop) Draw(screen *ebiten.Image) {
	if !l.stale {
		return
	}
	l.stale, l.Canvas.Density = false, l.density
	toPixels := paint.Scaled(l.density, 0, 0)
	whole := paint.Rect{W: l.size.X, H: l.size.Y}
	over := l.tools.Draw(l.size)
	screen.Fill(color.Black)
	area := l.tools.GameArea()
	l.game.Draw(screen, &l.Canvas, paint.Point{X: area.W, Y: area.H}, l.tools.GameView().Then(toPixels).Bounds(area))
	l.renderer.Render(screen, over, whole, toPixels)
}

func (l *loop) takeScreenshot() {
	if l.Screenshot == nil {
		return
	}
	pixels := l.size.Times(l.density)
	picture := image.NewRGBA(image.Rect(0, 0, max(int(pixels.X), 1), max(int(pixels.Y), 1)))
	screen := ebiten.NewImage(picture.Rect.Dx(), picture.Rect.Dy())
	l.stale = true
	l.Draw(screen)
	screen.ReadPixels(picture.Pix)
	l.Screenshot(picture)
}
