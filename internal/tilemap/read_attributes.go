package tilemap

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"sandbox/internal/geom"
)

// maxNumber keeps sums and products of a map's numbers far from overflowing.
const maxNumber = 1 << 28

var white = Color{1, 1, 1, 1}

func (r *reader) parseNumber(e *element, name, text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(n) <= maxNumber) {
		r.fail(e, "%s must be a number from %d to %d, not %q", name, -maxNumber, maxNumber, text)
		return 0
	}
	return n
}

func (r *reader) number(e *element, name string, fallback float64) float64 {
	if text := e.attributes[name]; text != "" {
		return r.parseNumber(e, name, text)
	}
	return fallback
}

// count reads a whole number that has a least value, and is 0 if it is missing.
func (r *reader) count(e *element, name string, least int) int {
	n := r.number(e, name, 0)
	if n < float64(least) || n != math.Trunc(n) {
		r.fail(e, "%s must be a whole number of at least %d, not %q", name, least, e.attributes[name])
		return least
	}
	return int(n)
}

func (r *reader) point(e *element, x, y string, fallback float64) geom.Point {
	return geom.Point{X: r.number(e, x, fallback), Y: r.number(e, y, fallback)}
}

func (r *reader) flag(e *element, name string, fallback bool) bool {
	text := e.attributes[name]
	is, err := strconv.ParseBool(cmp.Or(text, strconv.FormatBool(fallback)))
	if err != nil {
		r.fail(e, "%s must be true or false, not %q", name, text)
	}
	return is
}

func (r *reader) color(e *element, name string, fallback Color) Color {
	if text := e.attributes[name]; text != "" {
		return r.parseColor(e, name, text)
	}
	return fallback
}

func (r *reader) parseColor(e *element, name, text string) Color {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == len("RRGGBB") {
		digits = "ff" + digits
	}
	n, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != len("AARRGGBB") {
		r.fail(e, "%s must be a colour such as #ff8800, not %q", name, text)
	}
	part := func(shift int) float64 { return float64(n>>shift&0xFF) / 255 }
	return Color{part(16), part(8), part(0), part(24)}
}

// classOf returns the class of an object or a tile. Only Tiled 1.9 saves it under that name.
func classOf(e *element) string { return cmp.Or(e.attributes["type"], e.attributes["class"]) }
