package scripting_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/actors"
)

// A recorder is a canvas that writes down the last frame, and a speaker that writes down its voices.
type recorder struct {
	lines  []string
	owners []string
}

func (r *recorder) note(color actors.Color, format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	if color != (actors.Color{R: 1, G: 1, B: 1, A: 1}) {
		line += fmt.Sprintf(" %v", color)
	}
	r.lines = append(r.lines, line)
}

func rounded(x float64) float64 { return math.Round(x*100)/100 + 0 }

func outline(points ...actors.Point) string {
	if len(points) > 4 {
		return "curve from " + outline(points[0])
	}
	var words []string
	for _, p := range points {
		words = append(words, fmt.Sprintf("%g,%g", rounded(p.X), rounded(p.Y)))
	}
	return strings.Join(words, " ")
}

// axes shows where a transform takes the origin, and one unit along each axis.
func axes(t actors.Transform) string {
	return outline(t.Apply(actors.Point{}), t.Apply(actors.Point{X: 1}), t.Apply(actors.Point{Y: 1}))
}

func (r *recorder) Begin(background actors.Color) {
	r.lines, r.owners = nil, nil
	if background != (actors.Color{A: 1}) {
		r.note(background, "background")
	}
}

func (r *recorder) Owner(e actors.Entity) { r.owners = append(r.owners, e.Base().Name()) }
func (r *recorder) Clip(area actors.Rect) { r.lines = append(r.lines, fmt.Sprint("clip ", area)) }

func (r *recorder) Rectangle(area actors.Rect, c actors.Color) { r.note(c, "rectangle %v", area) }

func (r *recorder) Circle(center actors.Point, radius, stroke float64, c actors.Color) {
	r.note(c, "circle %s r%g s%g", outline(center), rounded(radius), stroke)
}

func (r *recorder) Polygon(points []actors.Point, stroke float64, c actors.Color) {
	r.note(c, "polygon %s s%g", outline(points...), rounded(stroke))
}

func (r *recorder) Line(points []actors.Point, width float64, c actors.Color) {
	r.note(c, "line %s s%g", outline(points...), width)
}

func (r *recorder) Text(line string, size float64, at actors.Transform, c actors.Color) {
	r.note(c, "text %q %g at %s", line, size, axes(at))
}

func (r *recorder) Image(_ *actors.Picture, part actors.Rect, at actors.Transform, c actors.Color) {
	r.note(c, "image %v at %s", part, axes(at))
}

func (r *recorder) Play(_ *actors.Recording, volume float64, loop bool) actors.Voice {
	r.lines = append(r.lines, fmt.Sprint("play ", volume, loop))
	return r
}

func (r *recorder) SetVolume(volume float64) {
	r.lines = append(r.lines, fmt.Sprint("volume ", volume))
}
func (r *recorder) Stop() { r.lines = append(r.lines, "stop") }

func (r *recorder) expect(t *testing.T, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, r.lines); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	r.lines = nil
}

// staged runs a script as a level's begin_play, with `world` and `put(fields, Class, fields...)` at hand.
func staged(t testing.TB, script string, files ...string) *rig {
	t.Helper()
	return newRig(t, defaultOptions(), append(files, "init.lua", `
		local Stage = Level:extend("Stage")
		function put(fields, ...)
			local actor, list = game.world:spawn(Actor, fields), { ... }
			for i = 1, #list, 2 do actor:add_component(list[i], list[i + 1]) end
			return actor
		end
		function Stage:begin_play()
			local world = self.world
			`+script+`
		end
		game:open(Stage)`)...)
}

// drawn records the first frame of a staged script.
func drawn(t *testing.T, script string, files ...string) (*rig, *recorder) {
	t.Helper()
	r, canvas := staged(t, script, files...), &recorder{}
	r.Game().Screen.Canvas = canvas
	r.step(1)
	return r, canvas
}
