package portable

import "math"

// The approximations have the coefficients that the Cephes library published. Package math has the same
// ones, so the results are those that it gives on amd64, where old replays were recorded.

// Sincos returns the sine and cosine of an angle in radians.
func Sincos(angle float64) (sin, cos float64) {
	if angle == 0 {
		return angle, 1
	}
	quarters, rest := reduce(math.Abs(angle))
	sin, cos = smallSin(rest), smallCos(rest)
	if quarters&1 != 0 {
		sin, cos = cos, -sin
	}
	if quarters&2 != 0 {
		sin, cos = -sin, -cos
	}
	if angle < 0 {
		sin = -sin
	}
	return sin, cos
}

// Sin returns the sine of an angle in radians.
func Sin(angle float64) float64 {
	sin, _ := Sincos(angle)
	return sin
}

// Cos returns the cosine of an angle in radians.
func Cos(angle float64) float64 {
	_, cos := Sincos(angle)
	return cos
}

// Tan returns the tangent of an angle in radians.
func Tan(angle float64) float64 {
	quarters, tan := reduce(math.Abs(angle))
	if s := float64(tan * tan); s > 1e-14 {
		above := step(step(-1.30936939181383777646e4, s, 1.15351664838587416140e6), s, -1.79565251976484877988e7)
		below := step(step(s+1.36812963470692954678e4, s, -1.32089234440210967447e6), s, 2.50083801823357915839e7)
		tan = step(tan, s*above/step(below, s, -5.38695755929454629881e7), tan)
	}
	if quarters&1 != 0 {
		tan = -1 / tan
	}
	if math.Signbit(angle) {
		return -tan
	}
	return tan
}

// step is one step of Horner's rule, with the product rounded before the sum.
func step(sum, x, coefficient float64) float64 { return float64(sum*x) + coefficient }

// smallSin and smallCos take an angle of at most an eighth of a turn.
func smallSin(x float64) float64 {
	s := float64(x * x)
	p := step(step(1.58962301576546568060e-10, s, -2.50507477628578072866e-8), s, 2.75573136213857245213e-6)
	p = step(step(step(p, s, -1.98412698295895385996e-4), s, 8.33333333332211858878e-3), s, -1.66666666666666307295e-1)
	return step(x*s, p, x)
}

func smallCos(x float64) float64 {
	s := float64(x * x)
	p := step(step(-1.13585365213876817300e-11, s, 2.08757008419747316778e-9), s, -2.75573141792967388112e-7)
	p = step(step(step(p, s, 2.48015872888517045348e-5), s, -1.38888888888730564116e-3), s, 4.16666666666665929218e-2)
	return step(s*s, p, step(-0.5, s, 1))
}

// Atan returns the angle whose tangent is x.
func Atan(x float64) float64 {
	// restOfHalfPi is what a float64 lacks of π/2.
	const restOfHalfPi = 6.123233995736765886130e-17
	var angle float64
	switch size := math.Abs(x); {
	case size <= 0.66:
		angle = smallAtan(size)
	case size > 1+math.Sqrt2:
		angle = math.Pi/2 - smallAtan(1/size) + restOfHalfPi
	default:
		angle = math.Pi/4 + smallAtan((size-1)/(size+1)) + restOfHalfPi/2
	}
	return math.Copysign(angle, x)
}

func smallAtan(x float64) float64 {
	s := float64(x * x)
	above := step(step(-8.750608600031904122785e-1, s, -1.615753718733365076637e1), s, -7.500855792314704667340e1)
	above = step(step(above, s, -1.228866684490136173410e2), s, -6.485021904942025371773e1)
	below := step(step(s+2.485846490142306297962e1, s, 1.650270098316988542046e2), s, 4.328810604912902668951e2)
	below = step(step(below, s, 4.853903996359136964868e2), s, 1.945506571482613964425e2)
	return step(x, s*above/below, x)
}

// Atan2 returns the direction of the point (x, y), from -π to π.
func Atan2(y, x float64) float64 {
	switch {
	case y == 0 && x == 0:
		x = math.Copysign(1, x)
	case math.IsInf(y, 0) && math.IsInf(x, 0):
		y, x = math.Copysign(1, y), math.Copysign(1, x)
	}
	angle := Atan(y / x)
	if math.Signbit(x) {
		return angle + math.Copysign(math.Pi, y)
	}
	return angle
}

// Asin returns the angle whose sine is x.
func Asin(x float64) float64 { return Atan2(x, otherSide(x)) }

// Acos returns the angle whose cosine is x.
func Acos(x float64) float64 { return Atan2(otherSide(x), x) }

// otherSide completes a right triangle whose longest side is 1.
func otherSide(x float64) float64 { return math.Sqrt((1 - x) * (1 + x)) }

// Hypot returns the length of the vector (x, y). Its square must be finite.
func Hypot(x, y float64) float64 { return math.Sqrt(float64(x*x) + float64(y*y)) }
