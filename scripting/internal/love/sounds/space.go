package sounds

import (
	"math"
	"strings"

	"sandbox/internal/portable"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

type vector [3]float64

func vectorArg(c *vm.Call, i int) vector {
	return vector{c.Number(i), c.Number(i + 1), c.OptNumber(i+2, 0)}
}

func (v vector) dot(w vector) float64 {
	return float64(v[0]*w[0]) + float64(v[1]*w[1]) + float64(v[2]*w[2])
}
func (v vector) length() float64 { return math.Sqrt(v.dot(v)) }

func (v vector) cross(w vector) (product vector) {
	for i := range product {
		next, last := (i+1)%3, (i+2)%3
		product[i] = float64(v[next]*w[last]) - float64(v[last]*w[next])
	}
	return product
}

// A space is where a mono source is. Its distance and its side are heard; the rest is only kept.
type space struct {
	position, velocity, direction vector
	// cone has the inner and outer angles, the outer volume and the outer share of high frequencies.
	cone                         [4]float64
	near, far, rolloff, absorbed float64
	relative                     bool
}

func newSpace() space {
	return space{cone: [4]float64{2 * math.Pi, 2 * math.Pi, 0, 1}, near: 1, far: math.MaxFloat32, rolloff: 1}
}

// A listener is where the sources are heard from.
type listener struct {
	position, velocity, forward, up vector
	model                           string
	doppler                         float64
}

func newListener() listener {
	return listener{forward: vector{0, 0, -1}, up: vector{0, 1, 0}, model: "inverseclamped", doppler: 1}
}

// hear returns how loud a source is and how far to the right, by OpenAL's distance models.
func (l *listener) hear(s *space) (loudness, pan float64) {
	offset, right := s.position, vector{1, 0, 0}
	if !s.relative {
		offset = vector{offset[0] - l.position[0], offset[1] - l.position[1], offset[2] - l.position[2]}
		right = l.forward.cross(l.up)
	}
	distance := offset.length()
	if size := distance * right.length(); size > 0 {
		pan = offset.dot(right) / size
	}
	model, clamped := strings.CutSuffix(l.model, "clamped")
	if clamped {
		distance = min(max(distance, s.near), s.far)
	}
	switch beyond := float64(s.rolloff * (distance - s.near)); model {
	case "inverse":
		loudness = s.near / (s.near + beyond)
	case "linear":
		loudness = 1 - beyond/(s.far-s.near)
	case "exponent":
		loudness = portable.Pow(distance/s.near, -s.rolloff)
	}
	if model == "none" || math.IsNaN(loudness) || math.IsInf(loudness, 0) {
		return 1, pan
	}
	return max(loudness, 0), pan
}

func (m *module) listenerFunctions() []core.Function {
	l := &m.listener
	models := core.Enum{What: "distance model", Names: []string{
		"none", "inverse", "inverseclamped", "linear", "linearclamped", "exponent", "exponentclamped",
	}}
	set := func(name string, change func(*vm.Call)) core.Function {
		return core.Function{Name: name, Call: func(c *vm.Call) int {
			change(c)
			m.M.Spend(10 * len(m.active))
			for _, s := range m.active {
				s.update()
			}
			return 0
		}}
	}
	return []core.Function{
		{Name: "getPosition", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, l.position[:]...) }},
		{Name: "getVelocity", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, l.velocity[:]...) }},
		{Name: "getOrientation", Call: func(c *vm.Call) int {
			return core.ReturnNumbers(c, l.forward[:]...) + core.ReturnNumbers(c, l.up[:]...)
		}},
		{Name: "getDistanceModel", Call: func(c *vm.Call) int { return c.Return(vm.String(l.model)) }},
		{Name: "getDopplerScale", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, l.doppler) }},
		set("setPosition", func(c *vm.Call) { l.position = vectorArg(c, 1) }),
		set("setVelocity", func(c *vm.Call) { l.velocity = vectorArg(c, 1) }),
		set("setOrientation", func(c *vm.Call) { l.forward, l.up = vectorArg(c, 1), vectorArg(c, 4) }),
		set("setDistanceModel", func(c *vm.Call) { l.model = models.Names[models.Arg(c, 1)] }),
		set("setDopplerScale", func(c *vm.Call) { l.doppler = max(c.Number(1), 0) }),
	}
}

func spaceMethods() []core.Method[*source] {
	method := func(name string, call func(*vm.Call, *space) int) core.Method[*source] {
		return core.Method[*source]{Name: name, Call: func(c *vm.Call, s *source) int {
			if s.clip.Channels > 1 {
				c.Errorf("This spatial audio functionality is only available for mono Sources. " +
					"Ensure the Source is not multi-channel before calling this function.")
			}
			results := call(c, &s.space)
			s.update()
			return results
		}}
	}
	get := func(name string, numbers func(*space) []float64) core.Method[*source] {
		return method(name, func(c *vm.Call, s *space) int { return core.ReturnNumbers(c, numbers(s)...) })
	}
	set := func(name string, change func(*vm.Call, *space)) core.Method[*source] {
		return method(name, func(c *vm.Call, s *space) int {
			change(c, s)
			return 0
		})
	}
	notNegative := func(c *vm.Call, what string) float64 {
		if c.Number(2) < 0 {
			c.Errorf("Invalid %s: %g. Must be > 0.", what, c.Number(2))
		}
		return c.Number(2)
	}
	return []core.Method[*source]{
		get("getPosition", func(s *space) []float64 { return s.position[:] }),
		get("getVelocity", func(s *space) []float64 { return s.velocity[:] }),
		get("getDirection", func(s *space) []float64 { return s.direction[:] }),
		get("getCone", func(s *space) []float64 { return s.cone[:] }),
		get("getAttenuationDistances", func(s *space) []float64 { return []float64{s.near, s.far} }),
		get("getRolloff", func(s *space) []float64 { return []float64{s.rolloff} }),
		get("getAirAbsorption", func(s *space) []float64 { return []float64{s.absorbed} }),
		method("isRelative", func(c *vm.Call, s *space) int { return c.Return(vm.Bool(s.relative)) }),
		set("setPosition", func(c *vm.Call, s *space) { s.position = vectorArg(c, 2) }),
		set("setVelocity", func(c *vm.Call, s *space) { s.velocity = vectorArg(c, 2) }),
		set("setDirection", func(c *vm.Call, s *space) { s.direction = vectorArg(c, 2) }),
		set("setRelative", func(c *vm.Call, s *space) { s.relative = core.BoolArg(c, 2) }),
		set("setRolloff", func(c *vm.Call, s *space) { s.rolloff = notNegative(c, "rolloff") }),
		set("setAirAbsorption", func(c *vm.Call, s *space) { s.absorbed = notNegative(c, "air absorption factor") }),
		set("setCone", func(c *vm.Call, s *space) {
			s.cone = [4]float64{wholeDegrees(c.Number(2)), wholeDegrees(c.Number(3)), c.OptNumber(4, 0), c.OptNumber(5, 1)}
		}),
		set("setAttenuationDistances", func(c *vm.Call, s *space) {
			near, far := c.Number(2), c.Number(3)
			if min(near, far) < 0 {
				c.Errorf("Invalid distances: %g, %g. Must be > 0", near, far)
			}
			s.near, s.far = near, min(far, math.MaxFloat32)
		}),
	}
}

// wholeDegrees rounds an angle down, as LÖVE keeps it.
func wholeDegrees(radians float64) float64 {
	return math.Trunc(float64(float32(radians*(180/math.Pi)))) * (math.Pi / 180)
}
