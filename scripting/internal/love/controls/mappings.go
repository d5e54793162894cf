package controls

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// mappings keeps what a game says about devices, in SDL's format, so that it can read and save that
// again. The window knows its gamepads' layouts by itself.
type mappings struct {
	// lines has a line for each GUID. It is a Lua table, so that the memory limit counts it.
	lines *vm.Table
}

func (m *mappings) get(guid string) string {
	line, _ := vm.AsString(m.lines.GetString(guid))
	return line
}

func (d *devices) mappingFunctions() []core.Function {
	m := &d.joysticks.mappings
	m.lines = d.Held.Table("gamepad mappings")
	return []core.Function{
		{Name: "loadGamepadMappings", Call: d.loadMappings},
		{Name: "setGamepadMapping", Call: d.setMapping},
		{Name: "getGamepadMappingString", Call: func(c *vm.Call) int { return c.Return(m.lines.GetString(c.String(1))) }},
		{Name: "saveGamepadMappings", Call: func(c *vm.Call) int {
			var text []byte
			for _, line := range m.lines.All() {
				written, _ := vm.AsString(line)
				text = append(append(text, written...), '\n')
			}
			if d.M.Spend(len(text) / 16); c.Arg(1) != vm.Nil {
				d.Check(d.SaveFile(c.String(1), text, false))
			}
			return c.Return(d.NewString(text))
		}},
	}
}

const guidLength = 32

func (d *devices) loadMappings(c *vm.Call) int {
	text, valid := c.String(1), false
	if file, err := d.ReadFile(text); err == nil {
		text = string(file)
	}
	d.M.Spend(len(text) / 4)
	for line := range strings.Lines(text) {
		if guid, _, ok := strings.Cut(line, ","); ok && len(guid) == guidLength {
			valid = true
			d.M.SetString(d.joysticks.mappings.lines, strings.Clone(guid), vm.String(strings.Clone(strings.TrimSpace(line))))
		}
	}
	if !valid && text != "" {
		c.Errorf("Invalid gamepad mappings.")
	}
	return 0
}

// hatBits are SDL's numbers for the directions of a hat.
func hatBits() map[string]int {
	return map[string]int{"c": 0, "u": 1, "r": 2, "ru": 3, "d": 4, "rd": 6, "l": 8, "lu": 9, "ld": 12}
}

// sdlName returns SDL's name for the gamepad's button or axis in an argument.
func (d *devices) sdlName(c *vm.Call, i int) string {
	name := c.String(i)
	if !slices.Contains(d.joysticks.axes, name) && !slices.Contains(d.joysticks.gamepadButtons.Names, name) {
		c.Errorf("Invalid gamepad axis/button: %s", name)
	}
	if side, isTrigger := strings.CutPrefix(name, "trigger"); isTrigger {
		return side + "trigger"
	}
	return name
}

func (d *devices) setMapping(c *vm.Call) int {
	guid, name := c.String(1), d.sdlName(c, 2)
	kinds := core.Enum{What: "joystick input type", Names: []string{"axis", "button", "hat"}}
	kind := kinds.Names[kinds.Arg(c, 3)]
	binding := fmt.Sprintf("%s:%c%d", name, kind[0], c.Int(4)-1)
	if kind == "hat" {
		core.Enum{What: "joystick hat", Names: slices.Sorted(maps.Keys(hatBits()))}.Arg(c, 5)
		binding += fmt.Sprintf(".%d", hatBits()[c.String(5)])
	}
	if len(guid) != guidLength {
		c.Errorf("Invalid joystick GUID: %s", guid)
	}
	m := &d.joysticks.mappings
	parts := strings.Split(strings.TrimSuffix(cmp.Or(m.get(guid), guid+",Controller"), ","), ",")
	d.M.Spend(len(parts))
	parts = slices.DeleteFunc(parts, func(part string) bool { return strings.HasPrefix(part, name+":") })
	d.M.SetString(m.lines, guid, vm.String(strings.Join(append(parts, binding, ""), ",")))
	return c.Return(vm.True)
}

// mappingMethods describe the layout that every joystick has.
func (d *devices) mappingMethods() []core.Method[*joystick] {
	all := &d.joysticks
	// source returns the kind of input that a button or an axis is, its number from 1, and a hat's direction.
	source := func(name string) (kind string, number int, direction string) {
		if i := slices.Index(all.axes, name); i >= 0 {
			return "axis", i + 1, ""
		}
		if i := slices.Index(all.buttons, "pad_"+name); i >= 0 {
			return "button", i + 1, ""
		}
		return "hat", 1, strings.TrimPrefix(name, "dp")[:1]
	}
	return []core.Method[*joystick]{
		{Name: "getGamepadMapping", Call: func(c *vm.Call, _ *joystick) int {
			d.sdlName(c, 2)
			kind, number, direction := source(c.String(2))
			if direction == "" {
				return c.Return(vm.String(kind), vm.Number(float64(number)))
			}
			return c.Return(vm.String(kind), vm.Number(float64(number)), vm.String(direction))
		}},
		{Name: "getGamepadMappingString", Call: func(c *vm.Call, _ *joystick) int {
			const bindings = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,guide:b8,leftstick:b9,rightstick:b10," +
				"leftx:a0,lefty:a1,lefttrigger:a2,rightx:a3,righty:a4,righttrigger:a5,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
			return c.Return(vm.String(joystickGUID + "," + joystickName + "," + bindings + "platform:Linux"))
		}},
	}
}
