package actors

import (
	"cmp"
	"slices"

	"sandbox/internal/gfx"
)

// A Tint gives a colour that may change from frame to frame.
type Tint interface {
	// IsEmpty is true for a colour with no numbers in it, which counts as white.
	IsEmpty() bool
	Color() Color
}

// A Visual draws its Picture, or else its Figure, centred on its actor and turned with it.
type Visual struct {
	Figure
	Picture *Picture
	// Scale enlarges the Picture.
	Scale float64
	// Tint is nil for white.
	Tint Tint
	// Outlined has the Figure's edge drawn, LineWidth wide, in place of its inside.
	Outlined  bool
	Hidden    bool
	LineWidth float64
	// FlipX and FlipY mirror the Picture.
	FlipX, FlipY bool
	// Artwork, if set, is drawn in place of the Picture or the Figure.
	Artwork Artwork

	z float64
	placement
}

// NewVisual returns a visual for one of the scene's actors.
func (s *Scene) NewVisual() *Visual { return s.visualSlab.next() }

// SetZ sets the depth. Higher is drawn later, and ties in spawn order.
func (v *Visual) SetZ(z float64) {
	if z != v.z && v.scene != nil {
		v.scene.visuals.unsorted = true
	}
	v.z = z
}

func backToFront(a, b *Visual) int {
	if order := cmp.Compare(a.z, b.z); order != 0 {
		return order
	}
	return a.compare(&b.placement)
}

func (v *Visual) join(c *Component, s *Scene) {
	v.enter(c, s)
	s.visuals.add(v, backToFront)
}

func (v *Visual) leave(dead bool) {
	s := v.scene
	if v.scene = nil; dead {
		*v = Visual{}
	}
	s.visuals.noteGone(s)
}

// Outline returns the figure that the visual covers.
func (v *Visual) Outline() Figure {
	if v.Artwork != nil {
		return v.Artwork.Outline()
	}
	if v.Picture == nil {
		return v.Figure
	}
	scale := max(v.Scale, -v.Scale)
	return Figure{W: float64(v.Picture.Width) * scale, H: float64(v.Picture.Height) * scale}
}

// Stretch returns the scale along each axis, which is negative along one that is flipped.
func (v *Visual) Stretch() (x, y float64) {
	x, y = v.Scale, v.Scale
	if v.FlipX {
		x = -x
	}
	if v.FlipY {
		y = -y
	}
	return x, y
}

// drawVisuals touches the tints of a run of visuals before it draws any, so that the processor loads them
// from memory all at once.
func drawVisuals(p *gfx.Painter, visuals []*Visual) {
	const runLength = 32
	var tinted [runLength]bool
	for run := range slices.Chunk(visuals, runLength) {
		for i, v := range run {
			tinted[i] = v.Tint != nil && !v.Tint.IsEmpty()
		}
		for i, v := range run {
			color := gfx.White()
			if tinted[i] {
				color = v.Tint.Color()
			}
			v.draw(p, color)
		}
	}
}

func (v *Visual) draw(p *gfx.Painter, color Color) {
	if v.Hidden || v.scene == nil {
		return
	}
	p.SetOwner(v.owner)
	p.Color, p.LineWidth = color, v.LineWidth
	p.Transform = p.View().Translate(v.place.X, v.place.Y)
	switch {
	case v.Artwork != nil:
		v.Artwork.Paint(p)
	case v.Picture != nil:
		w, h := float64(v.Picture.Width), float64(v.Picture.Height)
		p.Image(v.Picture, Rect{W: w, H: h}, p.Transform.Rotate(v.place.Angle).Scale(v.Stretch()).Translate(-w/2, -h/2))
	case v.isBox():
		p.Transform = p.Transform.Rotate(v.place.Angle)
		p.Rectangle(!v.Outlined, Rect{X: -v.W / 2, Y: -v.H / 2, W: v.W, H: v.H}, Point{})
	default:
		p.Ellipse(!v.Outlined, Point{}, Point{X: v.Radius, Y: v.Radius})
	}
}
