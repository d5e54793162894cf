package scripting_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

	"sandbox/actors"
)

func TestGfxPrimitives(t *testing.T) {
	for script, want := range map[string]string{
		`gfx.set_color(2, 0.5, -1) gfx.rectangle("fill", 1, 2, 3, 4)`:                     "rectangle {1 2 3 4} {1 0.5 0 1}",
		`gfx.set_color({0, 0, 1, 0.5}, 0.5) gfx.rectangle("fill", 9, 9, -4, -4)`:          "rectangle {5 5 4 4} {0 0 1 0.25}",
		`gfx.rectangle("fill", -1e30, -1e30, 3e30, 3e30)`:                                 "rectangle {0 0 960 540}",
		`gfx.set_line_width(2) gfx.scale(2) gfx.rectangle("line", 1, 1, 2, 2)`:            "polygon 2,2 6,2 6,6 2,6 s4",
		`gfx.translate(10, 10) gfx.rotate(math.pi / 2) gfx.rectangle("fill", 0, 0, 4, 2)`: "polygon 10,10 10,14 8,14 8,10 s0",
		`gfx.rectangle("fill", 0, 0, 40, 20, 50)`:                                         "polygon curve from 40,10 s0",
		`gfx.translate(5, 5) gfx.rotate(1) gfx.scale(3) gfx.circle("fill", 0, 0, 2)`:      "circle 5,5 r6 s0",
		`gfx.scale(2, 1) gfx.circle("line", 10, 10, 5)`:                                   "polygon curve from 30,10 s1.41",
		`gfx.circle("fill", 9, 9, 2, 4)`:                                                  "polygon 11,9 9,11 7,9 9,7 s0",
		`gfx.arc("fill", 50, 50, 20, 0, 1)`:                                               "polygon curve from 50,50 s0",
		`gfx.arc("line", "open", 50, 50, 20, 0, 1)`:                                       "line curve from 70,50 s1",
		`gfx.line(1, 2, 1, 2, 3, 4) gfx.line({5, 6, 7, 8})`:                               "line 1,2 3,4 s1|line 5,6 7,8 s1",
		`gfx.polygon("fill", {0, 0, 9, 0, 0, 9, 0, 0})`:                                   "polygon 0,0 9,0 0,9 s0",
		`gfx.set_line_width(2) gfx.points(5, 5)`:                                          "rectangle {4 4 2 2}",
		`gfx.print(42, 10, 20, math.pi / 2, 2, 3, 1, 0)`:                                  `text "42" 14 at 10,18 10,20 7,18`,
		`gfx.set_font_size(20) gfx.print("a\r\n\nb\255")`:                                 `text "a" 20 at 0,0 1,0 0,1|text "b�" 20 at 0,46.23 1,46.23 0,47.23`,
		`gfx.printf("ab ab ab", 0, 0, gfx.text_width("ab ab"), "right")`:                  `text "ab ab" 14 at 0,0 1,0 0,1|text "ab" 14 at 19.46,16.18 20.46,16.18 19.46,17.18`,
		`gfx.set_scissor(1, 1, 5, 5) gfx.clear(1, 1, 1)`:                                  "clip {1 1 5 5}|rectangle {1 1 5 5}",
		`gfx.push() gfx.set_color(0, 0, 0) gfx.scale(9) gfx.pop() gfx.points(3, 3)`:       "rectangle {2.5 2.5 1 1} {0 0 0 1}",
		`gfx.push("all") gfx.set_color(0, 0, 0) gfx.pop() gfx.points(3, 3)`:               "rectangle {2.5 2.5 1 1}",

		`gfx.set_color(1, 1, 1, 0.5) gfx.print({{1, 0, 0}, "ab ", "", {0, 1, 0}, "c\r\n", 7})`: `text "ab " 14 at 0,0 1,0 0,1 {1 0 0 0.5}|` +
			`text "c" 14 at 19.46,0 20.46,0 19.46,1 {0 1 0 0.5}|text "7" 14 at 0,16.18 1,16.18 0,17.18 {0 1 0 0.5}`,
		`gfx.printf({"ab  ", {1, 0, 0}, "cd"}, 0, 0, 20)`: `text "ab" 14 at 0,0 1,0 0,1|text "cd" 14 at 0,16.18 1,16.18 0,17.18 {1 0 0 1}`,

		// LÖVE's arguments behave as they do there.
		`gfx.printf("a b c", 0, 0, 100, "justify")`:                 `text "a " 14 at 0,0 1,0 0,1|text "b " 14 at 46.5,0 47.5,0 46.5,1|text "c" 14 at 93,0 94,0 93,1`,
		`gfx.printf("aaa", 0, 0, 16)`:                               `text "aa" 14 at 0,0 1,0 0,1|text "a" 14 at 0,16.18 1,16.18 0,17.18`,
		`gfx.printf("c   ", 0, 0, 50, "right")`:                     `text "c" 14 at 43,0 44,0 43,1`,
		`gfx.circle("fill", 9, 9, 2, 40)`:                           "polygon curve from 11,9 s0",
		`gfx.arc("fill", 9, 9, 4, 0, math.pi, 2)`:                   "polygon 9,9 13,9 9,13 5,9 s0",
		`gfx.points({{5, 5}, {9, 9, 1, 0, 0}})`:                     "rectangle {4.5 4.5 1 1}|rectangle {8.5 8.5 1 1} {1 0 0 1}",
		`gfx.scale(4, 1) gfx.line(2, 0, 2, 9) gfx.line(0, 2, 9, 2)`: "line 8,0 8,9 s4|line 0,2 36,2 s1",

		// What cannot be seen does not reach the canvas.
		`gfx.circle("fill", 0 / 0, 0, 5) gfx.line(0, 0, 9, 9, 0 / 0, 1) gfx.line(0, 0, 1 / 0, 1)`: "",
		`gfx.circle("fill", -9, 0, 5) gfx.print("x", 0, 600) gfx.arc("fill", 9, 9, 5, 0 / 0, 1)`:  "",
		`gfx.set_line_width(0) gfx.circle("line", 9, 9, 5) gfx.rectangle("fill", 0 / 0, 0, 5, 5)`: "",
	} {
		r, canvas := drawn(t, "function self.draw() "+script+" end")
		if got := strings.Join(canvas.lines, "|"); got != want {
			t.Errorf("%s\n got: %s\nwant: %s", script, got, want)
		}
		r.endClean()
	}
}

