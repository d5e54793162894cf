package vm

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

// formulaScene gives a formula numbers, and each thing that must send it the long way.
const formulaScene = `
	local vector = setmetatable({}, {__add = function() print("add") return 7 end, __mul = function() return "3" end})
	local t = setmetatable({x = 1.5, zero = 0, text = "4", vector = vector, inner = {x = -2}, nan = 0/0},
		{__index = function(_, key) print(key) return key == "inherited" and 9 or nil end})
	local up, missing = 5, nil
	global = 11
	local function f(n, flag)
		local a = %s
		t.x = %s
		n = %s
		print(a, t.x, n)
	end
	f(3, true) f(-0.25, false)`

func drawFormula(t *rapid.T, depth int) string {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "leaf") == 0 {
		leaves := []string{"n", "up", "global", "2", "t.x", "t.zero", "t.inner.x", "(flag and n or t.x)", "(flag and 1 or up)"}
		if rapid.IntRange(0, 7).Draw(t, "odd") == 7 {
			leaves = []string{"t.text", "t.vector", "t.inherited", "t.nan", "t.absent", "t.absent.x", "missing", "'8'", "(n + 1).x"}
		}
		return rapid.SampledFrom(leaves).Draw(t, "operand")
	}
	operator := rapid.SampledFrom([]string{"+", "-", "*", "/", "%", "^"}).Draw(t, "operator")
	return fmt.Sprintf("(%s %s\n%s)", drawFormula(t, depth-1), operator, drawFormula(t, depth-1))
}

// TestFormulasChangeNothing compares with a machine that counts coverage, and so has no formulas.
func TestFormulasChangeNothing(t *testing.T) {
	for seed := range 1000 {
		source := rapid.Custom(func(t *rapid.T) string {
			return fmt.Sprintf(formulaScene, drawFormula(t, 3), drawFormula(t, 3), drawFormula(t, 2))
		}).Example(seed)
		limits := DefaultLimits()
		if seed%2 == 0 {
			limits.Instructions = int64(60 + seed%100) // often ends inside a formula
		}
		outcome := func(oneByOne bool) string {
			h := newHarness(t, limits)
			if oneByOne {
				h.Cover(func(string) bool { return true })
			}
			_, err := h.try(source)
			return fmt.Sprint(h.printed(), err)
		}
		if got, want := outcome(false), outcome(true); got != want {
			t.Fatalf("%s\ngives\n%s\nwant\n%s", source, got, want)
		}
	}
}

func TestFormulaBoxesOnlyItsResult(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	made := h.run("return function(t) for _ = 1, 4 do t.x = t.x + t.v * 2 - t.v / 3 end end, {x = 0, v = 1}")
	// Four counters and four results fill one page of numbers; gopher-lua boxes the loop's start.
	if pages := testing.AllocsPerRun(100, func() { h.Call(made[0], made[1]) }); pages > 1 {
		t.Errorf("%v allocations a call, want 1", pages)
	}
}
