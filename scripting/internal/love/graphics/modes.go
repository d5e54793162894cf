package graphics

import (
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	shared "sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) modeFunctions() []core.Function {
	p := &m.painter
	return []core.Function{
		procedure("setBlendMode", m.setBlendMode),
		{Name: "getBlendMode", Call: func(c *vm.Call) int {
			alpha := "alphamultiply"
			if p.Blend.Premultiplied {
				alpha = "premultiplied"
			}
			return c.Return(vm.String(append(gfx.BlendModeNames(), "screen")[p.Blend.Mode]), vm.String(alpha))
		}},
		procedure("setColorMask", func(c *vm.Call) {
			if p.Masked = 0; c.Count() > 1 || c.Arg(1) != vm.Nil {
				p.Masked = shared.MaskArgs(c)
			}
		}),
		{Name: "getColorMask", Call: func(c *vm.Call) int {
			for channel := range 4 {
				c.Push(vm.Bool(!p.Masked.Has(channel)))
			}
			return 4
		}},
		procedure("setScissor", func(c *vm.Call) {
			if c.Count() == 0 || c.Count() == 4 && c.Arg(1) == vm.Nil {
				p.Unscissor()
			} else {
				p.Scissor(scissorArgs(c))
			}
		}),
		procedure("intersectScissor", func(c *vm.Call) {
			current, isSet := p.Scissored()
			if !isSet {
				current = geom.Rect{W: 1 << 31, H: 1 << 31}
			}
			p.Scissor(current.Intersect(scissorArgs(c)))
		}),
		{Name: "getScissor", Call: func(c *vm.Call) int {
			if area, isSet := p.Scissored(); isSet {
				return core.ReturnNumbers(c, area.X, area.Y, area.W, area.H)
			}
			return 0
		}},
		procedure("stencil", m.stencil),
		procedure("setStencilTest", func(c *vm.Call) {
			if c.Arg(1) == vm.Nil {
				p.Stencil.Test, p.Stencil.Reference = 0, 0
			} else {
				p.Stencil.Test, p.Stencil.Reference = comparisonArg(c, 1), stencilNumber(c.Int(2))
			}
		}),
		{Name: "getStencilTest", Call: func(c *vm.Call) int {
			return c.Return(vm.String(gfx.ComparisonNames()[p.Stencil.Test]), vm.Number(float64(p.Stencil.Reference)))
		}},
	}
}

func stencilNumber(n int) uint8 { return uint8(min(max(n, 0), 255)) }

func scissorArgs(c *vm.Call) geom.Rect {
	area := geom.Rect{X: float64(c.Int(1)), Y: float64(c.Int(2)), W: float64(c.Int(3)), H: float64(c.Int(4))}
	if area.W < 0 || area.H < 0 {
		c.Errorf("Can't set scissor with negative width and/or height.")
	}
	return area
}

func (m *module) setBlendMode(c *vm.Call) {
	name, blend := c.String(1), gfx.Blend{Mode: gfx.BlendReplace, Premultiplied: true}
	if name != "none" {
		blend.Mode = gfx.BlendMode(choiceArg(c, 1, "blend mode", "alpha add subtract multiply lighten darken screen replace none", gfx.BlendModeNames()))
		blend.Premultiplied = c.Arg(2) != vm.Nil && nameArg(c, 2, "blend alpha mode", "alphamultiply", "premultiplied") == "premultiplied"
	}
	if !blend.Premultiplied && (blend.Mode == gfx.BlendMultiply || blend.Mode == gfx.BlendLighten || blend.Mode == gfx.BlendDarken) {
		c.Errorf("The '%s' blend mode must be used with premultiplied alpha.", name)
	}
	if blend == (gfx.Blend{Mode: gfx.BlendScreen}) {
		blend.Mode = gfx.BlendScreenLikeLove
	}
	m.painter.Blend = blend
}

func (m *module) stencil(c *vm.Call) {
	p, draw, action := &m.painter, c.Function(1), gfx.StencilReplace
	if c.Arg(2) != vm.Nil {
		const names = "replace increment decrement incrementwrap decrementwrap invert"
		action += gfx.StencilAction(choiceArg(c, 2, "stencil draw action", names, gfx.StencilActionNames()))
	}
	value := stencilNumber(c.OptInt(3, 1))
	if len(m.canvases) > 0 && !m.hasStencil {
		c.Errorf("Drawing to the stencil buffer with a Canvas active requires either stencil=true or a custom stencil-type Canvas to be used, in setCanvas.")
	}
	m.eraseStencil(c.Arg(4), !vm.Truthy(c.Arg(4)))
	defer func() { p.Stencil.Action, p.Stencil.Value = gfx.StencilKeep, 0 }()
	p.Stencil.Action, p.Stencil.Value = action, value
	m.M.Call(draw.Value())
}

// eraseStencil sets the stencil to a value if that is a number, and otherwise to 0 if told to.
func (m *module) eraseStencil(value vm.Value, otherwise bool) {
	if n, isNumber := vm.AsNumber(value); isNumber || otherwise {
		m.painter.EraseStencil(uint8(255 * geom.Unit(n/255)))
	}
}

// depthFunctions are for 3D, which needs shaders. Only culling has an effect without them.
func (m *module) depthFunctions() []core.Function {
	return []core.Function{
		procedure("setDepthMode", func(c *vm.Call) {
			if m.depthTest, m.writesDepth = 0, false; c.Arg(1) != vm.Nil || c.Arg(2) != vm.Nil {
				m.depthTest, m.writesDepth = comparisonArg(c, 1), core.BoolArg(c, 2)
				m.Game.Game.Screen.Requests.Notify("The game uses a depth test, which is not applied")
			}
		}),
		{Name: "getDepthMode", Call: func(c *vm.Call) int {
			return c.Return(vm.String(gfx.ComparisonNames()[m.depthTest]), vm.Bool(m.writesDepth))
		}},
		procedure("setMeshCullMode", func(c *vm.Call) { m.cullMode = nameArg(c, 1, "cull mode", "none", "back", "front") }),
		{Name: "getMeshCullMode", Call: func(c *vm.Call) int { return c.Return(vm.String(m.cullMode)) }},
		procedure("setFrontFaceWinding", func(c *vm.Call) { m.frontFace = nameArg(c, 1, "vertex winding", "cw", "ccw") }),
		{Name: "getFrontFaceWinding", Call: func(c *vm.Call) int { return c.Return(vm.String(m.frontFace)) }},
		procedure("setWireframe", func(c *vm.Call) {
			if m.wireframe = core.BoolArg(c, 1); m.wireframe {
				m.Game.Game.Screen.Requests.Notify("The game asks for wireframes, which are not drawn")
			}
		}),
		{Name: "isWireframe", Call: func(c *vm.Call) int { return c.Return(vm.Bool(m.wireframe)) }},
	}
}

// culled returns what [gfx.Mesh] calls the cull mode.
func (m *module) culled() int {
	switch {
	case m.cullMode == "none":
		return 0
	case (m.cullMode == "front") == (m.frontFace == "cw"):
		return 1
	}
	return -1
}
