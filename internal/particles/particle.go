package particles

import (
	"math"

	"sandbox/internal/geom"
	"sandbox/internal/portable"
)

type particle struct {
	// origin is where the emitter was at its birth.
	position, velocity, acceleration, origin geom.Point
	timeLeft, lifetime                       float64
	radial, tangential, damping              float64
	rotation, spinStart, spinEnd             float64
	// It passes through the part of Settings.Sizes between these two, which are from 0 to 1.
	firstSize, lastSize float32
	// Those with a higher depth are drawn later.
	depth float64
}

// mix returns the number that is a share of the way from a to b.
func mix(a, b, share float64) float64 { return a + float64((b-a)*share) }

// age goes from 0 at birth to 1 at death.
func (p *particle) age() float64 { return geom.Unit(1 - p.timeLeft/p.lifetime) }

// advance moves the particle on, and reports whether it still lives.
func (p *particle) advance(dt float64) bool {
	if p.timeLeft -= dt; !(p.timeLeft > 0) {
		return false
	}
	acceleration := p.acceleration
	if p.radial != 0 || p.tangential != 0 {
		outwards := p.position.Minus(p.origin)
		if distance := outwards.Length(); distance > 0 {
			acceleration = acceleration.Plus(outwards.Times(p.radial / distance)).Plus(outwards.Perpendicular().Times(p.tangential / distance))
		}
	}
	p.velocity = p.velocity.Plus(acceleration.Times(dt))
	if p.damping != 0 {
		p.velocity = p.velocity.Times(1 / (1 + float64(p.damping*dt)))
	}
	p.position = p.position.Plus(p.velocity.Times(dt))
	if p.spinStart != 0 || p.spinEnd != 0 {
		p.rotation += float64(mix(p.spinStart, p.spinEnd, p.age()) * dt)
	}
	return true
}

// unit returns a random number from 0 up to 1.
func (s *System) unit() float64 { return float64(float64(s.random.Uint64()>>11) / (1 << 53)) }

func (s *System) pick(r Range) float64 {
	if r.Min == r.Max {
		return r.Min
	}
	return mix(r.Min, r.Max, s.unit())
}

// around returns a random number that is at most reach from 0.
func (s *System) around(reach float64) float64 { return s.pick(Range{-reach, reach}) }

func heading(angle float64) (direction geom.Point) {
	direction.Y, direction.X = portable.Sincos(angle)
	return direction
}

// add makes a particle, with the emitter at a place.
func (s *System) add(emitter geom.Point) {
	offset := geom.Identity().Rotate(s.Area.Angle).Apply(s.birthplace())
	direction := s.Direction + s.around(s.Spread/2)
	if s.Area.Outwards {
		direction += portable.Atan2(offset.Y, offset.X)
	}
	lifetime, spin := s.pick(s.Lifetime), s.pick(s.Spin)
	s.particles = append(s.particles, particle{
		position: emitter.Plus(offset), origin: emitter, timeLeft: lifetime, lifetime: lifetime,
		velocity:     heading(direction).Times(s.pick(s.Speed)),
		acceleration: geom.Point{X: s.pick(s.AccelerationX), Y: s.pick(s.AccelerationY)},
		radial:       s.pick(s.Radial), tangential: s.pick(s.Tangential), damping: s.pick(s.Damping),
		rotation:  s.pick(s.Rotation),
		spinStart: spin + s.SpinStart + s.around(s.SpinEnd*s.SpinVariation/2),
		spinEnd:   spin + s.SpinEnd + s.around(s.SpinStart*s.SpinVariation/2),
		firstSize: float32(s.pick(Range{0, s.SizeVariation})), lastSize: float32(1 - s.pick(Range{0, s.SizeVariation})),
		depth: s.nextDepth(),
	})
}

func (s *System) nextDepth() float64 {
	s.born++
	if s.Insert == Top {
		return s.born
	}
	s.unsorted = true
	if s.Insert == Bottom {
		return -s.born
	}
	return s.unit()
}

// birthplace returns a random point of the area, before that is turned.
func (s *System) birthplace() geom.Point {
	reach := s.Area.Reach
	onCircle := func(radius float64) geom.Point {
		return geom.Identity().Scale(reach.X, reach.Y).Apply(heading(s.around(math.Pi)).Times(radius))
	}
	switch s.Area.Distribution {
	case Uniform:
		return geom.Point{X: s.around(reach.X), Y: s.around(reach.Y)}
	case Normal:
		return onCircle(math.Sqrt(-2 * portable.Log(1-s.unit())))
	case Ellipse:
		return onCircle(math.Sqrt(s.unit()))
	case BorderEllipse:
		return onCircle(1)
	case BorderRectangle:
		side := math.Copysign(1, s.around(1))
		if s.pick(Range{0, reach.X + reach.Y}) < reach.X {
			return geom.Point{X: s.around(reach.X), Y: float64(side * reach.Y)}
		}
		return geom.Point{X: float64(side * reach.X), Y: s.around(reach.Y)}
	}
	return geom.Point{}
}
