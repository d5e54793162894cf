package numbers

import (
	"slices"

	"sandbox/internal/geom"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A curve is a BezierCurve.
type curve struct {
	core.Thing
	points []geom.Point
}

func (b *curve) ExtraBytes() int { return 16 * len(b.points) }

// split returns the control points of the parts before and after t, by de Casteljau's method.
func split(c *vm.Call, points []geom.Point, t float64) (before, after []geom.Point) {
	if len(points) < 2 {
		c.Errorf("Invalid Bezier curve: Not enough control points.")
	}
	c.Machine().Spend(len(points) * len(points))
	after = slices.Clone(points)
	for left := len(after); left > 0; left-- {
		before = append(before, after[0])
		for i := range left - 1 {
			after[i] = after[i].Times(1 - t).Plus(after[i+1].Times(t))
		}
	}
	return before, after
}

// subdivide returns the control points of the curve's halves, halved again that many times.
func subdivide(c *vm.Call, points []geom.Point, depth int, out []geom.Point) []geom.Point {
	const deepest, costOfPoint = 24, 16
	if depth > deepest {
		c.Errorf("Invalid depth: it must be at most %d.", deepest)
	}
	before, after := split(c, points, 0.5)
	if depth <= 0 {
		c.Machine().Spend(costOfPoint * len(points))
		return append(out[:max(len(out)-1, 0)], points...)
	}
	return subdivide(c, after, depth-1, subdivide(c, before, depth-1, out))
}

// index returns the control point that an argument names. It counts from 1, or from the end if negative.
func (b *curve) index(c *vm.Call, i int) int {
	if len(b.points) == 0 {
		c.Errorf("Curve contains no control points.")
	}
	if i > 0 {
		i--
	}
	return (i%len(b.points) + len(b.points)) % len(b.points)
}

func pointArg(c *vm.Call, i int) geom.Point {
	return geom.Point{X: single(c.Number(i)), Y: single(c.Number(i + 1))}
}

func returnPoint(c *vm.Call, p geom.Point) int {
	return core.ReturnNumbers(c, single(p.X), single(p.Y))
}

func openCurve(g *core.Game) []core.Function {
	curves := core.NewType[*curve](g, "BezierCurve")
	curves.Methods(controlPointMethods()).Methods([]core.Method[*curve]{
		{Name: "evaluate", Call: func(c *vm.Call, b *curve) int {
			if t := c.Number(2); t < 0 || t > 1 {
				c.Errorf("Invalid evaluation parameter: must be between 0 and 1")
			}
			_, after := split(c, b.points, c.Number(2))
			return returnPoint(c, after[0])
		}},
		{Name: "getDerivative", Call: func(c *vm.Call, b *curve) int {
			if len(b.points) < 2 {
				c.Errorf("Cannot derive a curve of degree < 1")
			}
			slopes := make([]geom.Point, len(b.points)-1)
			for i := range slopes {
				slopes[i] = b.points[i+1].Minus(b.points[i]).Times(float64(len(slopes)))
			}
			return c.Return(curves.New(&curve{points: slopes}))
		}},
		{Name: "getSegment", Call: func(c *vm.Call, b *curve) int {
			from, to := c.Number(2), c.Number(3)
			if from < 0 || to > 1 {
				c.Errorf("Invalid segment parameters: must be between 0 and 1")
			} else if to <= from {
				c.Errorf("Invalid segment parameters: t1 must be smaller than t2")
			}
			start, _ := split(c, b.points, to)
			_, segment := split(c, start, from/to)
			return c.Return(curves.New(&curve{points: segment}))
		}},
		{Name: "render", Call: func(c *vm.Call, b *curve) int {
			return c.Return(pointList(g, subdivide(c, b.points, c.OptInt(2, 5), nil)...))
		}},
		{Name: "renderSegment", Call: func(c *vm.Call, b *curve) int {
			from, to, all := geom.Unit(c.Number(2)), geom.Unit(c.Number(3)), subdivide(c, b.points, c.OptInt(4, 5), nil)
			if count := float64(len(all)); from != to {
				return c.Return(pointList(g, all[int(min(from, to)*count):int(float64(max(from, to)*count)+0.5)]...))
			}
			return c.Return(pointList(g))
		}},
	})
	return []core.Function{{Name: "newBezierCurve", Call: func(c *vm.Call) int { return c.Return(curves.New(&curve{points: pointsArg(c)})) }}}
}

func controlPointMethods() []core.Method[*curve] {
	move := func(name string, by func(*vm.Call, geom.Transform) geom.Transform) core.Method[*curve] {
		return core.Method[*curve]{Name: name, Call: func(c *vm.Call, b *curve) int {
			t := by(c, geom.Identity())
			c.Machine().Spend(len(b.points))
			for i, p := range b.points {
				b.points[i] = t.Apply(p)
			}
			return 0
		}}
	}
	about := func(c *vm.Call, t geom.Transform) geom.Transform {
		x, y := c.OptNumber(3, 0), c.OptNumber(4, 0)
		return geom.Identity().Translate(x, y).After(t).Translate(-x, -y)
	}
	return []core.Method[*curve]{
		move("translate", func(c *vm.Call, t geom.Transform) geom.Transform { return t.Translate(c.Number(2), c.Number(3)) }),
		move("rotate", func(c *vm.Call, t geom.Transform) geom.Transform { return about(c, t.Rotate(c.Number(2))) }),
		move("scale", func(c *vm.Call, t geom.Transform) geom.Transform { return about(c, t.Scale(c.Number(2), c.Number(2))) }),
		{Name: "getDegree", Call: func(c *vm.Call, b *curve) int { return core.ReturnNumbers(c, len(b.points)-1) }},
		{Name: "getControlPointCount", Call: func(c *vm.Call, b *curve) int { return core.ReturnNumbers(c, len(b.points)) }},
		{Name: "getControlPoint", Call: func(c *vm.Call, b *curve) int { return returnPoint(c, b.points[b.index(c, c.Int(2))]) }},
		{Name: "setControlPoint", Call: func(c *vm.Call, b *curve) int {
			b.points[b.index(c, c.Int(2))] = pointArg(c, 3)
			return 0
		}},
		{Name: "removeControlPoint", Call: func(c *vm.Call, b *curve) int {
			i := b.index(c, c.Int(2))
			b.points = slices.Delete(b.points, i, i+1)
			return 0
		}},
		{Name: "insertControlPoint", Call: func(c *vm.Call, b *curve) int {
			i := len(b.points)
			if wanted := c.OptInt(4, -1); i > 0 && wanted != i+1 {
				i = b.index(c, wanted)
			}
			c.Machine().Charge(16)
			c.Machine().Spend(len(b.points) - i)
			b.points = slices.Insert(b.points, i, pointArg(c, 2))
			return 0
		}},
	}
}
