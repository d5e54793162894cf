package scripting_test

import (
	"strings"
	"testing"
	"testing/fstest"
)

func reloadable(t *testing.T, files ...string) *rig {
	t.Helper()
	options := defaultOptions()
	options.Reloadable, options.Limits.Instructions = true, 100_000
	return newRig(t, options, files...)
}

// edit replaces text in a file, given as pairs, and reloads it.
func (r *rig) edit(name string, pairs ...string) error {
	r.files[name] = &fstest.MapFile{Data: []byte(strings.NewReplacer(pairs...).Replace(string(r.files[name].Data)))}
	return r.Reload("mods/demo/" + name)
}

func (r *rig) mustEdit(name string, pairs ...string) {
	r.t.Helper()
	if err := r.edit(name, pairs...); err != nil {
		r.t.Fatal(err)
	}
}

const walkerMod = `
local Walker = Actor:extend("Walker", { speed = 1, x = 0, beats = 0 })
function Walker:begin_play() self:every(0, self.beat) end
function Walker:beat() self.beats = self.beats + 1 end
function Walker:tick() self.x = self.x + self.speed end
function Walker:obsolete() end
local Yard = Level:extend("Yard")
function Yard:begin_play() self:spawn(Walker, { name = "w" }) end
local Hud = Widget:extend("Hud")
Hud:new():add_to_viewport()
pings = pings or 0
game:on("ping", function() pings = pings + 1 end)
game:open(Yard)
-- end
`

func TestReloadUpdatesClassesInPlace(t *testing.T) {
	r := reloadable(t, "init.lua", walkerMod)
	r.step(2)
	r.mustEdit("init.lua", "speed = 1", "speed = 10", "self.beats + 1", "self.beats + 100", "function Walker:obsolete() end", "")
	r.step(1)
	r.expect(`local w = game.world:find("w") return w.x, w.beats, w.obsolete`, "12  102  nil")
	r.endClean()
}

func TestReloadDoublesNothing(t *testing.T) {
	r := reloadable(t, "init.lua", walkerMod)
	for range 3 {
		r.mustEdit("init.lua")
	}
	r.expect(`game:emit("ping") return mods.demo.pings, gc.count(Widget), gc.count(World), gc.stats().created`, "1  1  1  5")
	r.mustEdit("init.lua", "Hud:new():add_to_viewport()", "")
	r.expect(`gc.collect() return gc.count(Widget)`, "0")
	r.endClean()
}

func TestReloadGivesATickToObjectsThatHadNone(t *testing.T) {
	r := reloadable(t, "init.lua", strings.Replace(walkerMod, "Walker:tick", "Walker:rest", 1))
	r.step(2)
	r.mustEdit("init.lua", "Walker:rest", "Walker:tick")
	r.step(3)
	r.expect(`game.world:find("w").x`, "3")
}

func TestFailedReloadLeavesTheOldCode(t *testing.T) {
	for fault, want := range map[string]string{
		"if then": "mods/demo/init.lua:14: ",
		`pings = 50 Hud:new():add_to_viewport() error("late")`: "mods/demo/init.lua:14: late",
	} {
		r := reloadable(t, "init.lua", walkerMod)
		err := r.edit("init.lua", "speed = 1", "speed = 10", "pings + 1", "pings + 7", "-- end", fault)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Fatalf("got %v, want %s", err, want)
		}
		r.step(2)
		r.expect(`game:emit("ping") gc.collect() return game.world:find("w").x, mods.demo.pings, gc.count(Widget)`, "2  1  1")

		r.mustEdit("init.lua", fault, "")
		r.step(1)
		r.expect(`game:emit("ping") return game.world:find("w").x, mods.demo.pings`, "12  8")
		r.endClean()
	}
}

func TestReloadReachesThoseWhoRequiredTheModule(t *testing.T) {
	r := reloadable(t, "init.lua", `
		local Vector, double = require("vector"), require("double")
		local length = Vector.length
		v = Vector.new(3)
		function measure() return v:length(), length(v), double(1), Vector.made end`,
		"double.lua", `return function(n) return n * 2 end`,
		"vector.lua", `
		local M = { made = 0 }
		M.__index = M
		function M.new(x) M.made = M.made + 1 return setmetatable({ x = x }, M) end
		function M:length() return self.x end
		return M`)
	r.mustEdit("vector.lua", "return self.x", "return -self.x")
	r.mustEdit("double.lua", "* 2", "* 20")
	r.expect(`require("demo.vector").new(1) return mods.demo.measure()`, "-3  -3  20  2")
}

func TestReloadRevivesACallbackThatHung(t *testing.T) {
	r := reloadable(t, "init.lua", strings.Replace(walkerMod, "Walker:tick()", "Walker:tick() while true do end", 1))
	r.step(2)
	r.mustEdit("init.lua", "while true do end", "")
	r.step(2)
	r.expect(`game.world:find("w").x`, "2")
}

func TestReloadsLeaveNothingBehind(t *testing.T) {
	r := reloadable(t, "init.lua", walkerMod)
	size := func() int {
		r.mustEdit("init.lua")
		r.Game().Collect()
		return r.Game().Stage.Heap.Graph().Len()
	}
	first := size()
	for range 50 {
		size()
	}
	if last := size(); last != first {
		t.Errorf("the heap has %d nodes after one reload and %d after 52", first, last)
	}
}

func TestConsoleHoldsNothingAndRaisesNoFinding(t *testing.T) {
	r := reloadable(t, "init.lua", walkerMod)
	r.expect(`w, all, n = game.world:find("w"), game.world:actors(), 4`, "")
	r.expect(`w, all, n, ref.weak(w), "a\n"`, `Walker "w"  { Walker "w" }  4  ref.weak to Walker "w"  "a\n"`)
	r.expect(`print("bye", 1) w:destroy()`, "bye  1")
	r.step(1)
	r.expect(`w.x`, `error: attempt to read field 'x' of Walker "w", which was destroyed`)
	r.expect(`gc.collect() return gc.count(Actor), w, all, n`, "0  nil  nil  4")
	r.expect(`while true do end return 1 1`, "error: '<eof>' expected near '1'")
	r.endClean()
}
