package stdlib

import (
	"math"

	"sandbox/internal/portable"
	"sandbox/scripting/internal/lua/vm"
)

const radiansPerDegree = math.Pi / 180

func (l *Library) newMath(mod string) *vm.Table {
	random := newGenerator(l.options.Seed, mod)
	t := l.newTable([]binding{
		{"abs", unary(math.Abs)},
		{"acos", unary(portable.Acos)},
		{"asin", unary(portable.Asin)},
		{"atan", unary(portable.Atan)},
		{"atan2", binary(portable.Atan2)},
		{"ceil", unary(math.Ceil)},
		{"cos", unary(portable.Cos)},
		{"cosh", unary(portable.Cosh)},
		{"deg", unary(func(x float64) float64 { return x / radiansPerDegree })},
		{"exp", unary(portable.Exp)},
		{"floor", unary(math.Floor)},
		{"fmod", fmod},
		{"frexp", frexp},
		{"ldexp", ldexp},
		{"log", log},
		{"log10", unary(log10)},
		{"max", extreme(func(x, best float64) bool { return x > best })},
		{"min", extreme(func(x, best float64) bool { return x < best })},
		{"mod", fmod},
		{"modf", modf},
		{"pow", binary(portable.Pow)},
		{"rad", unary(func(x float64) float64 { return x * radiansPerDegree })},
		{"random", random.draw},
		{"randomseed", random.reseed},
		{"sin", unary(portable.Sin)},
		{"sinh", unary(portable.Sinh)},
		{"sqrt", unary(math.Sqrt)},
		{"tan", unary(portable.Tan)},
		{"tanh", unary(portable.Tanh)},
	})
	for name, shortcut := range map[string]vm.Shortcut{"abs": vm.Abs, "floor": vm.Floor, "max": vm.Max, "min": vm.Min, "sqrt": vm.Sqrt} {
		addShortcut(t, name, shortcut)
	}
	l.m.SetByEngine(t, vm.String("huge"), vm.Number(math.Inf(1)))
	l.m.SetByEngine(t, vm.String("pi"), vm.Number(math.Pi))
	return t
}

func unary(f func(float64) float64) func(*vm.Call) int {
	return func(c *vm.Call) int { return c.Return(vm.Number(f(c.Number(1)))) }
}

func binary(f func(x, y float64) float64) func(*vm.Call) int {
	return func(c *vm.Call) int { return c.Return(vm.Number(f(c.Number(1), c.Number(2)))) }
}

func extreme(beats func(x, best float64) bool) func(*vm.Call) int {
	return func(c *vm.Call) int {
		best := c.Number(1)
		for i := 2; i <= c.Count(); i++ {
			if x := c.Number(i); beats(x, best) {
				best = x
			}
		}
		return c.Return(vm.Number(best))
	}
}

// fmod pays for Go's Mod, which loops once for each bit by which x exceeds y.
func fmod(c *vm.Call) int {
	x, y := c.Number(1), c.Number(2)
	_, exponentX := math.Frexp(x)
	_, exponentY := math.Frexp(y)
	c.Machine().Spend(max(exponentX-exponentY, 0) / 4)
	return c.Return(vm.Number(math.Mod(x, y)))
}

func frexp(c *vm.Call) int {
	fraction, exponent := math.Frexp(c.Number(1))
	return c.Return(vm.Number(fraction), vm.Number(exponent))
}

func ldexp(c *vm.Call) int {
	const beyondAnyFloat = 1 << 16
	fraction, exponent := c.Number(1), min(max(c.Int(2), -beyondAnyFloat), beyondAnyFloat)
	return c.Return(vm.Number(math.Ldexp(fraction, exponent)))
}

func modf(c *vm.Call) int {
	whole, fraction := math.Modf(c.Number(1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole) // Go gives NaN
	}
	return c.Return(vm.Number(whole), vm.Number(fraction))
}

// log takes LuaJIT's optional base, which Lua 5.1 would ignore without a word.
func log(c *vm.Call) int {
	x := c.Number(1)
	if c.Arg(2) == vm.Nil {
		return c.Return(vm.Number(portable.Log(x)))
	}
	return c.Return(vm.Number(portable.LogBase(x, c.Number(2))))
}

func log10(x float64) float64 { return portable.LogBase(x, 10) }
