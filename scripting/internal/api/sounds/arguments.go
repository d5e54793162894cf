package sounds

import (
	"math"

	"sandbox/internal/audio"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// options say how a sound starts.
type options struct {
	volume, pitch, pan float64
	// from and fade are in seconds.
	from, fade float64
	loop       bool
}

func optionsArg(c *vm.Call, i int, o options) options {
	given := object.FieldsArg(c, i)
	if given == nil {
		return o
	}
	numbers := map[string]*float64{"volume": &o.volume, "pitch": &o.pitch, "pan": &o.pan, "from": &o.from, "fade": &o.fade}
	for key, value := range given.All() {
		name, _ := vm.AsString(key)
		n, isNumber := vm.AsNumber(value)
		switch {
		case name == "loop":
			o.loop = vm.Truthy(value)
		case numbers[name] == nil:
			c.ArgError(i, "unknown option "+object.QuoteKey(key)+"; the options are volume, pitch, pan, loop, from and fade")
		case !isNumber:
			c.ArgError(i, "option '"+name+"': number expected, got "+object.Describe(value))
		case name == "pitch":
			o.pitch = checkPitch(c, i, n)
		case math.IsNaN(n) || math.IsInf(n, 0):
			c.ArgError(i, "option '"+name+"': a finite number expected, got "+vm.FormatNumber(n))
		default:
			*numbers[name] = n
		}
	}
	return o
}

// PitchArg returns an argument that is a pitch.
func PitchArg(c *vm.Call, i int) float64 { return checkPitch(c, i, c.Number(i)) }

func checkPitch(c *vm.Call, i int, pitch float64) float64 {
	if !(pitch > 0) || math.IsInf(pitch, 1) {
		c.ArgError(i, "a finite pitch above 0 expected, got "+vm.FormatNumber(pitch))
	}
	return pitch
}

func optSecondsArg(c *vm.Call, i int) float64 {
	if c.Arg(i) == vm.Nil {
		return 0
	}
	return object.SecondsArg(c, i)
}

func clipArg(c *vm.Call, i int) *audio.Clip {
	clip := object.ClipOf(c.Arg(i))
	if clip == nil {
		c.ArgError(i, "a sound asset expected, got "+object.Describe(c.Arg(i))+
			"; make it a class's default with assets.hard(path), or load it with assets.soft(path):load()")
	}
	return clip
}
