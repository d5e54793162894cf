package vm

import (
	"strings"
	"testing"

	"sandbox/scripting/internal/lua/compile"
)

// FuzzRun translates every function of whatever compiles, and runs it. Nothing may be an internal error.
func FuzzRun(f *testing.F) {
	for _, seed := range []string{
		"local a, b = ... for i = 1, 3 do a = (a or 0) + i % 2 end return a and b, function() return a end",
		"local t = setmetatable({1, 2, x = 3}, {__index = function(t, k) return k end}) t[1], t[2] = t[2], t.y return #t .. t[9]",
		"for k, v in pairs{1, a = 2, ...} do if k == 'a' or v <= 1 then goto next end print(k) ::next:: end",
		"local f = coroutine.wrap(function(...) return pcall(coroutine.yield, ...) end) f(1, 2) return f(select(2, 1, nil))",
		"local function f(n, ...) if n < 1 then return ... end return f(n - 1, n, ...) end repeat local x = -f(3) until x ~= nil",
		"local o = {m = function(self, x) return not x, 2 ^ x / 3 end} while o:m(1) == true do break end xpcall(error, print, o)",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		chunk, err := compile.Compile("t.lua", []byte(source), compile.Limits{SourceSize: 1 << 12, Nesting: 50})
		if err != nil {
			return
		}
		h := newHarness(t, Limits{Instructions: 20_000, Memory: 1 << 20, StringSize: 1 << 12, CallDepth: 100, CoroutineDepth: 10})
		main := h.Load(chunk, Source{File: "t.lua"}, h.globals)
		h.translateAll(main.prototype)
		if failure := h.Callback(main.Value()); failure != nil && strings.Contains(failure.Message, "internal error") && !strings.Contains(source, "internal") {
			t.Fatal(failure)
		}
		if len(h.main.frames) != 0 || h.nesting != 0 {
			t.Fatal("the machine is not back at rest")
		}
	})
}

func (h *harness) translateAll(p *prototype) {
	h.translate(p)
	for i := range p.children {
		h.translateAll(p.child(i))
	}
}
