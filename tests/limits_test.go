package tests

import (
	"flag"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

var defaultLimits = flag.Bool("default-limits", false, "run the runaways against the default limits, which takes gigabytes")

// Each runaway is the body of a tick, on line 2. It must be stopped by the limit, once.
var runaways = []struct{ name, limit, code string }{
	{"loop", "instructions", `while true do end`},
	{"goto", "instructions", `::again:: goto again`},
	{"loop in pcall", "instructions", `while true do pcall(function() while true do end end) end`},
	{"loop in a handler", "instructions", `xpcall(error, function() while true do end end)`},
	{"loop in coroutines", "instructions", `while true do coroutine.resume(coroutine.create(function() while true do end end)) end`},
	{"loop in a task", "instructions", `self:start_task(function() while true do end end)`},
	{"loop in a finalizer", "instructions", `Object:new({ begin_destroy = function() while true do end end })`},
	{"loop in a deleter", "instructions", `ptr.make_unique({}, function() while true do end end):reset()`},
	{"loop in sort", "instructions", `table.sort({ 1, 2, 3 }, function() while true do end end)`},
	{"loop of collections", "instructions", `while true do gc.collect() end`},
	{"loop of questions", "instructions", `while true do gc.why(self) end`},
	{"loop of events", "instructions", `self:on("e", function() end) while true do self:emit("e") end`},
	{"loop of printing", "instructions", `while true do io.write("") end`},
	{"backtracking", "instructions", `string.rep("a", 60):match(string.rep("a-", 30) .. "b")`},
	{"recursion", "call_depth", `local function f() return 1 + f() end f()`},
	{"recursion through __index", "call_depth", `local _ = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }).x`},
	{"recursion through coroutines", "coroutine_depth", `local function f() coroutine.wrap(f)() end f()`},
	{"branching tasks", "event_depth", `local function f() self:start_task(f) self:start_task(f) end f()`},
	{"recursion through events", "event_depth", `self:on("e", function() self:emit("e") end) self:emit("e")`},
	{"branching events", "event_depth", `local function f() self:emit("e") self:emit("e") end self:on("e", f) self:on("e", f) f()`},
	{"recursion through spawns", "event_depth", `local A = Actor:extend("A") function A:begin_play() self.world:spawn(A) self.world:spawn(A) end self.world:spawn(A)`},
	{"recursion through destroys", "event_depth", `local A = Actor:extend("A") function A:end_play() self.world:spawn(A):destroy() end self.world:spawn(A):destroy()`},
	{"end_play that respawns", "event_depth", `local A = Actor:extend("A") function A:end_play() self.world:spawn(A) end self.world:spawn(A)`},
	{"end_play that adds a component", "event_depth", `local C = Component:extend("C") function C:end_play() self.owner:add_component(C) end self:add_component(C)`},
	{"loop of searches", "instructions", `for _ = 1, 10000 do self.world:spawn(Actor) end while true do self.world:find("x") end`},
	{"loop of searches for a component", "instructions", `local C = Component:extend("C") for _ = 1, 10000 do self:add_component(Component) end for _ = 1, 20000 do self:component(C) end`},
	{"doubling string", "string_size", `local s = "x" while true do s = s .. s end`},
	{"repeated string", "string_size", `local _ = string.rep("x", 1e12)`},
	{"many strings", "memory", `local t = {} for i = 1, 1e9 do t[i] = string.rep("x", 1e6) .. i end`},
	{"strings behind shared pointers", "memory", `local t = {} for i = 1, 1e9 do t[i] = ptr.make_shared(string.rep("x", 1e6) .. i) end`},
	{"strings behind unique pointers", "memory", `local t = {} for i = 1, 1e9 do t[i] = ptr.make_unique(string.rep("x", 1e6) .. i) end`},
	{"loop of unknown keys", "instructions", `while true do pcall(input.is_down, "no such key") end`},
	{"loop of long event names", "instructions", `local name = string.rep("x", 1e6) self:on("e", print) while true do self:emit(name) end`},
	{"huge table", "memory", `local t = {} for i = 1, 1e10 do t[i] = { i, i, i, i, i, i, i, i } end`},
	{"many canvases", "memory", `local t = {} while true do t[#t + 1] = require("sandbox.graphics").new_canvas(2000, 2000) end`},
	{"loop of readings", "instructions", `local c = require("sandbox.graphics").new_canvas(200, 200) while true do c:render_to(gfx.circle, "fill", 99, 99, 99) c:get_pixel(0, 0) end`},
	{"many timers", "instructions", `while true do self:after(100, print) end`},
	{"many objects", "objects", `while true do Object:new() end`},
	{"deep nesting", "source_nesting", `assert(loadstring("return " .. string.rep("(", 1e5)))`},
}

var limitNamed = regexp.MustCompile(`limits\.\w+`)

func TestRunawaysAreStoppedAndTheGameGoesOn(t *testing.T) {
	lowered := []string{"--set", "limits.instructions=3000000", "--set", "limits.memory=50000000",
		"--set", "limits.string_size=2000000", "--set", "limits.objects=20000"}
	if *defaultLimits {
		lowered = nil
	}
	for _, runaway := range runaways {
		t.Run(runaway.name, func(t *testing.T) {
			t.Parallel()
			script := fmt.Sprintf(`local Runaway = Actor:extend("Runaway")
function Runaway:tick() if not self.ran then self.ran = true %s end end
local world = game:open(Level:extend("Arena"))
world:spawn(Runaway)
local healthy = world:spawn(Actor, { ticks = 0, tick = function(self) self.ticks = self.ticks + 1 end })
game:step(3)
print("ticks", healthy.ticks)`, runaway.code)
			r, got := checkJSON(t, writeFiles(t, map[string]string{"a.lua": script}), append([]string{"a.lua"}, lowered...)...)
			if got.status != 1 || got.stderr != "ticks\t3\n" || len(r.Findings) != 1 {
				t.Fatal(got)
			}
			f := r.Findings[0]
			if f.Kind != "script-error" || f.Site.File != "a.lua" || f.Site.Line != 2 || limitNamed.FindString(f.Message) != "limits."+runaway.limit {
				t.Errorf("%s at %s:%d: %s", f.Kind, f.Site.File, f.Site.Line, f.Message)
			}
		})
	}
}

func TestHungTicksCostAFewBudgetsInAllAndStopNoOtherObject(t *testing.T) {
	r, got := checkJSON(t, writeFiles(t, map[string]string{"a.lua": `local Unit, turns = Actor:extend("Unit", { ticks = 0 }), 0
function Unit:tick() self.ticks = self.ticks + 1 while self.hung do turns = turns + 1 end end
local world = game:open(Level:extend("Arena"))
local first = world:spawn(Unit, { hung = true })
game:step(10)
local turnsInABudget = turns
for _ = 1, 100 do world:spawn(Unit, { hung = true }) end
local healthy = world:spawn(Unit)
game:step(10)
print(first.ticks, healthy.ticks, turns < 5 * turnsInABudget)`}), "a.lua", "--set", "limits.instructions=3000000")
	if got.stderr != "1\t10\ttrue\n" || len(r.Findings) != 1 || r.Findings[0].Count != 101 {
		t.Error(got)
	}
}

func TestALimitInADriverOrAModStopsTheRun(t *testing.T) {
	folder := writeFiles(t, map[string]string{
		"loop.lua": "\nwhile true do end", "steps.lua": "\nwhile true do game:step() end", "travel.lua": "\nwhile true do game:open(Level) end",
		"big.lua": strings.Repeat("-- padding\n", 100), "hung/init.lua": "\nwhile true do end",
	})
	for path, want := range map[string][2]string{
		"loop.lua":   {"loop.lua:2", "limits.driver_instructions"},
		"steps.lua":  {"steps.lua:2", "limits.driver_instructions"},
		"travel.lua": {"travel.lua:2", "limits.driver_instructions"},
		"big.lua":    {"big.lua", "limits.source_size"},
		"hung":       {"init.lua:2", "limits.instructions"},
	} {
		got := sandbox(t, folder, "check", path,
			"--set", "limits.driver_instructions=1000000", "--set", "limits.instructions=100000", "--set", "limits.source_size=1000")
		if got.status != 2 || !strings.Contains(got.stderr, want[0]) || !strings.Contains(got.stderr, want[1]) {
			t.Errorf("%s: want %q, got %s", path, want, got)
		}
	}
}

func TestTimersThatDoubleEachFrameDieOut(t *testing.T) {
	r, got := checkJSON(t, writeFiles(t, map[string]string{"a.lua": `local calls = 0
local function split() calls = calls + 1 game:after(0, split) game:after(0, split) end
split()
game:step(30)
local before = calls
game:step(30)
print(calls - before)`}), "a.lua", "--set", "limits.memory=10000000")
	if got.stderr != "0\n" || len(r.Findings) != 1 || !strings.Contains(r.Findings[0].Message, "limits.memory") {
		t.Error(got)
	}
}

func TestWhatDoublesUntilItIsACrowdEndsTheRun(t *testing.T) {
	for name, c := range map[string]struct{ limit, code string }{
		"actors": {"objects", `local A = Actor:extend("A") function A:tick() self.world:spawn(A) end game:open(Level):spawn(A)`},
		"timers": {"memory", `local function split() game:after(0, split) game:after(0, split) end split()`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, got := checkJSON(t, writeFiles(t, map[string]string{"a.lua": c.code + "\ngame:step(600) print(game.frame < 25)"}),
				"a.lua", "--set", "limits.objects=250000", "--set", "limits.memory=200000000")
			if got.status != 1 || got.stderr != "true\n" || len(r.Findings) != 1 {
				t.Fatal(got)
			}
			if f := r.Findings[0]; f.Site.Line != 1 || limitNamed.FindString(f.Message) != "limits."+c.limit {
				t.Errorf("line %d: %s", f.Site.Line, f.Message)
			}
		})
	}
}

