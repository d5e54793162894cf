package controls

import (
	"slices"
	"strings"

	"sandbox/internal/input"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// keyboard is love.keyboard's state.
type keyboard struct {
	repeats, ignoresText bool
	// scancodeOf has every key that LÖVE names, and keyOf every scancode, as on a US keyboard.
	scancodeOf, keyOf map[string]string
}

const (
	unknownKey = "unknown"
	// LÖVE has these names too, though no device of ours presses them. The first are both keys and scancodes.
	rareKeys = `unknown execute select stop again cut copy paste find mute volumeup volumedown audionext audioprev audiostop
audioplay audiomute mediaselect brightnessdown brightnessup displayswitch kbdillumtoggle kbdillumdown kbdillumup eject sleep
alterase cancel prior return2 separator out oper clearagain kp00 kp000 thsousandsseparator decimalseparator currencysubunit`
	rareScancodes = `nonus# nonusbackslash international1 international2 international3 international4 international5
international6 international7 international8 international9 lang1 lang2 lang3 lang4 lang5 crsel exsel app1 app2`
	// shiftedKeys have no place of their own on a US keyboard.
	shiftedKeys = `!"#$%&()*+:<>?@^_`
)

func (k *keyboard) name() {
	k.scancodeOf, k.keyOf = map[string]string{}, map[string]string{}
	for _, key := range slices.Concat(input.KeyboardKeys(), strings.Fields(rareKeys), []string{"appstop"}) {
		scancode := key
		if rest, isBrowsers := strings.CutPrefix(key, "app"); isBrowsers && key != "application" {
			scancode = "ac" + rest
		}
		if k.scancodeOf[key] = unknownKey; len(key) > 1 || !strings.Contains(shiftedKeys, key) {
			k.scancodeOf[key], k.keyOf[scancode] = scancode, key
		}
	}
	for scancode := range strings.FieldsSeq(rareScancodes) {
		k.keyOf[scancode] = unknownKey
	}
}

func (k *keyboard) checkKey(c *vm.Call, key string) string {
	if k.scancodeOf[key] == "" {
		c.Errorf("Invalid key constant: %s", key)
	}
	return key
}

func (k *keyboard) checkScancode(c *vm.Call, scancode string) string {
	if k.keyOf[scancode] == "" {
		c.Errorf("Invalid scancode: %s", scancode)
	}
	return scancode
}

func (d *devices) openKeyboard() {
	k := &d.keyboard
	k.name()
	d.Module("keyboard").Answer("hasScreenKeyboard", vm.False).
		Add(flag("hasKeyRepeat", "setKeyRepeat", &k.repeats, false)).
		Add(flag("hasTextInput", "setTextInput", &k.ignoresText, true)).
		Add([]core.Function{
			{Name: "isDown", Call: func(c *vm.Call) int {
				return anyOf(c, 1, "string", toName, func(key string) bool { return d.isDown(k.checkKey(c, key)) })
			}},
			{Name: "isScancodeDown", Call: func(c *vm.Call) int {
				return anyOf(c, 1, "string", toName, func(scancode string) bool { return d.isPlaceDown(k.keyOf[k.checkScancode(c, scancode)]) })
			}},
			// The answers must be the same on every machine, so they cannot follow the player's layout.
			{Name: "getKeyFromScancode", Call: func(c *vm.Call) int { return c.Return(vm.String(k.keyOf[k.checkScancode(c, c.String(1))])) }},
			{Name: "getScancodeFromKey", Call: func(c *vm.Call) int { return c.Return(vm.String(k.scancodeOf[k.checkKey(c, c.String(1))])) }},
		})
}

// isPlaceDown reports whether the key is held that a US keyboard has at some place.
func (d *devices) isPlaceDown(place string) bool {
	if input.IsKey(place) {
		d.in.Ask(place)
	}
	return slices.ContainsFunc(d.in.State().Held, func(e input.Event) bool { return e.Place() == place })
}

func (d *devices) queueKey(e input.Event) {
	key, scancode := vm.String(e.Name), vm.String(d.keyboard.scancodeOf[e.Place()])
	switch {
	case e.Kind == input.KeyUp:
		d.Events.Push("keyreleased", key, scancode)
	case e.Kind == input.KeyDown || d.keyboard.repeats:
		d.Events.Push("keypressed", key, scancode, vm.Bool(e.Kind == input.KeyRepeat))
	}
}
