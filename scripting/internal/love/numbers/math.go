// Package numbers binds love.math. Its results are those of LÖVE, so a seeded game plays the same.
package numbers

import (
	"math"

	"sandbox/internal/geom"
	"sandbox/internal/portable"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// Open adds the module.
func Open(g *core.Game) {
	g.Module("math").
		Add(openRandom(g)).Add(openTransform(g)).Add(openCurve(g)).Add(polygonFunctions(g)).
		Add([]core.Function{
			{Name: "noise", Call: luaNoise},
			{Name: "gammaToLinear", Call: convertColor(3, gammaToLinear)},
			{Name: "linearToGamma", Call: convertColor(3, linearToGamma)},
			{Name: "colorFromBytes", Call: convertColor(4, func(n float64) float64 { return geom.Unit(math.Floor(n+0.5) / 255) })},
			{Name: "colorToBytes", Call: convertColor(4, func(n float64) float64 { return math.Floor(float64(geom.Unit(n)*255) + 0.5) })},
		})
}

// convertColor returns a function that converts that many parts of a colour, and leaves the rest alone.
func convertColor(parts int, convert func(float64) float64) func(*vm.Call) int {
	return func(c *vm.Call) int {
		var color []float64
		list, isList := vm.AsTable(c.Arg(1))
		for i := 1; i <= 4; i++ {
			v := c.Arg(i)
			if isList {
				v = list.GetInt(i)
			}
			n, isNumber := vm.ToNumber(v)
			if !isNumber && (i == 1 || v != vm.Nil) {
				c.TypeError(1, "number")
			} else if !isNumber {
				break
			} else if i <= parts {
				n = convert(n)
			}
			color = append(color, n)
		}
		return core.ReturnNumbers(c, color...)
	}
}

func gammaToLinear(n float64) float64 {
	if n = geom.Unit(n); n <= 0.04045 {
		return single(n / 12.92)
	}
	return single(portable.Pow((n+0.055)/1.055, 2.4))
}

func linearToGamma(n float64) float64 {
	if n = geom.Unit(n); n <= 0.0031308 {
		return single(n * 12.92)
	}
	return single(float64(1.055*portable.Pow(n, 1/2.4)) - 0.055)
}

// single rounds to the precision in which LÖVE keeps its geometry.
func single(n float64) float64 { return float64(float32(n)) }

// pointsArg returns the arguments, or the one list, as points.
func pointsArg(c *vm.Call) []geom.Point {
	numbers := core.NumbersArg(c, 1, nil)
	points := make([]geom.Point, len(numbers)/2)
	for i := range points {
		points[i] = geom.Point{X: single(numbers[2*i]), Y: single(numbers[2*i+1])}
	}
	return points
}

func pointList(g *core.Game, points ...geom.Point) vm.Value {
	numbers := make([]float64, 0, 2*len(points))
	for _, p := range points {
		numbers = append(numbers, single(p.X), single(p.Y))
	}
	return core.NumberList(g, numbers)
}
