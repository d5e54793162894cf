package scripting_test

import (
	"fmt"
	"runtime/debug"
	"testing"
)

// chains are the ways in which one value can own the next.
var chains = []struct{ name, link, free string }{
	{"direct fields", `ptr.make_shareable({ next = head }, count)`, `head:reset()`},
	{"nested tables", `ptr.make_shareable({ links = { head } }, count)`, `head:reset() gc.collect()`},
	{"a dropped head", `ptr.make_shareable({ next = head }, count)`, `head = nil gc.collect()`},
	{"deleters", `ptr.make_shareable({ links = { head } }, reset_next)`, `head:reset()`},
}

func chainScript(length int, link, free string) string {
	return fmt.Sprintf(`
		local freed, head = 0, nil
		local function count() freed = freed + 1 end
		local function reset_next(value)
		  count()
		  if value.links[1] then value.links[1]:reset() end
		end
		for _ = 1, %d do head = %s end
		%s
		assert(freed == %[1]d and ptr.stats().values == 0 and ptr.stats().blocks == 0, freed)`, length, link, free)
}

func TestLongChainFreesOnASmallStack(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(4 << 20))
	for _, chain := range chains {
		t.Run(chain.name, func(t *testing.T) {
			r := newRig(t, defaultOptions(), "init.lua", chainScript(100_000, chain.link, chain.free))
			// Marking once for each link would be billions.
			if work := r.Game().Stage.Heap.Stats().Work; work > 100_000 {
				t.Errorf("collections traced %d references", work)
			}
			r.endClean()
		})
	}
}

func BenchmarkChain(b *testing.B) {
	for _, chain := range chains {
		for _, length := range []int{25_000, 100_000} {
			b.Run(fmt.Sprint(chain.name, "/", length), func(b *testing.B) {
				for b.Loop() {
					newRig(b, defaultOptions(), "init.lua", chainScript(length, chain.link, chain.free))
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*length), "ns/link")
			})
		}
	}
}
