package tests

import (
	"encoding/hex"
	"image"
	"image/png"
	"path/filepath"
	"strings"
	"testing"
)

// screenshot plays a few frames in a window with no overlay, and returns the last with what was printed.
func (d *display) screenshot(t *testing.T, folder string, args ...string) (image.Image, string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "shot.png")
	got := d.start(folder, append([]string{"run", "--frames", "3", "--screenshot", file, "--set", "window.overlay=false"}, args...)...).wait()
	if got.status != 0 {
		t.Fatal(got)
	}
	return readPicture(t, file), got.stdout
}

func readPicture(t *testing.T, file string) image.Image {
	t.Helper()
	picture, err := png.Decode(strings.NewReader(readText(t, file)))
	must(t, err)
	return picture
}

// distance returns the largest difference between the channels of two colours.
func distance(a, b uint32) (most int) {
	for shift := 0; shift < 24; shift += 8 {
		difference := int(a>>shift&0xff) - int(b>>shift&0xff)
		most = max(most, difference, -difference)
	}
	return most
}

func TestTheWindowShowsThePixelsThatScriptsRead(t *testing.T) {
	const cell, width, height = 48, 288, 240
	picture, printed := newDisplay(t, 960, 540).screenshot(t, "testdata/drawing", "scenes",
		"--set", "window.pixel_scale=1", "--set", "window.width=288", "--set", "window.height=480")
	rows := strings.Fields(printed)[:height]
	wrong := map[image.Point]int{}
	for y, row := range rows {
		bytes, err := hex.DecodeString(row)
		must(t, err)
		for x := range width {
			read := uint32(bytes[3*x])<<16 | uint32(bytes[3*x+1])<<8 | uint32(bytes[3*x+2])
			for _, y := range []int{y, y + height} { // on the canvas, and on the screen
				if distance(read, colorAt(picture, x, y)) > 3 {
					wrong[image.Pt(x/cell, y/cell)]++
				}
			}
		}
	}
	for place, count := range wrong {
		if count > 12 { // cards differ at slanting edges
			t.Errorf("%d pixels differ in the cell at %v", count, place)
		}
	}
}

func TestAPartOfASheetNeverBleeds(t *testing.T) {
	folder := writeFiles(t, map[string]string{"sheet/init.lua": `
		local graphics = require("sandbox.graphics")
		local sheet = graphics.new_image(48, 48)
		for y = 0, 47 do for x = 0, 47 do
			local inside = x >= 16 and x < 32 and y >= 16 and y < 32
			sheet:set_pixel(x, y, inside and {0, 1, 0} or {1, 0, 0})
		end end
		Widget:new({ draw = function()
			for row, filter in ipairs{"smooth", "linear", "nearest"} do
				sheet:set_filter(filter)
				for i, scale in ipairs{3, 2.7, 1, 0.6, 0.2} do
					gfx.draw(sheet, {16, 16, 16, 16}, 10.5 + 70 * (i - 1), row * 140 - 129.5, 0, scale)
					gfx.draw(sheet, {16, 16, 16, 16}, 30.25 + 70 * (i - 1), row * 140 - 70, 0.4, scale)
				end
				for i = 0, 7 do gfx.draw(sheet, {16, 16, 16, 16}, 400.5 + i * 16 * 2.3, row * 100, 0, 2.3) end
			end
		end }):add_to_viewport()`})
	picture, _ := newDisplay(t, 960, 540).screenshot(t, folder, "sheet")
	for y := range 540 {
		for x := range 960 {
			if color := colorAt(picture, x, y); color != 0 && color != 0x00ff00 {
				t.Fatalf("the pixel at %d, %d is %06x", x, y, color)
			}
		}
	}
	for _, y := range []int{110, 210, 310} {
		if tiles := image.Rect(401, y, 694, y+20); countColor(picture, tiles, 0) > 0 {
			t.Errorf("there is a seam in %v", tiles)
		}
	}
}

func TestPixelArtIsEnlargedByWholePixels(t *testing.T) {
	folder := writeFiles(t, map[string]string{"art/init.lua": `
		Widget:new({ draw = function() gfx.circle("fill", 20.3, 15.6, 9) gfx.set_color(1, 0, 0) gfx.points(0.5, 0.5) end }):add_to_viewport()`})
	picture, _ := newDisplay(t, 960, 540).screenshot(t, folder, "art",
		"--set", "window.pixel_scale=5", "--set", "window.width=64", "--set", "window.height=36")
	if picture.Bounds() != image.Rect(0, 0, 320, 180) || countColor(picture, picture.Bounds(), 0xff0000) != 25 {
		t.Fatalf("the picture is %v, with %d red pixels", picture.Bounds(), countColor(picture, picture.Bounds(), 0xff0000))
	}
	for y := range 180 {
		for x := range 320 {
			if colorAt(picture, x, y) != colorAt(picture, x/5*5, y/5*5) {
				t.Fatalf("the game's pixel at %d, %d has two colours", x/5, y/5)
			}
		}
	}
}

func TestACanvasKeepsWhatEveryFrameDrew(t *testing.T) {
	folder := writeFiles(t, map[string]string{"trail/init.lua": `
		local canvas, frame = require("sandbox.graphics").new_canvas(100, 20), 0
		Widget:new({
			tick = function() frame = frame + 1 canvas:render_to(gfx.rectangle, "fill", frame * 2, 0, 1, 10) end,
			draw = function()
				gfx.draw(canvas)
				gfx.scale(8, 1) gfx.set_line_width(2) gfx.set_color(1, 0, 0) gfx.rectangle("line", 10, 50, 20, 50)
			end,
		}):add_to_viewport()`})
	picture, _ := newDisplay(t, 960, 540).screenshot(t, folder, "trail", "--frames", "40")
	if got := countColor(picture, picture.Bounds(), 0xffffff); got != 400 {
		t.Errorf("the canvas has %d white pixels", got)
	}
	// An uneven scale stretches the width of a line too.
	across, down := countColor(picture, image.Rect(60, 75, 100, 76), 0xff0000), countColor(picture, image.Rect(160, 40, 161, 60), 0xff0000)
	if across < 14 || across > 17 || down != 2 {
		t.Errorf("the outline is %d pixels thick at its side, and %d at its top", across, down)
	}
}
