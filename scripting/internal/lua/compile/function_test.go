package compile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/scripting/internal/lua/compile"
)

// each describes every instruction with the given opcode.
func each[Fact any](f *compile.Function, op compile.Op, describe func(pc int, in compile.Instruction) Fact) (facts []Fact) {
	for pc, in := range f.Instructions() {
		if in.Op() == op {
			facts = append(facts, describe(pc, in))
		}
	}
	return facts
}

func expect[Value any](t *testing.T, got, want Value) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// localsAtCalls names, for each call, the locals that are kept.
func localsAtCalls(f *compile.Function, keep func(pc int, local compile.Local) bool) []string {
	return each(f, compile.OpCall, func(pc int, _ compile.Instruction) string {
		var names []string
		for _, local := range f.Locals(pc) {
			if keep(pc, local) {
				names = append(names, local.Name)
			}
		}
		return strings.Join(names, " ")
	})
}

func TestLocalsFollowBlocks(t *testing.T) {
	f := mustCompile(t, `local a do local b; f() end local c = f()
		if a then local d; f() else f() end for k in f() do f() end f()`)
	expect(t, localsAtCalls(f, func(int, compile.Local) bool { return true }), []string{
		"a b", "a", "a c d", "a c", "a c", "a c (for generator) (for state) (for control) k", "a c",
	})
}

func TestLiveAfter(t *testing.T) {
	for source, want := range map[string][]string{
		"local a, b = ... f(a) f(b)":                                {"b", ""},
		"local a = ... f() a = 1 f() return a":                      {"", "a"},
		"local a = ... a = f() return a":                            {""},
		"local a, b = ... while b do g = a f() end f()":             {"a b", ""},
		"local a, b = ... f() if b then a = 1 end return a":         {"a b"},
		"local a = ... f() return function() return a end":          {"a"},
		"local a = ... for i = 1, 2 do g = i f() end":               {"(for index) (for limit) (for step)"},
		"local a, b = ... f() g(b, ...)":                            {"b", ""},
		"local a, b = ... f() local c = a or 1 return c, unpack(c)": {"a", ""},
	} {
		f := mustCompile(t, source)
		expect(t, localsAtCalls(f, func(pc int, local compile.Local) bool { return f.LiveAfter(pc).Has(local.Register) }), want)
	}
}

func TestLiveAfterHasTemporaries(t *testing.T) {
	f := mustCompile(t, "g({}, f())")
	live := each(f, compile.OpCall, func(pc int, _ compile.Instruction) compile.RegisterSet { return f.LiveAfter(pc) })
	expect(t, live, []compile.RegisterSet{{0b11}, {}})
}

func TestVariable(t *testing.T) {
	f := mustCompile(t, `local up return function(p)
		`+strings.Repeat("g = p ", 12)+`p() g() up() p.field() p[1]() p:method(); (p or g)() g()() end`).Children[0]
	expect(t, each(f, compile.OpCall, func(pc int, in compile.Instruction) string {
		kind, name := f.Variable(pc, in.A())
		return kind + " " + name
	}), []string{"local p", "global g", "upvalue up", "field field", "field ?", "method method", " ", "global g", " "})
}

func TestAssignsCaptured(t *testing.T) {
	f := mustCompile(t, `local held, free = g, g
		held = free + 1
		free = held
		free, held = f()
		function held() return held end`)
	var lines []int
	for pc, in := range f.Instructions() {
		if f.AssignsCaptured(pc) {
			expect(t, in, compile.ABC(compile.OpMove, 0, in.B(), 0))
			lines = append(lines, f.Proto.DbgSourcePositions[pc])
		}
	}
	expect(t, lines, []int{2, 4, 5})
}

func TestLines(t *testing.T) {
	f := mustCompile(t, "t.x = {\n a = 1,\n g,\n b = {},\n g,\n}\nt\n:f()\n:g(\n)")
	line := func(pc int, _ compile.Instruction) int { return f.Proto.DbgSourcePositions[pc] }
	expect(t, each(f, compile.OpSetField, line), []int{2, 4, 1})
	expect(t, each(f, compile.OpCall, line), []int{8, 9})
	expect(t, each(f, compile.OpSetList, func(pc int, _ compile.Instruction) []int { return f.ItemLines(pc) }), [][]int{{3, 5}})
}

func TestCommonStatementsHaveNoSpareInstructions(t *testing.T) {
	f := mustCompile(t, "return function(self, dt) self.x = self.x + dt; dt = dt * 2 end").Children[0]
	var ops []compile.Op
	for _, in := range f.Instructions() {
		ops = append(ops, in.Op())
	}
	expect(t, ops, []compile.Op{compile.OpGetField, compile.OpAdd, compile.OpSetField, compile.OpMul, compile.OpReturn})
}

func TestNamesAndGlobals(t *testing.T) {
	chunk, err := compile.Compile("test.lua", []byte(`function game.Enemy:tick() written = zebra end
		local function helper() end
		local t = {field = function() return helper end}
		apply(function()
		end)`), defaultLimits())
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, child := range chunk.Main.Children {
		names = append(names, fmt.Sprintf("%s %d-%d", child.Name, child.Proto.LineDefined, child.Proto.LastLineDefined))
	}
	expect(t, names, []string{"game.Enemy:tick 1-1", "helper 2-2", "field 3-3", " 4-5"})
	expect(t, chunk.Globals, []string{"apply", "game", "zebra"})
}
