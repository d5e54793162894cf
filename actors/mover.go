package actors

import "math"

// A Mover moves its actor once a frame, after the actors of its world have ticked.
type Mover struct {
	// VX and VY are in units a second.
	VX, VY float64
	// Drag slows it: each second multiplies the velocity by exp(-Drag).
	Drag float64

	scene *Scene
	place *Place
	// added is the frame in which it does not yet move.
	added int
}

// NewMover returns a mover for one of the scene's actors.
func (s *Scene) NewMover() *Mover { return s.moverSlab.next() }

func (m *Mover) isIn(s *Scene) bool { return m.scene == s }

func (m *Mover) join(c *Component, s *Scene) {
	m.scene, m.place, m.added = s, &c.owner.anchor.Place, s.stage.Frame
	s.movers.parts = append(s.movers.parts, m)
}

func (m *Mover) leave(bool) {
	s := m.scene
	m.scene, m.place = nil, nil
	s.movers.noteGone(s)
}

func (s *Scene) move(dt float64) {
	// Below this a velocity is 0, so that it does not decay into slow, denormal numbers.
	const rest = 1e-9
	frame, drag, kept := s.stage.Frame, 0.0, 1.0
	for _, m := range s.movers.parts {
		if m.scene != s || m.added == frame {
			continue
		}
		m.place.X += m.VX * dt
		m.place.Y += m.VY * dt
		if m.Drag == 0 {
			continue
		}
		if m.Drag != drag {
			drag, kept = m.Drag, math.Exp(-m.Drag*dt)
		}
		m.VX, m.VY = m.VX*kept, m.VY*kept
		if math.Abs(m.VX) < rest {
			m.VX = 0
		}
		if math.Abs(m.VY) < rest {
			m.VY = 0
		}
	}
}
