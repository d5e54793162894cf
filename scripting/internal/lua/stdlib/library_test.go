package stdlib_test

import (
	"strings"
	"testing"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/stdlib"
	"sandbox/scripting/internal/lua/vm"
)

type sandbox struct {
	heap        *lifetime.Heap
	m           *vm.Machine
	library     *stdlib.Library
	output      strings.Builder
	collections int
}

func newSandbox(limits vm.Limits, seed int64) *sandbox {
	heap := lifetime.NewHeap()
	s := &sandbox{heap: heap, m: vm.New(heap, limits)}
	heap.AddRoot(s.m.Roots())
	heap.AddStack(s.m.Stacks())
	s.library = stdlib.New(s.m, stdlib.Options{
		Output:  &s.output,
		Seed:    seed,
		Clock:   func() float64 { return 0.25 },
		Time:    func() float64 { return 86400.5 },
		Collect: func() { s.collections++; heap.Collect() },
	})
	return s
}

func (s *sandbox) mod(name string) *vm.Table {
	globals := s.m.NewGlobals(name)
	s.heap.AddRoot(globals.Node())
	s.library.Open(globals)
	return globals
}

func (s *sandbox) load(tb testing.TB, globals *vm.Table, file, source string) vm.Value {
	tb.Helper()
	chunk, err := compile.Compile(file, []byte(source), compile.Limits{SourceSize: 1 << 20, Nesting: 200})
	if err != nil {
		tb.Fatal(err)
	}
	return s.m.Load(chunk, vm.Source{File: file}, globals).Value()
}

func (s *sandbox) run(tb testing.TB, globals *vm.Table, file, source string) *vm.Error {
	tb.Helper()
	return s.m.Callback(s.load(tb, globals, file, source))
}

// printed runs a script that must succeed, and returns its output.
func (s *sandbox) printed(t *testing.T, globals *vm.Table, source string) string {
	t.Helper()
	s.output.Reset()
	if err := s.run(t, globals, "test.lua", source); err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return strings.TrimSuffix(s.output.String(), "\n")
}

func (s *sandbox) expect(t *testing.T, globals *vm.Table, source, want string) {
	t.Helper()
	if got := s.printed(t, globals, source); got != want {
		t.Errorf("%s\n got: %q\nwant: %q", source, got, want)
	}
}

func TestAllowList(t *testing.T) {
	s := newSandbox(vm.DefaultLimits(), 1)
	globals := s.mod("a")
	for table, want := range map[string]string{
		"_G": "_G _VERSION assert collectgarbage coroutine debug error gcinfo getfenv getmetatable io ipairs load loadstring " +
			"math newproxy next os pairs pcall print rawequal rawget rawset select setfenv setmetatable string table " +
			"tonumber tostring type unpack xpcall",
		"io":     "flush stderr stdout type write",
		"os":     "clock date difftime time",
		"string": "byte char find format gfind gmatch gsub len lower match rep reverse sub upper",
	} {
		s.expect(t, globals, "local k = {} for n in pairs("+table+") do k[#k+1] = n end table.sort(k) print(table.concat(k, ' '))", want)
	}
}

func TestModsDoNotShareALibrary(t *testing.T) {
	s := newSandbox(vm.DefaultLimits(), 1)
	a, b := s.mod("a"), s.mod("b")
	s.expect(t, a, `
		function string.trim(s) return s:match("^ *(.-) *$") end
		string.upper, table.insert, math.pi, coroutine.wrap, secret = string.lower, nil, 3, nil, "a's"
		getmetatable("").__mod = string.format
		getmetatable("").__index.len = nil
		getmetatable(io.stdout).write = nil
		function shout(s) return s:trim():upper() end
		print(shout(" A "), "%d!" % 1)`, "a\t1!")
	s.m.SetString(b, "shout", a.GetString("shout"))
	s.m.SetString(b, "borrowed", a.GetString("loadstring"))
	s.expect(t, b, `print(("x").trim, ("x"):upper(), ("x"):len(), shout(" A "), type(table.insert), math.pi > 3, type(coroutine.wrap))`,
		"nil\tX\t1\ta\tfunction\ttrue\tfunction")
	s.expect(t, b, `io.stdout:write(select(2, pcall(function() return "%d" % 1 end)))`,
		"test.lua:1: attempt to perform arithmetic on a string value")
	s.expect(t, b, `print(borrowed("return secret")(), getmetatable("").__mod)`, "nil\tnil")
	s.expect(t, b, `local mt = debug.getmetatable("") if mt then mt.__index = nil end`, "")
	s.expect(t, b, `debug.setmetatable("", nil) collectgarbage() print(shout(" A "))`, "a")
	s.expect(t, a, `print(shout(" A "))`, "a")
}

