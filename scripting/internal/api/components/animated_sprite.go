package components

import (
	"fmt"
	"slices"

	"sandbox/actors"
	"sandbox/internal/components"
	"sandbox/internal/geom"
	"sandbox/internal/spelling"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

type animatedSprite struct {
	*components.Animation
	// animations is the value of that field, so the component or its class holds it.
	animations *vm.Table
}

// AnimatedSprite returns the class of require("sandbox.animated_sprite").
func AnimatedSprite(rt *object.Runtime) vm.Value {
	type self = *animatedSprite
	visual := func(s self) *actors.Visual { return s.Visual }
	defined := class[self]{
		name: "AnimatedSprite", base: "Sprite",
		build: func(scene *actors.Scene) self { return &animatedSprite{Animation: components.NewAnimation(scene)} },
		fields: slices.Concat(
			visualFields(visual, "image", "scale", "color", "z", "visible", "flip_x", "flip_y"),
			sheetFields(func(s self) *components.Sheet { return &s.Sheet }),
			point("offset", func(s self) *geom.Point { return &s.Offset }),
			[]field[self]{
				number("frame", 1, unbounded(), func(s self) *float64 { return &s.Frame }),
				number("speed", 1, notNegative(), func(s self) *float64 { return &s.Speed }),
				{"animations", vm.Nil, (*animatedSprite).setAnimations},
				{"animation", vm.Nil, (*animatedSprite).setAnimation},
			},
		),
		attach: func(s self, component, _ *object.Instance) { rt.M.Link(component.Table, "frame", &s.Frame) },
		methods: []method[self]{
			{"is_playing", func(c *vm.Call, s self) int { return c.Return(vm.Bool(s.IsPlaying())) }},
			{"play", func(c *vm.Call, s self) int {
				if c.Arg(2) != vm.Nil {
					rt.M.SetAt(object.ObjectArg(c, 1).Table, vm.String("animation"), vm.String(c.String(2)), rt.M.Here())
				}
				s.Rewind()
				return 0
			}},
		},
	}.define(rt)
	return defined.Table.Value()
}

// visualFields are fields that mean what those of a Sprite do, and that have its defaults.
func visualFields[B any](visual func(B) *actors.Visual, names ...string) (fields []field[B]) {
	for _, name := range names {
		fields = append(fields, field[B]{name, vm.Nil, func(b B, f object.Field) error { return setVisual(visual(b), f) }})
	}
	return fields
}

func sheetFields[B any](sheet func(B) *components.Sheet) []field[B] {
	size := span{1, largest, "a number of pixels, 1 or more"}
	return []field[B]{
		optional("frame_w", 0, size, func(b B) *float64 { return &sheet(b).FrameW }),
		optional("frame_h", 0, size, func(b B) *float64 { return &sheet(b).FrameH }),
		number("margin", 0, notNegative(), func(b B) *float64 { return &sheet(b).Margin }),
		number("spacing", 0, notNegative(), func(b B) *float64 { return &sheet(b).Spacing }),
	}
}

func (s *animatedSprite) setAnimations(f object.Field) error {
	animations, ok := object.PlainTable(f.Value)
	if !ok && f.Value != vm.Nil {
		return f.MustBe("a table of lists of frames, such as {run = {2, 3, 4, fps = 10}}")
	}
	var clip components.Clip
	if name := s.Clip().Name; ok && animations.GetString(name) != vm.Nil {
		var err error
		if clip, err = s.readClip(name, animations.GetString(name)); err != nil {
			return err
		}
	}
	if s.animations = nil; ok {
		s.animations = animations
	}
	s.SetClip(clip)
	return nil
}

// setAnimation does nothing for the clip that is chosen already, so a script may choose one in each tick.
func (s *animatedSprite) setAnimation(f object.Field) error {
	name, isName := vm.AsString(f.Value)
	switch {
	case !vm.Truthy(f.Value):
		s.SetClip(components.Clip{})
		return nil
	case isName && name != "" && name == s.Clip().Name:
		return nil
	case !isName || s.animations == nil || s.animations.GetString(name) == vm.Nil:
		return s.unknownAnimation(f, name)
	}
	clip, err := s.readClip(name, s.animations.GetString(name))
	if err == nil {
		s.SetClip(clip)
	}
	return err
}

func (s *animatedSprite) unknownAnimation(f object.Field, name string) error {
	err := f.MustBe("the name of one of its animations")
	if s.animations == nil {
		return fmt.Errorf("%w, and it has no 'animations'", err)
	}
	var known []string
	for key := range s.animations.All() {
		if text, ok := vm.AsString(key); ok {
			known = append(known, text)
		}
	}
	if nearest := spelling.Nearest(name, known); nearest != "" {
		return fmt.Errorf("%w; did you mean %q?", err, nearest)
	}
	return err
}

func (s *animatedSprite) readClip(name string, v vm.Value) (components.Clip, error) {
	const mostFrames, defaultFPS = 1024, 10
	clip := components.Clip{Name: name, FPS: defaultFPS, Loop: true}
	var ok bool
	if clip.Frames, ok = numberOrList(v, span{low: 1, high: largest}, mostFrames); !ok {
		return clip, fmt.Errorf("animation %q must be a list of up to %d frames, which count from 1", name, mostFrames)
	}
	if list, isList := object.PlainTable(v); isList {
		clip.Loop = list.GetString("loop") != vm.False
		if fps := list.GetString("fps"); fps != vm.Nil {
			if clip.FPS, ok = notNegative().read(fps); !ok {
				return clip, fmt.Errorf("'fps' of animation %q must be %s", name, notNegative().words)
			}
		}
	}
	if picture, last := s.Visual.Picture, slices.Max(clip.Frames); picture != nil && int(last) > s.Count(picture) {
		return clip, fmt.Errorf("animation %q has frame %d, but with this frame_w and frame_h the %d by %d image has only %d",
			name, int(last), picture.Width, picture.Height, s.Count(picture))
	}
	return clip, nil
}
