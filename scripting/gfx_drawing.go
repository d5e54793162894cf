package scripting

import (
	"math"

	"sandbox/actors"
	"sandbox/scripting/internal/vm"
)

func (g *graphics) shapes() []gfxFunction {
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
			g.ellipse(p, fillArg(c), pointArg(c, 2), actors.Point{X: c.Number(4), Y: c.Number(4)}, c.OptInt(5, 0))
		}},
		{"ellipse", func(c *vm.Call, p *actors.Painter) {
			g.ellipse(p, fillArg(c), pointArg(c, 2), pointArg(c, 4), c.OptInt(6, 0))
		}},
		{"arc", func(c *vm.Call, p *actors.Painter) {
			fill, kind, i := fillArg(c), actors.ArcPie, 2
			if _, named := c.Arg(2).(vm.String); named {
				kind, i = actors.ArcKind(choiceArg(c, 2, "pie", "open", "closed")), 3
			}
			p.Arc(fill, kind, pointArg(c, i), c.Number(i+2), c.Number(i+3), c.Number(i+4))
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
			p.Text(textArg(c), placeArgs(c, p.Transform, 2, 4), math.Inf(1), 0)
		}},
		{"printf", func(c *vm.Call, p *actors.Painter) {
			text, limit, align := textArg(c), c.Number(4), 0.0
			if c.Arg(5) != vm.Nil {
				align = float64(choiceArg(c, 5, "left", "center", "right")) / 2
			}
			p.Text(text, placeArgs(c, p.Transform, 2, 6), limit, align)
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

// ellipse draws a regular polygon if it is given few enough segments for the corners to show.
func (g *graphics) ellipse(p *actors.Painter, fill bool, center, radii actors.Point, segments int) {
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
