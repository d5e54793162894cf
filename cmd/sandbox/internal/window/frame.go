package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/cmd/sandbox/internal/window/paint"
)

// A frame follows the size of the window.
type frame struct {
	// size is in the tools' units, of which one is density pixels.
	size    paint.Point
	density float32
	// stale is set while the screen does not show the latest tick.
	stale bool
}

// LayoutF asks for every pixel that the window has.
func (f *frame) LayoutF(width, height float64) (pixelsWide, pixelsHigh float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	size := paint.Point{X: float32(width), Y: float32(height)}
	f.stale = f.stale || size != f.size || float32(density) != f.density
	f.size, f.density = size, float32(density)
	return width * density, height * density
}

// Layout is never called, since there is LayoutF.
func (*frame) Layout(width, height int) (int, int) { return width, height }

func switchFullscreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }
