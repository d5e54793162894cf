package gfx

import "math"

// A sampler reads a region of a picture. The window's shader does the same.
type sampler struct {
	// picture is nil for plain white.
	picture *Picture
	// multiplies is set if the picture's colours must be multiplied by their alpha.
	multiplies               bool
	left, top, width, height int
	wrapX, wrapY             Wrap
	filter                   Filter
	// footprint is how many of the picture's pixels one of the target's is wide.
	footprint float64
}

func (r *rasterizer) samplerOf(source *Source) sampler {
	s := sampler{picture: source.Picture, multiplies: source.IsStraight() && !r.mode.Blend.Premultiplied}
	if source.Picture == nil && source.Texture != nil {
		if s.picture = (&Picture{}); source.Layer != nil {
			s.picture = source.Layer.render(r.layers)
		}
	}
	return s
}

func (s *sampler) confine(region Area, sampling Sampling, imageArea, targetArea float32) {
	s.left, s.top, s.width, s.height = int(region.X), int(region.Y), int(region.W), int(region.H)
	s.wrapX, s.wrapY, s.filter = sampling.WrapX, sampling.WrapY, sampling.FilterFor(imageArea, targetArea)
	s.footprint = max(math.Sqrt(float64(imageArea/targetArea)), 1e-3)
}

// at returns the colour at a place in the picture.
func (s *sampler) at(u, v float64) Color {
	const far, tieBreak, taps = 1e9, 1.0 / 1024, 4
	u, v = u-float64(s.left), v-float64(s.top)
	if len(s.picture.Pixels) == 0 || !(math.Abs(u)+math.Abs(v)+s.footprint < far) {
		return Color{}
	}
	switch {
	case s.filter == Nearest:
		return s.weighed(s.pixel(u+tieBreak, v+tieBreak))
	case s.filter == Linear:
		return s.weighed(s.mix(u, v, 1, s.pixel))
	case s.footprint <= 1.5:
		return s.mix(u, v, min(s.footprint, 1), func(u, v float64) Color { return s.weighed(s.pixel(u, v)) })
	}
	var sum Color
	for i := range taps * taps {
		across, down := float64((float64(i%taps)+0.5)/taps)-0.5, float64((float64(i/taps)+0.5)/taps)-0.5
		sum = sum.plus(s.weighed(s.pixel(u+float64(across*s.footprint), v+float64(down*s.footprint))))
	}
	return sum.scaled(1.0 / (taps * taps))
}

// mix averages a square of the picture that is at most one pixel wide.
func (s *sampler) mix(u, v, side float64, pixel func(u, v float64) Color) Color {
	half := float64(side / 2)
	share := func(x float64) float32 { return float32(min((x+half-math.Floor(x+half))/side, 1)) }
	right, lower := share(u), share(v)
	row := func(v float64) Color {
		if right == 0 {
			return pixel(u-half, v)
		}
		return pixel(u-half, v).scaled(1 - right).plus(pixel(u+half, v).scaled(right))
	}
	if lower == 0 {
		return row(v - half)
	}
	return row(v - half).scaled(1 - lower).plus(row(v + half).scaled(lower))
}

func (s *sampler) weighed(c Color) Color {
	if s.multiplies {
		return c.Premultiplied()
	}
	return c
}

func (s *sampler) pixel(u, v float64) Color {
	x, y := wrapped(int(math.Floor(u)), s.width, s.wrapX), wrapped(int(math.Floor(v)), s.height, s.wrapY)
	if x < 0 || y < 0 {
		return Color{}
	}
	return s.picture.At(s.left+x, s.top+y)
}

// wrapped returns the index below size that stands for any other, or -1 for none.
func wrapped(i, size int, wrap Wrap) int {
	switch {
	case i >= 0 && i < size:
		return i
	case wrap == Clamp:
		return min(max(i, 0), size-1)
	case wrap == Repeat:
		return (i%size + size) % size
	case wrap == MirroredRepeat:
		i = (i%(2*size) + 2*size) % (2 * size)
		return min(i, 2*size-1-i)
	}
	return -1
}

// paint combines a colour of the image, multiplied by a tint, with the target's pixel at an index.
func (r *rasterizer) paint(i int, texel, tint Color) {
	if stencil := &r.mode.Stencil; stencil.Action != StencilKeep {
		if !stencil.SkipsTransparency || texel.A >= 0.5 {
			r.stencil[i] = stencil.Apply(r.stencil[i])
		}
	} else if stencil.Test == 0 || stencil.passes(r.stencil[i]) {
		color := texel.Times(tint)
		if color.A < 1 || r.mode.Blend.Mode != BlendAlpha {
			color = r.mode.Blend.combine(color, colorOf(r.target.Pixels[4*i:]))
		}
		r.store(i, color.bytes())
	}
}

func (r *rasterizer) store(i int, pixel [4]byte) {
	stored := (*[4]byte)(r.target.Pixels[4*i:])
	for channel := 0; r.mode.Masked != 0 && channel < len(pixel); channel++ {
		if r.mode.Masked.Has(channel) {
			pixel[channel] = stored[channel]
		}
	}
	*stored = pixel
}

// combine returns what drawing one colour makes of another.
func (b Blend) combine(over, under Color) Color {
	if b.WhitensTransparency() {
		over = over.plus(White().scaled(1 - over.A))
	}
	switch b.Mode {
	case BlendAlpha:
		return over.plus(under.scaled(1 - over.A))
	case BlendAdd:
		return under.plus(over.Times(Color{1, 1, 1, 0}))
	case BlendSubtract:
		return under.plus(over.Times(Color{-1, -1, -1, 0}))
	case BlendMultiply:
		return over.Times(under)
	case BlendLighten:
		return Color{max(over.R, under.R), max(over.G, under.G), max(over.B, under.B), max(over.A, under.A)}
	case BlendDarken:
		return Color{min(over.R, under.R), min(over.G, under.G), min(over.B, under.B), min(over.A, under.A)}
	case BlendScreen:
		return over.plus(under.Times(White().plus(over.scaled(-1))))
	case BlendScreenLikeLove:
		return over.plus(under.Times(White().plus(over.Straight().scaled(-1))))
	}
	return over
}
