package vm

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sandbox/lifetime"
)

// A diary is an Observer that writes down the stores.
type diary struct{ stores []string }

func (d *diary) Storing(_ lifetime.Node, key, value, old Value, site *lifetime.Site) *lifetime.Site {
	d.stores = append(d.stores, fmt.Sprintf("%d: [%v] %v > %v", site.Line, key, old, value))
	return &lifetime.Site{Line: 100 + site.Line}
}

func (*diary) Here(site *lifetime.Site) *lifetime.Site { return site }
func (d *diary) MadeClosure(fn *Function)              { d.stores = append(d.stores, "closure") }

func TestObserverIsToldOfEachStoreOfAReference(t *testing.T) {
	h, d := newHarness(t, DefaultLimits()), &diary{}
	h.Observe(d)
	table := h.run(`local t, v = {print, n = 1}
		t.n = 2 t.f = print
		t.f = 1
		local function set(x) v = x end set(t) set(nil)
		insert(t, 1, {}) remove(t, 2)
		t[t] = true t.kept = t
		return t`)[0].table()
	want := []string{
		"1: [1] nil > function", "2: [f] nil > function", "3: [f] function > 1", "closure", "4: [nil] nil > table", "4: [nil] table > nil",
		"5: [1] nil > table", "5: [2] function > nil", "6: [table] nil > true", "6: [kept] nil > table",
	}
	if !slices.Equal(d.stores, want) {
		t.Errorf("the observer was told of\n%s", strings.Join(d.stores, "\n"))
	}
	if line := table.SiteOf(String("kept")).Line; line != 106 {
		t.Errorf("the store recorded line %d, and not the observer's", line)
	}
}

type idleProbe struct{}

func (idleProbe) Instruction()  {}
func (idleProbe) Handover()     {}
func (idleProbe) Allocated(int) {}

// A replay that the hunt found under coverage must meet its limits at the same place without it.
func TestWatchingChangesNoCount(t *testing.T) {
	const source = `local t, n = {}, 0
		for i = 1, 100 do
			local x = i % 3 == 0 and t or nil
			if x == nil or i < 50 and n > 2 then n = n + 1 else t[#t + 1] = {i, x} end
			local a, b = n, x or i
			for _, v in pairs(t) do if v == a then break end end
		end`
	counts := map[string]int64{}
	for name, watch := range map[string]func(*harness){
		"nothing":  func(*harness) {},
		"coverage": func(h *harness) { h.Cover(func(string) bool { return true }) },
		"observer": func(h *harness) { h.Observe(&diary{}) },
		"probe":    func(h *harness) { h.SetProbe(idleProbe{}) },
	} {
		h := newHarness(t, DefaultLimits())
		watch(h)
		h.run(source)
		counts[name] = h.Instructions()
	}
	for name, count := range counts {
		if count != counts["nothing"] {
			t.Errorf("with %s it takes %d instructions, and otherwise %d", name, count, counts["nothing"])
		}
	}
}

func TestStoresDeepInALibraryCostNoMore(t *testing.T) {
	cost := func(depth int) int64 {
		h := newHarness(t, DefaultLimits())
		fill := h.loadAs(Source{File: "fill.lua", Library: true}, h.globals,
			"local seen = {} local function visit(n) seen[n] = {} if n > 1 then visit(n - 1) end end visit(...) return seen")
		h.SetByEngine(h.globals, String("fill"), fill)
		seen := h.run(fmt.Sprintf("\nreturn (fill(%d))", depth))[0].table()
		if caller := seen.SiteOf(Number(1)).Caller; caller == nil || caller.Line != 2 {
			t.Errorf("the caller is %v", caller)
		}
		return h.Instructions()
	}
	if shallow, deep := cost(500), cost(5000); deep > 12*shallow {
		t.Errorf("ten times the depth takes %d instructions, against %d", deep, shallow)
	}
}

func TestPulseCountsAcrossCallbacks(t *testing.T) {
	h, pulses := newHarness(t, DefaultLimits()), 0
	h.Pulse = func() { pulses++ }
	for range 35 {
		h.run("for i = 1, 100000 do end")
	}
	if pulses != 3 {
		t.Errorf("%d pulses in three and a half million instructions", pulses)
	}
}

func TestCoverageOfComparisonsAndFunctions(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	h.Cover(func(string) bool { return true })
	h.run(`local function take(coins, key)
			if coins >= 40 then return end
			if key == "space" then return end
		end
		local function unused() end
		take(37, "a") take(12, "b")`)
	var got []string
	for _, c := range h.Coverage().Comparisons {
		got = append(got, fmt.Sprint(c.Line, c.Count, c.Outcomes, c.Left, c.Right, c.Nearest, []string{c.Text, c.Other}))
	}
	if want := []string{"2 2 1 40 12 3 [ ]", "3 2 1 0 0 +Inf [space b]"}; !slices.Equal(got, want) {
		t.Errorf("the comparisons are %q", got)
	}
	if got, want := h.Coverage().Functions(), []CoveredFunction{{"t.lua", 1, "take", true}, {"t.lua", 5, "unused", false}}; !slices.Equal(got, want) {
		t.Errorf("the functions are %v", got)
	}
}
