package tests

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// The colours of the window's tools.
const (
	findingRed = 0xff6b7a
	buttonGrey = 0x232938
)

// probe is a mod that prints what a test must wait for.
const probe = `
game:on("key_pressed", function(key) print("pressed " .. key) end)
game:on("world_end", function(_, reason) print("ended by " .. reason) end)
game:on("player_died", function() print("died") end)
game:after(0.1, function() print("playing") end)
`

func TestPlayingTheArena(t *testing.T) {
	const config = "window.title = 'Test'\ngame.mods = ['arena', 'killcam', 'scoreboard', 'probe']"
	folder := writeFiles(t, map[string]string{"mods/probe/init.lua": probe, "config.toml": config})
	must(t, os.CopyFS(filepath.Join(folder, "mods"), os.DirFS(filepath.Join(root, "mods"))))
	s := newDisplay(t, 960, 540).start(folder) // with no arguments
	s.awaitOutput("playing")
	s.focus("Test")
	s.xdotool("keydown", "d")
	s.awaitOutput("pressed d\n")
	s.xdotool("keyup", "d", "key", "space")
	s.awaitOutput("pressed space\n")
	s.click(700, 300)
	s.awaitOutput("pressed d\npressed space\npressed mouse1\n")

	cardEdge := image.Rect(400, 48, 560, 50)
	s.awaitColor("no toast", cardEdge, findingRed, false)
	s.xdotool("key", "1")
	s.awaitOutput("pressed 1\n")
	s.xdotool("key", "t")
	s.awaitOutput("ended by travel")
	s.awaitColor("the finding's toast", cardEdge, findingRed, true)
	s.click(480, 80)
	s.awaitColor("the inspector", image.Rect(570, 10, 600, 14), buttonGrey, true)
	s.awaitColor("the reference to cut", image.Rect(574, 130, 586, 400), findingRed, true)
	s.xdotool("key", "F3")

	killcam := filepath.Join(folder, "mods", "killcam", "init.lua")
	original := readText(t, killcam)
	save := func(addition string) {
		edited := strings.Replace(original, "\nreturn Killcam", addition+"\nreturn Killcam", 1)
		must(t, os.WriteFile(killcam+".new", []byte(edited), 0o644))
		must(t, os.Rename(killcam+".new", killcam))
	}
	save("if then")
	s.awaitOutput("error: mods/killcam/init.lua:")
	s.awaitColor("the error", cardEdge, findingRed, true)
	save(`function Killcam:on_key_pressed(key) print("reloaded, " .. self.name .. " hears " .. key) end`)
	s.awaitColor("the error to go", cardEdge, findingRed, false)
	s.xdotool("key", "x")
	s.awaitOutput("reloaded, Killcam_1 hears x")

	s.xdotool("key", "grave")
	s.awaitColor("the console", image.Rect(700, 525, 900, 526), buttonGrey, true)
	s.xdotool("type", "game:quit()")
	s.xdotool("key", "Return")
	got := s.wait()
	if got.status != 1 || strings.Count(got.stdout, "hears") != 1 || strings.Count(got.stdout, "pressed mouse1") != 1 ||
		strings.Contains(got.stdout, "pressed f3") || strings.Contains(got.stdout, "script-error") ||
		!strings.Contains(got.stdout, "failed to tear down\n  --> mods/killcam/init.lua:") {
		t.Error(got)
	}
}

func TestTheWindowReportsWhatCheckDoes(t *testing.T) {
	t.Parallel() // it plays in real time
	flags := []string{
		"--frames", "540", "--seed", "1", "--format", "json",
		"--set", "mod.killcam.leaky=true", "--set", "mod.scoreboard.leaky=true",
	}
	window := newDisplay(t, 960, 540).start(root, append([]string{"run"}, flags...)...)
	want := sandbox(t, root, append([]string{"check"}, flags...)...)
	// The system's drivers may write to standard error too, so it need only have what scripts printed.
	got := window.wait()
	printed := slices.DeleteFunc(slices.Collect(strings.Lines(got.stderr)), func(line string) bool { return !strings.Contains("\n"+want.stderr, "\n"+line) })
	if got.stdout != want.stdout || strings.Join(printed, "") != want.stderr || got.status != 1 || want.status != 1 {
		t.Errorf("in the window: %s\nheadless: %s", got, want)
	}
}

func TestAResizedWindowKeepsTheGamesUnits(t *testing.T) {
	folder := writeFiles(t, map[string]string{"main.lua": `
gfx.set_background_color(0, 0, 1)
game:on("key_pressed", function(key)
  local x, y = input.mouse()
  print(key, math.floor(x + 0.5), math.floor(y + 0.5), gfx.size())
end)
game:on("key_released", function(key) print(key .. " up") end)
game:after(0, function() print("playing") end)`})
	s := newDisplay(t, 1000, 800).start(folder, "run", "main.lua", "--set", "window.width=400", "--set", "window.height=200", "--set", "game.tick_rate=20")
	s.awaitOutput("playing")
	s.xdotool("windowsize", s.focus("Sandbox"), "800", "600")
	s.awaitColor("the game to grow", image.Rect(790, 101, 800, 102), 0x0000ff, true)
	s.awaitColor("a bar above it", image.Rect(0, 0, 800, 100), 0x0000ff, false)
	s.click(100, 140)
	s.awaitOutput("mouse1\t50\t20\t400\t200\nmouse1 up\n")
	s.xdotool("key", "F5")
	s.awaitOutput("mouse1 up\nplaying\n")

	must(t, s.command.Process.Signal(os.Interrupt))
	if got := s.wait(); got.status != 0 || !strings.Contains(got.stdout, "objects created") && !strings.Contains(got.stdout, "object created") {
		t.Error(got)
	}
}

