package graphics

import (
	"slices"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/internal/particles"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

type particleMethods = []core.Method[*particleSystem]

// numberMethods returns the setter and the getter of a setting that is one number.
func numberMethods(name string, field func(*particleSystem) *float64) particleMethods {
	return particleMethods{
		setter("set"+name, func(c *vm.Call, s *particleSystem) { *field(s) = c.Number(2) }),
		getter("get"+name, func(s *particleSystem) float64 { return *field(s) }),
	}
}

// pairMethods returns those of a setting that is two numbers, where the second is by default the first.
func pairMethods(name string, fields func(*particleSystem) (first, second *float64)) particleMethods {
	return particleMethods{
		setter("set"+name, func(c *vm.Call, s *particleSystem) {
			first, second := fields(s)
			*first, *second = c.Number(2), c.OptNumber(3, c.Number(2))
		}),
		{Name: "get" + name, Call: func(c *vm.Call, s *particleSystem) int {
			first, second := fields(s)
			return core.ReturnNumbers(c, *first, *second)
		}},
	}
}

func motionMethods() particleMethods {
	return slices.Concat(
		numberMethods("Direction", func(s *particleSystem) *float64 { return &s.Direction }),
		numberMethods("Spread", func(s *particleSystem) *float64 { return &s.Spread }),
		numberMethods("SpinVariation", func(s *particleSystem) *float64 { return &s.SpinVariation }),
		pairMethods("ParticleLifetime", func(s *particleSystem) (_, _ *float64) { return &s.Lifetime.Min, &s.Lifetime.Max }),
		pairMethods("Speed", func(s *particleSystem) (_, _ *float64) { return &s.Speed.Min, &s.Speed.Max }),
		pairMethods("RadialAcceleration", func(s *particleSystem) (_, _ *float64) { return &s.Radial.Min, &s.Radial.Max }),
		pairMethods("TangentialAcceleration", func(s *particleSystem) (_, _ *float64) { return &s.Tangential.Min, &s.Tangential.Max }),
		pairMethods("LinearDamping", func(s *particleSystem) (_, _ *float64) { return &s.Damping.Min, &s.Damping.Max }),
		pairMethods("Rotation", func(s *particleSystem) (_, _ *float64) { return &s.Rotation.Min, &s.Rotation.Max }),
		pairMethods("Spin", func(s *particleSystem) (_, _ *float64) { return &s.SpinStart, &s.SpinEnd }),
		particleMethods{
			setter("setRelativeRotation", func(c *vm.Call, s *particleSystem) { s.RelativeRotation = core.BoolArg(c, 2) }),
			setter("setLinearAcceleration", func(c *vm.Call, s *particleSystem) {
				least := pointArg(c, 2)
				s.AccelerationX = particles.Range{Min: least.X, Max: c.OptNumber(4, least.X)}
				s.AccelerationY = particles.Range{Min: least.Y, Max: c.OptNumber(5, least.Y)}
			}),
			{Name: "getLinearAcceleration", Call: func(c *vm.Call, s *particleSystem) int {
				return core.ReturnNumbers(c, s.AccelerationX.Min, s.AccelerationY.Min, s.AccelerationX.Max, s.AccelerationY.Max)
			}},
		})
}

func emitterMethods() particleMethods {
	getArea := func(c *vm.Call, s *particleSystem) int {
		a := s.Area
		return c.Return(vm.String(particles.DistributionNames()[a.Distribution]), vm.Number(a.Reach.X), vm.Number(a.Reach.Y), vm.Number(a.Angle), vm.Bool(a.Outwards))
	}
	return particleMethods{
		setter("setBufferSize", func(c *vm.Call, s *particleSystem) {
			if size := c.Number(2); !(size >= 1 && size <= mostParticles) {
				c.Errorf("Invalid buffer size")
			}
			s.SetCapacity(c.Int(2))
			s.Reset()
		}),
		getter("getBufferSize", (*particleSystem).Capacity),
		setter("setEmissionRate", func(c *vm.Call, s *particleSystem) {
			if c.Number(2) < 0 {
				c.Errorf("Invalid emission rate")
			}
			s.Rate = c.Number(2)
		}),
		getter("getEmissionRate", func(s *particleSystem) float64 { return s.Rate }),
		setter("setEmitterLifetime", func(c *vm.Call, s *particleSystem) { s.SetDuration(c.Number(2)) }),
		getter("getEmitterLifetime", (*particleSystem).Duration),
		setter("setPosition", func(c *vm.Call, s *particleSystem) { s.SetPosition(pointArg(c, 2)) }),
		setter("moveTo", func(c *vm.Call, s *particleSystem) { s.MoveTo(pointArg(c, 2)) }),
		{Name: "getPosition", Call: func(c *vm.Call, s *particleSystem) int { return core.ReturnNumbers(c, s.Position().X, s.Position().Y) }},
		setter("setEmissionArea", setEmissionArea), setter("setAreaSpread", setEmissionArea),
		{Name: "getEmissionArea", Call: getArea}, {Name: "getAreaSpread", Call: getArea},
		setter("setInsertMode", func(c *vm.Call, s *particleSystem) {
			s.Insert = particles.InsertMode(choiceArg(c, 2, "insert mode", "top bottom random", particles.InsertModeNames()))
		}),
		{Name: "getInsertMode", Call: func(c *vm.Call, s *particleSystem) int {
			return c.Return(vm.String(particles.InsertModeNames()[s.Insert]))
		}},
	}
}

func setEmissionArea(c *vm.Call, s *particleSystem) {
	area := particles.Area{Distribution: particles.Distribution(core.Enum{What: "particle distribution", Names: particles.DistributionNames()}.OptArg(c, 2, 0))}
	if area.Distribution != particles.None {
		if area.Reach, area.Angle, area.Outwards = pointArg(c, 3), c.OptNumber(5, 0), core.OptBoolArg(c, 6, false); area.Reach.X < 0 || area.Reach.Y < 0 {
			c.Errorf("Invalid area spread parameters (must be >= 0)")
		}
	}
	s.Area = area
}

// mostSteps is how many sizes or colours a particle may pass through.
const mostSteps = 8

func (m *module) lookMethods() particleMethods {
	return particleMethods{
		setter("setTexture", func(c *vm.Call, s *particleSystem) { s.use(core.Arg[*texture](c, 2, "Texture"), s.quads) }),
		{Name: "getTexture", Call: func(c *vm.Call, s *particleSystem) int { return c.Return(s.texture.Value()) }},
		setter("setQuads", setQuads),
		{Name: "getQuads", Call: func(c *vm.Call, s *particleSystem) int {
			var values []vm.Value
			for _, q := range s.quads {
				values = append(values, q.Value())
			}
			return c.Return(m.NewList(values...))
		}},
		setter("setOffset", func(c *vm.Call, s *particleSystem) { s.Offset, s.hasOwnOffset = pointArg(c, 2), true }),
		{Name: "getOffset", Call: func(c *vm.Call, s *particleSystem) int { return core.ReturnNumbers(c, s.Offset.X, s.Offset.Y) }},
		setter("setSizes", func(c *vm.Call, s *particleSystem) {
			if c.Number(2); c.Count()-1 > mostSteps {
				c.Errorf("At most eight (8) sizes may be used.")
			}
			s.Sizes = core.NumbersArg(c, 2, nil)
		}),
		{Name: "getSizes", Call: func(c *vm.Call, s *particleSystem) int { return core.ReturnNumbers(c, s.Sizes...) }},
		setter("setSizeVariation", func(c *vm.Call, s *particleSystem) {
			if variation := c.Number(2); variation != geom.Unit(variation) {
				c.Errorf("Size variation has to be between 0 and 1, inclusive.")
			}
			s.SizeVariation = c.Number(2)
		}),
		getter("getSizeVariation", func(s *particleSystem) float64 { return s.SizeVariation }),
		setter("setColors", setColors),
		{Name: "getColors", Call: func(c *vm.Call, s *particleSystem) int {
			for _, color := range s.Colors {
				c.Push(core.NumberList(m.Game, []float32{color.R, color.G, color.B, color.A}))
			}
			return len(s.Colors)
		}},
	}
}

func setQuads(c *vm.Call, s *particleSystem) {
	count, at := c.Count()-1, func(i int) vm.Value { return c.Arg(i + 1) }
	if list, isList := vm.AsTable(c.Arg(2)); isList {
		count, at = list.Len(), list.GetInt
	}
	c.Machine().Spend(4 * count)
	quads := make([]*quad, count)
	for i := range quads {
		var ok bool
		if quads[i], ok = core.As[*quad](at(i + 1)); !ok {
			c.ArgError(2, "Quad expected, got "+vm.TypeName(at(i+1)))
		}
	}
	s.use(s.texture, quads)
}

func setColors(c *vm.Call, s *particleSystem) {
	_, inLists := vm.AsTable(c.Arg(2))
	given, each := c.Count()-1, 4
	if inLists {
		each = 1
	} else if given != 3 && (given%4 != 0 || given == 0) {
		c.Errorf("Expected red, green, blue, and alpha. Only got %d of 4 components.", given%4)
	}
	if given > mostSteps*each {
		c.Errorf("At most eight (8) colors may be used.")
	}
	var colors []gfx.Color
	for i := 2; i <= c.Count(); i += each {
		colors = append(colors, colorOf(partsArg(c, i)))
	}
	s.Colors = colors
}
