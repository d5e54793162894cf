package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/internal/gfx"
)

// flush draws the triangles that the batch has gathered.
func (b *batch) flush() {
	defer b.reset()
	if len(b.indices) == 0 || b.clip.Empty() {
		return
	}
	var options ebiten.DrawTrianglesShaderOptions
	if b.image != nil {
		options.Images[0] = b.image.Image
	}
	look, stencil := b.look, b.mode.Stencil
	if stencil.Action != gfx.StencilKeep {
		b.writeStencil(look, &options)
		return
	}
	look.Tints, look.Whitens = !look.Shape && !b.mode.Blend.Premultiplied, b.mode.Blend.WhitensTransparency()
	options.Blend, look.Straightens = blendOf(b.mode.Blend.Mode), b.mode.Blend.Mode == gfx.BlendScreenLikeLove
	if look.Tests = stencil.Test != 0; look.Tests {
		fails := []float32{float32(stencil.Test & 1), float32(stencil.Test >> 1 & 1), float32(stencil.Test >> 2 & 1)}
		options.Images[1], options.Uniforms = b.target.stencilImage(), map[string]any{"Reference": float32(stencil.Reference), "Fails": fails}
	}
	if b.mode.Masked == 0 {
		b.draw(b.target.Image, look, &options)
		return
	}
	// Ebitengine has no colour mask, so the masked channels are put back afterwards.
	before := b.copyOf(b.target.Image)
	defer before.Deallocate()
	b.draw(b.target.Image, look, &options)
	drawn := b.copyOf(b.target.Image)
	defer drawn.Deallocate()
	b.clipped(b.target.Image).DrawImage(before, &ebiten.DrawImageOptions{ColorScale: only(b.mode.Masked), Blend: ebiten.BlendCopy})
	b.clipped(b.target.Image).DrawImage(drawn, &ebiten.DrawImageOptions{ColorScale: only(^b.mode.Masked), Blend: ebiten.BlendLighter})
}

func (b *batch) draw(on *ebiten.Image, look variant, options *ebiten.DrawTrianglesShaderOptions) {
	if shader := b.shaders.get(look); shader != nil {
		b.clipped(on).DrawTrianglesShader32(b.vertices, b.indices, shader, options)
	}
}

func (b *batch) writeStencil(look variant, options *ebiten.DrawTrianglesShaderOptions) {
	stencil, image := b.mode.Stencil, b.target.stencilImage()
	look.Writes, look.SkipsTransparency = true, look.Shape || stencil.SkipsTransparency
	blend, written := stencilBlend(stencil)
	options.Blend, options.Uniforms = blend, map[string]any{"Written": written}
	if stencil.Action != gfx.StencilIncrementWrap && stencil.Action != gfx.StencilDecrementWrap {
		b.draw(image, look, options)
		return
	}
	// No blend wraps round, so the times that each pixel is covered are counted first.
	counts, before, direction := b.target.twin(), b.copyOf(image), float32(1)
	defer counts.Deallocate()
	defer before.Deallocate()
	if stencil.Action == gfx.StencilDecrementWrap {
		direction = -1
	}
	b.draw(counts, look, options)
	image.DrawRectShader(image.Bounds().Dx(), image.Bounds().Dy(), b.shaders.wrap, &ebiten.DrawRectShaderOptions{
		Images: [4]*ebiten.Image{before, counts}, Uniforms: map[string]any{"Direction": direction}, Blend: ebiten.BlendCopy,
	})
}

// copyOf copies an image of the target's size.
func (b *batch) copyOf(image *ebiten.Image) *ebiten.Image {
	twin := b.target.twin()
	twin.DrawImage(image, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	return twin
}

// only returns the scale that keeps some channels, and zeroes the rest.
func only(channels gfx.Channels) (scale ebiten.ColorScale) {
	scale.Scale(float32(channels&1), float32(channels>>1&1), float32(channels>>2&1), float32(channels>>3&1))
	return scale
}
