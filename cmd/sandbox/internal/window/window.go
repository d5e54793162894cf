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
	"sandbox/cmd/sandbox/internal/window/tools"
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
}

// CheckDisplay returns [ErrNoDisplay] if there is plainly none. Ebitengine would take over the
// system's console instead.
func CheckDisplay() error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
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
	l := &loop{Window: w, done: ctx.Done(), playtest: s, renderer: renderer, game: renderer.Game(), tools: tools.New(s, &w.Canvas)}
	l.tools.OnFullscreen = func() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }
	l.configure()
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	err = ebiten.RunGameWithOptions(l, &ebiten.RunGameOptions{X11ClassName: "Sandbox", X11InstanceName: "sandbox"})
	if err != nil && l.ticks == 0 {
		return fmt.Errorf("%w\ncause: %w", ErrNoDisplay, err)
	}
	return err
}

// A loop is what Ebitengine calls.
type loop struct {
	*Window
	done     <-chan struct{}
	playtest *playtest.Playtest
	renderer *paint.Renderer
	game     *paint.GameRenderer
	tools    *tools.Tools
	controls controls

	// run is the one that the window is configured for.
	run    *playtest.Run
	obeyed obeyed
	// A game with a low tick rate takes a step only in some ticks, so that the tools stay quick.
	ticks, ticksPerStep int
	// size is in the tools' units, of which one is density pixels.
	size    paint.Point
	density float32
	// stale is set while the screen does not show the latest tick.
	stale bool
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
	l.stale = false
	toPixels := paint.Scaled(l.density, 0, 0)
	whole := paint.Rect{W: l.size.X, H: l.size.Y}
	over := l.tools.Draw(l.size)
	screen.Fill(color.Black)
	area := l.tools.GameArea()
	l.game.Draw(screen, &l.Canvas, paint.Point{X: area.W, Y: area.H}, l.tools.GameView().Then(toPixels).Bounds(area))
	l.renderer.Render(screen, over, whole, toPixels)
}

// LayoutF asks for every pixel that the window has.
func (l *loop) LayoutF(width, height float64) (pixelsWide, pixelsHigh float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	size := paint.Point{X: float32(width), Y: float32(height)}
	l.stale = l.stale || size != l.size || float32(density) != l.density
	l.size, l.density, l.Canvas.Density = size, float32(density), float32(density)
	return width * density, height * density
}

// Layout is never called, since there is LayoutF.
func (*loop) Layout(width, height int) (int, int) { return width, height }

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
