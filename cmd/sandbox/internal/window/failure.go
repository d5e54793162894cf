package window

import (
	"cmp"
	"context"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/cmd/sandbox/internal/window/paint"
	"sandbox/cmd/sandbox/internal/window/tools"
)

// ShowFailure takes the place of [Window.Play] for an exported game that could not start.
func (w *Window) ShowFailure(ctx context.Context, title string, failure error) error {
	renderer, err := paint.NewRenderer()
	if err != nil {
		return err
	}
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	l := &failureLoop{ctx: ctx, renderer: renderer, message: tools.NewFailure(failure, w.Shipped.Log)}
	l.message.OnFullscreen, l.message.OnQuit = switchFullscreen, quit
	ebiten.SetWindowTitle(cmp.Or(title, "Sandbox"))
	w.showIcon()
	ebiten.SetWindowSize(720, 400)
	return w.open(l)
}

type failureLoop struct {
	frame
	ctx      context.Context
	renderer *paint.Renderer
	message  *tools.Bare
}

func (l *failureLoop) Update() error {
	if l.ctx.Err() != nil || ebiten.IsWindowBeingClosed() {
		return ebiten.Termination
	}
	x, y := ebiten.CursorPositionF()
	l.message.Point(paint.Point{X: float32(x), Y: float32(y)}.Times(1/l.density), 0)
	for _, b := range justPressed() {
		l.message.Press(b.name, false)
	}
	l.message.Update(1 / float64(ebiten.TPS()))
	return l.renderer.Err()
}

func (l *failureLoop) Draw(screen *ebiten.Image) {
	screen.Fill(color.Black)
	l.renderer.Render(screen, l.message.Draw(l.size), paint.Rect{W: l.size.X, H: l.size.Y}, paint.Scaled(l.density, 0, 0))
}
