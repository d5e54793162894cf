package graphics

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A ColorTable is a list {r, g, b, a}. It is read at each use, since a script may change it in place.
type ColorTable struct{ list *vm.Table }

func ColorTableOf(v vm.Value) (ColorTable, bool) {
	list, ok := object.PlainTable(v)
	for i := 1; ok && i <= 4; i++ {
		_, isNumber := vm.AsNumber(list.GetInt(i))
		ok = isNumber || i == 4 && list.GetInt(i) == vm.Nil
	}
	return ColorTable{list}, ok
}

func (t ColorTable) IsEmpty() bool { return t.list.Len() == 0 }

// Color takes 1 for a part that is not a number.
func (t ColorTable) Color() gfx.Color {
	parts := [4]float64{1, 1, 1, 1}
	for i := range min(t.list.Len(), len(parts)) {
		if n, ok := vm.AsNumber(t.list.GetInt(i + 1)); ok {
			parts[i] = n
		}
	}
	return gfx.NewColor(parts[0], parts[1], parts[2], parts[3])
}

// colorArgs reads r, g, b [, a], or a list of them and then perhaps an alpha to multiply by.
func colorArgs(c *vm.Call, i int) gfx.Color {
	if _, isNumber := vm.ToNumber(c.Arg(i)); isNumber {
		return gfx.NewColor(c.Number(i), c.Number(i+1), c.Number(i+2), c.OptNumber(i+3, 1))
	}
	t, ok := ColorTableOf(c.Arg(i))
	if !ok {
		object.Expected(c, i, "numbers r, g, b [, a] or a list of them")
	}
	color := t.Color()
	color.A = float32(geom.Unit(float64(color.A) * c.OptNumber(i+1, 1)))
	return color
}

func returnColor(c *vm.Call, color gfx.Color) int {
	return c.Return(vm.Number(float64(color.R)), vm.Number(float64(color.G)), vm.Number(float64(color.B)), vm.Number(float64(color.A)))
}

// choiceArg returns the index of an argument among its choices.
func choiceArg(c *vm.Call, i int, choices ...string) int {
	word, isString := vm.AsString(c.Arg(i))
	index := slices.Index(choices, word)
	if index < 0 {
		wanted := `"` + strings.Join(choices, `" or "`) + `"`
		if !isString {
			object.Expected(c, i, wanted)
		}
		c.ArgError(i, fmt.Sprintf("%s expected, got %.40q", wanted, word))
	}
	return index
}

// optChoiceArg is choiceArg, or the first choice for nil.
func optChoiceArg(c *vm.Call, i int, choices ...string) int {
	if c.Arg(i) == vm.Nil {
		return 0
	}
	return choiceArg(c, i, choices...)
}

// wholeArg returns a number within a range, without its fraction.
func wholeArg(c *vm.Call, i, least, most int) int {
	n := c.Number(i)
	if !(n >= float64(least) && n < float64(most)+1) {
		c.ArgError(i, fmt.Sprintf("from %d to %d expected, got %s", least, most, vm.FormatNumber(n)))
	}
	return int(n)
}

// SegmentsArg reads an optional number of segments, and spends budget for them.
func SegmentsArg(c *vm.Call, i int) int {
	if c.Arg(i) == vm.Nil {
		return gfx.Round
	}
	segments := min(max(c.Int(i), 0), gfx.MostSegments)
	c.Machine().Spend(segments)
	return segments
}

func fillArg(c *vm.Call) bool { return choiceArg(c, 1, "fill", "line") == 0 }

func PointArg(c *vm.Call, i int) geom.Point {
	return geom.Point{X: c.Number(i), Y: c.Number(i + 1)}
}

func rectArg(c *vm.Call, i int) geom.Rect {
	return geom.Rect{X: c.Number(i), Y: c.Number(i + 1), W: c.Number(i + 2), H: c.Number(i + 3)}
}

// sizeArg returns a number that must be 0 or more.
func sizeArg(c *vm.Call, i int) float64 {
	size := c.Number(i)
	if size >= 0 {
		return size
	}
	c.ArgError(i, "0 or more expected, got "+vm.FormatNumber(size))
	return 0
}

