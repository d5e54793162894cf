package vm

import "testing"

func TestEnvironmentsAndDebug(t *testing.T) {
	runScripts(t, []script{
		{"setfenv", "local function f() return function() return x end end print(setfenv(f, {x = 1})()(), getfenv(f).x, getfenv() == _G)", "1 1 true"},
		{"setfenv by level", "local print = print local function m() setfenv(2, {x = 2}) end m() print(x)", "2"},
		{"Go functions", "print(getfenv(print) == _G, getfenv(0) == _G, getfenv(pcall) == _G, (pcall(setfenv, pcall, {})))", "true true true false"},
		{"getinfo", "local function f()\nreturn debug.getinfo(1), debug.getinfo(2, 'S') end\nlocal a, b = f() print(a.currentline, a.name, a.short_src, a.func == f, b.what, b.name, debug.getinfo(9))",
			"2 f t.lua true main nil nil"},
		{"traceback of a coroutine", "local co = coroutine.create(function()\ncoroutine.yield()\nerror() end) for i = 1, 2 do coroutine.resume(co) print(debug.traceback(co, 'm')) end",
			"m\nstack traceback:\n\tt.lua:2: in a function\nm\nstack traceback:\n\tt.lua:3: in a function"},
		{"traceback passes on what is not text", "print(debug.traceback(nil), debug.traceback(true))", "nil true"},
		{"traceback from a level", "local function f() print(debug.traceback('m', 2)) end\nf()", "m\nstack traceback:\n\tt.lua:2: in main chunk"},
	})
}

func TestModsCannotReachEachOther(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	other, err := h.Run(CallbackBudget, h.loadAs(Source{File: "other.lua"}, h.newMod("other"),
		"local hidden = 1 return function(f, ...) local result = f(...) return result, hidden end"))
	if err != nil {
		t.Fatal(err)
	}
	h.SetByEngine(h.globals, String("other"), other[0])
	h.run(`print(getfenv(other) == _G, other(getfenv, 1) == _G, debug.getfenv(other) == _G, (pcall(setfenv, other, {})),
		(pcall(other, setfenv, 1, {})), other(debug.getinfo, 1).func, (debug.getupvalue(other, 1)))`)
	if want := "true true true false false nil nil"; h.printed() != want {
		t.Error(h.printed())
	}
}
