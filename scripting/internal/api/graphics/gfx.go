// Package graphics binds drawing: the table gfx, and the module sandbox.graphics with its images,
// canvases, fonts, batches and meshes.
package graphics

import (
	"slices"

	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// Define adds the table gfx.
func Define(rt *object.Runtime) {
	b := object.Shared[gfxAPI](rt)
	b.Runtime = rt
	functions := slices.Concat(b.questions(), b.textQuestions())
	for _, f := range slices.Concat(transforms(), b.settings(), b.modes(), b.shapes(), b.content()) {
		functions = append(functions, object.Function{Name: f.name, Call: func(c *vm.Call) int {
			b.M.Spend(object.CallCost)
			f.call(c, b.painter())
			return 0
		}})
	}
	b.DefineLibrary("gfx", append(functions, object.Function{Name: "draw_world", Call: b.luaDrawWorld}))
}

type gfxAPI struct {
	*object.Runtime
	// points is scratch space.
	points  []geom.Point
	classes classes
	// inUse is nil until a script sets a font or a canvas.
	inUse *inUse
}

// A gfxFunction is a function of gfx that returns nothing.
type gfxFunction struct {
	name string
	call func(*vm.Call, *gfx.Painter)
}

func (b *gfxAPI) painter() *gfx.Painter { return b.Game.Screen.Graphics() }

func returnPair(c *vm.Call, x, y float64) int { return c.Return(vm.Number(x), vm.Number(y)) }

func (b *gfxAPI) questions() []object.Function {
	screen := &b.Game.Screen
	return []object.Function{
		{Name: "size", Call: func(c *vm.Call) int { return returnPair(c, screen.Area().W, screen.Area().H) }},
		{Name: "get_color", Call: func(c *vm.Call) int { return returnColor(c, b.painter().Color) }},
		{Name: "get_line_width", Call: func(c *vm.Call) int { return c.Return(vm.Number(b.painter().LineWidth)) }},
		{Name: "get_blend_mode", Call: func(c *vm.Call) int {
			return c.Return(vm.String(gfx.BlendModeNames()[b.painter().Blend.Mode]))
		}},
		{Name: "get_canvas", Call: func(c *vm.Call) int {
			if canvas := b.painter().Target(); canvas != nil {
				return c.Return(valueOfHolder(canvas.Holder))
			}
			return c.Return(vm.Nil)
		}},
		{Name: "image_size", Call: func(c *vm.Call) int {
			width, height := b.sheetArg(c, 1).Size()
			return returnPair(c, float64(width), float64(height))
		}},
		{Name: "transform_point", Call: func(c *vm.Call) int {
			p := b.painter().Transform.Apply(PointArg(c, 1))
			return returnPair(c, p.X, p.Y)
		}},
	}
}

func transforms() []gfxFunction {
	return []gfxFunction{
		{"push", func(c *vm.Call, p *gfx.Painter) {
			if err := p.Push(optChoiceArg(c, 1, "transform", "all") == 1); err != nil {
				c.Fail(err)
			}
		}},
		{"pop", func(c *vm.Call, p *gfx.Painter) {
			if err := p.Pop(); err != nil {
				c.Fail(err)
			}
		}},
		{"origin", func(_ *vm.Call, p *gfx.Painter) { p.Origin() }},
		{"translate", func(c *vm.Call, p *gfx.Painter) { p.Transform = p.Transform.Translate(c.Number(1), c.Number(2)) }},
		{"rotate", func(c *vm.Call, p *gfx.Painter) { p.Transform = p.Transform.Rotate(c.Number(1)) }},
		{"scale", func(c *vm.Call, p *gfx.Painter) {
			p.Transform = p.Transform.Scale(c.Number(1), c.OptNumber(2, c.Number(1)))
		}},
		{"shear", func(c *vm.Call, p *gfx.Painter) { p.Transform = p.Transform.Shear(c.Number(1), c.Number(2)) }},
	}
}

func (b *gfxAPI) settings() []gfxFunction {
	return []gfxFunction{
		{"set_color", func(c *vm.Call, p *gfx.Painter) { p.Color = colorArgs(c, 1) }},
		{"set_background_color", func(c *vm.Call, p *gfx.Painter) { p.Background = colorArgs(c, 1) }},
		{"set_line_width", func(c *vm.Call, p *gfx.Painter) { p.LineWidth = sizeArg(c, 1) }},
		{"set_font_size", func(c *vm.Call, p *gfx.Painter) { p.FontSize = sizeArg(c, 1) }},
		{"set_font", b.luaSetFont},
		{"set_default_filter", func(c *vm.Call, p *gfx.Painter) { setFilter(c, 1, &p.DefaultSampling) }},
		{"set_scissor", func(c *vm.Call, p *gfx.Painter) {
			if c.Arg(1) == vm.Nil {
				p.Unscissor()
			} else {
				p.Scissor(rectArg(c, 1))
			}
		}},
		{"set_canvas", func(c *vm.Call, p *gfx.Painter) {
			if c.Arg(1) == vm.Nil {
				p.SetTarget(nil)
			} else {
				p.SetTarget(b.canvasArg(c, 1))
				b.noteInUse()
			}
		}},
	}
}

func (b *gfxAPI) luaDrawWorld(c *vm.Call) int {
	o := object.InstanceOf(c.Arg(1))
	if o == nil || o.Class.Kind != actors.KindWorld {
		object.Expected(c, 1, "world")
	}
	area := b.painter().Extent()
	area = geom.Rect{X: c.OptNumber(2, 0), Y: c.OptNumber(3, 0), W: c.OptNumber(4, area.W), H: c.OptNumber(5, area.H)}
	drawn := o.Entity.(*world.World)
	b.M.Spend(object.CallCost + drawn.Scene().Drawables())
	b.CheckDepth()
	b.keepInUse(c)
	return c.Return(vm.Bool(drawn.Draw(area)))
}
