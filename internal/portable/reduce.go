package portable

import (
	"math"
	"math/big"
	"sync"
)

// reduce splits an angle that is not negative into whole quarter turns, of which only the last two bits
// are right, and a rest of at most an eighth of a turn either way.
func reduce(angle float64) (quarters uint64, rest float64) {
	// These add up to π/4. The first two are short, so that their products are exact.
	const high, middle, low = 7.85398125648498535156e-1, 3.77489470793079817668e-8, 2.69515142907905952645e-15
	if !(angle < 1<<29) {
		return reduceHuge(angle)
	}
	quarters = (uint64(angle*(4/math.Pi)) + 1) / 2
	eighths := float64(2 * quarters)
	return quarters, step(eighths, -low, step(eighths, -middle, step(eighths, -high, angle)))
}

// piBits is enough to leave over a hundred right bits of the largest float64.
const piBits = 1200

// scaledHalfPi is π/2 × 2^piBits, by Machin's formula: π/4 = 4 atan(1/5) - atan(1/239).
var scaledHalfPi = sync.OnceValue(func() *big.Int {
	sum := scaledAtan(8, 5)
	return sum.Sub(sum, scaledAtan(2, 239))
})

// scaledAtan returns times × atan(1/n) × 2^piBits.
func scaledAtan(times, n int64) *big.Int {
	sum, power := new(big.Int), new(big.Int).Lsh(big.NewInt(times), piBits)
	power.Quo(power, big.NewInt(n))
	for odd := int64(1); power.Sign() != 0; odd += 2 {
		sum.Add(sum, new(big.Int).Quo(power, big.NewInt(odd)))
		power.Quo(power, big.NewInt(-n*n))
	}
	return sum
}

func reduceHuge(angle float64) (quarters uint64, rest float64) {
	if math.IsNaN(angle) || math.IsInf(angle, 0) {
		return 0, math.NaN()
	}
	quarter := scaledHalfPi()
	eighth := new(big.Int).Rsh(quarter, 1)
	scaled, _ := new(big.Float).SetMantExp(big.NewFloat(angle), piBits).Int(nil)
	whole, left := new(big.Int).QuoRem(scaled.Add(scaled, eighth), quarter, new(big.Int))
	exact := new(big.Float).SetInt(left.Sub(left, eighth))
	rest, _ = exact.SetMantExp(exact, -piBits).Float64()
	return uint64(whole.Bit(1)<<1 | whole.Bit(0)), rest
}
