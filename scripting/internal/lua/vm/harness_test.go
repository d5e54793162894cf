package vm

import (
	"strings"
	"testing"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
)

// A harness is a machine with just enough of a library for test scripts.
type harness struct {
	testing.TB
	*Machine
	globals *Table
	output  strings.Builder
}

func newHarness(tb testing.TB, limits Limits) *harness {
	heap := lifetime.NewHeap()
	h := &harness{TB: tb, Machine: New(heap, limits)}
	heap.AddRoot(h.Roots())
	heap.AddStack(h.Stacks())
	h.globals = h.newMod("test")
	return h
}

func (h *harness) newMod(name string) *Table {
	globals := h.NewGlobals(name)
	h.heap.AddRoot(globals)
	h.OpenCore(globals)
	h.SetByEngine(globals, String("_G"), globals.Value())
	h.fill(globals, []member{
		h.member("print", func(c *Call) int {
			var words []string
			for _, v := range c.Args(1) {
				words = append(words, h.ToString(v))
			}
			h.output.WriteString(strings.Join(words, " ") + "\n")
			return 0
		}),
		h.member("type", func(c *Call) int { return c.Return(String(TypeName(c.Any(1)))) }),
		h.member("setmetatable", func(c *Call) int {
			metatable, _ := AsTable(c.Arg(2))
			h.SetMetatable(c.Table(1), metatable)
			return c.Return(c.Arg(1))
		}),
		h.member("rawset", func(c *Call) int { h.Set(c.Table(1), c.Arg(2), c.Arg(3)); return 0 }),
		h.member("insert", func(c *Call) int { h.Insert(c.Table(1), c.Int(2), c.Arg(3)); return 0 }),
		h.member("remove", func(c *Call) int { return c.Return(h.Remove(c.Table(1), c.Int(2))) }),
		h.member("collect", func(*Call) int { h.heap.Collect(); return 0 }),
		h.member("gocall", func(c *Call) int { return c.Return(h.Call(c.Arg(1), c.Args(2)...)...) }),
		h.member("callback", func(c *Call) int {
			if err := h.Callback(c.Arg(1), c.Args(2)...); err != nil {
				return c.Return(String(err.Message))
			}
			return 0
		}),
	})
	return globals
}

func (h *harness) define(name string, fn func(*Call) int) {
	h.SetByEngine(h.globals, String(name), h.NewFunction(name, fn).Value())
}

func (h *harness) loadAs(src Source, env *Table, source string) Value {
	h.Helper()
	chunk, err := compile.Compile(src.File, []byte(source), compile.Limits{SourceSize: 4 << 20, Nesting: 200})
	if err != nil {
		h.Fatal(err)
	}
	return h.Load(chunk, src, env).Value()
}

func (h *harness) try(source string) ([]Value, *Error) {
	h.Helper()
	return h.Run(CallbackBudget, h.loadAs(Source{File: "t.lua", Mod: "test"}, h.globals, source))
}

func (h *harness) run(source string) []Value {
	h.Helper()
	results, err := h.try(source)
	if err != nil {
		h.Fatalf("%v\n%v", err, err.Traceback)
	}
	if h.nesting != 0 || h.resumes != 0 || h.handling != 0 || len(h.main.frames) != 0 || h.main.top != 0 || len(h.main.catchers) != 0 {
		h.Fatal("the machine is not back at rest")
	}
	return results
}

func (h *harness) fail(source string) *Error {
	h.Helper()
	_, err := h.try(source)
	if err == nil {
		h.Fatal("the script did not fail")
	}
	return err
}

func (h *harness) printed() string { return strings.TrimSpace(h.output.String()) }

// A script is a test case: some source and the lines that it prints.
type script struct{ name, source, want string }

func runScripts(t *testing.T, scripts []script) {
	for _, s := range scripts {
		t.Run(s.name, func(t *testing.T) {
			h := newHarness(t, DefaultLimits())
			h.run(s.source)
			if h.printed() != s.want {
				t.Errorf("printed\n%s\nwant\n%s", h.printed(), s.want)
			}
		})
	}
}
