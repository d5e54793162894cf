package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/internal/input"
)

// touches has what the game has been told of each touch, by its number less one.
type touches [input.MostTouches]*touch

type touch struct {
	finger ebiten.TouchID
	x, y   float64
}

// poll lets the first touch work the mouse too, so that a game made for a mouse can be played by touch.
func (all *touches) poll(inGame func(x, y float64) (float64, float64), feed func(input.Event)) {
	fingers := ebiten.AppendTouchIDs(nil)
	for i, t := range all {
		if t != nil && !slices.Contains(fingers, t.finger) {
			all[i] = nil
			if feed(input.Event{Kind: input.TouchUp, ID: i + 1}); i == 0 {
				feed(input.Release("mouse1"))
			}
		}
	}
	for _, finger := range fingers {
		now := touch{finger: finger}
		now.x, now.y = inGame(ebiten.TouchPositionF(finger))
		i := slices.IndexFunc(all[:], func(t *touch) bool { return t != nil && t.finger == finger })
		isNew := i < 0
		if isNew {
			i = slices.Index(all[:], nil)
		}
		if i < 0 || !isNew && *all[i] == now {
			continue
		}
		all[i] = &now
		if feed(input.Event{Kind: input.TouchDown, ID: i + 1, X: now.x, Y: now.y}); i == 0 {
			feed(input.MoveMouse(now.x, now.y))
		}
		if isNew && i == 0 {
			feed(input.Press("mouse1"))
		}
	}
}

// pointerLook is how the pointer was last told to look.
type pointerLook struct {
	mode  ebiten.CursorModeType
	shape string
}

// follow does what the game wishes, unless the tools need the pointer.
func (l *pointerLook) follow(wishes *input.Wishes, forTools bool) {
	look := pointerLook{ebiten.CursorModeVisible, wishes.PointerShape}
	switch {
	case forTools:
		look.shape = ""
	case wishes.CapturePointer:
		look.mode = ebiten.CursorModeCaptured
	case wishes.HidePointer:
		look.mode = ebiten.CursorModeHidden
	}
	if look == *l {
		return
	}
	*l = look
	ebiten.SetCursorMode(look.mode)
	ebiten.SetCursorShape(map[string]ebiten.CursorShapeType{
		"ibeam": ebiten.CursorShapeText, "crosshair": ebiten.CursorShapeCrosshair, "hand": ebiten.CursorShapePointer,
		"sizewe": ebiten.CursorShapeEWResize, "sizens": ebiten.CursorShapeNSResize, "sizeall": ebiten.CursorShapeMove,
		"sizenesw": ebiten.CursorShapeNESWResize, "sizenwse": ebiten.CursorShapeNWSEResize, "no": ebiten.CursorShapeNotAllowed,
	}[look.shape])
}
