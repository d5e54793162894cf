package busted_test

import (
	"flag"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime"
	"sandbox/scripting/internal/busted"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/stdlib"
	"sandbox/scripting/internal/lua/vm"
)

var update = flag.Bool("update", false, "rewrite testdata/failures.txt")

type spec struct {
	heap       *lifetime.Heap
	m          *vm.Machine
	globals    *vm.Table
	assertions *busted.Assertions
}

func newSpec(tb testing.TB) *spec {
	tb.Helper()
	heap := lifetime.NewHeap()
	m := vm.New(heap, vm.DefaultLimits())
	library := stdlib.New(m, stdlib.Options{Output: io.Discard})
	s := &spec{heap: heap, m: m, globals: m.NewGlobals("spec"), assertions: busted.New(m, library)}
	library.Open(s.globals)
	if err := s.assertions.Open(s.globals); err != nil {
		tb.Fatal(err)
	}
	m.SetString(s.globals, "require", m.NewFunction("require", func(c *vm.Call) int {
		module, _ := s.assertions.Require(c.String(1))
		return c.Return(module)
	}).Value())
	return s
}

func (s *spec) run(t *testing.T, source string, args ...vm.Value) *vm.Error {
	t.Helper()
	chunk, err := compile.Compile("a_spec.lua", []byte(source), compile.Limits{SourceSize: 1 << 20, Nesting: 200})
	if err != nil {
		t.Fatal(err)
	}
	return s.m.Callback(s.m.Load(chunk, vm.Source{File: "a_spec.lua"}, s.globals).Value(), args...)
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestCompatible(t *testing.T) {
	if err := newSpec(t).run(t, read(t, "testdata/compatible.lua")); err != nil {
		t.Fatal(err, err.Traceback)
	}
}

func TestRealLuassertAgrees(t *testing.T) {
	if exec.CommandContext(t.Context(), "lua5.1", "-l", "luassert", "-e", "return").Run() != nil && os.Getenv("CI") == "" {
		t.Skip("lua5.1 with luassert is not installed")
	}
	if output, err := exec.CommandContext(t.Context(), "lua5.1", "testdata/compatible.lua").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}

// In failures.txt, each line that starts with > is a spec, and its message follows.
func TestFailures(t *testing.T) {
	const path = "testdata/failures.txt"
	want := read(t, path)
	var got strings.Builder
	for line := range strings.Lines(want) {
		source, isSpec := strings.CutPrefix(line, "> ")
		if !isSpec {
			continue
		}
		err := newSpec(t).run(t, source)
		if err == nil {
			t.Fatalf("%s passed", source)
		}
		for _, frame := range err.Traceback {
			if strings.Contains(frame.File, "luassert") {
				t.Errorf("%s: the traceback shows %v", source, frame)
			}
		}
		got.WriteString(line + err.Message + "\n\n")
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Error(diff)
	}
}

func TestChainsCanBeReusedAndDataCanBeDeep(t *testing.T) {
	err := newSpec(t).run(t, `
		local differs = assert.are_not.equal
		differs(1, 2) differs(1, 2)
		local a, b, s = {}, {}, spy()
		for _ = 1, 10000 do a, b = { a }, { b } end
		s(a)
		assert.spy(s).was.called_with(b)
		assert.has_error(function() assert.same(a, { b }) end)`)
	if err != nil {
		t.Fatal(err)
	}
}

// BenchmarkFreshMachine includes making the machine and its standard library.
func BenchmarkFreshMachine(b *testing.B) {
	for _, source := range []string{"return", "assert.are.equal(1, 1)", "assert.same({1}, {1})", "local s = spy() s() assert.spy(s).was.called()"} {
		chunk := vm.CompileHelper("a_spec.lua", source)
		b.Run(source, func(b *testing.B) {
			for b.Loop() {
				s := newSpec(b)
				if err := s.m.Callback(s.m.Load(chunk, vm.Source{}, s.globals).Value()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