// pointsArg reads x1, y1, x2, y2... as arguments or as a list. The result lasts until the next call.
func (b *gfxAPI) pointsArg(c *vm.Call, from, fewest int) []geom.Point {
	count, number := c.Count()-from+1, func(i int) float64 { return c.Number(from + i) }
	if list, ok := vm.AsTable(c.Arg(from)); ok {
		count, number = list.Len(), func(i int) float64 {
			n, ok := vm.ToNumber(list.GetInt(i + 1))
			if !ok {
				c.ArgError(from, fmt.Sprintf("number expected at [%d] of {x1, y1, x2, y2, ...}, got %s", i+1, object.Describe(list.GetInt(i+1))))
			}
			return n
		}
	}
	c.Machine().Spend(count)
	b.points = b.points[:0]
	for i := 0; i+1 < count; i += 2 {
		b.points = append(b.points, geom.Point{X: number(i), Y: number(i + 1)})
	}
	if count%2 != 0 || count < 2*fewest {
		c.ArgError(from, fmt.Sprintf("an x and a y for %d or more points expected, got %d numbers", fewest, count))
	}
	return b.points
}

// EachListedPoint calls draw for each point of a first argument {{x, y [, r, g, b, a]}, ...}, with the
// painter's colour multiplied by the point's. It reports false for any other argument.
func EachListedPoint(c *vm.Call, p *gfx.Painter, draw func(geom.Point)) bool {
	list, ok := vm.AsTable(c.Arg(1))
	if ok {
		_, ok = vm.AsTable(list.GetInt(1))
	}
	if !ok {
		return false
	}
	c.Machine().Spend(6 * list.Len())
	color := p.Color
	defer func() { p.Color = color }()
	for i := 1; i <= list.Len(); i++ {
		point, ok := vm.AsTable(list.GetInt(i))
		n := [6]float64{2: 1, 3: 1, 4: 1, 5: 1}
		for j := 0; ok && j < len(n); j++ {
			if item := point.GetInt(j + 1); item != vm.Nil || j < 2 {
				n[j], ok = vm.ToNumber(item)
			}
		}
		if !ok {
			c.ArgError(1, fmt.Sprintf("point %d is not a list {x, y [, r, g, b, a]} of numbers", i))
		}
		p.Color = color.Times(gfx.NewColor(n[2], n[3], n[4], n[5]))
		draw(geom.Point{X: n[0], Y: n[1]})
	}
	return true
}

// placeArgs adds LÖVE's optional x, y at one index, and r, sx, sy, ox, oy, kx, ky at another, to t.
func placeArgs(c *vm.Call, t geom.Transform, at, rest int) geom.Transform {
	t = t.Translate(c.OptNumber(at, 0), c.OptNumber(at+1, 0))
	if c.Count() < rest {
		return t
	}
	scale := c.OptNumber(rest+1, 1)
	return t.Rotate(c.OptNumber(rest, 0)).Scale(scale, c.OptNumber(rest+2, scale)).
		Shear(c.OptNumber(rest+5, 0), c.OptNumber(rest+6, 0)).Translate(-c.OptNumber(rest+3, 0), -c.OptNumber(rest+4, 0))
}

func textArg(c *vm.Call, i int) string {
	text := c.String(i)
	c.Machine().Spend(len(text))
	return text
}

// partArgs reads an optional {x, y, w, h}, which stands where LÖVE has a quad. It returns that part of the
// sheet or else the whole, and the index of the next argument. Only a sheet that wraps has more than its own area.
func partArgs(c *vm.Call, i int, sheet gfx.Sheet) (part geom.Rect, next int) {
	width, height := sheet.Size()
	whole := geom.Rect{W: float64(width), H: float64(height)}
	list, ok := vm.AsTable(c.Arg(i))
	if !ok {
		return whole, i
	}
	var n [4]float64
	for j := range n {
		if n[j], ok = vm.AsNumber(list.GetInt(j + 1)); !ok {
			c.ArgError(i, "a part of the image as {x, y, w, h} expected")
		}
	}
	t, isTexture := sheet.(*gfx.Texture)
	wraps := isTexture && (t.WrapX != gfx.Clamp || t.WrapY != gfx.Clamp)
	isInside := whole.Contains(geom.Point{X: n[0], Y: n[1]}) && whole.Contains(geom.Point{X: n[0] + n[2], Y: n[1] + n[3]})
	if n[2] < 0 || n[3] < 0 || !isInside && !wraps {
		c.ArgError(i, fmt.Sprintf("the part is not inside the image, which is %g by %g", whole.W, whole.H))
	}
	return geom.Rect{X: n[0], Y: n[1], W: n[2], H: n[3]}, i + 1
}
