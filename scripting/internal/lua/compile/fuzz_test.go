package compile_test

import (
	"errors"
	"testing"

	"sandbox/scripting/internal/lua/compile"
)

// FuzzCompile checks that any text gives either an error with a line or well-formed code.
func FuzzCompile(f *testing.F) {
	for _, seed := range []string{
		`local a, t = 1, {} a, t[a], t.x = t.y and a or -0, f(...), (g()) return a .. 1, 2^3 % 0x1f`,
		`for k, v in next, t do if k then break elseif v then goto on else k = nil end local x ::on:: end`,
		`local function f(a, ...) repeat local b = function() a = a + 1 end until b return (...) end`,
		"for i = 1, 1e2, .5 do while not i do end end function a.b:c() return self:d{1, x = 2; [3] = #e} end",
		"\uFEFF#!lua\r\n--[==[ c ]==] s = '\\65\\x41\\z \\u{41}\\n' .. [[\n]] ('x').y = 1 < 2",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		chunk, err := compile.Compile("test.lua", text, defaultLimits())
		if err == nil {
			checkWellFormed(t, chunk.Main)
		} else if cause, ok := errors.AsType[*compile.Error](err); !ok || cause.Line < 1 {
			t.Fatalf("error with no line: %v", err)
		}
	})
}

func checkWellFormed(t *testing.T, f *compile.Function) {
	// A register that is live at the start but is no parameter would be read before it is written.
	if first := f.At(0); first.Op() != compile.OpReturn {
		live := f.LiveAfter(0)
		for register := max(int(f.Proto.NumParameters), len(f.Locals(0))); register < 256; register++ {
			if live.Has(register) {
				t.Fatalf("register %d is read unset in\n%s", register, f.Proto)
			}
		}
	}
	for pc, in := range f.Instructions() {
		f.Variable(pc, in.A())
		if problem := problemWith(f, pc, in); problem != "" {
			t.Fatalf("instruction %d has %s in\n%s", pc+1, problem, f.Proto)
		}
	}
	for _, child := range f.Children {
		checkWellFormed(t, child)
	}
}

func problemWith(f *compile.Function, pc int, in compile.Instruction) string {
	if f.Proto.DbgSourcePositions[pc] < 1 {
		return "no line"
	}
	switch in.Op() {
	case compile.OpMoveMany, compile.OpNop:
		return "an opcode that should be gone"
	case compile.OpEq, compile.OpLt, compile.OpLe, compile.OpTest, compile.OpTestSet, compile.OpTForLoop:
		if f.At(pc+1).Op() != compile.OpJmp {
			return "no jump to skip"
		}
	case compile.OpLoadK, compile.OpGetGlobal, compile.OpSetGlobal:
		if in.Bx() >= len(f.Proto.Constants) {
			return "a constant out of range"
		}
	case compile.OpJmp, compile.OpForPrep, compile.OpForLoop:
		if target := pc + 1 + in.SBx(); target < 0 || target >= len(f.Proto.Code) {
			return "a target out of range"
		}
	}
	return ""
}
