package components

import (
	"math"
	"slices"

	"sandbox/actors"
	"sandbox/internal/components"
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/internal/particles"
	"sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

type emitter struct {
	*components.Emitter
	area actors.Figure
}

// mostStages bounds the sizes and colours that a particle passes through.
const mostStages = 16

// Particles returns the class of require("sandbox.particles").
func Particles(rt *object.Runtime) vm.Value {
	type self = *emitter
	asVisual := func(e self, f object.Field) error { return setVisual(e.Visual, f) }
	fields := slices.Concat(
		visualFields(func(e self) *actors.Visual { return e.Visual }, "image", "color"),
		sheetFields(func(e self) *components.Sheet { return &e.Sheet }),
		point("offset", func(e self) *geom.Point { return &e.Offset }),
		areaFields(),
		[]field[self]{
			{"z", vm.Number(0), asVisual},
			{"visible", vm.True, asVisual},
			choice("blend", gfx.BlendModeNames()[gfx.BlendAlpha], gfx.BlendModeNames(), func(e self, i int) { e.Blend.Mode = gfx.BlendMode(i) }),
			number("rate", 0, notNegative(), func(e self) *float64 { return &e.Particles.Rate }),
			{"max", vm.Number(1000), setCapacity},
			randomRange("lifetime", 1, notNegative(), func(e self, r particles.Range) { e.Particles.Lifetime = r }),
			randomRange("speed", 60, anyNumber(), func(e self, r particles.Range) { e.Particles.Speed = r }),
			number("direction", 0, anyNumber(), func(e self) *float64 { return &e.Direction }),
			number("spread", 2*math.Pi, notNegative(), func(e self) *float64 { return &e.Particles.Spread }),
			randomRange("gravity", 0, anyNumber(), func(e self, r particles.Range) { e.Particles.AccelerationY = r }),
			randomRange("wind", 0, anyNumber(), func(e self, r particles.Range) { e.Particles.AccelerationX = r }),
			randomRange("drag", 0, notNegative(), func(e self, r particles.Range) { e.Particles.Damping = r }),
			randomRange("rotation", 0, anyNumber(), func(e self, r particles.Range) { e.Particles.Rotation = r }),
			randomRange("spin", 0, anyNumber(), func(e self, r particles.Range) { e.Particles.Spin = r }),
			flag("aligned", func(e self) *bool { return &e.Particles.RelativeRotation }),
			{"size", vm.Nil, setWidths},
			{"colors", vm.Nil, setColors},
		},
	)
	return class[self]{
		name: "Particles", base: "Component", fields: fields,
		build: func(scene *actors.Scene) self {
			e := components.NewEmitter(scene)
			e.Particles.MayGrow = func(bytes int) bool { return rt.M.TryCharge(bytes) == nil }
			return &emitter{Emitter: e}
		},
		methods: []method[self]{
			{"burst", func(c *vm.Call, e self) int {
				count := int(min(max(finiteArg(c, 2), 0), float64(e.Particles.Capacity()-e.Particles.Count())))
				rt.M.Spend(object.ObjectCost * max(count, 0))
				e.Burst(count)
				return 0
			}},
			{"count", func(c *vm.Call, e self) int { return c.Return(vm.Number(float64(e.Particles.Count()))) }},
			{"clear", func(_ *vm.Call, e self) int {
				e.Particles.Reset()
				return 0
			}},
		},
	}.define(rt).Table.Value()
}

// randomRange is a field for a number, or a list of two between which each particle gets its own.
func randomRange(name string, fallback float64, s span, take func(*emitter, particles.Range)) field[*emitter] {
	return field[*emitter]{name, vm.Number(fallback), func(e *emitter, f object.Field) error {
		n, ok := numberOrList(f.Value, s, 2)
		if !ok {
			return f.MustBe(s.words + ", or a list {least, most} of two")
		}
		take(e, particles.Range{Min: n[0], Max: n[len(n)-1]})
		return nil
	}}
}

// areaFields are radius, w and h, which together give the area in which particles are born.
func areaFields() []field[*emitter] {
	fields := figure(func(e *emitter) *actors.Figure { return &e.area })
	for i, f := range fields {
		fields[i].set = func(e *emitter, value object.Field) error {
			err := f.set(e, value)
			switch area := &e.Particles.Area; {
			case e.area.W != 0 || e.area.H != 0:
				area.Distribution, area.Reach = particles.Uniform, geom.Point{X: e.area.W / 2, Y: e.area.H / 2}
			case e.area.Radius != 0:
				area.Distribution, area.Reach = particles.Ellipse, geom.Point{X: e.area.Radius, Y: e.area.Radius}
			default:
				area.Distribution = particles.None
			}
			return err
		}
	}
	return fields
}

func setCapacity(e *emitter, f object.Field) error {
	allowed := span{0, 1e6, "a number from 0 to 1000000"}
	n, ok := allowed.read(f.Value)
	if !ok {
		return f.MustBe(allowed.words)
	}
	e.Particles.SetCapacity(int(n))
	return nil
}

func setWidths(e *emitter, f object.Field) error {
	widths, ok := numberOrList(f.Value, notNegative(), mostStages)
	if !ok && f.Value != vm.Nil {
		return f.MustBe("a width, or a list of up to 16 widths")
	}
	e.Widths = widths
	return nil
}

func setColors(e *emitter, f object.Field) error {
	var colors []gfx.Color
	list, ok := object.PlainTable(f.Value)
	for i := 1; ok && i <= list.Len(); i++ {
		var color graphics.ColorTable
		if color, ok = graphics.ColorTableOf(list.GetInt(i)); ok {
			colors, ok = append(colors, color.Color()), i <= mostStages
		}
	}
	if !ok && f.Value != vm.Nil {
		return f.MustBe("a list of up to 16 colours, such as {{1, 1, 0}, {1, 0, 0, 0}}")
	}
	e.Particles.Colors = colors
	return nil
}
