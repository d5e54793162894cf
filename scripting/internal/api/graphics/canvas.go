package graphics

import (
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

func (b *gfxAPI) luaNewCanvas(c *vm.Call) int {
	width, height := b.Game.Screen.Size()
	if c.Count() == 0 {
		b.reserve(width, height)
	} else {
		width, height = b.sizeArgs(c)
	}
	return c.Return(b.newTexture(gfx.NewCanvas(width, height, b.painter().DefaultSampling, false), b.classes.canvas))
}

func (b *gfxAPI) canvasArg(c *vm.Call, i int) *gfx.Texture {
	t := payloadArg[*texture](b, c, i, "canvas").texture
	if !t.IsCanvas() {
		object.Expected(c, i, "canvas")
	}
	return t
}

func (b *gfxAPI) canvasMethods() []method[*texture] {
	return append(textureMethods(), method[*texture]{"render_to", func(c *vm.Call, t *texture) int {
		draw, args, p := b.CallableArg(c, 2), c.Args(3), b.painter()
		b.keepInUse(c)
		defer p.Restore(p.Onto(t.texture))
		b.M.Call(draw, args...)
		return 0
	}})
}
