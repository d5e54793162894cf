// Package graphics binds love.graphics, love.image and love.font to package gfx. Each type has a file.
package graphics

import (
	"slices"

	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A module is the state of the three modules.
type module struct {
	*core.Game
	// painter is the game's own, since LÖVE's state lasts from frame to frame.
	painter gfx.Painter
	state
	stack []pushedState
	// firstPen is the pen that the frame began with.
	firstPen gfx.Pen
	types    types
	stats    stats
	fonts    fontCache
	// captures are the screenshots that have been asked for.
	captures captures
	// systemsMade seeds each particle system differently.
	systemsMade uint64
	// The rest is scratch space.
	numbers []float64
	points  []geom.Point
	spans   []gfx.Span
	quads   []gfx.Quad
}

type types struct {
	image, canvas *core.Type[*texture]
	imageData     *core.Type[*imageData]
	quad          *core.Type[*quad]
	font          *core.Type[*font]
	rasterizer    *core.Type[*rasterizer]
	glyphData     *core.Type[*glyphData]
	text          *core.Type[*text]
	batch         *core.Type[*batch]
	mesh          *core.Type[*mesh]
	particles     *core.Type[*particleSystem]
	shader        *core.Type[*shader]
}

// Open adds the modules.
func Open(g *core.Game) {
	m := &module{Game: g, state: defaultState()}
	screen := &g.Game.Screen
	m.painter.LikeLove, m.painter.Background = true, gfx.Color{A: 1}
	m.painter.Display = func() gfx.Sink { return screen.Canvas }
	m.painter.Begin(nil, screen.Area())
	g.Hooks.BeforeFrame = append(g.Hooks.BeforeFrame, m.beginFrame)
	g.Hooks.AfterFrame = append(g.Hooks.AfterFrame, func() { m.painter.Attach(nil, screen.Area()) })
	g.Hooks.Recovering = append(g.Hooks.Recovering, m.unwind)
	g.Hooks.Resized = append(g.Hooks.Resized, func() { m.painter.Resize(screen.Area()) })

	m.openImageData()
	m.openRasterizers()
	graphics := g.Module("graphics").Add(slices.Concat(
		m.transformFunctions(), m.penFunctions(), m.modeFunctions(), m.depthFunctions(), m.shapeFunctions(),
		m.drawFunctions(), m.openImages(), m.openCanvases(), m.openQuads(), m.openFonts(), m.openTexts(),
		m.openBatches(), m.openMeshes(), m.openParticles(), m.openShaders(),
		[]core.Function{{Name: "present", Call: m.present}, {Name: "captureScreenshot", Call: m.captureScreenshot}},
	))
	m.addInformation(graphics)
	graphics.Ignore("it only helps a graphics card", "discard", "flushBatch")
	graphics.Refuse(onlyFlatTextures, "newArrayImage", "newCubeImage", "newVolumeImage", "drawLayer")
	graphics.Refuse("there is no video", "newVideo")
}

const onlyFlatTextures = "only 2D textures can be drawn without shaders"

func (m *module) beginFrame() {
	screen := &m.Game.Game.Screen
	var sink gfx.Sink
	if screen.Graphics().IsDrawing() {
		sink = actors.SinkOf(screen.Canvas)
	}
	m.painter.Attach(sink, screen.Area())
	m.stats.inFrame, m.captures.hasBegun, m.firstPen = frameStats{}, false, m.painter.Pen
	m.recordForCaptures()
}

func (m *module) present(c *vm.Call) int {
	if len(m.canvases) > 0 {
		c.Errorf("present cannot be called while a Canvas is active.")
	}
	m.deliverCaptures(c)
	return m.Hooks.Present(c)
}

// procedure returns a function that returns nothing.
func procedure(name string, call func(*vm.Call)) core.Function {
	return core.Function{Name: name, Call: func(c *vm.Call) int {
		call(c)
		return 0
	}}
}

// setter returns a method that returns nothing.
func setter[T core.Object](name string, call func(*vm.Call, T)) core.Method[T] {
	return core.Method[T]{Name: name, Call: func(c *vm.Call, self T) int {
		call(c, self)
		return 0
	}}
}

// getter returns a method that returns one number.
func getter[T core.Object, N int | float32 | float64](name string, get func(T) N) core.Method[T] {
	return core.Method[T]{Name: name, Call: func(c *vm.Call, self T) int { return core.ReturnNumbers(c, get(self)) }}
}

// keep has a holder keep an object, or with nil nothing.
func keep[T any, P interface {
	*T
	core.Object
}](h *core.Holder, name string, o P) {
	if o == nil {
		h.Drop(name)
	} else {
		h.Keep(name, o)
	}
}