func TestDrawingOutsideDrawShowsNothing(t *testing.T) {
	r, canvas := drawn(t, `
		gfx.set_background_color(0, 0, 1)
		function self.tick() gfx.set_color(1, 0, 0) gfx.push() gfx.circle("fill", 1, 1, 1) end
		function self.draw() gfx.circle("fill", 2, 2, 2) end`)
	r.expect(`gfx.circle("fill", 3, 3, 3)`, "")
	canvas.expect(t, "background {0 0 1 1}", "circle 2,2 r2 s0")
	r.endClean()
}

type pointCounter struct {
	actors.Blank
	points int
}

func (c *pointCounter) Line(points []actors.Point, _ float64, _ actors.Color) {
	c.points += len(points)
}

func TestAnEndlessDrawDoesNotFloodTheCanvas(t *testing.T) {
	r, canvas := staged(t, `
		local zigzag = {}
		for i = 1, 2000 do zigzag[i] = i % 500 end
		function self.draw() while true do gfx.line(zigzag) end end`), &pointCounter{}
	r.Game().Screen.Canvas = canvas
	r.step(1)
	if findings := r.End().Findings; len(findings) != 1 || canvas.points == 0 || canvas.points > 2e6 {
		t.Errorf("%d findings, %d points", len(findings), canvas.points)
	}
}

