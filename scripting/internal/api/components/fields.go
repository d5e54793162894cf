package components

import (
	"fmt"
	"math"

	"sandbox/actors"
	"sandbox/internal/audio"
	"sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

func setMover(m *actors.Mover, f object.Field) error {
	switch f.Name {
	case "vx":
		return f.Number(&m.VX)
	case "vy":
		return f.Number(&m.VY)
	default:
		return f.Number(&m.Drag)
	}
}

func setFigure(figure *actors.Figure, f object.Field) error {
	size := &figure.Radius
	switch f.Name {
	case "w":
		size = &figure.W
	case "h":
		size = &figure.H
	}
	return f.NumberTo(func(n float64) { *size = max(n, 0) })
}

func setVisual(v *actors.Visual, f object.Field) error {
	switch f.Name {
	case "color":
		return setTint(&v.Tint, f)
	case "z":
		return f.NumberTo(v.SetZ)
	case "line_width":
		return f.Number(&v.LineWidth)
	case "scale":
		return f.Number(&v.Scale)
	case "image":
		return setMedia(f, &v.Picture, graphics.PictureOf(f.Value), "an image")
	case "mode":
		if !object.IsText(f.Value, "fill") && !object.IsText(f.Value, "line") && f.Value != vm.Nil {
			return f.MustBe(`"fill" or "line"`)
		}
		v.Outlined = object.IsText(f.Value, "line")
	// A script may use these two names for values of its own, so only true flips and nothing is refused.
	case "flip_x":
		v.FlipX = f.Value == vm.True
	case "flip_y":
		v.FlipY = f.Value == vm.True
	case "visible":
		v.Hidden = !vm.Truthy(f.Value)
	default:
		return setFigure(&v.Figure, f)
	}
	return nil
}

func setCollider(rt *object.Runtime, c *actors.Collider, f object.Field) error {
	switch f.Name {
	case "layer":
		return SetLayers(rt, &c.Layer, f)
	case "mask":
		return SetLayers(rt, &c.Mask, f)
	default:
		return setFigure(&c.Figure, f)
	}
}

func setCamera(c *actors.Camera, f object.Field) error {
	if f.Name == "rotates" {
		c.Rotates = vm.Truthy(f.Value)
		return nil
	}
	if zoom, _ := vm.AsNumber(f.Value); zoom > 0 && zoom <= math.MaxFloat64 {
		return f.Number(&c.Zoom)
	}
	return f.MustBe("a finite number above 0")
}

func setSound(s *actors.Sound, f object.Field) error {
	switch f.Name {
	case "sound":
		return setMedia(f, &s.Clip, object.ClipOf(f.Value), "a sound")
	case "volume":
		return f.NumberTo(s.SetVolume)
	default:
		s.Loop = vm.Truthy(f.Value)
		return nil
	}
}

func setMedia[T actors.Picture | audio.Clip](f object.Field, to **T, media *T, kind string) error {
	if _, isHard := object.PayloadOf[object.HardRef](f.Value); isHard {
		return fmt.Errorf("%w%s", f.MustBe(kind+" asset"), graphics.HintFor(f.Value))
	}
	if media == nil && vm.Truthy(f.Value) {
		return f.MustBe(kind + " asset, such as assets.soft(path):load() gives")
	}
	*to = media
	return nil
}

func setTint(to *actors.Tint, f object.Field) error {
	switch color, ok := graphics.ColorTableOf(f.Value); {
	case ok:
		*to = color
	case f.Value == vm.Nil:
		*to = nil
	default:
		return f.MustBe("a list {r, g, b [, a]} of numbers from 0 to 1")
	}
	return nil
}
