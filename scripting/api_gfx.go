package scripting

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// graphics is the scratch space of gfx.
type graphics struct{ points []actors.Point }

// A gfxFunction is a function of gfx that returns nothing.
type gfxFunction struct {
	name string
	call func(*vm.Call, *actors.Painter)
}

func (e *Engine) defineGraphics() {
	functions := e.gfxQuestions()
	for _, f := range slices.Concat(gfxState(), e.graphics.shapes(), gfxContent()) {
		functions = append(functions, function{f.name, func(c *vm.Call) int {
			e.m.Spend(callCost)
			f.call(c, e.game.Screen.Painter())
			return 0
		}})
	}
	e.defineLibrary("gfx", append(functions, function{"draw_world", e.luaDrawWorld}))
}

func (e *Engine) gfxQuestions() []function {
	screen := &e.game.Screen
	measure := func(c *vm.Call, text string) (width, height float64) {
		return screen.Painter().MeasureText(text, c.OptNumber(2, screen.Painter().FontSize))
	}
	return []function{
		{"size", func(c *vm.Call) int { return c.Return(vm.Number(screen.Area().W), vm.Number(screen.Area().H)) }},
		{"get_color", func(c *vm.Call) int { return returnColor(c, screen.Painter().Color) }},
		{"get_line_width", func(c *vm.Call) int { return c.Return(vm.Number(screen.Painter().LineWidth)) }},
		{"get_font_size", func(c *vm.Call) int { return c.Return(vm.Number(screen.Painter().FontSize)) }},
		{"text_width", func(c *vm.Call) int {
			width, _ := measure(c, textArg(c))
			return c.Return(vm.Number(width))
		}},
		{"text_height", func(c *vm.Call) int {
			text := ""
			if c.Arg(1) != vm.Nil {
				text = textArg(c)
			}
			_, height := measure(c, text)
			return c.Return(vm.Number(height))
		}},
		{"image_size", func(c *vm.Call) int {
			picture := pictureArg(c)
			return c.Return(vm.Number(picture.Width), vm.Number(picture.Height))
		}},
		{"transform_point", func(c *vm.Call) int {
			p := screen.Painter().Transform.Apply(pointArg(c, 1))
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

func (e *Engine) luaDrawWorld(c *vm.Call) int {
	o := instanceOf(c.Arg(1))
	if o == nil || o.class.Kind != actors.KindWorld {
		expected(c, 1, "world")
	}
	area := e.game.Screen.Area()
	area = actors.Rect{X: c.OptNumber(2, 0), Y: c.OptNumber(3, 0), W: c.OptNumber(4, area.W), H: c.OptNumber(5, area.H)}
	drawn := o.Entity.(*world.World)
	e.m.Spend(callCost + drawn.Scene().Drawables())
	e.checkDepth()
	return c.Return(vm.Bool(drawn.Draw(area)))
}
