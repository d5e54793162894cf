package controls

import (
	"math"
	"strconv"

	"sandbox/internal/input"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// mouse is love.mouse's state.
type mouse struct {
	grabbed bool
	// placed is where the game has put the pointer in this frame, or nil.
	placed *input.Event
	// click is the latest press, at clickTime, and the last of that many quick ones.
	click     input.Event
	clickTime float64
	clicks    int
}

func (d *devices) openMouse() {
	wishes := &d.in.Wishes
	d.Module("mouse").
		Add(flag("isVisible", "setVisible", &wishes.HidePointer, true)).
		Add(flag("isGrabbed", "setGrabbed", &d.mouse.grabbed, false)).
		Add(d.positionFunctions()).Add(d.cursorFunctions()).
		Answer("isCursorSupported", vm.True).
		Add([]core.Function{
			{Name: "getRelativeMode", Call: func(c *vm.Call) int { return c.Return(vm.Bool(wishes.CapturePointer)) }},
			{Name: "setRelativeMode", Call: func(c *vm.Call) int {
				wishes.CapturePointer = core.BoolArg(c, 1)
				return c.Return(vm.True)
			}},
			{Name: "isDown", Call: func(c *vm.Call) int {
				return anyOf(c, 1, "number", vm.ToNumber, func(button float64) bool {
					return d.isDown(input.MousePrefix + strconv.Itoa(int(button)))
				})
			}},
		})
}

func (d *devices) positionFunctions() []core.Function {
	get := func(name string, from, to int) core.Function {
		return core.Function{Name: name, Call: func(c *vm.Call) int {
			x, y := d.pointer()
			return core.ReturnNumbers(c, []float64{x, y}[from:to]...)
		}}
	}
	set := func(name string, place func(c *vm.Call, x, y float64) (float64, float64)) core.Function {
		return core.Function{Name: name, Call: func(c *vm.Call) int {
			x, y := d.pointer()
			d.mouse.placed = new(input.MoveMouse(d.inWindow(place(c, x, y))))
			d.M.Charge(input.EventBytes)
			d.in.Feed(*d.mouse.placed)
			return 0
		}}
	}
	return []core.Function{
		get("getPosition", 0, 2), get("getX", 0, 1), get("getY", 1, 2),
		set("setPosition", func(c *vm.Call, _, _ float64) (float64, float64) { return c.Number(1), c.Number(2) }),
		set("setX", func(c *vm.Call, _, y float64) (float64, float64) { return c.Number(1), y }),
		set("setY", func(c *vm.Call, x, _ float64) (float64, float64) { return x, c.Number(1) }),
	}
}

func (d *devices) pointer() (x, y float64) {
	if placed := d.mouse.placed; placed != nil {
		return placed.X, placed.Y
	}
	return d.inWindow(d.Game.Game.Mouse())
}

// inWindow returns the whole pixel of the window that is nearest to a place, as LÖVE gives them.
func (d *devices) inWindow(x, y float64) (float64, float64) {
	width, height := d.Game.Game.Screen.Size()
	within := func(at float64, size int) float64 {
		if !(at > 0) {
			return 0
		}
		return math.Floor(min(at, float64(size-1)))
	}
	return within(x, width), within(y, height)
}

func (d *devices) queueMouse(e input.Event) {
	x, y := d.inWindow(e.X, e.Y)
	const isTouch = false
	switch e.Kind {
	case input.Wheel:
		d.Events.Push("wheelmoved", vm.Number(e.X), vm.Number(e.Y))
	case input.MouseMove:
		dx, dy := math.Floor(e.X)-math.Floor(e.X-e.DX), math.Floor(e.Y)-math.Floor(e.Y-e.DY)
		d.Events.Push("mousemoved", vm.Number(x), vm.Number(y), vm.Number(dx), vm.Number(dy), vm.Bool(isTouch))
	default:
		name := "mousereleased"
		if e.Kind == input.KeyDown {
			name = "mousepressed"
			d.mouse.count(e, d.Game.Game.Time())
		}
		button := float64(e.Name[len(input.MousePrefix)] - '0')
		d.Events.Push(name, vm.Number(x), vm.Number(y), vm.Number(button), vm.Bool(isTouch), vm.Number(float64(max(d.mouse.clicks, 1))))
	}
}

// count tells a double click from two single ones, by SDL's bounds.
func (m *mouse) count(press input.Event, now float64) {
	const seconds, pixels = 0.5, 32
	if press.Name != m.click.Name || now-m.clickTime > seconds || max(math.Abs(press.X-m.click.X), math.Abs(press.Y-m.click.Y)) > pixels {
		m.clicks = 0
	}
	m.click, m.clickTime, m.clicks = press, now, m.clicks+1
}
