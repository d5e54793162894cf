package spelling_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"sandbox/internal/spelling"
)

func TestSlipNeverChangesTheMeaning(t *testing.T) {
	known := strings.Fields(`release press pressed set_color set_scissor destroy print printf actors collect rotate Actor
rectangle scale after unload text_width mouse1 f1 left spawn is_valid scale_x set_time_scale`)
	for typed, want := range map[string]string{
		"setColor": "set_color", "set_colour": "set_color", "destory": "destroy", "Acter": "Actor", "rectangl": "rectangle",
		"retcangle": "rectangle", "isValid": "is_valid", "spwan": "spawn", "colect": "collect", "text_widht": "text_width", "LEFT": "left",

		"released": "", "presses": "", "get_color": "", "get_scissor": "", "getTimeScale": "", "destroyed": "", "paint": "", "sprint": "",
		"collects": "", "rotated": "", "stale": "", "alter": "", "reload": "", "mouse4": "", "f13": "", "leftshift": "", "spawns": "",
		"scale_y": "", "destroy": "", "": "",
	} {
		if got := spelling.Slip(typed, known); got != want {
			t.Errorf("for %q: got %q, want %q", typed, got, want)
		}
	}
}

func TestOfFile(t *testing.T) {
	files := fstest.MapFS{"Lib/state.lua": {}, "a.lua": {}, "A.lua": {}}
	for name, want := range map[string]string{"lib/State.lua": "Lib/state.lua", "a.lua": "a.lua", "A.lua": "A.lua", "b.lua": "", "a.lua/b": ""} {
		if got := spelling.OfFile(files, name); got != want {
			t.Errorf("for %q: got %q, want %q", name, got, want)
		}
	}
}
