// Package precise has powers and logarithms that round as the C library's do.
//
// Go's can be off by several units in the last place, which scripts notice: there 10^308 is not
// 1e308, and 27^(1/3) is under 3. Each function here corrects Go's answer with a logarithm
// that has about 20 more bits than a float64.
package precise

import "math"

// Pow returns x to the power y.
func Pow(x, y float64) float64 {
	if y == 2 {
		return x * x
	}
	estimate := math.Pow(x, y)
	if y == 0.5 || x == 2 && y == math.Trunc(y) || math.Abs(x) == 1 || !isNormal(x) {
		return estimate
	}
	return refine(estimate, log(math.Abs(x)).times(wide{y, 0}))
}

// Exp returns e to the power x.
func Exp(x float64) float64 { return refine(math.Exp(x), wide{x, 0}) }

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	if x < 0 || !isNormal(x) {
		return math.Log2(x) * math.Ln2
	}
	return log(x).high
}

// LogBase returns the logarithm of x in a base.
func LogBase(x, base float64) float64 {
	if x < 0 || base < 0 || base == 1 || !isNormal(x) || !isNormal(base) {
		return Log(x) / Log(base)
	}
	return log(x).over(log(base)).high
}

func isNormal(x float64) bool { return 0x1p-1022 <= math.Abs(x) && math.Abs(x) <= math.MaxFloat64 }

// refine moves an estimate to the number whose magnitude has the given logarithm.
func refine(estimate float64, logarithm wide) float64 {
	if !isNormal(estimate) {
		return estimate
	}
	shortfall := logarithm.plus(log(math.Abs(estimate)).negated()).high
	return math.FMA(estimate, math.Expm1(shortfall), estimate)
}

// log sums ln(m) = 2s(1 + s²/3 + s⁴/5 + ...), where s = (m-1)/(m+1) and x = m × 2^exponent.
func log(x float64) wide {
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = 2*m, exponent-1
	}
	s := wide{m - 1, 0}.over(sum(m, 1))
	square := s.times(s)
	tail := 0.0 // the small terms need no extra bits
	for n := 29.0; n >= 7; n -= 2 {
		tail = math.FMA(tail, square.high, 1/n)
	}
	fifth, third := wide{0.2, -1.1102230246251566e-17}, wide{1.0 / 3, 1.850371707708594e-17}
	series := wide{tail, 0}.times(square).plus(fifth).times(square).plus(third).times(square).plus(wide{1, 0})
	ln2 := wide{math.Ln2, 2.3190468138462996e-17}
	return series.times(wide{2 * s.high, 2 * s.low}).plus(ln2.times(wide{float64(exponent), 0}))
}

// A wide number is the exact sum of two floats, the second too small to change the first.
type wide struct{ high, low float64 }

func sum(a, b float64) wide {
	high := a + b
	fromB := high - a
	return wide{high, (a - (high - fromB)) + (b - fromB)}
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) plus(b wide) wide {
	s := sum(a.high, b.high)
	return sum(s.high, s.low+a.low+b.low)
}

func (a wide) times(b wide) wide {
	high := float64(a.high * b.high) // the conversion keeps the compiler from fusing it
	return sum(high, math.FMA(a.low, b.high, math.FMA(a.high, b.low, math.FMA(a.high, b.high, -high))))
}

func (a wide) over(b wide) wide {
	quotient := a.high / b.high
	return sum(quotient, a.plus(b.times(wide{-quotient, 0})).high/b.high)
}
