package vm

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// FormatNumber writes a number as Lua does, with C's "%.14g".
//
// Repair, number to string: gopher-lua prints 0.1+0.2 with 17 digits, and infinity as "+Inf".
func FormatNumber(n float64) string {
	switch {
	case n != 0 && math.Abs(n) < 1e14 && n == math.Trunc(n):
		return strconv.FormatInt(int64(n), 10)
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// ToNumber returns the number that v is, or that the string v spells.
func ToNumber(v Value) (float64, bool) {
	switch v := v.(type) {
	case Number:
		return float64(v), true
	case String:
		return parseNumber(string(v))
	}
	return 0, false
}

// parseNumber reads what C's strtod does.
//
// Repair, string to number: gopher-lua reads Go's literals, in which "010" is 8 and "1_0" is 10.
func parseNumber(text string) (float64, bool) {
	text = strings.Trim(text, " \t\n\v\f\r")
	if strings.Contains(text, "_") {
		return 0, false
	}
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0" // Go wants an exponent on a hexadecimal number.
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// toNumber is ToNumber, paid for by the length of the string.
func (m *Machine) toNumber(v Value) (float64, bool) {
	if s, ok := v.(String); ok {
		m.Spend(len(s))
	}
	return ToNumber(v)
}

// toText returns the text of a string or a number.
func toText(v Value) (string, bool) {
	switch v := v.(type) {
	case String:
		return string(v), true
	case Number:
		return FormatNumber(float64(v)), true
	}
	return "", false
}
