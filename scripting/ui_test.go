package scripting_test

import (
	"strings"
	"testing"
	"testing/fstest"
)

const menuMod = `
ui, log = require("sandbox.ui"), {}
local function note(what) return function(_, value) log[#log + 1] = what .. (value == nil and "" or " " .. tostring(value)) end end
menu = ui.Menu:new{ title = "Options", on_back = note("back"), items = {
  ui.label{ text = "two\nlines" },
  ui.button{ id = "play", text = "Play", on_press = note("play") },
  ui.button{ text = "Load", disabled = true, on_press = note("load") },
  ui.toggle{ text = "Music", on_change = note("music") },
  ui.slider{ id = "volume", text = "Volume", value = 0.2, on_change = note("volume") },
  ui.choice{ text = "Mode", choices = { "Easy", "Fair", "Hard" }, on_change = note("mode") },
  ui.field{ id = "name", text = "Name", max_length = 4, on_submit = note("name") },
} }:add_to_viewport()
function tap(keys) for key in keys:gmatch("%S+") do input.press(key) input.release(key) end end
function point(id, share) local a = menu:item(id).area input.move_mouse(a.x + a.w * share, a.y + 1) end
function told() local text = table.concat(log, ", ") log = {} return text end`

// A menuRig plays a line of input, and checks which callbacks that has called.
type menuRig struct{ *rig }

func newMenuRig(t *testing.T) menuRig {
	options := defaultOptions()
	options.Game.Width, options.Game.Height = 960, 540
	r := newRig(t, options, "init.lua", menuMod)
	r.expect(`local m = mods.demo ui, menu, tap, point, told = m.ui, m.menu, m.tap, m.point, m.told`, "")
	r.step(1)
	return menuRig{r}
}

func (r menuRig) play(line, want string) {
	r.t.Helper()
	r.expect(line, "")
	r.step(1)
	r.expect(`print(told())`, want)
}

func TestAMenuWorksByKeys(t *testing.T) {
	r := newMenuRig(t)
	r.play(`tap("return down space tab right down left escape")`, "play, music true, volume 0.3, mode Hard, back")
	r.play(`tap("down") input.type_text("aéx") tap("backspace left") input.type_text("ß long") tap("space return")`, "name aß é")
	r.play(`tap("home delete end return down return")`, "name ß é, play")
	r.endClean()
}

func TestAMenuWorksByGamepad(t *testing.T) {
	r := newMenuRig(t)
	r.play(`tap("pad_dpup pad_a pad_dpup pad_dpright pad_dpdown pad_dpdown pad_dpright pad_dpleft pad_a pad_b")`, "name B9, back")
	r.play(`input.move_axis("lefty", 1)`, "")
	r.step(10)
	r.play(`tap("pad_a")`, "play")
	r.step(14) // the stick repeats
	r.play(`input.move_axis("lefty", 0) tap("pad_a")`, "music true")
	r.endClean()
}

func TestAMenuWorksByMouseAndTouch(t *testing.T) {
	r := newMenuRig(t)
	r.play(`point("play", 0.5) tap("mouse1")`, "play")
	r.play(`input.press("mouse1") point("volume", 0.5) input.release("mouse1")`, "")
	r.play(`point("volume", 0.1) tap("mouse1")`, "")
	r.play(`point("volume", 0.49) input.press("mouse1") point("play", 2) input.release("mouse1")`, "volume 0, volume 1")
	r.play(`local a = menu:item("play").area input.press_touch(1, a.x, a.y) input.release_touch(1)`, "play")
	r.play(`menu:item("name").value = "abc"`, "")
	r.play(`point("name", 0.46) tap("mouse1") point("play", 0.5) input.type_text("x") tap("return")`, "name xabc")
	r.endClean()
}

func TestOnlyTheTopMenuTakesInput(t *testing.T) {
	r := newMenuRig(t)
	r.play(`ui.Button:new{ keys = { "e" }, on_press = function() table.insert(mods.demo.log, "button") end }:add_to_viewport(-1) return`, "")
	r.play(`ui.Menu:new{ on_back = Object.destroy }:add_to_viewport() menu:remove_from_viewport() menu:add_to_viewport(-0.5)`, "")
	r.play(`tap("return e escape escape")`, "")
	r.play(`tap("escape e")`, "back")
	r.play(`menu:remove_from_viewport() tap("e")`, "button")
	r.endClean()
}

func TestALongMenuScrollsToItsFocus(t *testing.T) {
	r := newMenuRig(t)
	r.play(`for i = 1, 50 do table.insert(menu.items, ui.button{ text = "more" }) end tap("up")`, "")
	r.expect(`local a = menu:focused().area return menu.focus, a.y > 0 and a.y + a.h < 540, menu:item("play").area`, "57  true  nil")
	r.play(`tap("down")`, "")
	r.expect(`menu.focus, menu.items[1].area ~= nil`, "2  true")
	r.endClean()
}

func TestWrongItemsAreRefusedAtTheScriptsLine(t *testing.T) {
	for script, want := range map[string]string{
		`ui.button("Play")`:                           `init.lua:2: ui.button takes one table`,
		`ui.button{ on_click = print }`:               `init.lua:2: ui.button has no field 'on_click'; it has disabled, hidden, id, on_press, text`,
		`ui.slider{ value = "1" }`:                    `init.lua:2: 'value' of ui.slider must be a number, not a string`,
		`ui.choice{ choices = { "a" }, value = "b" }`: `init.lua:2: ui.choice has a value that is not among`,
	} {
		if got := failure(t, fstest.MapFS{"init.lua": {Data: []byte("local ui = require('sandbox.ui')\n" + script)}}); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
