package scripting

import (
	"fmt"
	"math"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// A field is a value on its way into a part. With an error, its methods change nothing.
type field struct {
	class *class
	name  string
	value vm.Value
}

// set takes one of the fields that the part's kind lists.
func (f field) set(part actors.Part) error {
	switch part := part.(type) {
	case *actors.Mover:
		return f.setMover(part)
	case *actors.Visual:
		return f.setVisual(part)
	case *actors.Collider:
		return f.setCollider(part)
	case *actors.Camera:
		return f.setCamera(part)
	default:
		return f.setSound(part.(*actors.Sound))
	}
}

func (f field) setMover(m *actors.Mover) error {
	switch f.name {
	case "vx":
		return f.number(&m.VX)
	case "vy":
		return f.number(&m.VY)
	default:
		return f.number(&m.Drag)
	}
}

func (f field) setFigure(figure *actors.Figure) error {
	size := &figure.Radius
	switch f.name {
	case "w":
		size = &figure.W
	case "h":
		size = &figure.H
	}
	return f.numberTo(func(n float64) { *size = max(n, 0) })
}

func (f field) setVisual(v *actors.Visual) error {
	switch f.name {
	case "color":
		return f.tint(&v.Tint)
	case "z":
		return f.numberTo(v.SetZ)
	case "line_width":
		return f.number(&v.LineWidth)
	case "scale":
		return f.number(&v.Scale)
	case "image":
		return setMedia(f, &v.Picture, pictureOf(f.value), "an image")
	case "mode":
		if f.value != vm.String("fill") && f.value != vm.String("line") && f.value != vm.Nil {
			return f.mustBe(`"fill" or "line"`)
		}
		v.Outlined = f.value == vm.String("line")
	case "visible":
		v.Hidden = !vm.Truthy(f.value)
	default:
		return f.setFigure(&v.Figure)
	}
	return nil
}

func (f field) setCollider(c *actors.Collider) error {
	switch f.name {
	case "layer":
		return f.layers(&c.Layer)
	case "mask":
		return f.layers(&c.Mask)
	default:
		return f.setFigure(&c.Figure)
	}
}

func (f field) setCamera(c *actors.Camera) error {
	if f.name == "rotates" {
		c.Rotates = vm.Truthy(f.value)
		return nil
	}
	if zoom, _ := f.value.(vm.Number); zoom > 0 && zoom <= math.MaxFloat64 {
		return f.number(&c.Zoom)
	}
	return f.mustBe("a finite number above 0")
}

func (f field) setSound(s *actors.Sound) error {
	switch f.name {
	case "sound":
		return setMedia(f, &s.Recording, recordingOf(f.value), "a sound")
	case "volume":
		return f.numberTo(s.SetVolume)
	default:
		s.Loop = vm.Truthy(f.value)
		return nil
	}
}

func setMedia[T actors.Picture | actors.Recording](f field, to **T, media *T, kind string) error {
	if media == nil && vm.Truthy(f.value) {
		return f.mustBe(kind + " asset, such as assets.soft(path):load() gives")
	}
	*to = media
	return nil
}

func (f field) number(to *float64) error { return f.numberTo(func(n float64) { *to = n }) }

// numberTo takes nil for 0.
func (f field) numberTo(take func(float64)) error {
	n, ok := f.value.(vm.Number)
	if !ok && f.value != vm.Nil {
		return f.mustBe("a number")
	}
	take(float64(n))
	return nil
}

func (f field) tint(to *actors.Tint) error {
	switch color, ok := colorTableOf(f.value); {
	case ok:
		*to = color
	case f.value == vm.Nil:
		*to = nil
	default:
		return f.mustBe("a list {r, g, b [, a]} of numbers from 0 to 1")
	}
	return nil
}

func (f field) mustBe(wanted string) error {
	got := describe(f.value)
	switch v := f.value.(type) {
	case vm.Number:
		got = vm.FormatNumber(float64(v))
	case vm.String:
		got = fmt.Sprintf("%.40q", string(v))
	}
	if f.class.Kind == actors.KindActor {
		wanted += ", since a component is placed by it"
	}
	return fmt.Errorf("'%s' of %s must be %s; got %s", f.name, f.class.Name, wanted, got)
}
