package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAReplayReachesEveryInputCallbackOfALoveGame(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"main.lua": `
for name in ([[keypressed keyreleased textinput mousemoved mousepressed mousereleased wheelmoved focus touchpressed touchmoved
  touchreleased joystickadded joystickremoved joystickpressed joystickaxis joystickhat gamepadpressed gamepadaxis]]):gmatch("%S+") do
  love[name] = function(first, ...)
    print(name, type(first) == "userdata" and "pad" .. first:getID() or first, ...)
  end
end
love.keyboard.setKeyRepeat(true)
local frame = 0
function love.update()
  frame = frame + 1
  if frame == 1 then print(love.keyboard.isDown("a"), love.keyboard.isScancodeDown("q"), love.keyboard.isScancodeDown("a")) end
  if frame == 27 then print(love.mouse.isDown(2), love.mouse.getPosition()) end
  if frame == 31 then
    local pad = love.joystick.getJoysticks()[1]
    print(pad:isDown(8), pad:isGamepadDown("b", "start"), pad:getHat(1), pad:getGamepadAxis("triggerleft"), pad:getAxis(3))
  end
end`, "all.replay": `version = 2
seed = 1
frames = 40
steps = [
  { frame = 1, down = "a", scancode = "q" }, { frame = 1, text = "aé" }, { frame = 26, up = "a" },
  { frame = 27, mouse = [10.5, -20], press = ["mouse2"], times = 2, every = 2 },
  { frame = 31, wheel = [0, -1] }, { frame = 31, press = ["pad_start", "pad_dpleft"], pad = 2, for = 50 },
  { frame = 31, axis = "triggerleft", value = 0.25, pad = 2 },
  { frame = 32, touch = 1, at = [1, 2], for = 2 }, { frame = 33, touch = 1, at = [3, 3] }, { frame = 35, focus = "lost" },
]`})
	got := sandbox(t, folder, "check", ".", "--replay", "all.replay", "--format", "json")
	want := `keypressed a q false
textinput a
textinput é
true true false
keypressed a q true
keyreleased a q
mousemoved 10 0 10 -20 false
mousepressed 10 0 2 false 1
true 10 0
mousereleased 10 0 2 false 1
mousepressed 10 0 2 false 2
mousereleased 10 0 2 false 2
wheelmoved 0 -1
joystickadded pad2
joystickpressed pad2 8
gamepadpressed pad2 start
joystickhat pad2 1 l
gamepadpressed pad2 dpleft
joystickaxis pad2 3 -0.5
gamepadaxis pad2 triggerleft 0.25
true true l 0.25 -0.5
touchpressed 1 1 2 0 0 1
touchmoved 1 3 3 2 1 1
touchreleased 1 3 3 0 0 1
focus false
`
	if diff := cmp.Diff(want, strings.ReplaceAll(got.stderr, "\t", " ")); diff != "" || got.status != 0 {
		t.Errorf("status %d\n%s", got.status, diff)
	}
}

func TestLoveHoldsASourceWhileItPlays(t *testing.T) {
	t.Parallel()
	tone, err := os.ReadFile(filepath.Join(lovePrograms, "audio", "tone.ogg"))
	must(t, err)
	got := sandbox(t, writeFiles(t, map[string]string{"tone.ogg": string(tone), "main.lua": `
local seen, frame = setmetatable({}, { __mode = "v" }), 0
function love.load()
  seen.played, seen.idle = love.audio.newSource("tone.ogg", "static"), love.audio.newSource("tone.ogg", "static")
  seen.played:play()
end
function love.update()
  frame = frame + 1
  if frame == 14 or frame == 15 then
    collectgarbage()
    print(seen.played ~= nil, seen.idle ~= nil, love.audio.getActiveSourceCount())
  end
end`}), "check", ".", "--frames", "20", "--format", "json")
	if got.stderr != "true\tfalse\t1\nfalse\tfalse\t0\n" {
		t.Error(got)
	}
}
