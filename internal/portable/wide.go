package portable

import "math"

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
	high := float64(a.high * b.high)
	return sum(high, math.FMA(a.low, b.high, math.FMA(a.high, b.low, math.FMA(a.high, b.high, -high))))
}

func (a wide) over(b wide) wide {
	quotient := a.high / b.high
	return sum(quotient, a.plus(b.times(wide{-quotient, 0})).high/b.high)
}

func wideLn2() wide { return wide{math.Ln2, 2.3190468138462996e-17} }

// wideLog sums ln(m) = 2s(1 + s²/3 + s⁴/5 + ...), where s = (m-1)/(m+1) and x = m × 2^exponent.
// It takes a finite x above 0.
func wideLog(x float64) wide {
	m, exponent := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, exponent = m+m, exponent-1
	}
	s := wide{m - 1, 0}.over(sum(m, 1))
	square := s.times(s)
	tail := 0.0 // The small terms need no extra bits.
	for _, c := range [...]float64{1. / 29, 1. / 27, 1. / 25, 1. / 23, 1. / 21, 1. / 19, 1. / 17, 1. / 15, 1. / 13, 1. / 11, 1. / 9, 1. / 7} {
		tail = step(tail, square.high, c)
	}
	fifth, third := wide{0.2, -1.1102230246251566e-17}, wide{1.0 / 3, 1.850371707708594e-17}
	series := wide{tail, 0}.times(square).plus(fifth).times(square).plus(third).times(square).plus(wide{1, 0})
	return series.times(wide{s.high + s.high, s.low + s.low}).plus(wideLn2().times(wide{float64(exponent), 0}))
}

// wideExp returns e^x as m × 2^exponent, for an x whose size is a few thousand at most. It sums
// 720 e^r = 720 + 720r + 360r² + ..., whose leading coefficients are exact, where r = x - exponent × ln 2.
func wideExp(x wide) (m wide, exponent int) {
	doublings := math.RoundToEven(x.high / math.Ln2)
	r := x.plus(wideLn2().times(wide{-doublings, 0}))
	tail := 0.0
	for _, c := range [...]float64{
		720. / 355687428096000, 720. / 20922789888000, 720. / 1307674368000, 720. / 87178291200, 720. / 6227020800,
		720. / 479001600, 720. / 39916800, 720. / 3628800, 720. / 362880, 720. / 40320, 720. / 5040,
	} {
		tail = step(tail, r.high, c)
	}
	m = wide{tail, 0}
	for _, c := range [...]float64{1, 6, 30, 120, 360, 720, 720} {
		m = m.times(r).plus(wide{c, 0})
	}
	return m.over(wide{720, 0}), int(doublings)
}
