package paint

import (
	"bytes"
	_ "embed"
	"text/template"

	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/internal/gfx"
)

//go:embed draw.kage
var drawSource string

//go:embed wrap.kage
var wrapSource []byte

// A variant is one filling of draw.kage. Choices made before compiling cost nothing for each pixel.
type variant struct {
	// Shape is for shapes with soft edges, and Plain for triangles with no image.
	Shape, Plain bool
	// Filter is "nearest", "linear", "sharp" or "averaged".
	Filter       string
	WrapX, WrapY gfx.Wrap
	// Multiplies has the image's colours multiplied by their alpha, and Tints those of the vertices.
	Multiplies, Tints bool
	// Whitens has what is transparent count as white, and Straightens undoes the multiplying at the end.
	Whitens, Straightens bool
	// Tests and Writes are what is done with the stencil.
	Tests, Writes, SkipsTransparency bool
}

type axis struct{ Name, Wrap string }

// Axes is for the template.
func (v variant) Axes() []axis {
	return []axis{{"x", gfx.WrapNames()[v.WrapX]}, {"y", gfx.WrapNames()[v.WrapY]}}
}

// filterName returns the shader's way to draw so many pixels of an image on so many of the target.
func filterName(sampling gfx.Sampling, imageArea, targetArea float32) string {
	const averagedFrom = 1.5 * 1.5
	switch filter := sampling.FilterFor(imageArea, targetArea); {
	case filter == gfx.Nearest:
		return "nearest"
	case filter == gfx.Linear:
		return "linear"
	case imageArea > targetArea*averagedFrom:
		return "averaged"
	}
	return "sharp"
}

// shaders compiles each variant when it is first needed.
type shaders struct {
	source   *template.Template
	compiled map[variant]*ebiten.Shader
	wrap     *ebiten.Shader
	// err is the first failure to compile.
	err error
}

func newShaders() (*shaders, error) {
	source, err := template.New("draw.kage").Parse(drawSource)
	if err != nil {
		return nil, err
	}
	wrap, err := ebiten.NewShader(wrapSource)
	return &shaders{source: source, compiled: map[variant]*ebiten.Shader{}, wrap: wrap}, err
}

// get returns nil, and sets s.err, for a variant that does not compile.
func (s *shaders) get(v variant) *ebiten.Shader {
	shader := s.compiled[v]
	if shader == nil && s.err == nil {
		var text bytes.Buffer
		if s.err = s.source.Execute(&text, v); s.err == nil {
			shader, s.err = ebiten.NewShader(text.Bytes())
			s.compiled[v] = shader
		}
	}
	return shader
}

func factors(source, target ebiten.BlendFactor, operation ebiten.BlendOperation) ebiten.Blend {
	return ebiten.Blend{
		BlendFactorSourceRGB: source, BlendFactorSourceAlpha: source,
		BlendFactorDestinationRGB: target, BlendFactorDestinationAlpha: target,
		BlendOperationRGB: operation, BlendOperationAlpha: operation,
	}
}

func blendOf(mode gfx.BlendMode) ebiten.Blend {
	const one, zero, add = ebiten.BlendFactorOne, ebiten.BlendFactorZero, ebiten.BlendOperationAdd
	switch mode {
	case gfx.BlendAdd, gfx.BlendSubtract:
		blend := factors(one, one, add)
		if mode == gfx.BlendSubtract {
			blend = factors(one, one, ebiten.BlendOperationReverseSubtract)
		}
		blend.BlendFactorSourceAlpha = zero
		return blend
	case gfx.BlendMultiply:
		blend := factors(ebiten.BlendFactorDestinationColor, zero, add)
		blend.BlendFactorSourceAlpha = ebiten.BlendFactorDestinationAlpha
		return blend
	case gfx.BlendLighten:
		return factors(one, one, ebiten.BlendOperationMax)
	case gfx.BlendDarken:
		return factors(one, one, ebiten.BlendOperationMin)
	case gfx.BlendScreen, gfx.BlendScreenLikeLove:
		blend := factors(one, ebiten.BlendFactorOneMinusSourceColor, add)
		blend.BlendFactorDestinationAlpha = ebiten.BlendFactorOneMinusSourceAlpha
		if mode == gfx.BlendScreenLikeLove {
			blend.BlendFactorSourceRGB = ebiten.BlendFactorSourceAlpha
		}
		return blend
	case gfx.BlendReplace:
		return ebiten.BlendCopy
	}
	return ebiten.BlendSourceOver
}

// stencilBlend returns how to carry out an action on an image that stands for the stencil, which
// Ebitengine does not offer, and the value to draw with.
func stencilBlend(s gfx.Stencil) (blend ebiten.Blend, written float32) {
	const one = ebiten.BlendFactorOne
	switch s.Action {
	case gfx.StencilReplace:
		return ebiten.BlendCopy, float32(s.Value) / 255
	case gfx.StencilDecrement:
		return factors(one, one, ebiten.BlendOperationReverseSubtract), 1.0 / 255
	case gfx.StencilInvert:
		return factors(one, one, ebiten.BlendOperationSubtract), 1
	}
	return ebiten.BlendLighter, 1.0 / 255
}
