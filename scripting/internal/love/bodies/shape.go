package bodies

import (
	"slices"

	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

type shape struct {
	core.Thing
	inner physics.Shape
}

func (s *shape) ExtraBytes() int { return physics.ShapeBytes(s.inner) }

// The kinds of shape, as Box2D numbers them.
const (
	circleKind = iota
	edgeKind
	polygonKind
	chainKind
)

func giveShapeType(c *vm.Call, s physics.Shape) int {
	return c.Return(vm.String([...]string{"circle", "edge", "polygon", "chain"}[s.GetType()]))
}

func (m *module) newShape(inner physics.Shape) *shape {
	s := &shape{inner: inner}
	m.shapes[inner.GetType()].New(s)
	return s
}

// defineShape makes a type that has the methods of Shape.
func defineShape[S physics.Shape](m *module, kind int, name string) binder[*shape, S] {
	m.shapes[kind] = core.NewType[*shape](m.Game, name, "Shape")
	b := binder[*shape, S]{m, m.shapes[kind], func(c *vm.Call, s *shape) S {
		inner, ok := s.inner.(S)
		if !ok {
			object.Expected(c, 1, name)
		}
		return inner
	}}
	placeArg := func(c *vm.Call, i int) physics.Transform { return physics.Placed(m.pointArg(c, i), c.Number(i+2)) }
	b.number("Radius", length, S.GetRadius, nil)
	b.query("getType", func(c *vm.Call, s S) int { return giveShapeType(c, s) })
	b.query("getChildCount", func(c *vm.Call, s S) int { return core.ReturnNumbers(c, s.GetChildCount()) })
	b.query("testPoint", func(c *vm.Call, s S) int { return c.Return(vm.Bool(s.TestPoint(placeArg(c, 2), m.pointArg(c, 5)))) })
	b.query("rayCast", func(c *vm.Call, s S) int { return m.castAt(c, s, placeArg(c, 7), 10) })
	b.query("computeMass", func(c *vm.Call, s S) int { return m.giveMass(c, physics.Mass(s, c.Number(2)), area) })
	b.query("computeAABB", func(c *vm.Call, s S) int {
		var bounds physics.Bounds
		s.ComputeAABB(&bounds, placeArg(c, 2), c.OptInt(5, 1)-1)
		return m.giveBounds(c, s, bounds)
	})
	return b
}

func (m *module) giveBounds(c *vm.Call, s physics.Shape, bounds physics.Bounds) int {
	bounds = physics.MendBounds(s, bounds)
	return m.givePoints(c, bounds.LowerBound, bounds.UpperBound)
}

// castAt is the rayCast of a shape or a fixture. The child's number is the argument at childArg.
func (m *module) castAt(c *vm.Call, s physics.Shape, at physics.Transform, childArg int) int {
	fraction, normal, hit := physics.CastAtShape(s, c.OptInt(childArg, 1)-1, at, m.pointArg(c, 2), m.pointArg(c, 4), c.Number(6))
	if !hit {
		return 0
	}
	return m.give(c, plain, normal.X, normal.Y, fraction)
}

// pointsArg returns the points whose numbers are the arguments from one on, or are in a list there.
func (m *module) pointsArg(c *vm.Call, from int) (points []physics.Vec) {
	numbers := core.NumbersArg(c, from, nil)
	if len(numbers)%2 != 0 {
		c.Errorf("Number of vertex components must be a multiple of two.")
	}
	for pair := range slices.Chunk(numbers, 2) {
		points = append(points, physics.Vec{X: pair[0] / m.meter, Y: pair[1] / m.meter})
	}
	return points
}

// addNeighbour adds the getter and setter of a vertex beyond one end of an edge or a chain.
func addNeighbour[S physics.Shape](b binder[*shape, S], name string, find func(S) (vertex *physics.Vec, has *bool)) {
	b.query("get"+name, func(c *vm.Call, s S) int {
		if vertex, has := find(s); *has {
			return b.givePoints(c, *vertex)
		}
		return 0
	})
	b.action("set"+name, func(c *vm.Call, s S) {
		vertex, has := find(s)
		if *has = c.Arg(2) != vm.Nil; *has {
			*vertex = b.pointArg(c, 2)
		}
	})
}
