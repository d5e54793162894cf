package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"sandbox/actors"
)

// A texture is a picture on the graphics card.
type texture struct {
	*ebiten.Image
	// fit leads from the picture's pixels to the texture's, of which the card may allow fewer.
	fit      Matrix
	lastUsed int
}

func newTexture(picture *actors.Picture) *texture {
	pixels := &image.RGBA{Pix: picture.Pixels, Stride: 4 * picture.Width, Rect: image.Rect(0, 0, picture.Width, picture.Height)}
	largest := ebiten.MaxImageSize()
	width, height := min(picture.Width, largest), min(picture.Height, largest)
	if fitted := image.Rect(0, 0, width, height); fitted != pixels.Rect {
		smaller := image.NewRGBA(fitted)
		draw.ApproxBiLinear.Scale(smaller, fitted, pixels, pixels.Rect, draw.Src, nil)
		pixels = smaller
	}
	return &texture{
		Image: ebiten.NewImageFromImage(pixels),
		fit:   Matrix{A: float32(width) / float32(picture.Width), D: float32(height) / float32(picture.Height)},
	}
}

func (r *Renderer) drawPicture(placed placedPicture, part Rect, view Matrix, tint ebiten.ColorScale) {
	t := r.textures[placed.picture]
	if t == nil {
		t = newTexture(placed.picture)
		r.textures[placed.picture] = t
	}
	t.lastUsed = r.frame
	to := Matrix{A: 1 / t.fit.A, D: 1 / t.fit.D}.Then(placed.at).Then(view)
	options := ebiten.DrawImageOptions{GeoM: to.geoM(), ColorScale: tint, Filter: ebiten.FilterLinear}
	if to.scale() >= 1 {
		options.Filter = ebiten.FilterPixelated // keeps pixel art sharp at any magnification
	}
	r.target.DrawImage(partOf(t.Image, t.fit.Bounds(part)), &options)
}

// EndFrame lets go of the pictures that have not been drawn for a while.
func (r *Renderer) EndFrame() {
	const keptFrames = 300
	r.frame++
	for picture, t := range r.textures {
		if r.frame-t.lastUsed > keptFrames {
			t.Deallocate()
			delete(r.textures, picture)
		}
	}
}
