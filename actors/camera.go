package actors

import "cmp"

// A Camera puts its actor in the middle of the window.
type Camera struct {
	// Zoom above 1 enlarges.
	Zoom float64
	// Rotates has the view turn with the actor.
	Rotates bool
	// Framing, if set, chooses the middle of the view in place of the actor.
	Framing Framing

	placement
}

func oldestFirst(a, b *Camera) int { return cmp.Compare(a.number, b.number) }

func (c *Camera) join(component *Component, s *Scene) {
	c.enter(component, s)
	s.cameras.add(c, oldestFirst)
}

func (c *Camera) leave(bool) {
	s := c.scene
	c.scene = nil
	s.cameras.noteGone(s)
}

// View returns the transform from the camera's world to a window. A dead camera still has one.
func (c *Camera) View(window Rect) Transform {
	middle := window.Center()
	view := Identity().Translate(middle.X, middle.Y).Scale(c.Zoom, c.Zoom)
	if c.Rotates {
		view = view.Rotate(-c.place.Angle)
	}
	center := Point{X: c.place.X, Y: c.place.Y}
	if c.Framing != nil {
		center = c.Framing.Center(Point{X: window.W / c.Zoom, Y: window.H / c.Zoom})
	}
	return view.Translate(-center.X, -center.Y)
}

// View is that of the scene's newest camera. Without one, the world's units are the window's.
func (s *Scene) View(window Rect) Transform {
	cameras := s.cameras.sorted(s, oldestFirst)
	if len(cameras) == 0 {
		return Identity()
	}
	return cameras[len(cameras)-1].View(window)
}
