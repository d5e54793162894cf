package scripting_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"sandbox/scripting"
)

const busModule = `
local Bus = { emitted = 0 }
local handlers = {}
function Bus.on(event, fn)
  handlers[event] = handlers[event] or {}
  table.insert(handlers[event], fn)
end
function Bus.emit(event)
  local said = {}
  Bus.emitted = Bus.emitted + 1
  for _, fn in ipairs(handlers[event] or {}) do said[#said + 1] = fn() end
  return table.concat(said, " ")
end
return Bus -- comment`

func TestSavingACommentKeepsAModulesState(t *testing.T) {
	r := reloadable(t, "init.lua", `bus = require("bus") bus.on("hit", function() return "ouch" end)`, "bus.lua", busModule)
	for _, want := range []string{`"ouch"  1`, `"ouch"  2`, `"ouch"  3`} {
		r.mustEdit("bus.lua", "comment", "comment!")
		r.expect(`local bus = mods.demo.bus return bus.emit("hit"), bus.emitted`, want)
	}
	r.endClean()
}

func TestAnEditedValueWinsAndAnUneditedOneKeepsItsState(t *testing.T) {
	r := reloadable(t, "init.lua", `
local SPEED, travelled, target = 1, 0, nil
local tuning = { jump = 5, lives = 3, gone = true, list = { "a" } }
local levels = { easy = { foes = 1 }, hard = { foes = 9 } }
local level, queue, intro = levels.easy, {}, {}
score, Foe = 0, Actor:extend("Foe", { seen = {}, size = 1 })
function play()
  travelled, target, score, queue, intro = travelled + SPEED, "x", score + 10, { "waiting" }, nil
  tuning.lives, level.foes = tuning.lives - 1, level.foes + 1
  table.insert(tuning.list, "played")
  table.insert(Foe.seen, 1)
end
function show() return SPEED, travelled, target, score, tuning, level, levels.easy, queue, intro, #Foe.seen, Foe.size end`)
	r.expect(`mods.demo.play() gc.collect()`, "")
	r.mustEdit("init.lua", "target = 1,", "target = 2,", "jump = 5", "jump = 6", "gone = true, ", "", `"a" }`, `"a", "b" }`, "= levels.easy", "= levels.hard", "size = 1", "size = 4")
	const want = `2  1  "x"  10  { jump = 6, lives = 2, list = { "a", "b", "played" } }  { foes = 9 }  { foes = 2 }  { "waiting" }  nil  1  4`
	r.expect(`mods.demo.show()`, want)
	r.mustEdit("init.lua")
	r.expect(`mods.demo.show()`, want)
	r.endClean()
}

func TestPlainClassesAndLocalFunctionsAreUpdatedInPlace(t *testing.T) {
	r := reloadable(t, "class.lua", `
local Base = {}
Base.__index = Base
function Base:extend() local c = setmetatable({ super = self }, self) c.__index = c return c end
function Base:new() return setmetatable({}, self) end
return Base`, "init.lua", `
local Card = require("class"):extend()
Deck = {}
Deck.__index = Deck
local function bonus() return 1 end
local function lone() return 10 end
function Card:worth() return 100 + bonus() end
function Card:old() end
function Deck:size() return 1000 end
function start()
  card, deck, kept = Card:new(), setmetatable({}, Deck), { [lone] = lone }
  later = function() return bonus() end
  task = coroutine.wrap(function() while true do coroutine.yield(bonus()) end end)
  task()
end
function is_card(v) return getmetatable(v) == Card end`)
	r.expect(`mods.demo.start()`, "")
	for _, digit := range []string{"2", "3"} {
		r.files["init.lua"].Data = regexp.MustCompile(`return \d`).ReplaceAll(r.files["init.lua"].Data, []byte("return "+digit))
		r.mustEdit("init.lua", "function Card:old() end", "")
		r.expect(`local m = mods.demo local key, value = next(m.kept) return m.card:worth(), m.deck:size(), m.later(), m.task(), key(), value(), m.is_card(m.card), m.card.old`,
			strings.ReplaceAll("#0#  #000  #  #  #0  #0  true  nil", "#", digit))
	}
	r.endClean()
}

