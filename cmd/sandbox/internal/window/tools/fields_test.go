package tools

import "testing"

func TestTheInspectorOpensPlainTables(t *testing.T) {
	p := play(t, `
local state = { turn = 3, players = { { name = "Ada", pawn = Object:new{ name = "pawn", bag = { { coins = 12 } } } } } }
game:every(0, function() state.turn = state.turn + 1 end)`)
	p.press("f3", "f6")
	for _, click := range []string{"init.lua", "state", "players", "[1]"} {
		p.click(click)
	}
	p.expect(`"Ada"`)
	p.click(`Object "pawn"`)
	p.click("bag")
	p.expect("{ coins = 12 }")
	if r := p.end(); len(r.Findings) > 0 {
		t.Error(r.Findings)
	}
}

func TestTabCompletesInTheConsole(t *testing.T) {
	p := play(t, `game:open(Level)`)
	p.press("f4")
	p.Type("game.world:t")
	p.press("tab")
	p.expect("teardown  time_scale")
	p.Type("i")
	p.press("tab")
	p.enter("()")
	p.expect("> game.world:time_scale()")
}

func TestAGameMayStartWithNoOverlayOrToasts(t *testing.T) {
	p := play(t, `kept = Object:new() kept:destroy()`, "window.overlay=false", "report.grace=0")
	p.ticks(70)
	if texts := p.texts(); texts != nil {
		t.Errorf("the window shows %q", texts)
	}
	p.press("f2")
	p.expect("zombie", "F3")
}
