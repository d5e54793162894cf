package scripting_test

import (
	"strings"
	"testing"

	"sandbox/lifetime/report"
)

func tweenRig(t *testing.T) *rig {
	r := newRig(t, defaultOptions(), "init.lua", `
tween, log = require("sandbox.tween"), {}
Card = Actor:extend("Card", { x = 0, y = 0, color = { 1, 0, 0 } })
function note(text) return function() log[#log + 1] = text .. game.frame end end
game:open(Level)`)
	r.expect(`tween, log, note, card = mods.demo.tween, mods.demo.log, mods.demo.note, game.world:spawn(mods.demo.Card)`, "")
	return r
}

func TestATweenEndsExactlyOnItsGoalAndOnTime(t *testing.T) {
	r := tweenRig(t)
	r.expect(`tween.to(card, 0.1, { x = 0.3, color = { 0, 1, 0, 0.5 } }, { ease = "out_elastic", delay = 0.05, done = note("done") })`, "token")
	r.step(20)
	r.expect(`card.x == 0.3, card.color, mods.demo.Card.color, log`, `true  { 0, 1, 0, 0.5 }  { 1, 0, 0 }  { "done9" }`)
	r.endClean()
}

func TestATweenFollowsItsOwnersClock(t *testing.T) {
	r := tweenRig(t)
	r.expect(`card:add_component(Mover) tween.to(card, 1, { x = 60 }, { ease = "linear", times = 2, yoyo = true, done = note("") })`, "")
	for _, step := range []struct {
		scale, want string
		frames      int
	}{{"1", "15", 15}, {"0", "15", 50}, {"0.5", "30", 30}, {"2", "46", 22}, {"1", "0", 60}} {
		r.expect(`game.world:set_time_scale(`+step.scale+`)`, "")
		r.step(step.frames)
		r.expect(`card.x`, step.want)
	}
	r.expect(`#log`, "1")
}

func TestANewerTweenTakesItsFieldsOver(t *testing.T) {
	r := tweenRig(t)
	r.expect(`tween.to(card, 1, { x = 100, y = 100 }, { done = note("both") }) tween.to(card, 2, { x = 50 }, { done = note("replaced") })`, "")
	r.step(10)
	r.expect(`tween.to(card, 0.1, { x = -1 }, { done = note("new") })`, "token")
	r.step(200)
	r.expect(`card.x, card.y, log`, `-1  100  { "new16", "both60" }`)
	r.expect(`tween.from(card, 1, { y = 0 }) return card.y`, "0")
	r.step(10)
	r.expect(`tween.from(card, 1, { y = 0 })`, "token")
	r.step(60)
	r.expect(`card.y`, "100")
}

func TestATweenHoldsNoObjectAndEndsWithEither(t *testing.T) {
	r := tweenRig(t)
	r.expect(`tween.to(game, 60, { x = 1 }, { target = card, done = note("") }) tween.to(card, 60, { y = 1 }, { done = note("") })`, "")
	r.step(2)
	r.expect(`card:destroy()`, "")
	r.step(400)
	r.expect(`gc.count(Actor), log`, "0  {}")
	r.endClean()
}

func TestWhatATweenHoldsShowsInAPath(t *testing.T) {
	r := tweenRig(t)
	r.expect(`tween.to(game, 60, { x = 1 }, { target = { x = 0, kept = card } }) card:destroy()`, "")
	r.step(400)
	if found := r.End().Findings; len(found) != 1 || !strings.Contains(report.PathText(found[0].Path), "tween") {
		t.Errorf("got %+v", found)
	}
}

func TestWrongTweensAreRefused(t *testing.T) {
	r := tweenRig(t)
	for line, want := range map[string]string{
		`tween.to({ x = 1 }, 1, { x = 2 })`:           `{ target = t }`,
		`tween.to(card, 1, { z = 2 })`:                `cannot tween field 'z' of Card "Card_1": it is nil, not a number`,
		`tween.to(card, 1, { x = { 1 } })`:            `it is number, not a table`,
		`tween.to(card, 1, { x = "2" })`:              `field 'x': a finite number`,
		`tween.to(card, 1, {}, { ease = "outQuad" })`: `did you mean "out_quad"?`,
		`tween.to(card, 1, {}, { on_done = print })`:  `unknown option 'on_done'`,
		`tween.to(card, 1, {}, { times = 0 })`:        `option 'times'`,
	} {
		if _, err := r.Eval(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: %s", line, err, want)
		}
	}
}
