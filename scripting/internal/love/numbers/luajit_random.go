package numbers

import (
	"math"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A tausworthe is L'Ecuyer's combined generator with a period of 2^223, which LuaJIT's math.random uses.
type tausworthe [4]uint64

// A register is the degree, the tap and the step of one of the four shift registers.
type register struct{ degree, tap, step uint }

func registers() [4]register {
	return [4]register{{63, 31, 18}, {58, 19, 28}, {55, 24, 7}, {47, 21, 8}}
}

func (t *tausworthe) next() float64 {
	var bits uint64
	for i, r := range registers() {
		z, unused := t[i], 64-r.degree
		t[i] = (z<<r.tap^z)>>(r.degree-r.step) ^ z>>unused<<unused<<r.step
		bits ^= t[i]
	}
	return fractionOf(bits & (1<<52 - 1))
}

func (t *tausworthe) seed(n float64) {
	for i, r := range registers() {
		n = float64(n*math.Pi) + math.E
		// A register whose used bits were all zero would stay so.
		if t[i] = math.Float64bits(n); t[i] < 1<<(64-r.degree) {
			t[i] += 1 << (64 - r.degree)
		}
	}
	const warmUp = 10
	for range warmUp {
		t.next()
	}
}

// LuaJITRandom returns math.random and math.randomseed as LÖVE games have them. LuaJIT starts with the seed 0.
func LuaJITRandom(seed float64) []core.Function {
	var t tausworthe
	t.seed(seed)
	return []core.Function{
		{Name: "random", Call: func(c *vm.Call) int { return spread(c, 1, t.next()) }},
		{Name: "randomseed", Call: func(c *vm.Call) int {
			t.seed(c.Number(1))
			return 0
		}},
	}
}
