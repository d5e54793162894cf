package love_test

import (
	"bytes"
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
	"sandbox/scripting/internal/engine"
)

// A reloadable is a game whose files a test can save anew.
type reloadable struct {
	*engine.Engine
	t       *testing.T
	files   fstest.MapFS
	printed strings.Builder
}

func startReloadable(t *testing.T, files fstest.MapFS) *reloadable {
	r := &reloadable{t: t, files: files}
	r.Engine = newEngine(t, files, &r.printed)
	if err := r.LoadMods(); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *reloadable) save(name string, contents []byte) {
	r.t.Helper()
	r.files[name].Data = contents
	if err := r.ReloadFile(name); err != nil || !r.Loaded(name) {
		r.t.Fatalf("%s was not reloaded: %v", name, err)
	}
}

// expect plays a frame, and checks what it prints and one pixel of what it draws.
func (r *reloadable) expect(printed string, x, y int, want color.RGBA) {
	r.t.Helper()
	frame := &gfx.Frame{}
	r.Game.Screen.Canvas = frame
	r.printed.Reset()
	r.Game.Step()
	if got := color.RGBAModel.Convert(frame.Render().Image().At(x, y)); got != want || r.printed.String() != printed {
		r.t.Errorf("got %v and %q, want %v and %q", got, r.printed.String(), want, printed)
	}
}

func square(side int, shade color.Color) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(shade), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes anything
	return file.Bytes()
}

var red, green = color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}

func TestImagesAndFontsAreReloaded(t *testing.T) {
	r := startReloadable(t, fstest.MapFS{
		"art/a.png": {Data: square(8, red)}, "gone.png": {Data: square(1, red)}, "a.ttf": {Data: goregular.TTF},
		"main.lua": {Data: []byte(`love.window.setMode(32, 32)
			local image, font = love.graphics.newImage("/art//a.png"), love.graphics.newFont("a.ttf", 20)
			love.graphics.newImage("gone.png"):release()
			image:setFilter("nearest")
			font:setLineHeight(2)
			function love.draw()
			  love.graphics.draw(image)
			  print(image:getWidth(), (image:getFilter()), font:getWidth("i") == font:getWidth("m"), font:getLineHeight())
			end`)},
	})
	r.expect("8\tnearest\tfalse\t2\n", 4, 4, red)
	r.save("art/a.png", square(16, green))
	r.save("a.ttf", gomono.TTF)
	r.expect("16\tnearest\ttrue\t2\n", 12, 12, green)
	for _, name := range []string{"art/a.png", "a.ttf"} {
		r.files[name].Data = []byte("half saved")
		if err := r.ReloadFile(name); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("for a damaged %s, got %v", name, err)
		}
	}
	r.expect("16\tnearest\ttrue\t2\n", 12, 12, green)
	if r.Loaded("gone.png") {
		t.Error("a released image counts as loaded")
	}
}

func TestAGameGoesOnCleanlyAfterAnErrorInDraw(t *testing.T) {
	const main = `love.window.setMode(32, 32)
		local g = love.graphics
		canvas = canvas or g.newCanvas()
		g.setColor(1, 0, 0)
		function love.draw()
		  g.rectangle("fill", 0, 0, 32, 32)
		  print(g.getStackDepth(), g.getCanvas(), g.getScissor())
		  g.setScissor(0, 0, 1, 1) g.setCanvas(canvas) g.setColorMask(false, true, true, true) g.push("all") g.push()
		  error("on purpose")
		  g.pop() g.pop() g.setColorMask() g.setCanvas() g.setScissor()
		end`
	r := startReloadable(t, fstest.MapFS{"main.lua": {Data: []byte(main)}})
	r.Game.Step()
	r.save("main.lua", []byte(strings.Replace(main, `error("on purpose")`, "", 1)))
	r.expect("0\tnil\n", 16, 16, red)
}