func TestDrawOrder(t *testing.T) {
	r, canvas := drawn(t, `
		local function dot() gfx.points(1, 1) end
		local hud = Widget:new({ name = "widget", draw = dot }):add_to_viewport()
		game:subsystem(Subsystem:extend("Score", { draw = dot }))
		world:subsystem(Subsystem:extend("Fog", { draw = dot }))
		self.draw = dot
		top = put({ name = "top" }, Shape, { radius = 1, z = 5 })
		local late = put({ name = "late" })
		put({ name = "scripted", draw = dot })
		put({ name = "shaped" }, Shape, { radius = 1 })
		put({ name = "floor", draw = dot, z = -1 })
		put({ name = "hidden" }, Shape, { radius = 1, visible = false })
		late:add_component(Shape, { radius = 1 })`)
	check := func(want string) {
		t.Helper()
		if want := strings.Fields("Stage " + want + " Fog_1 Score_1 widget"); !slices.Equal(canvas.owners, want) {
			t.Errorf("drawn in the order %v, want %v", canvas.owners, want)
		}
	}
	check("floor late scripted shaped top")
	r.expect(`game.world:find("top"):component(Shape).z = -2`, "")
	r.expect(`game.world:find("late"):destroy()`, "")
	r.step(1)
	check("top floor scripted shaped")
}

func TestShapesFollowTheirFields(t *testing.T) {
	r, canvas := drawn(t, `
		self.color = { 1, 0, 0 }
		self.shape = put({ x = 20, y = 10 }, Shape, { w = 4, h = 2, color = self.color }):component(Shape)`)
	canvas.expect(t, "rectangle {18 9 4 2} {1 0 0 1}")
	r.expect(`local l = game.world.level; l.color[4] = 0.5; l.shape.owner.angle = math.pi / 2; l.shape.mode = "line"`, "")
	r.step(1)
	canvas.expect(t, "polygon 21,8 21,12 19,12 19,8 s1 {1 0 0 0.5}")
	r.expect(`local s = game.world.level.shape; s.w, s.h, s.radius, s.color, s.mode = nil, nil, 3`, "")
	r.step(1)
	canvas.expect(t, "circle 20,10 r3 s0")
	r.endClean()
}

func TestDrawWorldIsAClippedMiniature(t *testing.T) {
	r, canvas := drawn(t, `
		put({ x = 1000, y = 1000 }, Shape, { radius = 10 }, Camera, { zoom = 2 })
		Widget:new({ draw = function()
			gfx.translate(100, 0)
			gfx.set_color(0, 0, 0)
			gfx.draw_world(game.world, 0, 0, 96, 100)
			gfx.circle("fill", 0, 0, 1)
		end }):add_to_viewport()`)
	canvas.expect(t, "circle 480,270 r20 s0", "clip {100 0 96 100}", "circle 148,50 r2 s0",
		"clip {0 0 960 540}", "circle 100,0 r1 s0 {0 0 0 1}")
	if got := r.Game().World().View().Undo(actors.Point{X: 500, Y: 270}); got != (actors.Point{X: 1010, Y: 1000}) {
		t.Errorf("the window maps to %v", got)
	}
	r.endClean()
}

func TestBoundsOutliveTheActor(t *testing.T) {
	r := staged(t, `
		put({ x = 10, y = 20 }, Shape, { radius = 2 }, Collider, { w = 8, h = 2 })
		put({ x = 1, y = 1, radius = 3 })
		put({ x = "left" })`)
	all := r.Game().World().Scene().Actors()
	check := func(state string) {
		t.Helper()
		for i, want := range []actors.Rect{{X: 6, Y: 18, W: 8, H: 4}, {X: -2, Y: -2, W: 6, H: 6}, {}} {
			if got, ok := all[i].Bounds(); got != want || ok != (i < 2) {
				t.Errorf("%s actor %d: got %v, %v", state, i, got, ok)
			}
		}
	}
	check("live")
	r.expect(`for _, a in ipairs(game.world:actors()) do a:destroy() end`, "")
	check("dead")
	r.step(1)
	check("sealed")
	r.endClean()
}

func TestTextWidthAgreesWithTheFont(t *testing.T) {
	const text, size = "AVATAR, Töwer → 12", 2048
	parsed, _ := opentype.Parse(goregular.TTF)
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size / 8, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	want := float64(font.MeasureString(face, text)) / 64 * 8
	staged(t, "").expect(`gfx.text_width("`+text+`", 2048)`, strconv.FormatFloat(want, 'g', -1, 64))
}
