package graphics

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/actors"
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
func (t ColorTable) Color() actors.Color {
	parts := [4]float64{1, 1, 1, 1}
	for i := range min(t.list.Len(), len(parts)) {
		if n, ok := vm.AsNumber(t.list.GetInt(i + 1)); ok {
			parts[i] = n
		}
	}
	return actors.NewColor(parts[0], parts[1], parts[2], parts[3])
}

// colorArgs reads r, g, b [, a], or a list of them and then perhaps an alpha to multiply by.
func colorArgs(c *vm.Call) actors.Color {
	if _, isNumber := vm.ToNumber(c.Arg(1)); isNumber {
		return actors.NewColor(c.Number(1), c.Number(2), c.Number(3), c.OptNumber(4, 1))
	}
	t, ok := ColorTableOf(c.Arg(1))
	if !ok {
		object.Expected(c, 1, "numbers r, g, b [, a] or a list of them")
	}
	color := t.Color()
	color.A = actors.NewColor(0, 0, 0, float64(color.A)*c.OptNumber(2, 1)).A
	return color
}

func returnColor(c *vm.Call, color actors.Color) int {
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

func fillArg(c *vm.Call) bool { return choiceArg(c, 1, "fill", "line") == 0 }

func PointArg(c *vm.Call, i int) actors.Point {
	return actors.Point{X: c.Number(i), Y: c.Number(i + 1)}
}

func rectArg(c *vm.Call, i int) actors.Rect {
	return actors.Rect{X: c.Number(i), Y: c.Number(i + 1), W: c.Number(i + 2), H: c.Number(i + 3)}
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
func (g *scratch) pointsArg(c *vm.Call, from, fewest int) []actors.Point {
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
	g.points = g.points[:0]
	for i := 0; i+1 < count; i += 2 {
		g.points = append(g.points, actors.Point{X: number(i), Y: number(i + 1)})
	}
	if count%2 != 0 || count < 2*fewest {
		c.ArgError(from, fmt.Sprintf("an x and a y for %d or more points expected, got %d numbers", fewest, count))
	}
	return g.points
}

// placeArgs adds LÖVE's optional x, y at one index, and r, sx, sy, ox, oy, kx, ky at another, to t.
func placeArgs(c *vm.Call, t actors.Transform, at, rest int) actors.Transform {
	t = t.Translate(c.OptNumber(at, 0), c.OptNumber(at+1, 0))
	if c.Count() < rest {
		return t
	}
	scale := c.OptNumber(rest+1, 1)
	return t.Rotate(c.OptNumber(rest, 0)).Scale(scale, c.OptNumber(rest+2, scale)).
		Shear(c.OptNumber(rest+5, 0), c.OptNumber(rest+6, 0)).Translate(-c.OptNumber(rest+3, 0), -c.OptNumber(rest+4, 0))
}

func textArg(c *vm.Call) string {
	text := c.String(1)
	c.Machine().Spend(len(text))
	return text
}

func pictureArg(c *vm.Call) *actors.Picture {
	picture := object.PictureOf(c.Arg(1))
	if picture == nil {
		object.Expected(c, 1, "image asset")
	}
	return picture
}

// partArg reads {x, y, w, h}, which stands where LÖVE has a quad.
func partArg(c *vm.Call, whole actors.Rect) actors.Rect {
	var n [4]float64
	for i := range n {
		number, ok := vm.AsNumber(c.Table(2).GetInt(i + 1))
		if !ok {
			c.ArgError(2, "a part of the image as {x, y, w, h} expected")
		}
		n[i] = number
	}
	if n[2] < 0 || n[3] < 0 || !whole.Contains(actors.Point{X: n[0], Y: n[1]}) || !whole.Contains(actors.Point{X: n[0] + n[2], Y: n[1] + n[3]}) {
		c.ArgError(2, fmt.Sprintf("the part is not inside the image, which is %g by %g", whole.W, whole.H))
	}
	return actors.Rect{X: n[0], Y: n[1], W: n[2], H: n[3]}
}
