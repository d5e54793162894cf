package scripting_test

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"

	"sandbox/internal/gfx"
)

func plainPNG(t *testing.T, side int, shade color.Color) string {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(shade), image.Point{}, draw.Src)
	var file strings.Builder
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func (r *rig) replace(name, content string) error {
	r.files[name] = &fstest.MapFile{Data: []byte(content)}
	return r.Reload("mods/demo/" + name)
}

// expectPixel draws a frame, and checks one pixel of it.
func (r *rig) expectPixel(x, y int, want color.RGBA) {
	r.t.Helper()
	frame := &gfx.Frame{}
	r.Game().Screen.Canvas = frame
	r.step(1)
	if got := color.RGBAModel.Convert(frame.Render().Image().At(x, y)); got != want {
		r.t.Errorf("the pixel at %d, %d is %v, want %v", x, y, got, want)
	}
}

var pureRed, pureGreen, pureBlack = color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}, color.RGBA{A: 255}

func reloadableWithScreen(t *testing.T, files ...string) *rig {
	options := defaultOptions()
	options.Reloadable, options.Game.Width, options.Game.Height = true, 64, 64
	return newRig(t, options, files...)
}

func TestAReloadedImageReachesItsSprites(t *testing.T) {
	r := reloadableWithScreen(t, "a.png", plainPNG(t, 8, pureRed), "init.lua", `
gfx.set_background_color(0, 0, 0)
image = assets.soft("a.png"):load()
game:open(Level:extend("Yard", { begin_play = function(self) self:spawn(Actor, { x = 20, y = 20 }):add_component(Sprite, { image = image }) end }))`)
	r.expectPixel(20, 20, pureRed)
	if err := r.replace("a.png", plainPNG(t, 16, pureGreen)); err != nil {
		t.Fatal(err)
	}
	r.expectPixel(26, 26, pureGreen)
	if err := r.replace("a.png", "half saved"); err == nil || !strings.Contains(err.Error(), `"demo:a.png": not a valid PNG`) {
		t.Errorf("got %v", err)
	}
	r.expectPixel(26, 26, pureGreen)
	r.expect(`mods.demo.image.width`, "16")
	r.endClean()
}

func TestAReloadedTypefaceReachesItsFonts(t *testing.T) {
	r := reloadable(t, "a.ttf", string(goregular.TTF), "init.lua", `
font = require("sandbox.graphics").new_font(assets.soft("a.ttf"):load(), 20)
function is_even() return font:text_width("iii") == font:text_width("WWW") end`)
	r.expect(`mods.demo.is_even()`, "false")
	if err := r.replace("a.ttf", string(gomono.TTF)); err != nil {
		t.Fatal(err)
	}
	r.expect(`mods.demo.is_even()`, "true")
	r.endClean()
}

func TestAReloadedMapChangesItsTiles(t *testing.T) {
	r := reloadableWithScreen(t, "a.png", plainPNG(t, 8, pureRed), "b.png", plainPNG(t, 8, pureGreen),
		"set.tsx", `<tileset name="s" tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="a.png" width="8" height="8"/></tileset>`,
		"cave.tmx", `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="set.tsx"/>
<layer name="ground" width="2" height="1"><data encoding="csv">1,0</data></layer></map>`,
		"init.lua", `gfx.set_background_color(0, 0, 0) game:open("cave.tmx")`)
	r.expectPixel(12, 4, pureBlack)
	r.mustEdit("cave.tmx", "1,0", "1,1")
	r.expectPixel(12, 4, pureRed)
	r.mustEdit("set.tsx", "a.png", "b.png")
	r.expect(`gc.collect() return gc.count(Asset)`, "2")
	r.expectPixel(12, 4, pureGreen)
	if r.edit("set.tsx", "b.png", "missing.png") == nil {
		t.Error("a missing image is no error")
	}
	r.expectPixel(12, 4, pureGreen)
	r.endClean()
}

func TestAReloadedMapChangesTheSolidsOfAHiddenLayer(t *testing.T) {
	r := reloadable(t, "a.png", plainPNG(t, 8, pureRed), "init.lua", `game:open("cave.tmx")`,
		"cave.tmx", `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>
<layer name="walls" width="3" height="1" visible="0"><properties><property name="solid" value="true"/></properties>
<data encoding="csv">0,0,1</data></layer></map>`)
	const wall = `(select(2, game.world:raycast(0, 4, 32, 4)))`
	r.expect(wall, "16")
	r.mustEdit("cave.tmx", "0,0,1", "0,1,1")
	r.expect(wall, "8")
	r.endClean()
}

func TestReloadedDataIsUpdatedInPlace(t *testing.T) {
	r := reloadable(t, "a.png", plainPNG(t, 8, pureRed), "list.json", `[1, {"a": 2}, 3]`,
		"tuning.toml", "gone = 1\n[hero]\nspeed = 1\nlives = 3\n", "init.lua", `
tuning, list = assets.soft("tuning.toml"):load(), assets.soft("list.json"):load()
hero, second = tuning.data.hero, list.data[2]
hero.lives = 2`)
	r.mustEdit("tuning.toml", "speed = 1", "speed = 5", "gone = 1", `hard = { icon = "./a.png" }`)
	r.mustEdit("list.json", `2}, 3`, `4}`)
	r.expect(`local m = mods.demo gc.collect() return m.hero, m.tuning.data.gone, m.tuning.hard.icon.width, m.second, #m.list.data`,
		`{ lives = 2, speed = 5 }  nil  8  { a = 4 }  2`)
	r.endClean()
}
