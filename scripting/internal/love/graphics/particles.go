package graphics

import (
	"slices"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/internal/particles"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A particleSystem is a ParticleSystem.
type particleSystem struct {
	core.Thing
	*particles.System
	texture *texture
	// quads is replaced and never changed.
	quads []*quad
	// hasOwnOffset is set once the offset no longer follows the texture and the quads.
	hasOwnOffset bool
}

func (s *particleSystem) ExtraBytes() int { return s.Bytes() }

// firstArea returns the first quad, or else the whole texture.
func (s *particleSystem) firstArea() quadArea {
	if len(s.quads) > 0 {
		return s.quads[0].quadArea
	}
	return s.texture.whole()
}

func (s *particleSystem) draw(c *vm.Call, m *module, at geom.Transform) {
	sheet, area := m.sheetOf(c, s.texture), s.firstArea()
	m.M.Spend(s.Count() + len(s.quads))
	for i, q := range s.quads {
		s.Frames[i] = q.viewport
	}
	if m.quads = m.quads[:0]; m.painter.IsDrawing() {
		for look := range s.Looks(area.viewport) {
			area.viewport = look.Part
			look.Part, look.At = area.on(s.texture, look.At)
			m.quads = append(m.quads, gfx.Quad(look))
		}
	}
	m.painter.Quads(sheet, at, m.quads)
}

// use sets the texture and the quads.
func (s *particleSystem) use(t *texture, quads []*quad) {
	s.texture, s.quads, s.Frames = t, quads, make([]geom.Rect, len(quads))
	s.Keep("texture", t)
	s.Drop("quads")
	for _, q := range quads {
		s.Add("quads", q)
	}
	if first := s.firstArea().viewport; !s.hasOwnOffset {
		s.Offset = geom.Point{X: first.W / 2, Y: first.H / 2}
	}
}

// mostParticles is LÖVE's limit. Memory is taken only for those that are emitted.
const mostParticles = (1<<31 - 1) / 4

func (m *module) nextSeed() uint64 {
	m.systemsMade++
	return uint64(m.Options.Seed)<<32 + m.systemsMade
}

func (m *module) newParticleSystem(c *vm.Call) int {
	t, size := core.Arg[*texture](c, 1, "Texture"), c.OptNumber(2, 1000)
	if !(size >= 1 && size <= mostParticles) {
		c.Errorf("Invalid ParticleSystem size")
	}
	s := &particleSystem{System: particles.New(int(size), m.nextSeed())}
	s.Sizes, s.Colors = []float64{1}, []gfx.Color{gfx.White()}
	s.MayGrow = func(bytes int) bool { return m.M.TryCharge(bytes) == nil }
	v := m.types.particles.New(s)
	s.use(t, nil)
	return c.Return(v)
}

func (m *module) openParticles() []core.Function {
	test := func(name string, is func(*particles.System) bool) core.Method[*particleSystem] {
		return core.Method[*particleSystem]{Name: name, Call: func(c *vm.Call, s *particleSystem) int { return c.Return(vm.Bool(is(s.System))) }}
	}
	action := func(name string, do func(*particles.System)) core.Method[*particleSystem] {
		return setter(name, func(_ *vm.Call, s *particleSystem) { do(s.System) })
	}
	m.types.particles = core.NewType[*particleSystem](m.Game, "ParticleSystem", "Drawable").Methods(slices.Concat(
		motionMethods(), emitterMethods(), m.lookMethods(), []core.Method[*particleSystem]{
			action("start", (*particles.System).Start), action("stop", (*particles.System).Stop),
			action("pause", (*particles.System).Pause), action("reset", (*particles.System).Reset),
			test("isActive", (*particles.System).IsActive), test("isPaused", (*particles.System).IsPaused),
			test("isStopped", (*particles.System).IsStopped),
			test("hasRelativeRotation", func(s *particles.System) bool { return s.RelativeRotation }),
			getter("getCount", (*particleSystem).Count),
			setter("update", func(c *vm.Call, s *particleSystem) {
				before := s.Count()
				s.Update(c.Number(2))
				m.M.Spend(max(before, s.Count()))
			}),
			setter("emit", func(c *vm.Call, s *particleSystem) {
				if count := max(min(c.Int(2), s.Capacity()-s.Count()), 0); s.IsActive() {
					m.M.Spend(4 * count)
					s.Emit(count)
				}
			}),
			{Name: "clone", Call: func(c *vm.Call, s *particleSystem) int {
				clone := &particleSystem{System: s.Clone(m.nextSeed()), hasOwnOffset: s.hasOwnOffset}
				v := m.types.particles.New(clone)
				clone.use(s.texture, s.quads)
				return c.Return(v)
			}},
		}))
	return []core.Function{{Name: "newParticleSystem", Call: m.newParticleSystem}}
}
