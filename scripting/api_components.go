package scripting

import (
	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// parts has the components that are written in Go.
type parts struct {
	kinds []partKind
	// layerNames gives each name its bit, in the order first seen.
	layerNames map[string]int
	// fixedLayers has one copy of each common set, which all its colliders read.
	fixedLayers map[actors.Layers]actors.LayerSource
}

// A partKind is one of those classes.
type partKind struct {
	class *class
	// fields are those that the part keeps a copy of.
	fields []string
	build  func(*actors.Scene) actors.Part
	builds func(actors.Part) bool
}

// partDefaults are a kind's class defaults.
type partDefaults map[string]vm.Value

func definePart[P actors.Part](e *Engine, name string, fields []string, defaults partDefaults, build func(*actors.Scene) P) *class {
	class := e.defineClass(name, actors.KindComponent, e.classes.component)
	for _, field := range fields {
		e.m.Poke(class.table, vm.String(field), defaults[field])
	}
	e.parts.kinds = append(e.parts.kinds, partKind{
		class: class, fields: fields,
		build: func(s *actors.Scene) actors.Part { return build(s) },
		builds: func(part actors.Part) bool {
			_, ok := part.(P)
			return ok
		},
	})
	return class
}

func newPart[T actors.Camera | actors.Sound](*actors.Scene) *T {
	return new(T)
}

// partOf returns the part of a method's receiver.
func partOf[P actors.Part](o *instance) P {
	part, ok := o.part().(P)
	if !ok {
		o.class.engine.m.Errorf("%s was made before a reload changed its base class; add it again", o.base)
	}
	return part
}

func (e *Engine) defineComponents() {
	zero, one := vm.Number(0), vm.Number(1)
	definePart(e, "Mover", []string{"vx", "vy", "drag"},
		partDefaults{"vx": zero, "vy": zero, "drag": zero}, (*actors.Scene).NewMover)
	definePart(e, "Shape", []string{"radius", "w", "h", "color", "z", "mode", "line_width", "visible"},
		partDefaults{"z": zero, "mode": vm.String("fill"), "line_width": one, "visible": vm.True}, (*actors.Scene).NewVisual)
	definePart(e, "Sprite", []string{"image", "scale", "color", "z", "visible"},
		partDefaults{"scale": one, "z": zero, "visible": vm.True}, (*actors.Scene).NewVisual)
	collider := definePart(e, "Collider", []string{"radius", "w", "h", "layer", "mask"},
		partDefaults{"layer": one}, (*actors.Scene).NewCollider)
	camera := definePart(e, "Camera", []string{"zoom", "rotates"},
		partDefaults{"zoom": one, "rotates": vm.False}, newPart[actors.Camera])
	sound := definePart(e, "Sound", []string{"sound", "volume", "loop"},
		partDefaults{"volume": one, "loop": vm.False}, newPart[actors.Sound])

	e.offerMethods(collider, []method{{"overlapping", unsealed, func(c *vm.Call, o *instance) int {
		var others []*actors.Actor
		if o.base.IsLive() {
			others = o.Entity.(*actors.Component).Owner().Overlapping()
		}
		return c.Return(listOf(e, others, optClassArg(c, 2, e.classes.actor)))
	}}})
	mapping := func(through func(actors.Transform, actors.Point) actors.Point) func(*vm.Call, *instance) int {
		return func(c *vm.Call, o *instance) int {
			p := through(partOf[*actors.Camera](o).View(e.game.Screen.Area()), pointArg(c, 2))
			return c.Return(vm.Number(p.X), vm.Number(p.Y))
		}
	}
	e.offerMethods(camera, []method{
		{"to_world", unsealed, mapping(actors.Transform.Undo)},
		{"to_screen", unsealed, mapping(actors.Transform.Apply)},
	})
	e.offerMethods(sound, []method{
		{"play", unsealed, func(_ *vm.Call, o *instance) int {
			partOf[*actors.Sound](o).Play(e.game.Screen.Speaker)
			return 0
		}},
		{"stop", unsealed, func(_ *vm.Call, o *instance) int {
			partOf[*actors.Sound](o).Stop()
			return 0
		}},
		{"is_playing", unsealed, func(c *vm.Call, o *instance) int {
			return c.Return(vm.Bool(partOf[*actors.Sound](o).IsPlaying()))
		}},
	})
}
