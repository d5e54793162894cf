package actors

import (
	"math"

	"sandbox/internal/portable"
)

// A Mover moves its actor once a frame, after the actors of its world have ticked.
type Mover struct {
	// VX and VY are in units a second.
	VX, VY float64
	// Drag slows it: each second multiplies the velocity by exp(-Drag).
	Drag float64

	scene *Scene
	place *Place
	// added is the frame in which it was added. It first moves in the next.
	added int
	// kept is exp(-loss), which is slow to work out and seldom changes.
	loss, kept float64
}

// NewMover returns a mover for one of the scene's actors.
func (s *Scene) NewMover() *Mover { return s.moverSlab.next() }

func (m *Mover) isIn(s *Scene) bool { return m.scene == s }

func (m *Mover) join(c *Component, s *Scene) {
	m.scene, m.place, m.added = s, &c.owner.anchor.Place, s.stage.Frame
	m.loss, m.kept = 0, 1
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
	frame := s.stage.Frame
	for _, m := range s.movers.parts {
		if m.scene != s || m.added == frame {
			continue
		}
		m.place.X += float64(m.VX * dt)
		m.place.Y += float64(m.VY * dt)
		if m.Drag == 0 {
			continue
		}
		if loss := m.Drag * dt; loss != m.loss {
			m.loss, m.kept = loss, portable.Exp(-loss)
		}
		m.VX, m.VY = m.VX*m.kept, m.VY*m.kept
		if math.Abs(m.VX) < rest {
			m.VX = 0
		}
		if math.Abs(m.VY) < rest {
			m.VY = 0
		}
	}
}
