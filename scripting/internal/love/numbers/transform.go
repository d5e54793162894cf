package numbers

import (
	"sandbox/internal/geom"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A Transform is LÖVE's object of that name.
type Transform struct {
	core.Thing
	matrix matrix
}

// Flat returns what the transform does to the plane.
func (t *Transform) Flat() geom.Transform {
	m := &t.matrix
	return geom.Transform{A: m[0][0], B: m[0][1], X: m[0][3], C: m[1][0], D: m[1][1], Y: m[1][3]}
}

// PlacementArg reads a Transform, or x, y, angle, sx, sy, ox, oy, kx and ky, from an argument on.
func PlacementArg(c *vm.Call, i int) geom.Transform {
	if t, ok := core.As[*Transform](c.Arg(i)); ok {
		return t.Flat()
	}
	t := geom.Identity().Translate(c.OptNumber(i, 0), c.OptNumber(i+1, 0))
	if c.Count() <= i+1 {
		return t
	}
	scale := c.OptNumber(i+3, 1)
	return t.Rotate(c.OptNumber(i+2, 0)).Scale(scale, c.OptNumber(i+4, scale)).
		Shear(c.OptNumber(i+7, 0), c.OptNumber(i+8, 0)).Translate(-c.OptNumber(i+5, 0), -c.OptNumber(i+6, 0))
}

func openTransform(g *core.Game) []core.Function {
	transforms := core.NewType[*Transform](g, "Transform")
	set := func(name string, to func(*vm.Call, matrix) matrix) core.Method[*Transform] {
		return core.Method[*Transform]{Name: name, Call: func(c *vm.Call, t *Transform) int {
			t.matrix = to(c, t.matrix)
			return c.Return(c.Arg(1))
		}}
	}
	then := func(name string, step func(*vm.Call, geom.Transform) geom.Transform) core.Method[*Transform] {
		return set(name, func(c *vm.Call, m matrix) matrix { return m.times(matrixOf(step(c, geom.Identity()))) })
	}
	transforms.Methods([]core.Method[*Transform]{
		then("translate", func(c *vm.Call, t geom.Transform) geom.Transform { return t.Translate(c.Number(2), c.Number(3)) }),
		then("rotate", func(c *vm.Call, t geom.Transform) geom.Transform { return t.Rotate(c.Number(2)) }),
		then("scale", func(c *vm.Call, t geom.Transform) geom.Transform {
			return t.Scale(c.Number(2), c.OptNumber(3, c.Number(2)))
		}),
		then("shear", func(c *vm.Call, t geom.Transform) geom.Transform { return t.Shear(c.Number(2), c.Number(3)) }),
		set("apply", func(c *vm.Call, m matrix) matrix { return m.times(core.Arg[*Transform](c, 2, "Transform").matrix) }),
		set("reset", func(*vm.Call, matrix) matrix { return matrixOf(geom.Identity()) }),
		set("setTransformation", func(c *vm.Call, _ matrix) matrix { return matrixOf(PlacementArg(c, 2)) }),
		set("setMatrix", func(c *vm.Call, _ matrix) matrix { return matrixArg(c) }),
		{Name: "clone", Call: func(c *vm.Call, t *Transform) int { return c.Return(transforms.New(&Transform{matrix: t.matrix})) }},
		{Name: "inverse", Call: func(c *vm.Call, t *Transform) int {
			return c.Return(transforms.New(&Transform{matrix: t.matrix.inverse()}))
		}},
		{Name: "transformPoint", Call: func(c *vm.Call, t *Transform) int { return returnPoint(c, t.Flat().Apply(pointArg(c, 2))) }},
		{Name: "inverseTransformPoint", Call: func(c *vm.Call, t *Transform) int { return returnPoint(c, t.Flat().Undo(pointArg(c, 2))) }},
		{Name: "isAffine2DTransform", Call: func(c *vm.Call, t *Transform) int { return c.Return(vm.Bool(t.matrix == matrixOf(t.Flat()))) }},
		{Name: "getMatrix", Call: func(c *vm.Call, t *Transform) (results int) {
			for _, row := range t.matrix {
				results += core.ReturnNumbers(c, row[:]...)
			}
			return results
		}},
	})
	return []core.Function{{Name: "newTransform", Call: func(c *vm.Call) int {
		return c.Return(transforms.New(&Transform{matrix: matrixOf(PlacementArg(c, 1))}))
	}}}
}

// matrixArg reads setMatrix's arguments: a layout perhaps, and then 16 numbers, a list of them or four lists of four.
func matrixArg(c *vm.Call) (m matrix) {
	first, byColumn := 2, false
	if _, hasLayout := vm.AsString(c.Arg(2)); hasLayout {
		first, byColumn = 3, core.Enum{What: "matrix layout", Names: []string{"row", "column"}}.Arg(c, 2) == 1
	}
	list, isList := vm.AsTable(c.Arg(first))
	for i := range 16 {
		v := c.Arg(first + i)
		if isList {
			v = list.GetInt(i + 1)
			if line, nested := vm.AsTable(list.GetInt(i/4 + 1)); nested {
				v = line.GetInt(i%4 + 1)
			}
		}
		n, isNumber := vm.ToNumber(v)
		if !isNumber {
			c.ArgError(first, "16 numbers expected")
		}
		if byColumn {
			m[i%4][i/4] = single(n)
		} else {
			m[i/4][i%4] = single(n)
		}
	}
	return m
}
