package portable

import "math"

// These work with about 20 more bits than a float64 has, so they round as the C library's do. Scripts
// notice when they do not: with package math, 10^308 is not 1e308, and 27^(1/3) is under 3.

// hugeExponent is an x for which e^x is far beyond the largest float64.
const hugeExponent = 800

// Exp returns e to the power x.
func Exp(x float64) float64 { return exp(wide{x, 0}) }

func exp(x wide) float64 {
	switch {
	case math.IsNaN(x.high):
		return x.high
	case x.high > hugeExponent:
		return math.Inf(1)
	case x.high < -hugeExponent:
		return 0
	}
	m, exponent := wideExp(x)
	return math.Ldexp(m.high, exponent)
}

// Pow returns x to the power y.
func Pow(x, y float64) float64 {
	switch {
	case y == 2:
		return float64(x * x)
	case y == 0 || y == 1 || y == 0.5 || x == 1 || !isPositive(math.Abs(x)) || !isPositive(math.Abs(y)):
		return exactPow(x, y)
	case x == 2 && y == math.Trunc(y) && math.Abs(y) < 1<<20:
		return math.Ldexp(1, int(y))
	case x < 0 && y != math.Trunc(y):
		return math.NaN()
	case x < 0 && math.Mod(y, 2) != 0:
		return -Pow(-x, y)
	}
	logarithm := wideLog(math.Abs(x))
	if rough := float64(logarithm.high * y); math.Abs(rough) > hugeExponent {
		return Exp(rough)
	}
	return exp(logarithm.times(wide{y, 0}))
}

// exactPow has the cases that need no approximation, in which every processor agrees.
func exactPow(x, y float64) float64 { return math.Pow(x, y) }

// isPositive is false for infinity and NaN too.
func isPositive(x float64) bool { return 0 < x && x <= math.MaxFloat64 }

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	switch {
	case isPositive(x):
		return wideLog(x).high
	case x == 0:
		return math.Inf(-1)
	case x < 0:
		return math.NaN()
	}
	return x
}

// LogBase returns the logarithm of x in a base.
func LogBase(x, base float64) float64 {
	if base == 1 || !isPositive(x) || !isPositive(base) {
		return Log(x) / Log(base)
	}
	return wideLog(x).over(wideLog(base)).high
}

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	switch size := math.Abs(x); {
	case size < tinyAngle:
		return x
	case size < oneSidedAngle:
		up, down := expBothWays(x)
		return math.Ldexp(up.plus(down.negated()).high, -1)
	default:
		return math.Copysign(halfExp(size), x)
	}
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 {
	if math.Abs(x) < oneSidedAngle {
		up, down := expBothWays(x)
		return math.Ldexp(up.plus(down).high, -1)
	}
	return halfExp(math.Abs(x))
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	switch size := math.Abs(x); {
	case size >= oneSidedAngle:
		return math.Copysign(1, x)
	case size >= tinyAngle:
		up, down := expBothWays(x)
		return up.plus(down.negated()).over(up.plus(down)).high
	}
	return x
}

// Below tinyAngle, sinh and tanh round to their argument. From oneSidedAngle up, e^-x is lost beside e^x.
const tinyAngle, oneSidedAngle = 0x1p-28, 30

func expBothWays(x float64) (up, down wide) {
	m, exponent := wideExp(wide{x, 0})
	up = wide{math.Ldexp(m.high, exponent), math.Ldexp(m.low, exponent)}
	return up, wide{1, 0}.over(up)
}

// halfExp is finite for a little longer than e^x is.
func halfExp(x float64) float64 {
	return exp(wide{min(x, 2*hugeExponent), 0}.plus(wideLn2().negated()))
}
