package input

import (
	"slices"
	"strings"
)

// keyboardNames is LÖVE's KeyConstant list.
const keyboardNames = `a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 ` +
	`space ! " # $ % & ' ( ) * + , - . / : ; < = > ? @ [ \ ] ^ _ ` + "` " +
	`kp0 kp1 kp2 kp3 kp4 kp5 kp6 kp7 kp8 kp9 kp. kp, kp/ kp* kp- kp+ kpenter kp= ` +
	`up down right left home end pageup pagedown insert backspace tab clear return delete ` +
	`f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24 ` +
	`numlock capslock scrolllock ` + modifierNames + ` mode ` +
	`www mail calculator computer appsearch apphome appback appforward apprefresh appbookmarks ` +
	`pause escape help printscreen sysreq menu application power currencyunit undo`

const (
	modifierNames = `rshift lshift rctrl lctrl ralt lalt rgui lgui`
	mouseNames    = `mouse1 mouse2 mouse3 mouse4 mouse5`
	// padNames is LÖVE's GamepadButton list, each after PadPrefix.
	padNames = `pad_a pad_b pad_x pad_y pad_back pad_guide pad_start pad_leftstick pad_rightstick ` +
		`pad_leftshoulder pad_rightshoulder pad_dpup pad_dpdown pad_dpleft pad_dpright`
	allNames = " " + keyboardNames + " " + mouseNames + " " + padNames + " "
)

const (
	// PadPrefix and MousePrefix start the names of buttons.
	PadPrefix, MousePrefix = "pad_", "mouse"
	// MostPads and MostTouches are how many can be there at once. Both are numbered from 1.
	MostPads, MostTouches = 16, 16
)

// Keys returns the name of every key, letters and digits first, and of every button of a mouse or a gamepad.
func Keys() []string { return strings.Fields(allNames) }

// KeyboardKeys returns the name of every key of a keyboard.
func KeyboardKeys() []string { return strings.Fields(keyboardNames) }

// PadButtons returns the name of every button of a gamepad.
func PadButtons() []string { return strings.Fields(padNames) }

// IsKey reports whether a name is among [Keys].
func IsKey(name string) bool {
	const longest = 20
	return name != "" && len(name) <= longest && !strings.Contains(name, " ") && strings.Contains(allNames, " "+name+" ")
}

// IsMouseButton reports whether a key is a button of the mouse.
func IsMouseButton(key string) bool { return strings.HasPrefix(key, MousePrefix) }

// IsPadButton reports whether a key is a button of a gamepad.
func IsPadButton(key string) bool { return strings.HasPrefix(key, PadPrefix) }

// IsModifier reports whether a key is Shift, Ctrl, Alt or the system's own.
func IsModifier(key string) bool { return slices.Contains(strings.Fields(modifierNames), key) }

// Axes returns the names of a gamepad's axes, which are LÖVE's. A stick goes from -1 to 1, right and
// down, and a trigger from 0 to 1.
func Axes() [6]string {
	return [...]string{"leftx", "lefty", "rightx", "righty", "triggerleft", "triggerright"}
}

func axisIndex(name string) int {
	axes := Axes()
	return slices.Index(axes[:], name)
}

// IsAxis reports whether a name is among [Axes].
func IsAxis(name string) bool { return axisIndex(name) >= 0 }
