package graphics

import (
	"math"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

func (b *gfxAPI) shapes() []gfxFunction {
	return []gfxFunction{
		{"clear", luaClear},
		{"rectangle", func(c *vm.Call, p *gfx.Painter) {
			fill, area, corner := fillArg(c), rectArg(c, 2), c.OptNumber(6, 0)
			p.RoundedRectangle(fill, area, geom.Point{X: corner, Y: c.OptNumber(7, corner)}, SegmentsArg(c, 8))
		}},
		{"circle", func(c *vm.Call, p *gfx.Painter) {
			p.SegmentedEllipse(fillArg(c), PointArg(c, 2), geom.Point{X: c.Number(4), Y: c.Number(4)}, SegmentsArg(c, 5))
		}},
		{"ellipse", func(c *vm.Call, p *gfx.Painter) {
			p.SegmentedEllipse(fillArg(c), PointArg(c, 2), PointArg(c, 4), SegmentsArg(c, 6))
		}},
		{"arc", func(c *vm.Call, p *gfx.Painter) {
			fill, kind, i := fillArg(c), gfx.ArcPie, 2
			if _, named := vm.AsString(c.Arg(2)); named {
				kind, i = gfx.ArcKind(choiceArg(c, 2, "pie", "open", "closed")), 3
			}
			p.SegmentedArc(fill, kind, PointArg(c, i), c.Number(i+2), c.Number(i+3), c.Number(i+4), SegmentsArg(c, i+5))
		}},
		{"line", func(c *vm.Call, p *gfx.Painter) { p.Line(b.pointsArg(c, 1, 2)) }},
		{"polygon", func(c *vm.Call, p *gfx.Painter) { p.Polygon(fillArg(c), b.pointsArg(c, 2, 3)) }},
		{"points", func(c *vm.Call, p *gfx.Painter) {
			dot := func(at geom.Point) {
				half := float64(p.LineWidth / 2)
				p.Rectangle(true, geom.Rect{X: at.X - half, Y: at.Y - half, W: p.LineWidth, H: p.LineWidth}, geom.Point{})
			}
			if !EachListedPoint(c, p, dot) {
				for _, at := range b.pointsArg(c, 1, 0) {
					dot(at)
				}
			}
		}},
	}
}

// luaClear paints over the screen, and replaces what a canvas has, so that it can be made transparent.
func luaClear(c *vm.Call, p *gfx.Painter) {
	var color gfx.Color
	if c.Count() > 0 {
		color = colorArgs(c, 1)
	} else if p.Target() == nil {
		color = p.Background
	}
	if p.Target() == nil {
		p.Clear(color)
	} else {
		p.EraseStencil(0)
		p.Erase(color.Premultiplied())
	}
}

func (b *gfxAPI) content() []gfxFunction {
	return []gfxFunction{
		{"print", func(c *vm.Call, p *gfx.Painter) {
			drawText(c, p, placeArgs(c, p.Transform, 2, 4), math.Inf(1), 0)
		}},
		{"printf", func(c *vm.Call, p *gfx.Painter) {
			limit, align := c.Number(4), gfx.AlignmentAt(optChoiceArg(c, 5, gfx.AlignmentNames()...))
			drawText(c, p, placeArgs(c, p.Transform, 2, 6), limit, align)
		}},
		{"draw", b.luaDraw},
	}
}

// A drawable is a batch or a mesh.
type drawable interface {
	draw(c *vm.Call, b *gfxAPI, at geom.Transform)
}

func (b *gfxAPI) luaDraw(c *vm.Call, p *gfx.Painter) {
	if o := object.InstanceOf(c.Arg(1)); o != nil {
		if d, ok := o.Entity.(drawable); ok {
			b.checkLive(o, "draw")
			d.draw(c, b, placeArgs(c, p.Transform, 2, 4))
			return
		}
	}
	sheet := b.sheetArg(c, 1)
	b.checkNotTarget(c, sheet)
	part, i := partArgs(c, 2, sheet)
	p.Image(sheet, part, placeArgs(c, p.Transform, i, i+2))
}

func (b *gfxAPI) checkNotTarget(c *vm.Call, sheet gfx.Sheet) {
	if target := b.painter().Target(); target != nil && sheet == gfx.Sheet(target) {
		c.Errorf("a canvas cannot be drawn on itself; call gfx.set_canvas() first, or draw it outside its render_to")
	}
}
