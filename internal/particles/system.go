package particles

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"sandbox/internal/geom"
)

// Forever is the duration of an emitter that never stops by itself.
const Forever = -1

// A System is an emitter and the particles that it has made.
type System struct {
	Settings
	// MayGrow, if set, is asked before the system takes that much more memory. While it refuses, the
	// system counts as full.
	MayGrow func(bytes int) bool

	particles []particle
	capacity  int
	// position is the emitter's, and previous where it was at the last update.
	position, previous geom.Point
	active             bool
	duration, timeLeft float64
	// owed is the time for which particles have yet to be emitted.
	owed   float64
	random rand.PCG
	// born counts all the particles made. unsorted is set when the list is not in the order of drawing.
	born     float64
	unsorted bool
}

const particleBytes = int(unsafe.Sizeof(particle{}))

// New returns an active system with room for that many particles, and settings of zero.
func New(capacity int, seed uint64) *System {
	return &System{capacity: capacity, active: true, duration: Forever, random: *rand.NewPCG(seed, 0x9E3779B97F4A7C15)}
}

// Clone returns a system with the same settings and state, and no particles.
func (s *System) Clone(seed uint64) *System {
	c := New(s.capacity, seed)
	c.Settings, c.MayGrow, c.position, c.previous, c.active = s.clone(), s.MayGrow, s.position, s.previous, s.active
	c.SetDuration(s.duration)
	return c
}

// Bytes returns the memory that the system takes.
func (s *System) Bytes() int {
	return int(unsafe.Sizeof(*s)) + cap(s.particles)*particleBytes + 8*len(s.Sizes) + 16*len(s.Colors) + 32*len(s.Frames)
}

// Count returns the number of particles.
func (s *System) Count() int { return len(s.particles) }

// Capacity returns the most particles that there can be.
func (s *System) Capacity() int { return s.capacity }

// SetCapacity sets that number. Particles beyond it live on.
func (s *System) SetCapacity(capacity int) { s.capacity = capacity }

// Position returns the emitter's place.
func (s *System) Position() geom.Point { return s.position }

// SetPosition puts the emitter at a place.
func (s *System) SetPosition(p geom.Point) { s.position, s.previous = p, p }

// MoveTo moves the emitter. The next update spreads its particles along the way.
func (s *System) MoveTo(p geom.Point) { s.position = p }

// Duration returns how long the emitter runs once started, or Forever.
func (s *System) Duration() float64 { return s.duration }

// SetDuration sets that time, and counts it from now.
func (s *System) SetDuration(seconds float64) { s.duration, s.timeLeft = seconds, seconds }

// Start has the emitter emit.
func (s *System) Start() { s.active = true }

// Pause stops the emitter, which keeps the time that it has left. The particles go on.
func (s *System) Pause() { s.active = false }

// Stop stops the emitter, and winds its time back. The particles go on.
func (s *System) Stop() { s.active, s.timeLeft, s.owed = false, s.duration, 0 }

// Reset removes the particles, and winds the emitter's time back.
func (s *System) Reset() { s.particles, s.timeLeft, s.owed = nil, s.duration, 0 }

// IsActive reports whether the emitter is emitting.
func (s *System) IsActive() bool { return s.active }

// IsPaused reports whether the emitter was stopped part of the way through its time.
func (s *System) IsPaused() bool { return !s.active && s.timeLeft < s.duration }

// IsStopped reports whether the emitter is neither active nor paused.
func (s *System) IsStopped() bool { return !s.active && !s.IsPaused() }

// Emit makes particles at once, as many as fit, whether or not the emitter is active. LÖVE's emit does
// nothing unless it is.
func (s *System) Emit(count int) {
	for i := 0; i < count && s.makeRoom(); i++ {
		s.add(s.position)
	}
}

// Update moves the particles on by a time, and emits new ones.
func (s *System) Update(dt float64) {
	if dt == 0 {
		return
	}
	kept := 0
	for i := range s.particles {
		if p := &s.particles[i]; p.advance(dt) {
			if kept != i {
				s.particles[kept] = *p
			}
			kept++
		}
	}
	s.particles = s.particles[:kept]
	if s.active {
		s.emitFor(dt)
		if s.timeLeft -= dt; s.duration != Forever && s.timeLeft < 0 {
			s.Stop()
		}
	}
	s.previous = s.position
}

func (s *System) emitFor(dt float64) {
	if !(s.Rate > 0) {
		s.owed = 0
		return
	}
	s.owed += dt
	// A particle is due once more than its interval has passed.
	due := math.Ceil(s.owed*s.Rate) - 1
	for i := 0.0; i < due && s.makeRoom(); i++ {
		s.add(s.previous.Plus(s.position.Minus(s.previous).Times((i + 1) / due)))
	}
	if s.owed -= max(due, 0) / s.Rate; !(s.owed > 0) {
		s.owed = 0
	}
}

// makeRoom reports whether one more particle fits.
func (s *System) makeRoom() bool {
	count := len(s.particles)
	if count >= s.capacity {
		return false
	}
	if count == cap(s.particles) {
		more := min(max(count, 16), s.capacity-count)
		if s.MayGrow != nil && !s.MayGrow(more*particleBytes) {
			return false
		}
		s.particles = append(make([]particle, 0, count+more), s.particles...)
	}
	return true
}
