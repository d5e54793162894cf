package tests

import (
	"strings"
	"testing"
)

func TestFastTypingArrivesInOrderAndReplays(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"config.toml": "[window]\ntitle = 'Typing'", "mods/typing/init.lua": `
local keys, text, turned = {}, "", 0
input.events():on("key_pressed", function(key) if #key == 1 then table.insert(keys, key) end end)
input.events():on("text_typed", function(character) text = text .. character end)
input.events():on("wheel_moved", function(_, y) turned = turned + y end)
input.events():on("key_released", function(key)
  if key == "return" then print("got", table.concat(keys), text, turned) game:quit() end
end)
game:after(0.1, function() print("ready") end)`})
	d := newDisplay(t, 960, 540)
	window := d.start(folder, "run", "--record", "typed.replay")
	window.awaitOutput("ready")
	d.focus("Typing")
	d.xdotool("mousemove", "500", "400", "click", "4", "type", "--delay", "0", "zyxaaB")
	d.xdotool("key", "Return")
	const want = "got\tzyxaab\tzyxaaB\t1\n"
	if got := window.wait(); !strings.Contains(got.stdout, want) {
		t.Error("in the window:", got)
	}
	if got := sandbox(t, folder, "check", "--replay", "typed.replay"); !strings.Contains(got.stdout, want) {
		t.Error("replayed:", got)
	}
}
