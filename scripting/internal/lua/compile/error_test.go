package compile_test

import (
	"errors"
	"strings"
	"testing"

	"sandbox/scripting/internal/lua/compile"
)

func compileError(t *testing.T, source string) *compile.Error {
	t.Helper()
	_, err := compile.Compile("test.lua", []byte(source), defaultLimits())
	cause, ok := errors.AsType[*compile.Error](err)
	if !ok {
		t.Fatalf("%.60q gave %v, want a compile error", source, err)
	}
	return cause
}

func TestSyntaxErrors(t *testing.T) {
	for source, want := range map[string]string{
		"function f()\n\nx = 1":                  "3: 'end' expected (to close 'function' at line 1) near '<eof>'",
		"if x then":                              "1: 'end' expected near '<eof>'",
		"x = = 1":                                "1: unexpected symbol near '='",
		"x y":                                    "1: '=' expected near 'y'",
		"(a) = 1":                                "1: syntax error near '='",
		"x = {1,,2}":                             "1: unexpected symbol near ','",
		"x = 1e":                                 "1: malformed number near '1e'",
		"x = 0x1_0":                              "1: malformed number near '0x1_0'",
		`x = "a\300"`:                            `1: escape sequence too large near '"a'`,
		"x = 'a\nb'":                             "1: unfinished string near ''a'",
		"x = [[\n":                               "2: unfinished long string near '<eof>'",
		"x = [=a":                                "1: invalid long string delimiter near '[='",
		"x = \x01":                               "1: unexpected symbol near 'char(1)'",
		"f\n(g)":                                 "2: ambiguous syntax (function call x new statement) near '('",
		"for i do end":                           "1: '=' or 'in' expected near 'do'",
		"function f() return ... end":            "1: cannot use '...' outside a vararg function near '...'",
		"while x do f(function() break end) end": "1: no loop to break",
		"do ::a:: end goto a":                    "1: undefined label 'a'",
		"::a::\n::a::":                           "2: duplicate label 'a'",
		"goto a; local x ::a:: f(x)":             "1: <goto a> jumps into the scope of local 'x'",
		"repeat goto a; local x ::a:: until x":   "1: <goto a> jumps into the scope of local 'x'",
		"\x1bLuaQ":                               "1: cannot load bytecode, only Lua source",
		"\uFEFF#!/bin/lua\r\n\r\nx = [[\r\n]] = 1": "4: unexpected symbol near '='",
	} {
		if got := compileError(t, source).Error(); got != "test.lua:"+want {
			t.Errorf("%q:\n got %s\nwant test.lua:%s", source, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	repeat := strings.Repeat
	for _, c := range []struct{ name, source, message, limit string }{
		{"size", repeat(" ", 4<<20+1), "too large", "source_size"},
		{"parentheses", "x = " + repeat("(", 1e6), "syntax levels", "source_nesting"},
		{"tables", "x = " + repeat("{", 1e6), "syntax levels", "source_nesting"},
		{"blocks", repeat("do ", 1e6), "syntax levels", "source_nesting"},
		{"unary operators", "x = " + repeat("#", 1e6), "syntax levels", "source_nesting"},
		{"concatenation", "x = " + repeat("a..", 1e6), "syntax levels", "source_nesting"},
		{"sum", "x = a" + repeat("+a", 1e5), "too long", "source_nesting"},
		{"calls", "f" + repeat("()", 1e5), "too long", "source_nesting"},
		{"elseifs", "if a then " + repeat("elseif 1 then ", 1e5) + "end", "too long", "source_nesting"},
		{"functions", repeat("f(function() end) ", 20_000), "too many functions", "source_size"},
		{"globals", numbered("g%d = true ", 50_000), "too many functions or names", "source_size"},
		{"locals", numbered("local a%d ", 201), "main function has more than 200 local variables", ""},
		{"arguments", "f(" + repeat("1,", 600) + "1)", "too complex", ""},
		{"branches", repeat("if a then end ", 40_000), "branches", ""},
		{"constants", "x = {" + numbered("%d,", 270_000) + "}", "more than 262143 constants", ""},
		{"for body", "for i = 1, 2 do " + repeat("f() ", 70_000) + "end", "control structure too long", ""},
		{"repeat body", "repeat " + repeat("f() ", 70_000) + "until a", "control structure too long", ""},
		{"if body", "if a then " + repeat("f() ", 70_000) + "end", "control structure too long", ""},
		{"upvalues", numbered("local a%d ", 150) + "function f() " + numbered("local b%d ", 150) +
			"return function() return {" + numbered("a%[1]d, b%[1]d, ", 150) + "} end end", "more than 255 upvalues", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			err := compileError(t, c.source)
			if !strings.Contains(err.Message, c.message) || err.Limit != c.limit || !strings.Contains(err.Message, c.limit) || err.Line != 1 {
				t.Errorf("got %v with limit %q, want %q with limit %q", err, err.Limit, c.message, c.limit)
			}
		})
	}
}
