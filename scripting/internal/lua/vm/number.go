package vm

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// FormatNumber writes a number as Lua does, with C's "%.14g".
func FormatNumber(n float64) string {
	if isShortInteger(n) {
		return strconv.FormatInt(int64(n), 10)
	}
	var buffer [32]byte
	return string(AppendNumber(buffer[:0], n))
}

// AppendNumber adds what FormatNumber returns to text.
func AppendNumber(text []byte, n float64) []byte {
	switch {
	case isShortInteger(n):
		return strconv.AppendInt(text, int64(n), 10)
	case math.IsNaN(n):
		return append(text, "nan"...)
	case math.IsInf(n, 1):
		return append(text, "inf"...)
	case math.IsInf(n, -1):
		return append(text, "-inf"...)
	}
	return strconv.AppendFloat(text, n, 'g', 14, 64)
}

func isShortInteger(n float64) bool {
	return math.Abs(n) < 1e14 && n == float64(int64(n)) && (n != 0 || !math.Signbit(n))
}

// ToNumber returns the number that v is, or that the string v spells.
func ToNumber(v Value) (float64, bool) {
	if v.isString() {
		return parseNumber(v.text())
	}
	return AsNumber(v)
}

// parseNumber reads what C's strtod does, and LuaJIT's binary numerals.
func parseNumber(text string) (float64, bool) {
	if n, ok := parseDigits(text); ok {
		return n, true
	}
	text = strings.Trim(text, " \t\n\v\f\r")
	if strings.Contains(text, "_") {
		return 0, false
	}
	if strings.ContainsAny(text, "xX") {
		if !strings.ContainsAny(text, "pP") {
			text += "p0" // Go wants an exponent on a hexadecimal number.
		}
	} else if strings.ContainsAny(text, "bB") {
		n, err := strconv.ParseInt(text, 0, 64)
		return float64(n), err == nil
	}
	n, err := strconv.ParseFloat(text, 64)
	if math.IsNaN(n) {
		return Number(n).number(), true
	}
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseDigits reads the most common kind of numeral, a few decimal digits.
func parseDigits(text string) (float64, bool) {
	const mostExactDigits = 15
	if text == "" || len(text) > mostExactDigits {
		return 0, false
	}
	var n int64
	for i := range len(text) {
		digit := text[i] - '0'
		if digit > 9 {
			return 0, false
		}
		n = 10*n + int64(digit)
	}
	return float64(n), true
}

// toNumber is ToNumber, paid for by the length of the string.
func (m *Machine) toNumber(v Value) (float64, bool) {
	if v.isString() {
		m.Spend(len(v.text()))
	}
	return ToNumber(v)
}

// ToText returns the text of a string or a number, which are what Lua accepts where it wants a string.
func ToText(v Value) (string, bool) {
	if v.isNumber() {
		return FormatNumber(v.number()), true
	}
	return AsString(v)
}
