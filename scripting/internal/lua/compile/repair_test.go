package compile_test

import (
	"fmt"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// numbered repeats format for the numbers from 1 to count.
func numbered(format string, count int) string {
	var text strings.Builder
	for i := 1; i <= count; i++ {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func runUnrepaired(source string) (result string) {
	defer func() {
		if cause := recover(); cause != nil {
			result = fmt.Sprint("panic: ", cause)
		}
	}()
	tree, err := parse.Parse(strings.NewReader(source), "test.lua")
	if err != nil {
		return err.Error()
	}
	proto, err := lua.Compile(tree, "test.lua")
	if err != nil {
		return err.Error()
	}
	return run(proto)
}

// Each case must also go wrong without the repairs, so that one which a new gopher-lua makes needless shows.
func TestRepairs(t *testing.T) {
	const pair = "local function f() return 7, 8 end "
	fifty := numbered("%d,", 50)
	for _, c := range []struct{ name, source, want string }{
		{"swap", `local a, b = 1, 2; a, b = b, a; return a, b`, "2 1"},
		{"swap of a field and a local", `local t, a = {x = 1}, 2; t.x, a = a, t.x; return t.x, a`, "2 1"},
		{"table replaced beside its field", `local t = {}; local old = t; t.x, t = 1, {}; return old.x, t.x`, "1 nil"},
		{"and into a local", `local t, x = {}, 1; x = t.a and 2; return x`, "nil"},
		{"or that reads its target", `local t, x = {a = 5}, 1; x = (t.a or 2) and x; return x`, "1"},
		{"vararg into a local", `return (function(...) local a, b, c = 1, 2, 3; a = (...); return a, b, c end)(9)`, "9 2 3"},
		{"call into the last parameter", `return (function(a) local b = 2; a = (math.max(a, 1)); return a, b end)(5)`, "5 2"},
		{"store into a constant", `local t = {}; pcall(function() local a, b = t, t; ("x").y = 1 end) return t.y`, "nil"},
		{"key changed by the value", `local t, i = {}, 1; t[i] = (function() i = 2 return 5 end)(); return t[1], t[2]`, "nil 5"},

		{"for with one variable", `local n = 0; for k in next, {5, 6} do n = n + k end return n`, "3"},
		{"for with a call after the function", `local n = 0; for k in next, unpack{{5, 6}, 1} do n = n + k end return n`, "2"},
		{"break from a nested block", `local f; while true do do local x = 42; f = function() return x end break end end
			local y = 1; return f()`, "42"},
		{"goto leaves outer locals open", `local x = 1; local function f() return x end goto on; ::on:: x = 2; return f()`, "2"},
		{"loop that opens with if false", `local n = 0; for _ in ipairs{1, 2} do if false then n = 9 end n = n + 1 end return n`, "2"},
		{"local is not in its own function", `local f = 1; local f = function() return f end return f()`, "1"},

		{"keyed call ends a constructor", pair + `local t = {1, 2, x = f()} return #t`, "2"},
		{"call after a full batch", pair + `local t = {` + fifty + `f()} return #t, t[1]`, "52 1"},
		{"keyed item after a full batch", pair + `local t = {` + fifty + `x = f(), 51} return #t, t[1]`, "51 1"},
		{"over 511 batches", `local t = {` + numbered("%d,", 25_601) + `} return #t, t[25601]`, "25601 25601"},
		{"over 511 batches as an operand", `return #{` + strings.Repeat("true,", 25_601) + `}`, "25601"},

		{"leading zeros", `return 0010`, "10"},
		{"overflowing numeral", `return 1e999 > 1e308`, "true"},
		{"long hexadecimal", `return 0xffffffffffffffff == 2^64`, "true"},
		{"negative zero", `return 0, 1 / (function(x) return x end)(-0) < 0`, "0 true"},
		{"goto as a name", `local t = {goto = 1}; local goto = t.goto; return goto`, "1"},
		{"comment that is not long", "--[= text\nreturn 1", "1"},
		{"form feed", "\freturn\v1", "1"},
		{"escapes of LuaJIT", "return '\\x41\\z \n \\u{e9}'", "Aé"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := run(mustCompile(t, c.source).Proto); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			if runUnrepaired(c.source) == c.want {
				t.Error("the stock compiler gets this right")
			}
		})
	}
}

// These take the paths that the repairs add.
func TestRepairsKeepMeaning(t *testing.T) {
	manyConstants := "local _ = {" + numbered("'s%d',", 300) + "} "
	for _, c := range []struct{ name, source, want string }{
		{"order of stores", `local t, i = {}, 1; i, t[i], t[1] = 2, "a", "b"; return i, t[1]`, "2 a"},
		{"key read at its store", `local t, i = {}, 1; i, t[i] = 3, (function() i = 2 return "a" end)(); return t[2]`, "a"},
		{"missing and surplus values", `local a, b, c; a, b = 1; c = 3, 4; return a, b, c`, "1 nil 3"},
		{"local function sees itself", `local function f() return f end return f() == f`, "true"},
		{"one value in parentheses", `return (unpack{1, 2})`, "1"},
		{"until sees the body's locals", `local fs, n = {}, 0
			repeat n = n + 1; local x = n; fs[n] = function() return x end until x == 2
			return fs[1](), fs[2]()`, "1 2"},
		{"continue past a local", `local n = 0
			for i = 1, 3 do if i == 2 then goto continue end local x = i; n = n + x ::continue:: end return n`, "4"},
		{"backward goto makes fresh locals", `local fs = {} ::top:: local x = #fs; fs[x + 1] = function() return x end
			if x < 1 then goto top end return fs[1](), fs[2]()`, "0 1"},
		{"inner label hides outer", `local n = 0 ::a:: n = n + 1 do goto a; n = 9 ::a:: end return n`, "1"},
		{"empty branch", `local x = 1; if x then end if not x then end return x`, "1"},
		{"precedence", `return 2^3^2, -2^2, 1 .. 2 + 3, not 1 == 2, 7 - 2 - 1, 7 % 4 * 2`, "512 -4 15 false 4 6"},
		{"long strings", "return [==[\n]]a\n]=]]==], '\\65\\\n\\q'", "]]a\n]=] A\nq"},
		{"late constants", manyConstants + `local t = {k = 0.5}; t.j = "v"; function t:m() return self.j end
			g = -t.k; return t:m(), g, t["k"] * 4`, "v -0.5 2"},
		{"large file of data", "local t = {" + numbered("-%d.5,", 200_000) + "} return t[200000]", "-200000.5"},
		{"long sum", "local a = 1 return a" + strings.Repeat(" + a", 4999), "5000"},
		{"long elseif", "local a = 2000 if false then " + numbered("elseif a == %[1]d then return %[1]d ", 2000) + "end", "2000"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := run(mustCompile(t, c.source).Proto); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
