package tests

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
)

// Each script keeps memory on the engine's side, on line 2, and little of it in Lua.
func TestWhatTheEngineKeepsCountsTowardsTheMemoryLimit(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1024, 1024))); err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for i := 1; i <= 8; i++ {
		files[fmt.Sprintf("%d.png", i)] = picture.String()
		files[fmt.Sprintf("%d.wav", i)] = "RIFF\xff\xff\xff\xffWAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\xff\xff\xff\xff" +
			strings.Repeat("\x80", 1<<20)
	}
	scripts := map[string]string{
		"images":          `for i = 1, 8 do kept[i] = assets.soft(i .. ".png"):load() end`,
		"sounds":          `for i = 1, 8 do kept[i] = assets.soft(i .. ".wav"):load() end`,
		"requested":       `for i = 1, 8 do kept[i] = i .. ".png" end kept = assets.request(kept) game:step()`,
		"object names":    `for i = 1, 100 do Object:new().name = long .. i end`,
		"event names":     `for i = 1, 100 do game:on(long .. i, print) end`,
		"awaited events":  `for i = 1, 100 do game:start_task(function() wait_for(game, long .. i) end) end`,
		"soft paths":      `for i = 1, 100 do kept[i] = assets.soft(long .. i) end`,
		"hard paths":      `for i = 1, 100 do kept[i] = assets.hard(long .. i) end`,
		"requested paths": `for i = 1, 100 do game:load_assets({ long .. i }, print) end`,
		"properties":      `local A = Actor:extend("A") for i = 1, 100 do A:property(long .. i) end`,
		"referencers":     `for i = 1, 100 do gc.referencer(long .. i, function() end) end`,
		"waiting input":   `for _ = 1, 1e6 do input.move_wheel(0, 1) end`,
	}
	const head = "local long, kept = (\"x\"):rep(1e6), {}\n"
	for name, code := range scripts {
		files[name+".lua"] = head + code
	}
	files["shared.lua"] = head + `for _ = 1, 100 do game:on(long, print) Object:new().name = long end`
	folder := writeFiles(t, files)
	for name := range scripts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := sandbox(t, folder, "check", name+".lua", "--set", "limits.memory=20000000")
			if said := got.stdout + got.stderr; got.status == 0 || !strings.Contains(said, name+".lua:2") || !strings.Contains(said, "limits.memory") {
				t.Errorf("status %d: %.500s", got.status, said)
			}
		})
	}
	if got := sandbox(t, folder, "check", "shared.lua", "--set", "limits.memory=20000000"); got.status != 0 {
		t.Errorf("one name was counted many times: %.500s", got)
	}
}
