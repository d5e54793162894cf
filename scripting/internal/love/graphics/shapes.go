package graphics

import (
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	shared "sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// drawing returns a function that draws.
func (m *module) drawing(name string, draw func(*vm.Call)) core.Function {
	const cost = 8
	return core.Function{Name: name, Call: func(c *vm.Call) int {
		m.M.Spend(cost)
		m.stats.inFrame.draws++
		draw(c)
		return 0
	}}
}

func fillArg(c *vm.Call) bool { return nameArg(c, 1, "draw mode", "line", "fill") == "fill" }

func (m *module) shapeFunctions() []core.Function {
	p := &m.painter
	return []core.Function{
		procedure("clear", m.clear),
		m.drawing("rectangle", func(c *vm.Call) {
			fill, area, corner := fillArg(c), rectArg(c, 2), c.OptNumber(6, 0)
			p.RoundedRectangle(fill, area, geom.Point{X: corner, Y: c.OptNumber(7, corner)}, shared.SegmentsArg(c, 8))
		}),
		m.drawing("circle", func(c *vm.Call) {
			p.SegmentedEllipse(fillArg(c), pointArg(c, 2), geom.Point{X: c.Number(4), Y: c.Number(4)}, shared.SegmentsArg(c, 5))
		}),
		m.drawing("ellipse", func(c *vm.Call) {
			fill, center, across := fillArg(c), pointArg(c, 2), c.Number(4)
			p.SegmentedEllipse(fill, center, geom.Point{X: across, Y: c.OptNumber(5, across)}, shared.SegmentsArg(c, 6))
		}),
		m.drawing("arc", func(c *vm.Call) {
			fill, kind, i := fillArg(c), gfx.ArcPie, 2
			if _, named := vm.AsString(c.Arg(2)); named {
				kind, i = gfx.ArcKind(choiceArg(c, 2, "arc mode", "open closed pie", []string{"pie", "open", "closed"})), 3
			}
			p.SegmentedArc(fill, kind, pointArg(c, i), c.Number(i+2), c.Number(i+3), c.Number(i+4), shared.SegmentsArg(c, i+5))
		}),
		m.drawing("line", func(c *vm.Call) {
			if c.Count() == 0 {
				c.TypeError(1, "table or number")
			}
			if m.readPoints(c, 1, "."); len(m.points) < 2 {
				c.Errorf("Need at least two vertices to draw a line.")
			}
			p.Line(m.points)
		}),
		m.drawing("polygon", func(c *vm.Call) {
			fill := fillArg(c)
			if m.readPoints(c, 2, ""); len(m.points) < 3 {
				c.Errorf("Need at least three vertices to draw a polygon")
			}
			p.Polygon(fill, m.points)
		}),
		m.drawing("points", func(c *vm.Call) {
			if !shared.EachListedPoint(c, p, func(at geom.Point) { p.Dots([]geom.Point{at}, m.pointSize) }) {
				m.readPoints(c, 1, "")
				p.Dots(m.points, m.pointSize)
			}
		}),
	}
}

// readPoints fills m.points from the arguments or a list. Only one of LÖVE's errors ends with a full stop.
func (m *module) readPoints(c *vm.Call, from int, stop string) {
	if m.numbers, m.points = core.NumbersArg(c, from, m.numbers[:0]), m.points[:0]; len(m.numbers)%2 != 0 {
		c.Errorf("Number of vertex components must be a multiple of two%s", stop)
	}
	for i := 0; i < len(m.numbers); i += 2 {
		m.points = append(m.points, geom.Point{X: m.numbers[i], Y: m.numbers[i+1]})
	}
}

// clear takes one colour, a list for each canvas, or whether to clear the colour; and then the stencil's part.
func (m *module) clear(c *vm.Call) {
	var colors []gfx.Color
	next := 1
	for ; ; next++ {
		list, ok := vm.AsTable(c.Arg(next))
		if !ok {
			break
		}
		colors = append(colors, colorOf(partsIn(c, next, list)))
	}
	if wanted, isSwitch := vm.AsBool(c.Arg(1)); isSwitch || c.Arg(1) == vm.Nil {
		if next = 2; wanted || !isSwitch {
			colors = append(colors, gfx.Color{})
		}
	} else if next == 1 {
		colors, next = append(colors, colorOf(partsArg(c, 1))), 5
	}
	p := &m.painter
	m.eraseStencil(c.Arg(next), c.Arg(next) != vm.False)
	for i := len(m.canvases) - 1; i >= 0; i-- {
		if p.SetTarget(m.canvases[i].Texture); len(colors) == 1 || i < len(colors) {
			p.Erase(colors[min(i, len(colors)-1)])
		}
	}
	if len(m.canvases) == 0 && len(colors) > 0 {
		m.captures.hasBegun = true
		p.Erase(colors[0])
	}
}
