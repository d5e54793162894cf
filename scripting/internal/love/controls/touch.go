package controls

import (
	"sandbox/internal/input"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// fullPressure is what LÖVE reports for a screen that cannot measure it.
const fullPressure = 1.0

func (d *devices) openTouch() {
	touchArg := func(c *vm.Call) input.Event {
		touch, isDown := d.in.State().Touch(c.Int(1))
		if !isDown {
			c.Errorf("Invalid active touch ID: %d", c.Int(1))
		}
		return touch
	}
	d.Module("touch").Add([]core.Function{
		{Name: "getTouches", Call: func(c *vm.Call) int {
			d.in.Heeds.Touch = true
			var ids []int
			for _, touch := range d.in.State().Touches {
				ids = append(ids, touch.ID)
			}
			return c.Return(core.NumberList(d.Game, ids))
		}},
		{Name: "getPosition", Call: func(c *vm.Call) int {
			touch := touchArg(c)
			return core.ReturnNumbers(c, touch.X, touch.Y)
		}},
		{Name: "getPressure", Call: func(c *vm.Call) int {
			touchArg(c)
			return core.ReturnNumbers(c, fullPressure)
		}},
	})
}

func (d *devices) queueTouch(e input.Event) {
	name := map[input.Kind]string{input.TouchDown: "touchpressed", input.TouchMove: "touchmoved", input.TouchUp: "touchreleased"}[e.Kind]
	d.Events.Push(name, vm.Number(float64(e.ID)), vm.Number(e.X), vm.Number(e.Y), vm.Number(e.DX), vm.Number(e.DY), vm.Number(fullPressure))
}
