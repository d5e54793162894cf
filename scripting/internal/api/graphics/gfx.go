// Package graphics binds drawing.
package graphics

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// Define adds the table gfx.
func Define(rt *object.Runtime) { (&gfxAPI{Runtime: rt}).define() }

type gfxAPI struct {
	*object.Runtime
	scratch scratch
}

// scratch is the scratch space of gfx.
type scratch struct{ points []actors.Point }

// A gfxFunction is a function of gfx that returns nothing.
type gfxFunction struct {
	name string
	call func(*vm.Call, *actors.Painter)
}

func (b *gfxAPI) define() {
	functions := b.gfxQuestions()
	for _, f := range slices.Concat(gfxState(), b.scratch.shapes(), gfxContent()) {
		functions = append(functions, object.Function{Name: f.name, Call: func(c *vm.Call) int {
			b.M.Spend(object.CallCost)
			f.call(c, b.Game.Screen.Painter())
			return 0
		}})
	}
	b.DefineLibrary("gfx", append(functions, object.Function{Name: "draw_world", Call: b.luaDrawWorld}))
}

func (b *gfxAPI) gfxQuestions() []object.Function {
	screen := &b.Game.Screen
	measure := func(c *vm.Call, text string) (width, height float64) {
		return screen.Painter().MeasureText(text, c.OptNumber(2, screen.Painter().FontSize))
	}
	return []object.Function{
		{Name: "size", Call: func(c *vm.Call) int { return c.Return(vm.Number(screen.Area().W), vm.Number(screen.Area().H)) }},
		{Name: "get_color", Call: func(c *vm.Call) int { return returnColor(c, screen.Painter().Color) }},
		{Name: "get_line_width", Call: func(c *vm.Call) int { return c.Return(vm.Number(screen.Painter().LineWidth)) }},
		{Name: "get_font_size", Call: func(c *vm.Call) int { return c.Return(vm.Number(screen.Painter().FontSize)) }},
		{Name: "text_width", Call: func(c *vm.Call) int {
			width, _ := measure(c, textArg(c))
			return c.Return(vm.Number(width))
		}},
		{Name: "text_height", Call: func(c *vm.Call) int {
			text := ""
			if c.Arg(1) != vm.Nil {
				text = textArg(c)
			}
			_, height := measure(c, text)
			return c.Return(vm.Number(height))
		}},
		{Name: "image_size", Call: func(c *vm.Call) int {
			picture := pictureArg(c)
			return c.Return(vm.Number(float64(picture.Width)), vm.Number(float64(picture.Height)))
		}},
		{Name: "transform_point", Call: func(c *vm.Call) int {
			p := screen.Painter().Transform.Apply(PointArg(c, 1))
			return c.Return(vm.Number(p.X), vm.Number(p.Y))
		}},
	}
}

func gfxState() []gfxFunction {
	return []gfxFunction{
		{"set_color", func(c *vm.Call, p *actors.Painter) { p.Color = colorArgs(c) }},
		{"set_background_color", func(c *vm.Call, p *actors.Painter) { p.Background = colorArgs(c) }},
		{"set_line_width", func(c *vm.Call, p *actors.Painter) { p.LineWidth = sizeArg(c, 1) }},
		{"set_font_size", func(c *vm.Call, p *actors.Painter) { p.FontSize = sizeArg(c, 1) }},
		{"set_scissor", func(c *vm.Call, p *actors.Painter) {
			if c.Arg(1) == vm.Nil {
				p.Unscissor()
			} else {
				p.Scissor(rectArg(c, 1))
			}
		}},
		{"push", func(c *vm.Call, p *actors.Painter) {
			if err := p.Push(c.Arg(1) != vm.Nil && choiceArg(c, 1, "transform", "all") == 1); err != nil {
				c.Fail(err)
			}
		}},
		{"pop", func(c *vm.Call, p *actors.Painter) {
			if err := p.Pop(); err != nil {
				c.Fail(err)
			}
		}},
		{"origin", func(_ *vm.Call, p *actors.Painter) { p.Origin() }},
		{"translate", func(c *vm.Call, p *actors.Painter) { p.Transform = p.Transform.Translate(c.Number(1), c.Number(2)) }},
		{"rotate", func(c *vm.Call, p *actors.Painter) { p.Transform = p.Transform.Rotate(c.Number(1)) }},
		{"scale", func(c *vm.Call, p *actors.Painter) {
			p.Transform = p.Transform.Scale(c.Number(1), c.OptNumber(2, c.Number(1)))
		}},
		{"shear", func(c *vm.Call, p *actors.Painter) { p.Transform = p.Transform.Shear(c.Number(1), c.Number(2)) }},
	}
}

func (b *gfxAPI) luaDrawWorld(c *vm.Call) int {
	o := object.InstanceOf(c.Arg(1))
	if o == nil || o.Class.Kind != actors.KindWorld {
		object.Expected(c, 1, "world")
	}
	area := b.Game.Screen.Area()
	area = actors.Rect{X: c.OptNumber(2, 0), Y: c.OptNumber(3, 0), W: c.OptNumber(4, area.W), H: c.OptNumber(5, area.H)}
	drawn := o.Entity.(*world.World)
	b.M.Spend(object.CallCost + drawn.Scene().Drawables())
	b.CheckDepth()
	return c.Return(vm.Bool(drawn.Draw(area)))
}
