package graphics

import (
	"fmt"
	"math"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

func (g *scratch) shapes() []gfxFunction {
	return []gfxFunction{
		{"clear", func(c *vm.Call, p *actors.Painter) {
			if c.Count() == 0 {
				p.Clear(p.Background)
			} else {
				p.Clear(colorArgs(c))
			}
		}},
		{"rectangle", func(c *vm.Call, p *actors.Painter) {
			fill, area, corner := fillArg(c), rectArg(c, 2), c.OptNumber(6, 0)
			p.Rectangle(fill, area, actors.Point{X: corner, Y: c.OptNumber(7, corner)})
		}},
		{"circle", func(c *vm.Call, p *actors.Painter) {
			g.ellipse(p, fillArg(c), PointArg(c, 2), actors.Point{X: c.Number(4), Y: c.Number(4)}, c.OptInt(5, 0))
		}},
		{"ellipse", func(c *vm.Call, p *actors.Painter) {
			g.ellipse(p, fillArg(c), PointArg(c, 2), PointArg(c, 4), c.OptInt(6, 0))
		}},
		{"arc", func(c *vm.Call, p *actors.Painter) {
			fill, kind, i := fillArg(c), actors.ArcPie, 2
			if _, named := vm.AsString(c.Arg(2)); named {
				kind, i = actors.ArcKind(choiceArg(c, 2, "pie", "open", "closed")), 3
			}
			p.Arc(fill, kind, PointArg(c, i), c.Number(i+2), c.Number(i+3), c.Number(i+4))
		}},
		{"line", func(c *vm.Call, p *actors.Painter) { p.Line(g.pointsArg(c, 1, 2)) }},
		{"polygon", func(c *vm.Call, p *actors.Painter) { p.Polygon(fillArg(c), g.pointsArg(c, 2, 3)) }},
		{"points", func(c *vm.Call, p *actors.Painter) {
			size := p.LineWidth
			for _, at := range g.pointsArg(c, 1, 0) {
				p.Rectangle(true, actors.Rect{X: at.X - size/2, Y: at.Y - size/2, W: size, H: size}, actors.Point{})
			}
		}},
	}
}

func gfxContent() []gfxFunction {
	return []gfxFunction{
		{"print", func(c *vm.Call, p *actors.Painter) {
			drawText(c, p, placeArgs(c, p.Transform, 2, 4), math.Inf(1), 0)
		}},
		{"printf", func(c *vm.Call, p *actors.Painter) {
			limit, align := c.Number(4), 0.0
			if c.Arg(5) != vm.Nil {
				align = float64(choiceArg(c, 5, "left", "center", "right")) / 2
			}
			drawText(c, p, placeArgs(c, p.Transform, 2, 6), limit, align)
		}},
		{"draw", func(c *vm.Call, p *actors.Painter) {
			picture, i := pictureArg(c), 2
			part := actors.Rect{W: float64(picture.Width), H: float64(picture.Height)}
			if _, ok := vm.AsTable(c.Arg(2)); ok {
				part, i = partArg(c, part), 3
			}
			p.Image(picture, part, placeArgs(c, p.Transform, i, i+2))
		}},
	}
}

// drawText draws the first argument: a string, or LÖVE's {color, text, color, text, ...}.
func drawText(c *vm.Call, p *actors.Painter, at actors.Transform, limit, align float64) {
	list, isList := object.PlainTable(c.Arg(1))
	if !isList {
		p.Text(textArg(c), at, limit, align)
		return
	}
	var spans []actors.Span
	color := actors.NewColor(1, 1, 1, 1)
	for i := 1; i <= max(list.Len(), 1); i++ {
		c.Machine().Spend(object.CallCost)
		item := list.GetInt(i)
		switch vm.TypeName(item) {
		case "string", "number":
			text := c.Machine().ToString(item)
			c.Machine().Spend(len(text))
			spans = append(spans, actors.Span{Text: text, Color: color})
		default:
			t, ok := ColorTableOf(item)
			if !ok {
				c.ArgError(1, fmt.Sprintf("string or {color, text, ...} expected, got a table whose [%d] is %s", i, object.Describe(item)))
			}
			color = t.Color()
		}
	}
	p.Spans(spans, at, limit, align)
}

// ellipse draws a regular polygon if it is given few enough segments for the corners to show.
func (g *scratch) ellipse(p *actors.Painter, fill bool, center, radii actors.Point, segments int) {
	const round = 32
	if segments < 3 || segments >= round {
		p.Ellipse(fill, center, radii)
		return
	}
	g.points = g.points[:0]
	for i := range segments {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(segments))
		g.points = append(g.points, actors.Point{X: center.X + radii.X*cos, Y: center.Y + radii.Y*sin})
	}
	p.Polygon(fill, g.points)
}
