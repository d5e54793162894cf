package components

import (
	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/internal/particles"
)

// An Emitter gives off particles from its actor. They stay where they are in the world when it moves.
type Emitter struct {
	Visual *actors.Visual
	// Of the Particles' settings, the emitter works out Direction, Sizes, Frames, Offset and Area.Angle.
	Particles *particles.System
	// Sheet cuts the visual's picture into the frames that each particle shows in turn.
	Sheet
	// Offset is from the actor to the emitter. It turns with the actor, as does Direction.
	Offset    geom.Point
	Direction float64
	// Widths are passed through during a particle's life. Without any it is as wide as its picture.
	Widths []float64
	Blend  gfx.Blend

	member
	started, hadParticles bool
}

// NewEmitter returns an emitter for one of the scene's actors.
func NewEmitter(scene *actors.Scene) *Emitter {
	seed := uint64(scene.Stage().Heap.Stats().Created)
	e := &Emitter{Visual: scene.NewVisual(), Particles: particles.New(0, seed)}
	e.Visual.Artwork = e
	return e
}

// Part returns the visual.
func (e *Emitter) Part() actors.Part { return e.Visual }

// Join puts the emitter in its actor's scene.
func (e *Emitter) Join(c *actors.Component) { e.enter(c).emitters.add(e) }

// Leave takes the emitter out of its scene, where its particles end.
func (e *Emitter) Leave(bool) {
	e.Particles.Reset()
	e.started, e.hadParticles = false, false
	e.system.emitters.remove(e)
}

// Bytes returns the weight of the emitter and its particles.
func (e *Emitter) Bytes() int { return 200 + e.Particles.Bytes() }

// aim turns the emitter with its actor, and returns its place.
func (e *Emitter) aim() geom.Point {
	e.Particles.Direction, e.Particles.Area.Angle = e.Direction+e.place.Angle, e.place.Angle
	return geom.Identity().Translate(e.place.X, e.place.Y).Rotate(e.place.Angle).Apply(e.Offset)
}

// Burst makes particles at once.
func (e *Emitter) Burst(count int) {
	if e.system == nil {
		return
	}
	e.Particles.MoveTo(e.aim())
	e.Particles.Emit(count)
	e.hadParticles = true
}

func (e *Emitter) step(dt float64) {
	if e.Particles.MoveTo(e.aim()); !e.started {
		e.Particles.SetPosition(e.Particles.Position())
		e.started = true
	}
	e.Particles.Update(dt)
	if e.Particles.Count() > 0 {
		e.hadParticles = true
	} else if e.hadParticles && !(e.Particles.IsActive() && e.Particles.Rate > 0) {
		e.hadParticles = false
		e.system.queue("particles_finished", e.actor, nil)
	}
}

// Paint draws the particles: each as a frame of the picture, or else as a square.
func (e *Emitter) Paint(p *gfx.Painter) {
	if e.Particles.Count() == 0 {
		return
	}
	var sheet gfx.Sheet
	if e.Visual.Picture != nil {
		sheet = e.Visual.Picture
	}
	blend := p.Blend
	p.Blend = e.Blend
	var batch [256]gfx.Quad
	quads := batch[:0]
	for look := range e.Particles.Looks(e.fitLooks()) {
		if quads = append(quads, gfx.Quad(look)); len(quads) == len(batch) {
			p.Quads(sheet, p.View(), quads)
			quads = quads[:0]
		}
	}
	p.Quads(sheet, p.View(), quads)
	p.Blend = blend
}

// fitLooks works out the settings that depend on the picture, and returns the size of a frame.
func (e *Emitter) fitLooks() geom.Rect {
	const squareSide, mostFrames = 4, 256
	settings, frame := &e.Particles.Settings, geom.Rect{W: squareSide, H: squareSide}
	settings.Frames, settings.Sizes = settings.Frames[:0], settings.Sizes[:0]
	if picture := e.Visual.Picture; picture != nil {
		for i := range min(e.Count(picture), mostFrames) {
			frame, _ = e.part(picture, float64(i+1))
			settings.Frames = append(settings.Frames, frame)
		}
	}
	for _, width := range e.Widths {
		settings.Sizes = append(settings.Sizes, width/frame.W)
	}
	settings.Offset = geom.Point{X: frame.W, Y: frame.H}.Times(0.5)
	return frame
}

// Outline is empty, since particles are no part of their actor's size.
func (e *Emitter) Outline() actors.Figure { return actors.Figure{} }