func TestAFindingKeepsOnlyTheStartOfALongText(t *testing.T) {
	r, got := checkJSON(t, writeFiles(t, map[string]string{"a.lua": `local long = string.rep("é", 1e5)
game:after(0, function() error(long) end)
zombie, expected = game:open(Level):spawn(Actor:extend(long)), {}
zombie:destroy()
gc.expect_collected(expected, long)
game:step(400)`}), "a.lua", "--soak", "0")
	if len(r.Findings) != 3 {
		t.Fatalf("%d findings, status %d", len(r.Findings), got.status)
	}
	if strings.Contains(got.stdout, strings.Repeat("é", 5000)) || !strings.Contains(got.stdout, "éé...") {
		t.Errorf("the report has %d bytes, and its texts are not cut", len(got.stdout))
	}
}

func TestCancelledListenersAreSilentAndHoldNothing(t *testing.T) {
	_, got := checkJSON(t, writeFiles(t, map[string]string{"a.lua": `local tokens, heard, held = {}, 0, setmetatable({}, { __mode = "k" })
for i = 1, 10 do
  local state = {}
  held[state], tokens[i] = true, gc.on_create(function() heard = heard + 1 return state end)
end
for i = 1, 10 do
  tokens[i]:cancel()
  heard = 0
  Object:new()
  gc.collect()
  local left = 0
  for _ in pairs(held) do left = left + 1 end
  io.write(heard, "/", left, " ")
end`}), "a.lua")
	if got.stderr != "9/9 8/8 7/7 6/6 5/5 4/4 3/3 2/2 1/1 0/0 " {
		t.Error(got)
	}
}
