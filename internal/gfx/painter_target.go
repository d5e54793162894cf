package gfx

import "sandbox/internal/geom"

// mostInAFrame is how many primitives, points and letters a frame may have. An endless loop would give
// more than memory holds before the instruction limit stopped it, so the rest of the frame is dropped.
const mostInAFrame = 2_000_000

// Target returns the canvas that is being drawn on, or nil for the screen.
func (p *Painter) Target() *Texture { return p.target }

// SetTarget has what follows drawn on a canvas, or with nil on what the callback started with.
func (p *Painter) SetTarget(canvas *Texture) {
	if p.target = canvas; canvas == nil {
		p.target = p.surface
	}
	p.confine()
}

// Extent returns the whole of the target, in its own units.
func (p *Painter) Extent() geom.Rect { return p.extentOf(p.target) }

func (p *Painter) extentOf(target *Texture) geom.Rect {
	if target == nil {
		return p.window
	}
	return geom.Rect{W: float64(target.width), H: float64(target.height)}
}

// Scissor confines drawing to an area of the target.
func (p *Painter) Scissor(area geom.Rect) {
	p.scissor, p.hasScissor = area, true
	p.confine()
}

// Unscissor undoes Scissor.
func (p *Painter) Unscissor() {
	p.hasScissor = false
	p.confine()
}

// Scissored returns what Scissor was given, or false if there is no scissor.
func (p *Painter) Scissored() (geom.Rect, bool) { return p.scissor, p.hasScissor }

// confine works out the clip, after a change of the target or the scissor.
func (p *Painter) confine() {
	p.leaveLayer()
	if p.clip = p.area; p.target != p.surface {
		p.clip = p.Extent()
	}
	if p.hasScissor {
		p.clip = p.clip.Intersect(p.origin().Bounds(p.scissor))
	}
}

// Visible returns a rectangle around all that can be seen, in the units that a transform is given.
func (p *Painter) Visible(at geom.Transform) geom.Rect {
	if !(at.Magnification() > 0) {
		return geom.Rect{}
	}
	return at.Inverse().Bounds(p.clip)
}

// isPixelated reports whether shapes are turned into triangles with hard edges.
func (p *Painter) isPixelated() bool {
	return p.target != nil || p.frame != nil && p.frame.IsPixelated()
}

// overlaps reports whether something within margin of those bounds is inside the clip. It is false for
// NaN, and for sizes that a graphics card's numbers could not hold.
func (p *Painter) overlaps(bounds geom.Rect, margin float64) bool {
	const largest = 1e9
	clip := &p.clip
	return bounds.W+bounds.H+margin < largest &&
		bounds.X-margin < clip.X+clip.W && bounds.X+bounds.W+margin > clip.X &&
		bounds.Y-margin < clip.Y+clip.H && bounds.Y+bounds.H+margin > clip.Y
}

// hasEffect reports whether drawing in the pen's colour could change anything.
func (p *Painter) hasEffect() bool {
	return p.IsDrawing() && p.clip.W > 0 && p.clip.H > 0 &&
		(p.Color.A > 0 || p.Blend.Premultiplied || p.Blend.Mode == BlendReplace || p.Stencil.Action != StencilKeep)
}

// shows reports whether something within margin of those bounds would be seen, and if so gets ready for it.
func (p *Painter) shows(bounds geom.Rect, margin float64) bool {
	if !p.hasEffect() || !p.overlaps(bounds, margin) || !p.ready() {
		return false
	}
	if p.target != nil || p.LikeLove && p.list != nil {
		p.addCost(costOf(min(bounds.W+margin, p.clip.W), min(bounds.H+margin, p.clip.H)))
	}
	return true
}

// costOf estimates the work of painting an area, in pixels. Starting each row takes as long as a few.
func costOf(width, height float64) float64 { return float64((width + 4) * height) }

// addCost counts pixels that reading the canvas would paint.
func (p *Painter) addCost(pixels float64) {
	const huge, overhead = 1 << 29, 16
	p.list.area = min(p.list.area+int(min(pixels, huge))+overhead, huge)
}

// afford counts towards mostInAFrame, and reports whether the frame has room.
func (p *Painter) afford(count int) bool {
	p.sent += count
	return p.sent <= mostInAFrame
}

// ready sets p.list, or else readies the sink, for one more primitive. It reports false if that is to be left out.
func (p *Painter) ready() bool {
	if !p.afford(1) {
		return false
	}
	if p.target != nil {
		if !p.hasOpenLayer() {
			p.openLayer(false)
		}
		p.list = p.open.list
		p.list.use(&p.clip, p.Mode)
		return true
	}
	if p.frame != nil {
		p.list = &p.frame.List
		p.list.use(&p.clip, p.Mode)
	} else if p.list = nil; p.Stencil.Action != StencilKeep {
		return false
	} else if p.clip != p.sentClip {
		p.sentClip = p.clip
		p.sink.Clip(p.clip)
	}
	if p.owner != p.sentOwner {
		p.sentOwner = p.owner
		if p.frame != nil {
			p.frame.DrawnBy(p.owner)
		} else if sink, ok := p.sink.(OwnerSink); ok {
			sink.DrawnBy(p.owner)
		}
	}
	return true
}

// firstOpen returns the index of the first of p.list's commands that may take in more.
func (p *Painter) firstOpen() int {
	if p.target != nil {
		return 0
	}
	return p.frame.firstOpen()
}

// hasOpenLayer reports whether the target, which is a canvas, has a layer that may grow.
func (p *Painter) hasOpenLayer() bool {
	return p.open != nil && p.open == p.target.top && !p.open.sealed
}

// canvasHasStencil reports whether any of the target's stencil numbers may be other than 0.
func (p *Painter) canvasHasStencil() bool { return p.hasOpenLayer() && p.open.list.writesStencil }

// leaveLayer ends the open layer as soon as the target is another. Waiting until that is drawn on would
// give a canvas another history without a window, where the screen never is.
func (p *Painter) leaveLayer() {
	if p.open != nil && p.open.canvas != p.target {
		p.sealLayer()
	}
}

func (p *Painter) sealLayer() {
	if p.open != nil {
		p.open.sealed, p.open = true, nil
	}
}

// openLayer starts a layer of the target, and tells the window of it.
func (p *Painter) openLayer(wipes bool) {
	p.sealLayer()
	sink, top, list := p.sink, p.target.top, (*List)(nil)
	if sink == nil && p.Display != nil {
		sink = p.Display()
	}
	frame := frameOf(sink)
	if wipes && frame == nil && top != nil && top.list != nil && top.drawnOn == nil {
		list = top.list // nothing else can be holding it
		list.reset()
	} else {
		list = &List{}
	}
	p.open = p.target.addLayer(wipes, list)
	if _, keeps := sink.(CanvasKeeper); keeps {
		frame.passes = append(frame.passes, Pass{p.target, list, p.open.below, p.open, len(frame.Commands)})
	}
}
