package numbers

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"sandbox/internal/portable"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A generator is a RandomGenerator: Vigna's xorshift64*, started from Wang's hash of the seed.
type generator struct {
	core.Thing
	seed, state uint64
	// spare is the second of a pair of normal numbers, if hasSpare is set.
	spare    float64
	hasSpare bool
}

const defaultSeed = 0x0139408D_CBBF7A44

func (r *generator) setSeed(seed uint64) {
	r.seed, r.state, r.hasSpare = seed, wangHash(seed), false
	for r.state == 0 {
		r.state = wangHash(r.state)
	}
}

func wangHash(n uint64) uint64 {
	n = ^n + n<<21
	n = (n ^ n>>24) * 265
	n = (n ^ n>>14) * 21
	n ^= n >> 28
	return n + n<<31
}

// fractionOf returns a number from 0 up to 1 that has the given 52 bits.
func fractionOf(bits uint64) float64 { return math.Float64frombits(0x3FF<<52|bits) - 1 }

func (r *generator) next() float64 {
	r.state ^= r.state >> 12
	r.state ^= r.state << 25
	r.state ^= r.state >> 27
	return fractionOf(r.state * 2685821657736338717 >> 12)
}

func (r *generator) normal() float64 {
	if r.hasSpare = !r.hasSpare; !r.hasSpare {
		return r.spare
	}
	radius := math.Sqrt(-2 * portable.Log(1-r.next()))
	sin, cos := portable.Sincos(2 * math.Pi * (1 - r.next()))
	r.spare = radius * cos
	return radius * sin
}

// spread returns a fraction as random's arguments ask, which start at first. As in LuaJIT they need
// be neither whole nor in order.
func spread(c *vm.Call, first int, fraction float64) int {
	switch {
	case c.Arg(first+1) != vm.Nil:
		low := c.Number(first)
		fraction = math.Floor(fraction*(c.Number(first+1)-low+1)) + low
	case c.Arg(first) != vm.Nil:
		fraction = math.Floor(fraction*c.Number(first)) + 1
	}
	return c.Return(vm.Number(fraction))
}

func seedArg(c *vm.Call, first int) uint64 {
	part := func(i int) uint64 {
		n := c.Number(i)
		if math.IsNaN(n) || math.IsInf(n, 0) {
			c.ArgError(i, "invalid random seed")
		}
		if n = math.Mod(n, 1<<64); n < 0 {
			return -uint64(-n)
		}
		return uint64(n)
	}
	if c.Arg(first+1) == vm.Nil {
		return part(first)
	}
	return part(first+1)<<32 | part(first)&math.MaxUint32
}

// A generatorCall is both a method and a function of love.math. Its arguments start at first.
type generatorCall struct {
	method, function string
	call             func(c *vm.Call, r *generator, first int) int
}

func generatorCalls() []generatorCall {
	return []generatorCall{
		{"random", "random", func(c *vm.Call, r *generator, first int) int { return spread(c, first, r.next()) }},
		{"randomNormal", "randomNormal", func(c *vm.Call, r *generator, first int) int {
			return c.Return(vm.Number(float64(r.normal()*c.OptNumber(first, 1)) + c.OptNumber(first+1, 0)))
		}},
		{"setSeed", "setRandomSeed", func(c *vm.Call, r *generator, first int) int {
			r.setSeed(seedArg(c, first))
			return 0
		}},
		{"getSeed", "getRandomSeed", func(c *vm.Call, r *generator, _ int) int {
			return core.ReturnNumbers(c, float64(r.seed&math.MaxUint32), float64(r.seed>>32))
		}},
		{"getState", "getRandomState", func(c *vm.Call, r *generator, _ int) int {
			return c.Return(vm.String(fmt.Sprintf("0x%016x", r.state)))
		}},
		{"setState", "setRandomState", func(c *vm.Call, r *generator, first int) int {
			digits, hasPrefix := strings.CutPrefix(c.String(first), "0x")
			state, err := strconv.ParseUint(digits, 16, 64)
			if !hasPrefix || err != nil {
				c.Errorf("Invalid random state: %s", c.String(first))
			}
			r.state, r.hasSpare = state, false
			return 0
		}},
	}
}

func openRandom(g *core.Game) (functions []core.Function) {
	generators, shared := core.NewType[*generator](g, "RandomGenerator"), &generator{}
	shared.setSeed(uint64(g.StartTime()))
	for _, each := range generatorCalls() {
		generators.Methods([]core.Method[*generator]{{Name: each.method, Call: func(c *vm.Call, r *generator) int { return each.call(c, r, 2) }}})
		functions = append(functions, core.Function{Name: each.function, Call: func(c *vm.Call) int { return each.call(c, shared, 1) }})
	}
	return append(functions, core.Function{Name: "newRandomGenerator", Call: func(c *vm.Call) int {
		r := &generator{}
		if r.setSeed(defaultSeed); c.Count() > 0 {
			r.setSeed(seedArg(c, 1))
		}
		return c.Return(generators.New(r))
	}})
}
