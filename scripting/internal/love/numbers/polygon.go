package numbers

import (
	"slices"

	"sandbox/internal/geom"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func polygonFunctions(g *core.Game) []core.Function {
	return []core.Function{
		{Name: "isConvex", Call: func(c *vm.Call) int { return c.Return(vm.Bool(isConvex(pointsArg(c)))) }},
		{Name: "triangulate", Call: func(c *vm.Call) int {
			corners := pointsArg(c)
			if len(corners) < 3 {
				c.Errorf("Need at least 3 vertices to triangulate")
			}
			var triangles []vm.Value
			for _, triangle := range triangulate(c, corners) {
				triangles = append(triangles, pointList(g, triangle[:]...))
			}
			return c.Return(g.NewList(triangles...))
		}},
	}
}

// turn is positive where the way from a through b to c bends clockwise on the screen.
func turn(a, b, c geom.Point) float64 { return b.Minus(a).Cross(c.Minus(b)) }

func isConvex(corners []geom.Point) bool {
	var left, right bool
	for i, n := 0, len(corners); i < n; i++ {
		bend := turn(corners[i], corners[(i+1)%n], corners[(i+2)%n])
		left, right = left || bend < 0, right || bend > 0
	}
	return len(corners) >= 3 && (!left || !right)
}

// triangulate cuts ears off a polygon. It starts at the second corner and goes round clockwise, which
// gives the triangles in LÖVE's order.
func triangulate(c *vm.Call, corners []geom.Point) (triangles [][3]geom.Point) {
	area, at := 0.0, 1
	for i, corner := range corners {
		area += corner.Cross(corners[(i+1)%len(corners)])
	}
	if area < 0 && len(corners) > 3 {
		slices.Reverse(corners)
		at = len(corners) - 2
	}
	for refused := 0; len(corners) > 3; at %= len(corners) {
		c.Machine().Spend(len(corners))
		ear := around(corners, at)
		if isEar(ear, corners) {
			triangles, corners, refused = append(triangles, ear), slices.Delete(corners, at, at+1), 0
		} else if at, refused = at+1, refused+1; refused > len(corners) {
			c.Errorf("Cannot triangulate polygon.")
		}
	}
	return append(triangles, around(corners, at))
}

func around(corners []geom.Point, i int) [3]geom.Point {
	n := len(corners)
	return [3]geom.Point{corners[(i+n-1)%n], corners[i], corners[(i+1)%n]}
}

// isEar reports whether a triangle bulges outwards, and has no corner that bends inwards inside it.
func isEar(ear [3]geom.Point, corners []geom.Point) bool {
	for i, p := range corners {
		if near := around(corners, i); !slices.Contains(ear[:], p) && turn(near[0], p, near[2]) < 0 &&
			turn(ear[0], ear[1], p) >= 0 && turn(ear[1], ear[2], p) >= 0 && turn(ear[2], ear[0], p) >= 0 {
			return false
		}
	}
	return turn(ear[0], ear[1], ear[2]) >= 0
}