func TestRandomIsRepeatableAndPerMod(t *testing.T) {
	const draw = "print(math.random(1000), math.random(-5, 5), math.random())"
	sequence := func(seed int64, mod, neighbour string) string {
		s := newSandbox(vm.DefaultLimits(), seed)
		s.printed(t, s.mod("neighbour"), neighbour)
		return s.printed(t, s.mod(mod), draw)
	}
	first := sequence(1, "a", "")
	if want := "984\t-2\t0.15899550224214"; first != want {
		t.Errorf("the sequence changed, which breaks replays: got %q, want %q", first, want)
	}
	if got := sequence(1, "a", "math.randomseed(9) math.random()"); got != first {
		t.Errorf("a neighbour changed %q to %q", first, got)
	}
	if sequence(2, "a", "") == first || sequence(1, "b", "") == first {
		t.Error("another seed or mod gives the same numbers")
	}
	s := newSandbox(vm.DefaultLimits(), 1)
	s.expect(t, s.mod("a"), `
		local counts = {0, 0, 0}
		for seed = 1, 3000 do math.randomseed(seed) local n = math.random(3) counts[n] = counts[n] + 1 end
		print(math.min(unpack(counts)) > 900)`, "true")
}

func TestDeliberateDifferences(t *testing.T) {
	s := newSandbox(vm.DefaultLimits(), 1)
	globals := s.mod("a")
	for source, want := range map[string]string{
		`print(("%s|%c"):format("a\0b", 0))`:                "a\x00b|\x00",
		`print(("abc"):sub(-math.huge, math.huge))`:         "abc",
		`print(os.time(), os.date("%F %T"), os.clock())`:    "86400\t1970-01-02 00:00:00\t0.25",
		`print(pcall(debug.sethook, print, "l"))`:           "false\tdebug hooks are not available in the sandbox",
		`print((pcall(debug.setmetatable, io.stdout, {})))`: "false",
		`io.stderr:write("a") io.write("b")`:                "ab",
		`print((loadstring("\27Lua\81\0")))`:                "nil",
		`print(collectgarbage(), collectgarbage("step"))`:   "0\ttrue",
	} {
		s.expect(t, globals, source, want)
	}
	if s.collections != 2 {
		t.Errorf("got %d collections, want 2", s.collections)
	}
}

func TestElementsKeepTheLineThatStoredThem(t *testing.T) {
	s := newSandbox(vm.DefaultLimits(), 1)
	globals := s.mod("a")
	s.printed(t, globals, `list = {}
		table.insert(list, {line = 2})
		table.insert(list, 1, {line = 3})
		rawset(list, 3, {line = 4})
		table.insert(list, 1, {line = 5})
		list[5] = {line = 6}
		table.remove(list, 1)
		table.sort(list, function(a, b) return a.line > b.line end)`)
	list, _ := vm.AsTable(globals.GetString("list"))
	for i, want := range []int{6, 4, 3, 2} {
		if site := list.SiteOf(vm.Number(i + 1)); site == nil || site.Line != want {
			t.Errorf("element %d: got %+v, want line %d", i+1, site, want)
		}
	}
}

// guarded stands in for an engine object.
type guarded struct{ lifetime.Object }

func (*guarded) Store(_, value vm.Value) (vm.Value, bool) { return value, true }

func TestEngineObjectsKeepTheirMetatable(t *testing.T) {
	s := newSandbox(vm.DefaultLimits(), 1)
	globals, object := s.mod("a"), s.m.NewHostedTable(&guarded{}, 0)
	s.m.SetString(globals, "object", object.Value())
	for _, name := range []string{"setmetatable", "debug.setmetatable"} {
		s.expect(t, globals, "print(pcall("+name+", object, {}))", "false\tcannot change the metatable of an engine object or class")
	}
}

func BenchmarkOpen(b *testing.B) {
	for b.Loop() {
		newSandbox(vm.DefaultLimits(), 1).mod("a")
	}
}

func BenchmarkCalls(b *testing.B) {
	for _, call := range []string{`string.sub(s, 2, 3)`, `s:sub(2, 3)`, `s:match("(%a+) (%d+)")`, `s:gsub("%a", "%0%0")`, `string.format("%s %.2f", s, i)`, `math.floor(i)`} {
		b.Run(call, func(b *testing.B) {
			s := newSandbox(vm.DefaultLimits(), 1)
			hundred := s.load(b, s.mod("a"), "bench.lua", "local s = 'enemy 12' for i = 1, 100 do local _ = "+call+" end")
			for b.Loop() {
				if err := s.m.Callback(hundred); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
