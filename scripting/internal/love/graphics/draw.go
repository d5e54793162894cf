package graphics

import (
	"math"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/numbers"
	"sandbox/scripting/internal/lua/vm"
)

// A drawable is any object of LÖVE's type Drawable.
type drawable interface {
	draw(c *vm.Call, m *module, at geom.Transform)
}

func (m *module) placeArgs(c *vm.Call, i int) geom.Transform {
	return m.painter.Transform.After(numbers.PlacementArg(c, i))
}

// optQuadArg returns an argument that is a Quad, or else nil. A nil where a quad would go is an error.
func optQuadArg(c *vm.Call, i int) *quad {
	q, isQuad := core.As[*quad](c.Arg(i))
	if !isQuad && c.Arg(i) == vm.Nil && c.Arg(i+1) != vm.Nil {
		c.TypeError(i, "Quad")
	}
	return q
}

func (m *module) drawFunctions() []core.Function {
	return []core.Function{
		m.drawing("draw", func(c *vm.Call) {
			if q := optQuadArg(c, 2); q != nil {
				t := core.Arg[*texture](c, 1, "Texture")
				part, at := q.on(t, m.placeArgs(c, 3))
				m.painter.Image(m.sheetOf(c, t), part, at)
			} else {
				core.Arg[drawable](c, 1, "Drawable").draw(c, m, m.placeArgs(c, 2))
			}
		}),
		m.drawing("drawInstanced", func(c *vm.Call) {
			drawn, at := core.Arg[*mesh](c, 1, "Mesh"), m.placeArgs(c, 3)
			for range c.Int(2) {
				drawn.draw(c, m, at)
			}
		}),
		m.drawing("print", func(c *vm.Call) {
			spans := m.spansArg(c, 1)
			font, i := m.fontArg(c, 2)
			m.write(font, spans, m.placeArgs(c, i), math.Inf(1), 0)
		}),
		m.drawing("printf", m.printf),
	}
}

// sheetOf returns a texture, which may be nil, as the painter takes it.
func (m *module) sheetOf(c *vm.Call, t *texture) gfx.Sheet {
	switch {
	case t == nil:
		return nil
	case !t.readable:
		c.Errorf("Textures with non-readable formats cannot be drawn.")
	case m.isActive(t):
		c.Errorf("Cannot render a Canvas to itself!")
	}
	return t.Texture
}

// fontArg returns an optional Font, or else the current one, and the index of the next argument.
func (m *module) fontArg(c *vm.Call, i int) (*font, int) {
	if f, ok := core.As[*font](c.Arg(i)); ok {
		return f, i + 1
	}
	return m.currentFont(), i
}

func (m *module) printf(c *vm.Call) {
	spans := m.spansArg(c, 1)
	font, i := m.fontArg(c, 2)
	at, align := m.painter.Transform, 0.0
	if t, ok := core.As[*numbers.Transform](c.Arg(i)); ok {
		at, i = at.After(t.Flat()), i+1
	} else {
		scale := c.OptNumber(i+5, 1)
		at = at.Translate(c.Number(i), c.Number(i+1)).Rotate(c.OptNumber(i+4, 0)).Scale(scale, c.OptNumber(i+6, scale)).
			Shear(c.OptNumber(i+9, 0), c.OptNumber(i+10, 0)).Translate(-c.OptNumber(i+7, 0), -c.OptNumber(i+8, 0))
		i += 2
	}
	limit := c.Number(i)
	if c.Arg(i+1) != vm.Nil {
		align = alignmentArg(c, i+1)
	}
	m.write(font, spans, at, max(limit, 0), align)
}

func (m *module) write(f *font, spans []gfx.Span, at geom.Transform, limit float64, align gfx.Alignment) {
	m.painter.SetFont(f.Font)
	m.painter.Spans(spans, at, limit, align)
}
