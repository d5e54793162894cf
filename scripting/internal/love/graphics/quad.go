package graphics

import (
	"sandbox/internal/geom"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A quad is a Quad.
type quad struct {
	core.Thing
	quadArea
	layer int
}

// A quadArea is a part of a texture, which is taken to have a size of reference whatever its own.
type quadArea struct {
	viewport  geom.Rect
	reference geom.Point
}

// on returns the pixels of a texture that the quad has, and the transform that gives them the quad's size.
func (q *quadArea) on(t *texture, at geom.Transform) (geom.Rect, geom.Transform) {
	size := t.pixelSize()
	if size == q.reference {
		return q.viewport, at
	}
	across, down, v := size.X/q.reference.X, size.Y/q.reference.Y, q.viewport
	return geom.Rect{X: v.X * across, Y: v.Y * down, W: v.W * across, H: v.H * down}, at.Scale(1/across, 1/down)
}

func (m *module) openQuads() []core.Function {
	m.types.quad = core.NewType[*quad](m.Game, "Quad").Methods([]core.Method[*quad]{
		setter("setViewport", func(c *vm.Call, q *quad) {
			if q.viewport = rectArg(c, 2); c.Arg(6) != vm.Nil {
				q.reference = pointArg(c, 6)
			}
		}),
		{Name: "getViewport", Call: func(c *vm.Call, q *quad) int {
			return core.ReturnNumbers(c, q.viewport.X, q.viewport.Y, q.viewport.W, q.viewport.H)
		}},
		{Name: "getTextureDimensions", Call: func(c *vm.Call, q *quad) int { return core.ReturnNumbers(c, q.reference.X, q.reference.Y) }},
		setter("setLayer", func(c *vm.Call, q *quad) { q.layer = c.Int(2) }),
		getter("getLayer", func(q *quad) int { return q.layer }),
	})
	return []core.Function{{Name: "newQuad", Call: m.newQuad}}
}

// newQuad takes a viewport, perhaps a layer, and then a texture or a size.
func (m *module) newQuad(c *vm.Call) int {
	q, i := &quad{quadArea: quadArea{viewport: rectArg(c, 1)}, layer: 1}, 5
	if _, layerFirst := core.As[*texture](c.Arg(6)); layerFirst || c.Arg(7) != vm.Nil {
		if _, isNumber := vm.ToNumber(c.Arg(5)); isNumber {
			q.layer, i = c.Int(5), 6
		}
	}
	if t, ok := core.As[*texture](c.Arg(i)); ok {
		q.reference = t.whole().reference
	} else {
		q.reference = pointArg(c, i)
	}
	return c.Return(m.types.quad.New(q))
}
