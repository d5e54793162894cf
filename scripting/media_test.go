package scripting_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-audio/wav"
)

func blankPNG(t *testing.T, width, height int) string {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewRGBA(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// tenthOfSilence returns a WAV file that lasts six frames.
func tenthOfSilence(t *testing.T) string {
	t.Helper()
	const rate = 44100
	path := filepath.Join(t.TempDir(), "silence.wav")
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	encoder := wav.NewEncoder(file, rate, 16, 1, 1)
	for i := 0; i < rate/10 && err == nil; i++ {
		err = encoder.WriteFrame(int16(0))
	}
	if err := errors.Join(err, encoder.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestImages(t *testing.T) {
	r, canvas := drawn(t, `
		local Ship = Sprite:extend("Ship", { image = assets.hard("demo:ship.png"), scale = 2 })
		local image = put({ x = 100, y = 50 }, Ship, {}):component(Ship).image
		put({}, Sprite, {})
		Widget:new({ draw = function()
			gfx.draw(image, 10, 10, math.pi, 1, 1, 4, 2)
			gfx.draw(image, { 4, 0, 4, 4 }, 1, 2)
			assert(not pcall(gfx.draw, image, { 6, 0, 4, 4 }))
		end }):add_to_viewport()`, "ship.png", blankPNG(t, 8, 4))
	canvas.expect(t, "image {0 0 8 4} at 92,46 94,46 92,48", "image {0 0 8 4} at 14,12 13,12 14,11", "image {4 0 4 4} at 1,2 2,2 1,3")
	r.endClean()
}

func TestSounds(t *testing.T) {
	r := staged(t, `
		local beep = assets.soft("demo:beep.wav"):load()
		self.sound = put({}, Sound, { sound = beep, volume = 0.5 }):component(Sound)`, "beep.wav", tenthOfSilence(t))
	speaker := &recorder{}
	do := func(line, want string) {
		t.Helper()
		r.expect(strings.ReplaceAll(line, "$", "game.world.level.sound"), want)
	}
	do(`$:play()`, "") // there is no speaker yet
	r.step(5)
	do(`$:is_playing()`, "true")
	r.step(1)
	do(`$:is_playing()`, "false")

	r.Game().Screen.Speaker = speaker
	do(`$:play(); $.volume = 7; $:stop()`, "")
	speaker.expect(t, "play 0.5 false", "volume 1", "stop")
	do(`$.loop = true; $:play(); $.loop = false`, "")
	do(`game:open(Level:extend("Next"), { keep = { $.owner }, fields = { sound = $ } })`, `World "Next"`)
	r.step(60)
	do(`$:is_playing()`, "true")
	speaker.expect(t, "play 1 true")
	do(`$.owner:destroy(); $.loop = true; $:play(); $ = nil`, "")
	speaker.expect(t, "stop", "play 1 false")
	r.endClean()
}

func TestReloadReachesComponents(t *testing.T) {
	const script = `
		local Dot = BASE:extend("Dot", { radius = RADIUS, color = COLOR })
		local Field = Level:extend("Field")
		function Field:begin_play() self.dot = self:spawn(Actor, { x = 9, y = 9 }):add_component(Dot) end
		game:open(Field)`
	version := func(base, radius, color string) string {
		return strings.NewReplacer("BASE", base, "RADIUS", radius, "COLOR", color).Replace(script)
	}
	r, canvas := reloadable(t, "init.lua", version("Shape", "1", "{ 1, 0, 0 }")), &recorder{}
	r.Game().Screen.Canvas = canvas
	reload := func(text string) error {
		r.files["init.lua"].Data = []byte(text)
		defer r.step(1)
		return r.Reload("mods/demo/init.lua")
	}
	if err := reload(version("Shape", "2", "nil")); err != nil {
		t.Fatal(err)
	}
	canvas.expect(t, "circle 9,9 r2 s0")
	if err := reload(version("Shape", "3", "'red'")); err == nil {
		t.Error("a wrong colour was accepted")
	}
	canvas.expect(t, "circle 9,9 r2 s0")
	if err := reload(version("Camera", "4", "nil")); err != nil {
		t.Fatal(err)
	}
	r.expect(`game.world.level.dot.zoom = 2`, "")
	if _, err := r.Eval(`game.world.level.dot:to_world(0, 0)`); err == nil || !strings.Contains(err.Error(), "add it again") {
		t.Errorf("got %v", err)
	}
}
