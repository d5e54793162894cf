package scripting_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sandbox/scripting"
)

const tableGame = `
local Card = { rank = 0 }
Card.__index = Card
function Card:flip() end
local state = { turn = 3, hand = { setmetatable({ suit = "hearts" }, Card) }, deck = {} }
for i = 1, 250 do state.deck[i] = i end
local function deal() return state end
score = 7
table_top = state
trap = setmetatable({ seen = 1 }, { __index = function() error("a script ran") end })
game:open(Level:extend("Yard", { size = 2 }))`

func TestTheConsoleCompletesNames(t *testing.T) {
	r := reloadable(t, "init.lua", tableGame)
	r.expect(`mine, text = ref.weak(game), "a" mods.demo.kept = mine`, "")
	for line, want := range map[string]string{
		`gam`: "game", `print(game.wo`: "world worlds", `game:wo`: "worlds", `x = "a" .. game.world.level.si`: "size",
		`game.world:sp`: "spawn", `game.world:ne`: "", `Level:ex`: "extend", `mods.`: "demo", `mine:is_s`: "is_stale", `text:up`: "upper",
		`mods.demo.table_top.hand[1].`: "flip rank suit", `mods.demo.table_top.hand[1]:`: "flip", `mods.demo.trap.`: "seen",
		`mods.demo.trap.missing.`: "", `print("gam`: "", `f():gam`: "", `nothing.`: "", `math.fl`: "floor",
	} {
		if _, names := r.Complete(line); strings.Join(names, " ") != want {
			t.Errorf("%s: got %q, want %q", line, names, want)
		}
	}
	r.endClean()
}

func TestAnOutlineOpensPlainTables(t *testing.T) {
	r := reloadable(t, "init.lua", tableGame)
	if got := fmt.Sprint(r.Scripts()); got != "[globals of demo mods/demo/init.lua]" {
		t.Errorf("the scripts are %s", got)
	}
	open := map[string]bool{}
	shown := func(script string, clicks ...string) (lines []string) {
		for _, click := range clicks {
			entries := r.OutlineScript(script, open)
			open[entries[slices.IndexFunc(entries, func(e scripting.Entry) bool { return e.Name == click })].Path] = true
		}
		for _, e := range r.OutlineScript(script, open) {
			lines = append(lines, strings.Repeat(" ", e.Depth)+e.Name)
		}
		return lines
	}
	if got := fmt.Sprint(shown("globals of demo")); got != "[score table_top trap]" {
		t.Errorf("the globals are %s", got)
	}
	if got := strings.Join(shown("mods/demo/init.lua", "state", "hand", "[1]"), ","); got != "state, turn, hand,  [1],   suit,   (metatable), deck" {
		t.Errorf("the locals are %s", got)
	}
	if got := shown("mods/demo/init.lua", "deck", "..."); len(got) != 7+200+1 || got[len(got)-2] != "  [200]" {
		t.Errorf("two pages are %s", got)
	}
}
