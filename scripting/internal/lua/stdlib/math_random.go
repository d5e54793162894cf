package stdlib

import (
	"hash/fnv"
	"math"
	"math/rand/v2"

	"sandbox/scripting/internal/lua/vm"
)

// A generator is one mod's random sequence. PCG is fully specified, so it is the same everywhere.
type generator struct{ source rand.PCG }

// newGenerator mixes in the mod's name, so that two mods do not draw the same numbers.
func newGenerator(seed int64, mod string) *generator {
	name := fnv.New64a()
	_, _ = name.Write([]byte(mod))
	g := &generator{}
	g.source.Seed(uint64(seed), name.Sum64())
	return g
}

func (g *generator) reseed(c *vm.Call) int {
	seed := math.Float64bits(c.Number(1))
	g.source.Seed(seed, seed)
	return 0
}

func (g *generator) draw(c *vm.Call) int {
	fraction := float64(g.source.Uint64()>>11) / (1 << 53)
	var low, high float64
	switch c.Count() {
	case 0:
		return c.Return(vm.Number(fraction))
	case 1:
		low, high = 1, float64(c.Int(1))
	case 2:
		low, high = float64(c.Int(1)), float64(c.Int(2))
	default:
		c.Errorf("wrong number of arguments")
	}
	if low > high {
		c.ArgError(c.Count(), "interval is empty")
	}
	return c.Return(vm.Number(min(low+math.Floor(float64(fraction*(high-low+1))), high)))
}
