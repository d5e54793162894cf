package particles

import (
	"cmp"
	"iter"
	"slices"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/internal/portable"
)

// A Look is how one particle is drawn.
type Look struct {
	// Part is the part of the picture, and At the place of its top left corner among the particles.
	Part  geom.Rect
	At    geom.Transform
	Color gfx.Color
}

// Looks yields the particles from back to front. Without any Frames, each shows the part whole.
func (s *System) Looks(whole geom.Rect) iter.Seq[Look] {
	return func(yield func(Look) bool) {
		if s.unsorted {
			slices.SortFunc(s.particles, func(a, b particle) int { return cmp.Compare(a.depth, b.depth) })
			s.unsorted = false
		}
		for i := range s.particles {
			p := &s.particles[i]
			age := p.age()
			look := Look{whole, s.transform(p, age), s.colorAt(age)}
			if count := len(s.Frames); count > 0 {
				look.Part = s.Frames[min(int(age*float64(count)), count-1)]
			}
			if !yield(look) {
				return
			}
		}
	}
}

func (s *System) transform(p *particle, age float64) geom.Transform {
	size := 1.0
	if len(s.Sizes) > 0 {
		i, next, share := between(len(s.Sizes), mix(float64(p.firstSize), float64(p.lastSize), age))
		size = mix(s.Sizes[i], s.Sizes[next], share)
	}
	angle := p.rotation
	if s.RelativeRotation {
		angle += portable.Atan2(p.velocity.Y, p.velocity.X)
	}
	across := heading(angle).Times(size)
	at := geom.Transform{A: across.X, B: -across.Y, C: across.Y, D: across.X, X: p.position.X, Y: p.position.Y}
	return at.Translate(-s.Offset.X, -s.Offset.Y)
}

func (s *System) colorAt(age float64) gfx.Color {
	if len(s.Colors) == 0 {
		return gfx.White()
	}
	i, next, share := between(len(s.Colors), age)
	from, to := s.Colors[i], s.Colors[next]
	part := func(a, b float32) float32 { return a + float32((b-a)*float32(share)) }
	return gfx.Color{R: part(from.R, to.R), G: part(from.G, to.G), B: part(from.B, to.B), A: part(from.A, to.A)}
}

// between returns the two of count evenly spread values that a point from 0 to 1 lies between, and how
// far it is from the first to the second.
func between(count int, point float64) (first, second int, share float64) {
	scaled := float64(geom.Unit(point) * float64(count-1))
	first = int(scaled)
	return first, min(first+1, count-1), scaled - float64(first)
}
