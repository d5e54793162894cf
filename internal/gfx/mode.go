package gfx

// A Mode says how what is drawn is combined with what is there. The zero Mode paints over it.
type Mode struct {
	Blend   Blend
	Stencil Stencil
	// Masked has the channels that are left as they are.
	Masked Channels
}

// Channels has a bit for each of red, green, blue and alpha, from the lowest up.
type Channels uint8

// Has reports whether channel 0, 1, 2 or 3 is in the set.
func (c Channels) Has(channel int) bool { return c>>channel&1 != 0 }

// A Blend is a blend mode as LÖVE has them.
type Blend struct {
	Mode BlendMode
	// Premultiplied says that what is drawn has been multiplied by its alpha already.
	Premultiplied bool
}

// A BlendMode is a way to combine two colours.
type BlendMode uint8

// The blend modes.
const (
	BlendAlpha BlendMode = iota
	BlendAdd
	BlendSubtract
	BlendMultiply
	BlendLighten
	BlendDarken
	BlendScreen
	BlendReplace
	// BlendScreenLikeLove darkens what is there by the full colour, however transparent that is.
	BlendScreenLikeLove
)

// BlendModeNames returns what scripts call the modes up to BlendReplace, in their order.
func BlendModeNames() []string {
	return []string{"alpha", "add", "subtract", "multiply", "lighten", "darken", "screen", "replace"}
}

// Tint returns a command's colour as the blend takes it.
func (b Blend) Tint(c Color) Color {
	if b.Premultiplied {
		return c
	}
	return c.Premultiplied()
}

// WhitensTransparency reports whether what is transparent must count as white, so that it has no effect.
func (b Blend) WhitensTransparency() bool {
	return !b.Premultiplied && (b.Mode == BlendMultiply || b.Mode == BlendDarken)
}

// A Stencil says how drawing uses the number from 0 to 255 that the target keeps for each pixel.
type Stencil struct {
	// Action, unless it is StencilKeep, has drawing change those numbers and no colours.
	Action StencilAction
	// Value is what StencilReplace stores.
	Value uint8
	// SkipsTransparency has Action leave out the pixels of an image that are less than half opaque.
	SkipsTransparency bool
	// Test compares a pixel's number with Reference. The pixel is drawn only if that holds.
	Test      Comparison
	Reference uint8
}

// A StencilAction is a change to a pixel's stencil number.
type StencilAction uint8

// The actions.
const (
	StencilKeep StencilAction = iota
	StencilReplace
	StencilIncrement
	StencilDecrement
	StencilIncrementWrap
	StencilDecrementWrap
	StencilInvert
)

// StencilActionNames returns what scripts call the actions from StencilReplace on, in their order.
func StencilActionNames() []string {
	return []string{"replace", "increment", "decrement", "incrementwrap", "decrementwrap", "invert"}
}

// Apply returns what the action makes of a pixel's number.
func (s Stencil) Apply(number uint8) uint8 {
	switch s.Action {
	case StencilReplace:
		return s.Value
	case StencilIncrement:
		return min(number, 254) + 1
	case StencilDecrement:
		return max(number, 1) - 1
	case StencilIncrementWrap:
		return number + 1
	case StencilDecrementWrap:
		return number - 1
	case StencilInvert:
		return ^number
	}
	return number
}

// A Comparison has a bit for each outcome that fails it, so the zero Comparison always holds.
type Comparison uint8

// The outcomes that may fail a comparison.
const (
	FailsLess Comparison = 1 << iota
	FailsEqual
	FailsGreater
)

// ComparisonNames returns what scripts call the comparisons, in their order.
func ComparisonNames() []string {
	return []string{"always", "gequal", "notequal", "greater", "lequal", "equal", "less", "never"}
}

func (s Stencil) passes(number uint8) bool {
	switch {
	case number < s.Reference:
		return s.Test&FailsLess == 0
	case number > s.Reference:
		return s.Test&FailsGreater == 0
	}
	return s.Test&FailsEqual == 0
}
