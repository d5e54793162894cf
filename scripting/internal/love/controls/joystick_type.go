package controls

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"sandbox/internal/geom"
	"sandbox/internal/input"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A joystick is a Joystick.
type joystick struct {
	core.Thing
	pad int
	// hat says which of hatButtons are down.
	hat [4]bool
	// rumble goes on until the game time rumbleEnd.
	rumble    input.Rumble
	rumbleEnd float64
}

// The identity of an Xbox 360 controller, as SDL gives it on Linux.
const (
	joystickName                  = "Xbox 360 Controller"
	joystickGUID                  = "030000005e0400008e02000014010000"
	vendor, product, productIssue = 0x045e, 0x028e, 0x0114
)

func (j *joystick) direction() string {
	// Of two opposite directions, as on a real hat, only one can be down.
	letter := func(first int) string {
		if i := slices.Index(j.hat[first:first+2], true); i >= 0 {
			return "lrud"[first+i : first+i+1]
		}
		return ""
	}
	return cmp.Or(letter(0)+letter(2), "c")
}

func (d *devices) defineJoystick() *core.Type[*joystick] {
	all := &d.joysticks
	isConnected := func(j *joystick) bool { return d.in.State().HasPad(j.pad) }
	count := func(name string, n int) core.Method[*joystick] {
		return core.Method[*joystick]{Name: name, Call: func(c *vm.Call, j *joystick) int {
			if !isConnected(j) {
				return core.ReturnNumbers(c, 0)
			}
			return core.ReturnNumbers(c, n)
		}}
	}
	whileConnected := func(name string) core.Method[*joystick] {
		return core.Method[*joystick]{Name: name, Call: func(c *vm.Call, j *joystick) int { return c.Return(vm.Bool(isConnected(j))) }}
	}
	t := core.NewType[*joystick](d.Game, "Joystick")
	t.Answer("getName", vm.String(joystickName)).Answer("getGUID", vm.String(joystickGUID)).
		Answer("getDeviceInfo", vm.Number(vendor), vm.Number(product), vm.Number(productIssue))
	return t.Methods(d.readingMethods()).Methods(d.vibrationMethods()).Methods(d.mappingMethods()).Methods([]core.Method[*joystick]{
		whileConnected("isConnected"), whileConnected("isGamepad"), whileConnected("isVibrationSupported"),
		count("getAxisCount", len(all.axes)), count("getButtonCount", len(all.buttons)), count("getHatCount", 1),
		{Name: "getID", Call: func(c *vm.Call, j *joystick) int {
			if !isConnected(j) {
				return c.Return(vm.Number(float64(j.pad)), vm.Nil)
			}
			return core.ReturnNumbers(c, j.pad, j.pad)
		}},
		{Name: "getConnectedIndex", Call: func(c *vm.Call, j *joystick) int {
			if i := slices.IndexFunc(d.in.State().Pads, func(p input.Pad) bool { return p.ID == j.pad }); i >= 0 {
				return core.ReturnNumbers(c, i+1)
			}
			return c.Return(vm.Nil)
		}},
	})
}

func (d *devices) readingMethods() []core.Method[*joystick] {
	all := &d.joysticks
	axis := func(j *joystick, name string) float64 {
		d.in.Heeds.AddAxes(name)
		return d.in.State().Axis(j.pad, name)
	}
	numbered := func(j *joystick, number int) float64 {
		if number < 1 || number > len(all.axes) || !d.in.State().HasPad(j.pad) {
			return 0
		}
		return plainAxis(all.axes[number-1], axis(j, all.axes[number-1]))
	}
	isDown := func(j *joystick, button string) bool {
		d.in.Ask(button)
		return d.in.State().IsDownOn(j.pad, button)
	}
	return []core.Method[*joystick]{
		{Name: "getAxis", Call: func(c *vm.Call, j *joystick) int { return core.ReturnNumbers(c, numbered(j, c.Int(2))) }},
		{Name: "getAxes", Call: func(c *vm.Call, j *joystick) int {
			var values []float64
			for i := 0; i < len(all.axes) && d.in.State().HasPad(j.pad); i++ {
				values = append(values, numbered(j, i+1))
			}
			return core.ReturnNumbers(c, values...)
		}},
		{Name: "getGamepadAxis", Call: func(c *vm.Call, j *joystick) int {
			return core.ReturnNumbers(c, axis(j, all.axes[all.gamepadAxes.Arg(c, 2)]))
		}},
		{Name: "getHat", Call: func(c *vm.Call, j *joystick) int {
			for button := range strings.FieldsSeq(hatButtons) {
				d.in.Ask(button)
			}
			if c.Int(2) != 1 {
				return c.Return(vm.String(""))
			}
			return c.Return(vm.String(j.direction()))
		}},
		{Name: "isDown", Call: func(c *vm.Call, j *joystick) int {
			return anyOf(c, 2, "number", vm.ToNumber, func(n float64) bool {
				return n >= 1 && n < float64(len(all.buttons)+1) && isDown(j, all.buttons[int(n)-1])
			})
		}},
		{Name: "isGamepadDown", Call: func(c *vm.Call, j *joystick) int {
			return anyOf(c, 2, "string", toName, func(button string) bool {
				all.gamepadButtons.Find(c, button)
				return isDown(j, input.PadPrefix+button)
			})
		}},
	}
}

func (d *devices) vibrationMethods() []core.Method[*joystick] {
	// Devices take a length, so a vibration without end gets one that no game reaches.
	const longest = 3600
	return []core.Method[*joystick]{
		{Name: "setVibration", Call: func(c *vm.Call, j *joystick) int {
			left := c.OptNumber(2, 0)
			j.rumble = input.Rumble{Strong: geom.Unit(left), Weak: geom.Unit(c.OptNumber(3, left)), Seconds: longest}
			j.rumbleEnd = math.Inf(1)
			if seconds := c.OptNumber(4, -1); seconds >= 0 {
				j.rumble.Seconds, j.rumbleEnd = min(seconds, longest), d.Game.Game.Time()+seconds
			}
			d.in.Wishes.Rumbles[j.pad-1] = new(j.rumble)
			return c.Return(vm.Bool(d.in.State().HasPad(j.pad)))
		}},
		{Name: "getVibration", Call: func(c *vm.Call, j *joystick) int {
			if d.Game.Game.Time() >= j.rumbleEnd || !d.in.State().HasPad(j.pad) {
				return core.ReturnNumbers(c, 0, 0)
			}
			return core.ReturnNumbers(c, j.rumble.Strong, j.rumble.Weak)
		}},
	}
}
