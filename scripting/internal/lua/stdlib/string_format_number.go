package stdlib

import (
	"math"
	"strconv"
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

func (d directive) integer(prefix string, n uint64, base int) string {
	digits := strconv.FormatUint(n, base)
	if n == 0 && d.precision == 0 {
		digits = ""
	}
	if d.precision > len(digits) {
		digits = strings.Repeat("0", d.precision-len(digits)) + digits
	}
	if d.has('#') && base == 16 && n != 0 {
		prefix = "0x"
	}
	if d.has('#') && base == 8 && !strings.HasPrefix(digits, "0") {
		prefix = "0"
	}
	return d.pad(prefix, digits, d.precision < 0)
}

func (d directive) float(x float64) string {
	if math.IsInf(x, 0) || math.IsNaN(x) {
		word, negative := strings.CutPrefix(vm.FormatNumber(x), "-")
		return d.pad(d.sign(negative), word, false)
	}
	precision, verb := d.precision, d.verb|0x20
	if verb == 'a' {
		return d.hexadecimal(x)
	}
	if precision < 0 {
		precision = 6
	}
	if verb == 'g' {
		verb, precision = chooseNotation(x, max(precision, 1))
	}
	digits, exponent := strconv.FormatFloat(math.Abs(x), verb, precision, 64), ""
	if i := strings.IndexByte(digits, 'e'); i >= 0 {
		digits, exponent = digits[:i], digits[i:]
	}
	switch {
	case d.has('#') && precision == 0:
		digits += "."
	case !d.has('#') && precision > 0 && d.verb|0x20 == 'g':
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	return d.pad(d.sign(math.Signbit(x)), digits+exponent, true)
}

// hexadecimal is %a. Go writes two digits of the exponent where C needs one.
func (d directive) hexadecimal(x float64) string {
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'x', d.precision, 64)[len("0x"):], "p")
	if exponent[1] == '0' {
		exponent = exponent[:1] + exponent[2:]
	}
	return d.pad(d.sign(math.Signbit(x))+"0x", digits+"p"+exponent, true)
}

// chooseNotation is C's rule for %g, which looks at the exponent after rounding.
func chooseNotation(x float64, significant int) (verb byte, precision int) {
	_, after, _ := strings.Cut(strconv.FormatFloat(x, 'e', significant-1, 64), "e")
	if exponent, _ := strconv.Atoi(after); -4 <= exponent && exponent < significant {
		return 'f', significant - 1 - exponent
	}
	return 'e', significant - 1
}

// toInt64 gives what x86-64 does for a number out of range, on every platform.
func toInt64(x float64) int64 {
	if math.Abs(x) < 1<<63 {
		return int64(x)
	}
	return math.MinInt64
}

func toUint64(x float64) uint64 {
	if x >= 1<<63 {
		return uint64(toInt64(x-1<<63)) ^ 1<<63
	}
	return uint64(toInt64(x))
}