func TestATopLevelCallbackIsRegisteredOnce(t *testing.T) {
	for name, library := range map[string]string{
		"lists": busModule,
		"records": `local M, all = {}, {}
function M.on(event, fn) all[#all + 1] = { id = #all, event = event, fn = fn } end
function M.emit(event) local s = {} for _, h in ipairs(all) do s[#s + 1] = h.event == event and h.fn() or nil end return table.concat(s, " ") end
return M`,
		"a set": `local M, all = {}, { hit = {}, miss = {} }
function M.on(event, fn) all[event][fn] = true end
function M.emit(event) local s = {} for fn in pairs(all[event]) do s[#s + 1] = fn() end table.sort(s) return table.concat(s, " ") end
return M`,
		"wrappers and a count": `local M = { hit = { n = 0 }, miss = { n = 0 } }
function M.on(event, fn) local l = M[event] l.n = l.n + 1 l[l.n] = function() return fn() end end
function M.emit(event) local s = {} for i = 1, M[event].n do s[i] = M[event][i]() end return table.concat(s, " ") end
return M`,
	} {
		t.Run(name, func(t *testing.T) {
			r := reloadable(t, "bus.lua", library, "init.lua", `
bus = require("bus")
local function named() return "b1" end
bus.on("hit", function() return "a1" end)
bus.on("hit", named)
bus.on("miss", function() return "gone" end)
function join() bus.on("hit", function() return "c" .. named() end) end`)
			const both = `mods.demo.bus.emit("hit"), mods.demo.bus.emit("miss")`
			r.expect(`mods.demo.join()`, "")
			r.mustEdit("init.lua", `1"`, `2"`)
			r.expect(both, `"a2 b2 cb2"  "gone"`)
			r.mustEdit("init.lua", `2"`, `3"`, `bus.on("miss", function() return "gone" end)`, `bus.on("hit", function() return "d" end)`)
			r.expect(both, `"a3 b3 cb3 d"  ""`)
			if r.edit("init.lua", `3"`, `4"`, "function join", `error("late") function join`) == nil {
				t.Fatal("the error was lost")
			}
			r.expect(both, `"a3 b3 cb3 d"  ""`)
			r.endClean()
		})
	}
}

func TestWhatAFileAddsToAnothersTablesIsUpdatedAndNotDoubled(t *testing.T) {
	r := reloadable(t, "items.lua", `return { all = {}, by_name = {}, tags = {} }`, "init.lua", `
items = require("items")
table.insert(items.all, { name = "sword", damage = 5 })
table.insert(items.tags, "sharp")
items.by_name.potion = { heals = 1, use = function() return "old" end }`)
	r.expect(`local m = mods.demo m.bag = { m.items.all[1], m.items.by_name.potion }`, "")
	r.mustEdit("init.lua", "damage = 5", "damage = 6", "old", "new", "heals = 1", "heals = 2")
	r.expect(`local m = mods.demo return m.items.all, m.items.tags, m.bag[1].damage, m.bag[2].use(), m.bag[2].heals`,
		`{ { name = "sword", damage = 6 } }  { "sharp" }  6  "new"  2`)
}

func TestAFailedReloadKeepsTheEnginesModules(t *testing.T) {
	r := reloadable(t, "init.lua", "-- here")
	if r.edit("init.lua", "-- here", `require("sandbox.ui") error("late")`) == nil {
		t.Fatal("the error was lost")
	}
	r.expect(`gc.collect() return require("sandbox.ui").Menu:new():add_to_viewport():focused()`, "nil")
	r.step(2)
	r.endClean()
}

func TestALoveGameKeepsItsStateAcrossAReload(t *testing.T) {
	var output strings.Builder
	files := fstest.MapFS{
		"main.lua": {Data: []byte(`local Ball, frames = require("src/Ball"), 0
local ball
function love.load() ball = Ball.new() end
function love.update() frames = frames + 1 ball:move() print("a", frames, ball.x) end`)},
		"src/Ball.lua": {Data: []byte(`local Ball = {} Ball.__index = Ball
function Ball.new() return setmetatable({ x = 0 }, Ball) end
function Ball:move() self.x = self.x + 1 end
return Ball`)},
	}
	options := defaultOptions()
	options.Reloadable, options.Output, options.Mods = true, &output, []scripting.Mod{{Name: "game", Dir: ".", Files: files, Love: true}}
	engine, err := scripting.New(options)
	if err == nil {
		err = engine.LoadMods()
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, edit := range [][3]string{{"src/Ball.lua", "+ 1", "+ 10"}, {"main.lua", `"a"`, `"b"`}} {
		engine.Game().Step()
		files[edit[0]].Data = []byte(strings.Replace(string(files[edit[0]].Data), edit[1], edit[2], 1))
		if err := engine.Reload(edit[0]); err != nil {
			t.Fatal(err)
		}
	}
	engine.Game().Step()
	if want := "a\t1\t1\na\t2\t11\nb\t3\t21\n"; output.String() != want {
		t.Errorf("got %q, want %q", output.String(), want)
	}
}

func TestAnEditReachesTheFieldsOfATopLevelObject(t *testing.T) {
	r := reloadable(t, "init.lua", `
local ui = require("sandbox.ui")
ui.Menu:new{ title = "Old", outer = game, items = {
  ui.toggle{ text = "Music", on_change = function() said = "old" end },
  -- more
} }:add_to_viewport()`)
	r.expect(`menu = require("sandbox.ui").top_menu() menu.items[1].value = true`, "")
	r.mustEdit("init.lua", "Old", "New", "old", "new", "-- more", `ui.toggle{ text = "Hints", on_change = function() end },`)
	r.step(1)
	r.expect(`menu.items[1].on_change() return menu.title, #menu.items, menu.items[1].value, mods.demo.said`, `"New"  2  true  "new"`)
	r.endClean()
}

func TestARegistrationBehindAGuardStays(t *testing.T) {
	r := reloadable(t, "bus.lua", busModule, "init.lua", `
bus = require("bus")
if not started then
  started = true
  bus.on("hit", function() return "ouch" end)
end`)
	r.mustEdit("init.lua")
	r.expect(`mods.demo.bus.emit("hit")`, `"ouch"`)
}
