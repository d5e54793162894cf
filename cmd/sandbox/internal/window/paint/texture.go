package paint

import (
	"image"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"sandbox/internal/gfx"
)

// A texture is a picture or a canvas on the graphics card.
type texture struct {
	*ebiten.Image
	// fit leads from the picture's pixels to the texture's, of which the card may allow fewer.
	fit Point
	// picture or layer is what it shows.
	picture  *gfx.Picture
	layer    *gfx.Layer
	lastUsed int
	// nudge moves down all that is drawn on it.
	nudge float32
	// stencil stands for the stencil while the texture is drawn on, if hasStencil is set.
	stencil    *ebiten.Image
	hasStencil bool
}

// A textureKey has one of the two. The pixels of a gfx.Texture may change, and then replace the old ones.
type textureKey struct {
	texture *gfx.Texture
	picture *gfx.Picture
}

// textures keeps the card's copies.
type textures struct {
	byKey map[textureKey]*texture
	frame int
}

// newTexture returns a blank texture. One that is drawn on is kept out of Ebitengine's atlases, so that
// a pixel has the same place in it as in its stencil.
func newTexture(width, height int, isTarget bool) *texture {
	fitted := fit(width, height)
	return &texture{
		Image: ebiten.NewImageWithOptions(fitted, &ebiten.NewImageOptions{Unmanaged: isTarget}),
		fit:   Point{float32(fitted.Dx()) / float32(width), float32(fitted.Dy()) / float32(height)},
	}
}

// fit returns the bounds of the largest texture, up to that size, that the card allows.
func fit(width, height int) image.Rectangle {
	largest := ebiten.MaxImageSize()
	return image.Rect(0, 0, min(width, largest), min(height, largest))
}

// upload stores a picture's bytes as they are, premultiplied or not.
func (t *texture) upload(picture *gfx.Picture) {
	pixels := &image.RGBA{Pix: picture.Pixels, Stride: 4 * picture.Width, Rect: image.Rect(0, 0, picture.Width, picture.Height)}
	if fitted := t.Bounds(); fitted != pixels.Rect {
		smaller := image.NewRGBA(fitted)
		draw.ApproxBiLinear.Scale(smaller, fitted, pixels, pixels.Rect, draw.Src, nil)
		pixels = smaller
	}
	t.WritePixels(pixels.Pix)
}

// twin returns a blank image of the texture's size.
func (t *texture) twin() *ebiten.Image {
	return ebiten.NewImageWithOptions(t.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
}

// stencilImage returns the stencil, which starts as zeros in each run of drawing.
func (t *texture) stencilImage() *ebiten.Image {
	if t.stencil == nil {
		t.stencil = t.twin()
	} else if !t.hasStencil {
		t.stencil.Clear()
	}
	t.hasStencil = true
	return t.stencil
}

func (t *texture) free() {
	t.Deallocate()
	if t.stencil != nil {
		t.stencil.Deallocate()
	}
}

// find returns the card's copy of a source, and whether that has just been made and is blank.
func (ts *textures) find(source *gfx.Source) (t *texture, isNew bool) {
	key := textureKey{texture: source.Texture}
	if source.Texture == nil {
		key.picture = source.Picture
	}
	if t = ts.byKey[key]; t == nil {
		width, height := source.Size()
		t, isNew = newTexture(width, height, source.Picture == nil), true
		ts.byKey[key] = t
	}
	t.lastUsed = ts.frame
	return t, isNew
}

// endFrame frees what has been released, and the pictures that have not been drawn for a while. A canvas
// that is freed can come back only from its history, so it stays until the card has too much, as when a
// game makes one in every frame. Then all that the last frames did not use goes, oldest first.
func (ts *textures) endFrame() {
	const keptFrames, mostBytes, overhead = 300, 512 << 20, 32 << 10
	weight := func(t *texture) int {
		if t.picture != nil {
			return len(t.picture.Pixels)
		}
		return 4*t.Bounds().Dx()*t.Bounds().Dy() + overhead
	}
	ts.frame++
	total := 0
	for key, t := range ts.byKey {
		if key.texture != nil && key.texture.IsReleased() || t.picture != nil && ts.frame-t.lastUsed > keptFrames {
			t.free()
			delete(ts.byKey, key)
		} else {
			total += weight(t)
		}
	}
	if total <= mostBytes {
		return
	}
	byAge := func(a, b textureKey) int { return ts.byKey[a].lastUsed - ts.byKey[b].lastUsed }
	for _, key := range slices.SortedFunc(maps.Keys(ts.byKey), byAge) {
		if t := ts.byKey[key]; total > mostBytes/2 && ts.frame-t.lastUsed > 2 {
			total -= weight(t)
			t.free()
			delete(ts.byKey, key)
		}
	}
}
