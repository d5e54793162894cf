package vm

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"weak"
)

// runaways are scripts that never end by themselves. Each reaches its limit on line 2.
var runaways = []struct{ name, limit, source string }{
	{"loop", LimitInstructions, "\nwhile true do end"},
	{"goto", LimitInstructions, "\n::a:: goto a"},
	{"tail calls", LimitInstructions, "\nlocal function f() return f() end f()"},
	{"loop in pcall", LimitInstructions, "\nwhile true do pcall(function() while true do end end) end"},
	{"loop in a handler", LimitInstructions, "\nwhile true do xpcall(error, function() while true do end end) end"},
	{"loop in a coroutine", LimitInstructions, "\nwhile true do coroutine.resume(coroutine.create(function() while true do end end)) end"},
	{"errors", LimitInstructions, "\nwhile true do pcall(error, 'x') end"},
	{"overflows", LimitInstructions, "\nlocal function f() pcall(f) pcall(f) end f()"},
	{"overflows through Go", LimitInstructions, "\nlocal function f() gocall(f) end while true do pcall(f) end"},
	{"overflows through callbacks", LimitInstructions, "\nlocal function f() callback(f) callback(f) end f()"},
	{"overflows through handlers", LimitInstructions, "\nlocal function f() xpcall(error, f) xpcall(error, f) end f()"},
	{"callbacks", LimitInstructions, "\nwhile true do callback(function() for i = 1, 1000 do end end) end"},
	{"hung callbacks", LimitInstructions, "\nwhile true do callback(function() while true do end end) end"},
	{"coroutines", LimitInstructions, "\nwhile true do coroutine.wrap(function() coroutine.yield() end)() end"},
	{"yields", LimitInstructions, "\nlocal f = coroutine.wrap(function() while true do coroutine.yield(1) end end) while true do f() end"},
	{"garbage", LimitInstructions, "\nwhile true do local t = {{}, 'a' .. 1.5, function() end} end"},
	{"long keys", LimitInstructions, "local s, t = 'x', {} for i = 1, 16 do s = s .. s end\nwhile true do t[s] = 1 end"},
	{"long comparisons", LimitInstructions, "local s = 'x' for i = 1, 16 do s = s .. s end local u = s .. 'y'\nwhile s < u do end"},
	{"long appends", LimitInstructions, "local s = 'x' for i = 1, 16 do s = s .. s end\nwhile true do local u = s .. 'y' end"},
	{"many values", LimitInstructions, "\nlocal function f(...) return f(...) end f(unpack({}, 1, 5000))"},
	{"holes", LimitInstructions, "local t = {} for i = 1, 5000 do t[i] = i end for i = 1, 4999 do t[i] = nil end\nwhile true do next(t) end"},
	{"tracebacks", LimitInstructions, "\nwhile true do debug.traceback() debug.getinfo(1) end"},
	{"recursion", LimitCallDepth, "\nlocal function f() f() end f()"},
	{"recursion in a coroutine", LimitCallDepth, "\nlocal function f() f() end coroutine.wrap(f)()"},
	{"__index", LimitCallDepth, "\nreturn setmetatable({}, {__index = function(t, k) return t[k] end}).x"},
	{"__tostring", LimitCallDepth, "\nprint(setmetatable({}, {__tostring = print}))"},
	{"iterators", LimitCallDepth, "\nlocal function f() for _ in f do end end f()"},
	{"Go calls in nested coroutines", LimitCallDepth, "\nlocal function f(n) if n == 0 then coroutine.wrap(f)(99) else gocall(f, n - 1) end end f(0)"},
	{"nested coroutines", LimitCoroutineDepth, "\nlocal function f() coroutine.wrap(f)() end f()"},
	{"doubling", LimitStringSize, "local s = 'x'\nwhile true do s = s .. s end"},
	{"array", LimitMemory, "local t = {}\nfor i = 1, 1e12 do t[i] = i end"},
	{"keys", LimitMemory, "local t = {}\nfor i = 1, 1e12 do t[-i] = i end"},
	{"tables", LimitMemory, "local t\nwhile true do t = {t} end"},
	{"tables in pcall", LimitMemory, "local t\nwhile true do pcall(function() while true do t = {t} end end) end"},
	{"closures", LimitMemory, "local f\nwhile true do local g = f f = function() return g end end"},
	{"strings", LimitMemory, "local s, t = 'x', {} for i = 1, 16 do s = s .. s end\nwhile true do t[#t + 1] = s .. #t end"},
	{"suspended coroutines", LimitMemory, "local t = {}\nwhile true do local f = coroutine.wrap(function() coroutine.yield() end) f() t[#t + 1] = f end"},
	{"registers", LimitMemory, "\nlocal function f(...) f(...) end f(unpack({}, 1, 20000))"},
}

func smallLimits() Limits {
	limits := DefaultLimits()
	limits.Instructions, limits.DriverInstructions = 1_000_000, 4_000_000
	limits.Memory, limits.StringSize = 2<<20, 1<<18
	return limits
}

func (h *harness) reach(limit, source string) {
	h.Helper()
	if err := h.fail(source); err.Limit != limit {
		h.Fatalf("got %q, not the limit %s", err.Message, limit)
	}
}

func stopRunaway(h *harness, limit, source string) {
	err := h.fail(source)
	if err.Limit != limit || !strings.HasPrefix(err.Message, "t.lua:2: ") || !strings.Contains(err.Message, "limits."+limit) || err.Site.Line != 2 {
		h.TB.Errorf("got %q with limit %q", err.Message, err.Limit)
	}
	h.run("local t = {} for i = 1, 100 do t[i] = {} end")
}

