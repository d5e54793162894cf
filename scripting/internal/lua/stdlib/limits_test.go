package stdlib_test

import (
	"runtime"
	"strings"
	"testing"

	"sandbox/scripting/internal/lua/vm"
)

const bigValues = `local s, t = ("a"):rep(2^17), {} for i = 1, 2^13 do t[i] = i end local anchored = "^" .. s;`

func expectLimit(t *testing.T, limits vm.Limits, source, limit string) {
	t.Helper()
	s := newSandbox(limits, 1)
	err := s.run(t, s.mod("a"), "test.lua", bigValues+"\n"+source)
	if err == nil || !strings.HasPrefix(err.Message, "test.lua:2:") || !strings.Contains(err.Message, "limits."+limit) {
		t.Errorf("%s: got %v, want limits.%s", source, err, limit)
	}
}

// The loop alone fits the budget many times over, so only the call's own spending can exhaust it.
func TestWorkSpendsBudget(t *testing.T) {
	limits := vm.DefaultLimits()
	limits.Instructions = 200_000
	for _, call := range []string{
		`s:upper()`, `s:reverse()`, `s:rep(2)`, `s:byte(1, 7000)`, `s:sub(1, 2^16 - 1)`, `s:find("b")`, `s:find(s, 1, true)`,
		`s:match(".-b")`, `s:match("a*")`, `s:gmatch("%d")()`, `s:gsub("", "")`, `("a"):gsub("a", s)`, `("a"):match(s)`,
		`("%q"):format(s)`, `s:format()`, `tonumber(s)`, `tonumber(s, 16)`, `os.date(s)`, `print(s)`, `io.write(s)`,
		`loadstring(s)`, `load(math.random)`, `collectgarbage()`, `table.concat(t)`, `table.sort(t)`, `table.maxn(t)`,
		`table.insert(t, 1, 0)`, `table.insert({}, -2^31, 0)`, `table.remove(t, 1)`, `unpack(t, 1, 7000)`,
		`s:gmatch(anchored)`, `os.time({year = 1, month = 1, day = 1, sec = s})`, `rawequal(s, s)`, `rawget(t, s)`, `pcall(assert, false, s)`, `math.fmod(1e308, 1e-300)`,
		`table.sort({s, s .. "", s})`, `pcall(string.find, s, ("a*"):rep(20) .. "b")`,
	} {
		expectLimit(t, limits, "for _ = 1, 2000 do local _ = "+call+" end", "instructions")
	}
}

func TestStringsStopAtTheirLimit(t *testing.T) {
	limits := vm.DefaultLimits()
	limits.StringSize = 200_000
	for _, source := range []string{
		`s:rep(2)`, `s:rep(2^53)`, `s:rep(math.huge)`, `s:gsub(".", s)`, `s:gsub(".+", "%0%0")`, `table.concat(t, s)`,
		`("%s%s"):format(s, s)`, `("%q"):format(("\0"):rep(2^17))`, `os.date(("%c"):rep(2^14))`,
	} {
		expectLimit(t, limits, source, "string_size")
	}
}

func TestStringsCountAsMemory(t *testing.T) {
	limits := vm.DefaultLimits()
	limits.Memory = 16 << 20
	for _, call := range []string{`s:rep(2)`, `s:upper()`, `table.concat({s, i})`, `("%s%d"):format(s, i)`} {
		expectLimit(t, limits, "for i = 1, 1000 do t[i] = "+call+" end", "memory")
	}
	expectLimit(t, limits, `for i = 1, 1000 do t[i] = s:rep(2):gmatch(".") end`, "memory")
	expectLimit(t, limits, `local function f() return (s:gsub("", function() i = (i or 0) + 1 return i % 9 == 0 and f() or s end)) end f()`, "memory")
}

func TestAPieceKeepsAtMostTwiceItsBytes(t *testing.T) {
	s := newSandbox(vm.DefaultLimits(), 1)
	globals := s.mod("a")
	s.printed(t, globals, `pieces = {}
		for i = 1, 40 do
			local text = ("x"):rep(2^20)
			while #text > 1000 do text = text:sub(1, #text * 0.6) end
			pieces[i] = text
		end`)
	var with, without runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&with)
	s.printed(t, globals, "for i = 1, 40 do pieces[i] = nil end")
	runtime.GC()
	runtime.ReadMemStats(&without)
	if kept := int64(with.HeapAlloc) - int64(without.HeapAlloc); kept > 8<<20 {
		t.Errorf("40 KB of text kept %d bytes", kept)
	}
	runtime.KeepAlive(s)
}
