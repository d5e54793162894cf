package graphics

import (
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/lua/vm"
)

func (b *gfxAPI) modes() []gfxFunction {
	return []gfxFunction{
		{"set_blend_mode", func(c *vm.Call, p *gfx.Painter) {
			p.Blend = gfx.Blend{
				Mode:          gfx.BlendMode(optChoiceArg(c, 1, gfx.BlendModeNames()...)),
				Premultiplied: optChoiceArg(c, 2, "alphamultiply", "premultiplied") == 1,
			}
		}},
		{"set_color_mask", func(c *vm.Call, p *gfx.Painter) { p.Masked = MaskArgs(c) }},
		{"set_stencil_test", func(c *vm.Call, p *gfx.Painter) {
			p.Stencil.Test, p.Stencil.Reference = gfx.Comparison(optChoiceArg(c, 1, gfx.ComparisonNames()...)), stencilNumberArg(c, 2, 0)
		}},
		{"stencil", func(c *vm.Call, p *gfx.Painter) {
			draw, action := b.CallableArg(c, 1), gfx.StencilReplace+gfx.StencilAction(optChoiceArg(c, 2, gfx.StencilActionNames()...))
			writing := gfx.Stencil{Action: action, Value: stencilNumberArg(c, 3, 1), SkipsTransparency: true}
			if !vm.Truthy(c.Arg(4)) {
				p.EraseStencil(0)
			}
			defer func(before gfx.Stencil) { p.Stencil = before }(p.Stencil)
			p.Stencil = writing
			b.M.Call(draw)
		}},
	}
}

// MaskArgs reads whether red, green, blue and alpha may be drawn. With no arguments all may.
func MaskArgs(c *vm.Call) (masked gfx.Channels) {
	for i := 0; i < 4 && c.Count() > 0; i++ {
		allowed, ok := vm.AsBool(c.Arg(i + 1))
		if !ok {
			c.TypeError(i+1, "boolean")
		}
		if !allowed {
			masked |= 1 << i
		}
	}
	return masked
}

func stencilNumberArg(c *vm.Call, i int, fallback uint8) uint8 {
	if c.Arg(i) == vm.Nil {
		return fallback
	}
	return uint8(wholeArg(c, i, 0, 255))
}