func TestRunawaysReachTheirLimit(t *testing.T) {
	for _, r := range runaways {
		t.Run(r.name, func(t *testing.T) {
			limits := smallLimits()
			if strings.HasPrefix(r.name, "overflows") {
				limits.Memory *= 8 // room for a full stack
			}
			stopRunaway(newHarness(t, limits), r.limit, r.source)
		})
	}
}

// BenchmarkRunaway shows how long each takes to be stopped by the default limits.
func BenchmarkRunaway(b *testing.B) {
	for _, r := range runaways {
		b.Run(r.name, func(b *testing.B) {
			for b.Loop() {
				h := newHarness(b, DefaultLimits())
				if _, err := h.try(r.source); err == nil || err.Limit == "" {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkFillMemory is BenchmarkRunaway for scripts that have the instructions to fill the memory.
func BenchmarkFillMemory(b *testing.B) {
	limits := DefaultLimits()
	limits.Instructions = never
	for _, r := range runaways {
		if r.limit == LimitMemory && r.name != "registers" {
			b.Run(r.name, func(b *testing.B) {
				for b.Loop() {
					newHarness(b, limits).reach(LimitMemory, r.source)
				}
			})
		}
	}
}

func TestOverflowGivesItsRegistersBack(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	h.run("local kept = 1 local function f(...) f(...) end print(pcall(f, unpack({}, 1, 20000))) collect() print(kept)")
	if want := "false t.lua:1: stack overflow (limits.call_depth = 7000)\n1"; h.printed() != want || h.MemoryUsed() > 1<<20 {
		t.Errorf("printed %q, with %d bytes in use", h.printed(), h.MemoryUsed())
	}
}

func TestMachinesShareAChunk(t *testing.T) {
	chunk := CompileHelper("shared", `local function r(n) if n == 0 then return coroutine.yield() end return 1 + r(n - 1) end
		local t = {sum = 0}
		for i = 1, 100 do local f = coroutine.wrap(r) f(i) collect() t.sum = t.sum + f(0) pcall(r, i) end
		return t.sum`)
	var machines sync.WaitGroup
	for range 4 {
		machines.Go(func() {
			h := newHarness(t, DefaultLimits())
			if results, err := h.Run(CallbackBudget, h.Load(chunk, Source{}, h.globals).Value()); err != nil || results[0] != Number(5050) {
				t.Error(results, err)
			}
		})
	}
	machines.Wait()
}

func TestBudgets(t *testing.T) {
	h := newHarness(t, smallLimits())
	h.define("step", func(c *Call) int {
		h.Unmetered(func() {
			if err := h.Callback(c.Arg(1)); err != nil {
				t.Error(err)
			}
		})
		return 0
	})
	const work = "local function work() for i = 1, 600000 do end end "
	h.run(work + "for i = 1, 20 do step(work) end")
	h.run(work + "callback(function() while true do end end) work()")
	h.reach(LimitInstructions, work+"callback(work) work()")
	driver := h.loadAs(Source{File: "t.lua"}, h.globals, work+"for i = 1, ... do work() end")
	if _, err := h.Run(DriverBudget, driver, Number(6)); err != nil {
		t.Error(err)
	}
	if _, err := h.Run(DriverBudget, driver, Number(7)); err == nil || err.Limit != LimitDriverInstructions {
		t.Error(err)
	}
}

func TestMemoryLimitCountsOnlyWhatIsHeld(t *testing.T) {
	limits := smallLimits()
	limits.Instructions *= 10
	hog, h := newHarness(t, limits), newHarness(t, limits)
	hog.reach(LimitMemory, "while true do t = {t} end")
	h.run("for i = 1, 100000 do local t = {i, 'x' .. i} end")
	h.run("local s = 'x' for i = 1, 17 do s = s .. s end t = {} for i = 1, 1000 do t[i] = s end for i = 1, 100 do local u = s .. i end")
	h.heap.Collect()
	held := h.MemoryUsed()
	h.run("t = nil collect()")
	if freed := held - h.MemoryUsed(); freed < 1<<17 || freed > 1<<18 {
		t.Errorf("freed %d bytes", freed)
	}
}

func TestMemoryLimitRepeatsAndRecovers(t *testing.T) {
	var counts [2]Value
	for i := range counts {
		h := newHarness(t, smallLimits())
		for range 300 {
			h.reach(LimitMemory, "n = n or 0 while true do t, n = {t}, n + 1 end")
		}
		if counts[i] = h.globals.GetString("n"); int(counts[i].number())*tableBytes > 2*int(h.limits.Memory) {
			t.Errorf("failing scripts piled up %v tables", counts[i])
		}
		h.run("t = nil collect() for i = 1, 1000 do t = {t} end")
	}
	if counts[0] != counts[1] {
		t.Errorf("two runs stopped at %v", counts)
	}
}

func TestAMachineDoesNotKeepEarlierOnesAlive(t *testing.T) {
	const machines = 60
	var earlier []weak.Pointer[Table]
	var last *harness
	for i := range machines {
		last = newHarness(t, DefaultLimits())
		// Each goes deep enough for pooled frames, and leaves some of them as it found them.
		last.run(fmt.Sprintf(`local function f(n, g) if n == 0 then g() else f(n - 1, g) end end
			pcall(f, %d, error) f(%d, print)`, 7+i%3, 20+i%8))
		earlier = append(earlier, weak.Make(last.globals))
	}
	runtime.GC()
	if alive := len(slices.DeleteFunc(earlier, func(w weak.Pointer[Table]) bool { return w.Value() == nil })); alive > machines/2 {
		t.Errorf("%d of %d machines are still in memory", alive, machines)
	}
	runtime.KeepAlive(last)
}