const gallery = `
local Gallery = Widget:extend("Gallery", { image = assets.hard("gallery:dot.png"), wide = assets.hard("gallery:wide.png") })
function Gallery:draw()
  gfx.set_color(1, 0, 0)
  gfx.rectangle("fill", 10, 10, 20, 20)
  gfx.circle("fill", 60, 20, 10)
  gfx.polygon("fill", 90, 10, 110, 10, 100, 30)
  gfx.polygon("fill", 120, 10, 150, 20, 120, 30, 135, 20)
  gfx.set_line_width(4)
  gfx.circle("line", 180, 20, 10)
  gfx.set_color(0, 1, 0, 0.4)
  gfx.line(10, 50, 40, 50, 40, 80)
  gfx.set_color(1, 1, 1)
  gfx.draw(self.image, 60, 50, 0, 10, 10)
  gfx.draw(self.wide, 200 - 60000, 100, 0, 1, 10) -- wider than any texture
  gfx.set_font_size(30)
  gfx.print("Hill", 100, 50)
  gfx.set_scissor(200, 50, 10, 10)
  gfx.circle("fill", 200, 50, 30)
end
Gallery:new():add_to_viewport()
`

func TestAScreenshotShowsEveryPrimitive(t *testing.T) {
	// strip is a row of pixels whose right half is blue.
	strip := func(width int) string {
		picture, file := image.NewRGBA(image.Rect(0, 0, width, 1)), &strings.Builder{}
		for x := width / 2; x < width; x++ {
			picture.Set(x, 0, color.RGBA{B: 0xff, A: 0xff})
		}
		must(t, png.Encode(file, picture))
		return file.String()
	}
	folder := writeFiles(t, map[string]string{"gallery/init.lua": gallery, "gallery/dot.png": strip(2), "gallery/wide.png": strip(60000)})
	got := newDisplay(t, 960, 540).start(folder, "run", "gallery", "--frames", "2", "--screenshot", "shot é.png", "--set", "limits.image_size=60000").wait()
	if got.status != 0 {
		t.Fatal(got)
	}
	picture, err := png.Decode(strings.NewReader(readText(t, filepath.Join(folder, "shot é.png"))))
	must(t, err)
	for _, want := range []struct {
		what string
		x, y int
		rgb  uint32
	}{
		{"a rectangle's corner", 10, 10, 0xff0000}, {"beside it", 30, 10, 0},
		{"a circle", 60, 20, 0xff0000}, {"outside its curve", 51, 11, 0},
		{"a triangle", 100, 15, 0xff0000}, {"an arrowhead", 142, 20, 0xff0000}, {"its notch", 126, 20, 0},
		{"a ring", 189, 20, 0xff0000}, {"its hole", 180, 20, 0},
		{"a translucent line", 20, 50, 0x006600}, {"its corner, drawn once", 39, 50, 0x006600},
		{"an image's clear pixel", 64, 55, 0}, {"its blue one", 75, 55, 0x0000ff},
		{"the end of a wide image", 190, 105, 0x0000ff}, {"past it", 210, 105, 0},
		{"inside a scissor", 205, 55, 0xffffff}, {"outside it", 195, 55, 0},
	} {
		if got := colorAt(picture, want.x, want.y); got != want.rgb {
			t.Errorf("%s is %06x, want %06x", want.what, got, want.rgb)
		}
	}
	for what, area := range map[string]image.Rectangle{"circle": image.Rect(48, 8, 72, 32), "triangle": image.Rect(88, 8, 112, 32)} {
		if soft := area.Dx()*area.Dy() - countColor(picture, area, 0) - countColor(picture, area, 0xff0000); soft < 20 {
			t.Errorf("the %s's edge has %d soft pixels", what, soft)
		}
	}
	if ink := countColor(picture, image.Rect(100, 50, 160, 85), 0xffffff); ink < 100 || picture.Bounds() != image.Rect(0, 0, 960, 540) {
		t.Errorf("the text has %d pixels, in a picture of %v", ink, picture.Bounds())
	}
}

func TestWithoutADisplay(t *testing.T) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		t.Skip("this system always has one")
	}
	for _, display := range []string{"", "nonsense"} {
		t.Setenv("DISPLAY", display)
		if got := sandbox(t, root); got.status != 2 || got.stdout != "" || !strings.Contains(got.stderr, "`sandbox check`") {
			t.Errorf("with DISPLAY=%s: %s", display, got)
		}
	}
}
