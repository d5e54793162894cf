package paint

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
)

// A GameRenderer draws a game's frames, and keeps its canvases on the graphics card.
type GameRenderer struct {
	textures textures
	// picture has the latest frame, so that the window can show it again without drawing it again.
	picture *texture
	batch   batch
}

// Game returns a GameRenderer that shares the renderer's shaders.
func (r *Renderer) Game() *GameRenderer {
	g := &GameRenderer{textures: textures{byKey: map[textureKey]*texture{}}}
	g.batch.shaders = r.shaders
	return g
}

// Forget frees all that the card has of a game that has ended.
func (g *GameRenderer) Forget() {
	for _, t := range g.textures.byKey {
		t.free()
	}
	clear(g.textures.byKey)
}

// CatchUp draws on the canvases as a frame did that is not going to be shown.
func (g *GameRenderer) CatchUp(c *Canvas) {
	for _, pass := range c.TakePasses() {
		g.runPass(pass)
	}
	g.textures.endFrame()
}

// Draw shows the latest frame of a game of some size on an area of the screen, which is in pixels.
func (g *GameRenderer) Draw(screen *ebiten.Image, c *Canvas, size Point, area Rect) {
	shown := snapped(area)
	pixels := Point{max(shown.W, 1), max(shown.H, 1)}
	if c.IsPixelated() {
		pixels = size
	}
	if g.picture == nil || g.picture.Bounds() != fit(int(pixels.X), int(pixels.Y)) {
		if g.picture != nil {
			g.picture.free()
		}
		g.picture, c.isNew = newTexture(int(pixels.X), int(pixels.Y), true), true
	}
	extent := extentOf(g.picture.Image)
	if c.isNew {
		c.isNew = false
		g.drawFrame(c, Matrix{A: extent.W / size.X, D: extent.H / size.Y})
	}
	options := ebiten.DrawImageOptions{GeoM: Matrix{A: shown.W / extent.W, D: shown.H / extent.H, X: shown.X, Y: shown.Y}.geoM()}
	if shown.W < extent.W {
		options.Filter = ebiten.FilterLinear
	} else if int(shown.W)%int(extent.W) != 0 {
		options.Filter = ebiten.FilterPixelated
	}
	screen.DrawImage(g.picture.Image, &options)
}

// drawFrame draws the frame's commands, and its passes in their places among them.
func (g *GameRenderer) drawFrame(c *Canvas, view Matrix) {
	background := Color(c.Background).premultiplied()
	g.picture.Fill(color.RGBA64{R: uint16(background.R * 0xffff), G: uint16(background.G * 0xffff), B: uint16(background.B * 0xffff), A: 0xffff})
	g.picture.hasStencil, g.picture.nudge = false, c.Nudge()
	done := 0
	for _, pass := range c.TakePasses() {
		g.run(g.picture, view, &c.List, c.Commands[done:pass.Before])
		g.runPass(pass)
		done = pass.Before
	}
	g.run(g.picture, view, &c.List, c.Commands[done:])
}

func (g *GameRenderer) runPass(pass gfx.Pass) {
	target, isNew := g.textures.find(&gfx.Source{Texture: pass.Canvas})
	switch {
	case pass.Below == nil && !isNew:
		target.Clear()
	case pass.Below != nil && pass.Below != target.layer:
		target.upload(pass.Below.Render())
	}
	target.layer, target.hasStencil = pass.Result, false
	g.run(target, Matrix{A: target.fit.X, D: target.fit.Y}, pass.List, pass.List.Commands)
}

// textureOf returns the card's copy of a source, or nil for a plain one.
func (g *GameRenderer) textureOf(source *gfx.Source) *texture {
	if source.IsPlain() {
		return nil
	}
	t, isNew := g.textures.find(source)
	if source.Picture != nil && source.Picture != t.picture {
		if !isNew {
			g.batch.flush() // which may be waiting to draw the old pixels
		}
		t.upload(source.Picture)
		t.picture = source.Picture
	} else if isNew && source.Layer != nil {
		t.upload(source.Layer.Render())
		t.layer = source.Layer
	}
	return t
}

// run draws commands on a target. View leads from their units to its pixels, and only scales.
func (g *GameRenderer) run(target *texture, view Matrix, l *gfx.List, commands []gfx.Command) {
	b, state := &g.batch, int32(-1)
	b.target, b.view = target, view
	for i := range commands {
		c := &commands[i]
		if c.State != state {
			state = c.State
			b.use(l.States[state].Mode, gfx.PixelsIn(view.transform().Bounds(l.States[state].Clip)))
		}
		switch c.Kind {
		case gfx.EraseColor, gfx.EraseStencil:
			b.erase(c)
		case gfx.DrawQuads:
			source := &l.Sources[c.Source]
			t := g.textureOf(source)
			for _, q := range l.Quads[c.From:c.To] {
				q.Corner, q.Across, q.Down = view.stretch(q.Corner), view.stretch(q.Across), view.stretch(q.Down)
				b.addQuad(t, source, &q)
			}
		case gfx.DrawTriangles:
			b.addTriangles(g.textureOf(&l.Sources[c.Source]), &l.Sources[c.Source], l.Vertices, l.Indices[c.From:c.To])
		case gfx.DrawText:
			l.Labels[c.From].Glyphs(view.transform(), c.Color, func(source *gfx.Source, q *gfx.PlacedQuad) {
				b.addQuad(g.textureOf(source), source, q)
			})
		default:
			b.addShape(l, c)
		}
	}
	b.flush()
}

func (m Matrix) stretch(s gfx.Spot) gfx.Spot { return gfx.Spot{X: m.A * s.X, Y: m.D * s.Y} }

func (m Matrix) transform() geom.Transform {
	return geom.Transform{A: float64(m.A), B: float64(m.C), C: float64(m.B), D: float64(m.D), X: float64(m.X), Y: float64(m.Y)}
}
