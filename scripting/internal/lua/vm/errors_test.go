package vm

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestErrorMessages(t *testing.T) {
	for source, want := range map[string]string{
		"local t = {} return t.a.b": "attempt to index field 'a' (a nil value)",
		"local t t.x = 1":           "attempt to index local 't' (a nil value)",
		"foo()":                     "attempt to call global 'foo' (a nil value)",
		"return foo()":              "attempt to call global 'foo' (a nil value)",
		"local t = {} t:go()":       "attempt to call method 'go' (a nil value)",
		"local u; (function() return 1 + u end)()": "attempt to perform arithmetic on upvalue 'u' (a nil value)",
		"local s = 'x' return -s":                  "attempt to perform arithmetic on local 's' (a string value)",
		"local t = {} return 'a' .. t .. 'b'":      "attempt to concatenate local 't' (a table value)",
		"return 'a' .. x":                          "attempt to concatenate global 'x' (a nil value)",
		"return #x":                                "attempt to get length of global 'x' (a nil value)",
		"return {} < {}":                           "attempt to compare two table values",
		"return 1 <= x":                            "attempt to compare number with nil",
		"for i = 1, {} do end":                     "'for' limit must be a number",
		"for k in 1 do end":                        "attempt to call a number value",
		"local t = {} t[nil] = 1":                  "table index is nil",
		"local t = {[0/0] = 1}":                    "table index is NaN",
		"next({a = 1}, 'b')":                       "invalid key to 'next'",
		"next({}, 'b')":                            "invalid key to 'next'",
		"pairs()":                                  "bad argument #1 to 'pairs' (table expected, got no value)",
		"local each = ipairs return each(nil)":     "bad argument #1 to 'each' (table expected, got nil)",
		"local t = {u = unpack} t:u({})":           "bad argument #1 to 'u' (number expected, got table)",
		"local t = {s = select} t:s()":             "calling 's' on bad self (number expected, got table)",
		"unpack({}, 1, 1e9)":                       "too many results to unpack",
	} {
		if err := newHarness(t, DefaultLimits()).fail(source); err.Message != "t.lua:1: "+want || err.Site.Line != 1 {
			t.Errorf("%s\ngot  %s\nwant %s", source, err.Message, want)
		}
	}
}

func TestErrorLevels(t *testing.T) {
	for _, c := range []struct {
		source, message string
		line            int
	}{
		{"local function f() error('m', 2) end\nf()", "t.lua:2: m", 2},
		{"local function f() return error('m') end\nf()", "t.lua:1: m", 1},
		{"local function f() error('m', 2) end\nlocal function g() return f() end\ng()", "m", 1},
		{"\nerror('m', 0)", "m", 2},
		{"error('m', 9)", "m", 1},
		{"error({})", "(error object is a table value)", 1},
		{"error(setmetatable({}, {__tostring = function() return 'told' end}))", "told", 1},
		{"local _, e = pcall(function() error('m') end)\nerror(e, 0)", "t.lua:1: m", 1},
		{"\nhelper(function() error('m', 2) end\n)", "t.lua:2: m", 2},
		{"pcall(error, 'm')\nerror('m', 0)", "m", 2},
		{"\nreturn helper(1)", "attempt to call a number value", 2},
	} {
		h := newHarness(t, DefaultLimits())
		h.SetByEngine(h.globals, String("helper"), h.LoadCompiledHelper(CompileHelper("helper", "(...)()"), h.globals).Value())
		if err := h.fail(c.source); !strings.HasSuffix(err.Message, c.message) || err.Site.Line != c.line || strings.Contains(err.Message, "helper") {
			t.Errorf("%s\ngot %q at line %d", c.source, err.Message, err.Site.Line)
		}
	}
}

func TestTracebackHasOnlyScripts(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	h.SetByEngine(h.globals, String("helper"), h.LoadCompiledHelper(CompileHelper("helper", "gocall(...)"), h.globals).Value())
	err := h.fail(`local Enemy = {}
		function Enemy:tick() error('x') end
		local function outer() helper(Enemy.tick) end
		coroutine.wrap(outer)()`)
	want := []Frame{{"t.lua", 2, "Enemy:tick"}, {"t.lua", 3, "outer"}, {"t.lua", 4, "main chunk"}}
	if !slices.Equal(err.Traceback, want) {
		t.Errorf("got %v", err.Traceback)
	}
	if frames := h.fail("local function r() r() end r()").Traceback; len(frames) != 23 || frames[12].String() != "... (6978 more)" {
		t.Errorf("a deep traceback is %v", frames)
	}
}

func TestCauseSurvivesRethrow(t *testing.T) {
	cause := errors.New("sealed")
	for source, kept := range map[string]bool{
		"use()":                        true,
		"error(select(2, pcall(use)))": true,
		"coroutine.wrap(use)()":        true,
		"pcall(use) error('another')":  false,
		"error(select(2, coroutine.resume(coroutine.create(use))), 0)": true,
	} {
		h := newHarness(t, DefaultLimits())
		h.define("use", func(c *Call) int { c.Fail(cause); return 0 })
		if err := h.fail(source); errors.Is(err, cause) != kept {
			t.Errorf("%s: the cause is %v", source, err.Cause)
		}
	}
}

func TestGoPanicBecomesAnError(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	h.define("broken", func(c *Call) int { return c.Return(c.Args(1)[3]) })
	if err := h.fail("\nbroken()"); !strings.HasPrefix(err.Message, "t.lua:2: internal error: ") {
		t.Error(err)
	}
	h.run("print((pcall(broken)))")
	if h.printed() != "false" {
		t.Error(h.printed())
	}
}
