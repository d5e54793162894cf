package controls

import (
	"slices"
	"strconv"
	"strings"

	"sandbox/internal/input"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// joysticks is love.joystick's state. Every joystick looks like an Xbox 360 controller on Linux,
// whatever it is, so that a replay does not depend on the device.
type joysticks struct {
	kind *core.Type[*joystick]
	// byPad has each that has ever been connected, by its number less one.
	byPad [input.MostPads]*joystick
	// buttons and axes have the engine's names, in the order of a joystick's numbers.
	buttons, axes []string
	// gamepadButtons and gamepadAxes have LÖVE's names.
	gamepadButtons, gamepadAxes core.Enum
	mappings                    mappings
}

// hatButtons are a joystick's one hat, in the order of the letters of a direction such as "lu".
const hatButtons = "pad_dpleft pad_dpright pad_dpup pad_dpdown"

func (d *devices) openJoysticks() {
	j := &d.joysticks
	j.buttons = strings.Fields("pad_a pad_b pad_x pad_y pad_leftshoulder pad_rightshoulder pad_back pad_start pad_guide pad_leftstick pad_rightstick")
	j.axes = strings.Fields("leftx lefty triggerleft rightx righty triggerright")
	j.gamepadButtons.What, j.gamepadAxes = "gamepad button", core.Enum{What: "gamepad axis", Names: j.axes}
	for _, button := range input.PadButtons() {
		j.gamepadButtons.Names = append(j.gamepadButtons.Names, strings.TrimPrefix(button, input.PadPrefix))
	}
	j.kind = d.defineJoystick()
	d.Module("joystick").Add(d.mappingFunctions()).Add([]core.Function{
		{Name: "getJoystickCount", Call: func(c *vm.Call) int {
			d.in.Heeds.Pads = true
			return core.ReturnNumbers(c, len(d.in.State().Pads))
		}},
		{Name: "getJoysticks", Call: func(c *vm.Call) int {
			d.in.Heeds.Pads = true
			list := d.M.NewTable(0, 0)
			c.Push(list.Value())
			for i, pad := range d.in.State().Pads {
				d.M.SetInt(list, i+1, d.joystickOf(pad.ID).Value())
			}
			return 1
		}},
	})
}

// joystickOf gives a gamepad the same object each time that it is connected, as LÖVE does.
func (d *devices) joystickOf(pad int) *joystick {
	known := &d.joysticks.byPad[pad-1]
	if *known == nil {
		j := &joystick{pad: pad}
		d.joysticks.kind.New(j)
		d.Held.Keep("joystick "+strconv.Itoa(pad), j)
		*known = j
	}
	return *known
}

func (d *devices) queuePad(e input.Event) {
	if e.Kind == input.KeyRepeat {
		return
	}
	j := d.joystickOf(e.ID)
	switch self := j.Value(); e.Kind {
	case input.PadAdded:
		d.Events.Push("joystickadded", self)
	case input.PadRemoved:
		d.Events.Push("joystickremoved", self)
	case input.PadAxis:
		axis := slices.Index(d.joysticks.axes, e.Name)
		d.Events.Push("joystickaxis", self, vm.Number(float64(axis+1)), vm.Number(plainAxis(e.Name, e.X)))
		d.Events.Push("gamepadaxis", self, vm.String(e.Name), vm.Number(e.X))
	default:
		happened := "released"
		if e.Kind == input.KeyDown {
			happened = "pressed"
		}
		if button := slices.Index(d.joysticks.buttons, e.Name); button >= 0 {
			d.Events.Push("joystick"+happened, self, vm.Number(float64(button+1)))
		} else {
			j.hat[slices.Index(strings.Fields(hatButtons), e.Name)] = e.Kind == input.KeyDown
			d.Events.Push("joystickhat", self, vm.Number(1), vm.String(j.direction()))
		}
		d.Events.Push("gamepad"+happened, self, vm.String(strings.TrimPrefix(e.Name, input.PadPrefix)))
	}
}

// plainAxis returns a gamepad's axis as a joystick's, whose triggers rest at -1.
func plainAxis(name string, value float64) float64 {
	if strings.HasPrefix(name, "trigger") {
		return float64(2*value) - 1
	}
	return value
}
