package vm

import (
	"fmt"
	"testing"

	"sandbox/lifetime"
)

// TestModeChangesUnderASlicedCollection makes the change after each slice in turn. Whatever the table
// has when the collection ends must have been marked, and one that ends up strong must lose nothing.
func TestModeChangesUnderASlicedCollection(t *testing.T) {
	const entries = 40
	for _, c := range []struct {
		before, change string
		endsStrong     bool
	}{
		{"'v'", "mt.__mode = nil", true},
		{"'k'", "mt.__mode = ''", true},
		{"'kv'", "setmetatable(t, nil)", true},
		{"nil", "mt.__mode = 'kv'", false},
		{"'k'", "mt.__mode = 'v'", false},
		{"nil", "setmetatable(t, {__mode = 'v'})", false},
	} {
		t.Run(c.before+" "+c.change, func(t *testing.T) {
			for slices := 1; ; slices++ {
				h := newHarness(t, DefaultLimits())
				h.heap.Verify = func(missed lifetime.Node) { t.Fatalf("after %d slices, missed %+v", slices, missed.Identify()) }
				h.define("object", func(c *Call) int { return c.Return(h.newObject("o").table.Value()) })
				table := h.run(fmt.Sprintf(`mt = {__mode = %s} t = setmetatable({}, mt)
					for i = 1, %d do t[object()] = object() end return t`, c.before, entries))[0].table()
				for range slices {
					h.heap.Step(7)
				}
				if !h.heap.Marking() {
					return
				}
				h.run(c.change)
				for h.heap.InProgress() {
					h.heap.Step(7)
				}
				left := 0
				for key, value := range table.All() {
					left++
					if !NodeOf(key).(*host).IsLive() || !NodeOf(value).(*host).IsLive() {
						t.Fatalf("after %d slices, the table keeps a collected object", slices)
					}
				}
				if c.endsStrong && left != entries {
					t.Fatalf("after %d slices, a strong table has %d of its %d entries", slices, left, entries)
				}
			}
		})
	}
}
