package vm

import (
	"runtime"
	"testing"

	"sandbox/lifetime"
)

const tickSource = `return function(self, dt) self.x = self.x + self.vx * dt self.y = self.y + self.vy * dt end,
	setmetatable({name = 'a', x = 0, y = 0, vx = 1.5, vy = 2.5}, {})`

func BenchmarkTick(b *testing.B) {
	h := newHarness(b, DefaultLimits())
	made, dt := h.run(tickSource), Number(1.0/60)
	b.ReportAllocs()
	for b.Loop() {
		if err := h.Callback(made[0], made[1], dt); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkScript(b *testing.B) {
	for _, s := range []struct{ name, body string }{
		{"Lua call", "id(i)"},
		{"Go call", "type(i)"},
		{"Go __index", "local _ = hosted.x"},
		{"pcall", "pcall(id, i)"},
		{"yield", "resume()"},
		{"new table", "local _ = {x = i, y = i}"},
		{"store an object", "t.a = t"},
		{"pairs of five", "for _ in pairs(five) do end"},
		{"churn a set", "t[-i] = true t[5 - i] = nil"},
	} {
		b.Run(s.name, func(b *testing.B) {
			h := newHarness(b, Limits{Instructions: never, Memory: 1 << 30, CallDepth: 100, CoroutineDepth: 1})
			h.define("nothing", func(*Call) int { return 0 })
			fn := h.loadAs(Source{}, h.globals, `local function id(x) return x end
				local t, five, hosted = {}, {a = 1, b = 2, c = 3, d = 4, e = 5}, setmetatable({}, {__index = nothing})
				local resume = coroutine.wrap(function() while true do coroutine.yield() end end)
				for i = 1, ... do `+s.body+" end")
			b.ReportAllocs()
			b.ResetTimer()
			if err := h.Callback(fn, Number(b.N)); err != nil {
				b.Fatal(err)
			}
		})
	}
}

func BenchmarkMarkSmallTable(b *testing.B) {
	const tables = 100_000
	h := newHarness(b, DefaultLimits())
	h.run("t = {} for i = 1, 100000 do t[i] = {x = i, name = 'a', owner = t} end")
	h.heap.Collect()
	b.ReportAllocs()
	for b.Loop() {
		h.heap.Collect()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/tables, "ns/table")
}

// BenchmarkIterateSet compares a fresh set of ten keys with one that a million have passed through.
func BenchmarkIterateSet(b *testing.B) {
	for _, keys := range []string{"10", "1000000"} {
		b.Run(keys, func(b *testing.B) {
			h := newHarness(b, DefaultLimits())
			made := h.run("local t = {} for i = 1, " + keys + " do t['k' .. i] = true t['k' .. i - 10] = nil end return function() for _ in pairs(t) do end end, t")
			for b.Loop() {
				if err := h.Callback(made[0]); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(made[1].table().bytes()), "B/set")
		})
	}
}

func BenchmarkNewMachine(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		m := New(lifetime.NewHeap(), DefaultLimits())
		m.OpenCore(m.NewGlobals("mod"))
	}
}

func BenchmarkSuspendedCoroutine(b *testing.B) {
	const coroutines = 10_000
	heapBytes := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	for b.Loop() {
		h := newHarness(b, DefaultLimits())
		before := heapBytes()
		h.run("t = {} for i = 1, 10000 do t[i] = coroutine.wrap(function(a) pcall(coroutine.yield, a) end) t[i](i) end")
		b.ReportMetric((heapBytes()-before)/coroutines, "B/coroutine")
		runtime.KeepAlive(h)
	}
}
