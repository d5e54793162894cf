package report

import (
	"fmt"
	"reflect"
)

func killcamLeak() Finding {
	return Finding{
		Kind: WorldLeak, Class: "Enemy", Count: 1, Fingerprint: "9f2c41d07a5e", Frame: 420, Object: "grunt_7",
		Message: `world "Arena" failed to tear down`,
		Site: Location{
			File: "mods/killcam/init.lua", Line: 14, Source: "  self.target = killer",
			Before: []string{"", "---@param killer Actor", "function Killcam:watch(killer)"},
			After:  []string{"  self.since = game.time", "end", ""},
		},
		Created: &Event{File: "mods/arena/init.lua", Line: 22, Frame: 31, Reason: "spawned"},
		Died:    &Event{File: "mods/arena/init.lua", Line: 61, Frame: 420, Reason: "travel"},
		Path: []Step{
			{Holder: "game", Via: "subsystem", Name: "Killcam", Target: `Killcam "Killcam_1"`},
			{Holder: "Killcam", Via: "field", Name: "target", Target: `Enemy "grunt_7"`, File: "mods/killcam/init.lua", Line: 14, Cut: true},
		},
		Onward: []Step{{Holder: "Enemy", Via: "outer", Target: `Level "Arena"`}, {Holder: "Level", Via: "outer", Target: `World "Arena"`}},
		Blocks: []string{"Arena"}, Retained: Retained{Objects: 3, Tables: 41, Bytes: 5300}, HeldBy: "killcam", MadeBy: "arena",
		Help: `Killcam outlives the world. Declare Killcam:property("target"), so that the field is cleared, or store a ref.weak, or clear the field on "world_end".`,
	}
}

func libraryZombies() Finding {
	return Finding{
		Kind: Zombie, Class: "Score", Count: 10_000, Fingerprint: "03b7c2e8d1aa", Frame: 390, Object: "Score_1",
		Message: "Score outlives its destroyed outer", DeadOuter: `Player "hero"`,
		Site:    Location{File: "mods/score board/lib/fifo.lua", Line: 108, Source: "\tself[self.tail] = value\r"},
		Caller:  &Location{File: "mods/score board/init.lua", Line: 9, Source: "  history:push(score)"},
		Created: &Event{Frame: 1}, Died: &Event{File: "mods/arena/player.lua", Line: 40, Frame: 90, Reason: "destroyed"},
		Path: []Step{
			{Holder: "globals of scoreboard", Via: "global", Name: "record", Target: "function at init.lua:8", File: "mods/score board/init.lua", Line: 8},
			{Holder: "function", Via: "upvalue", Name: "history", Target: "table"},
			{Holder: "table", Via: "omitted", Omitted: 999_980, Target: "table"},
			{Holder: "table", Via: "field", Name: "old scores", Target: "table"},
			{Holder: "table", Via: "element", Name: "[1]", Target: `Score "Score_1"`, Cut: true},
		},
		Retained: Retained{Objects: 10_001, Bytes: 3 << 20}, HeldBy: "scoreboard",
		Help: "Store ref.weak(score).\nOr remove it on \"end_play\".",
	}
}

func sampleReport() *Report {
	held := killcamLeak()
	held.Kind, held.Fingerprint, held.Frame, held.Message = HeldAtQuit, "77aa01c3b9f0", 600, `world "Pit" is still held at quit`
	held.Blocks, held.Onward, held.Died = nil, nil, &Event{Frame: 600, Reason: "quit"}
	r := &Report{
		Frames: 600, ObjectsCreated: 12_040,
		Worlds: []World{
			{Name: "Menu", Status: TornDown, Ended: 30, Reason: "travel"},
			{Name: "Arena", Status: Leaked, Began: 30, Ended: 420, Reason: "travel"},
			{Name: "Pit", Status: HeldAtClose, Began: 420, Ended: 600, Reason: "quit"},
		},
		Findings: []Finding{killcamLeak(), libraryZombies(), {
			Kind: UseAfterDestroy, Class: "Door", Count: 1, Object: "exit", Fingerprint: "5d5d10fe2c33", Frame: 200, Allowed: true,
			Message: `Door "exit" was used after it was destroyed`, Site: Location{File: "main.lua", Line: 7, Source: "door:open()"},
			Created: &Event{File: "main.lua", Line: 2}, Died: &Event{File: "main.lua", Line: 5, Frame: 150, Reason: "destroyed"},
			Help: "Test is_valid(door) first.",
		}, {
			Kind: SharedCycle, Class: "shared", Count: 2, Fingerprint: "e01f66a2b7c4", Frame: 60, Message: "counted values hold each other",
			Site: Location{File: "main.lua", Line: 11, Source: "local a = ptr.make_shared({})"}, Retained: Retained{Bytes: 128},
			Path: []Step{
				{Holder: "shared", Via: "field", Name: "child", Target: "shared", File: "main.lua", Line: 13},
				{Holder: "shared", Via: "field", Name: "parent", Target: "shared", File: "main.lua", Line: 14, Cut: true},
			},
		}, {
			Kind: ScriptError, Class: "Turret", Count: 1, Fingerprint: "c8c8a4410b12", Frame: 12, Message: "no ammunition\nin the second line",
			Site:      Location{File: "main.lua", Line: 30, Source: "  error(reason)"},
			Traceback: []Call{{File: "main.lua", Line: 30, Function: "fire"}, {File: "main.lua", Line: 35, Function: "Turret:tick"}},
		}},
		Warnings: []Finding{held},
	}
	for frame := 0; frame <= 600; frame += 15 {
		r.Timeline = append(r.Timeline, Sample{
			Frame: frame, Live: 8 + frame%420/4 + frame%45/3, Dead: frame%60/3 + frame/420*12,
			Collection: frame > 0 && frame%60 == 0, Travel: frame == 30 || frame == 420,
		})
	}
	return r
}

func cleanReport() *Report {
	return &Report{Frames: 1, ObjectsCreated: 1204, Worlds: []World{{Name: "Arena", Status: TornDown, Ended: 1, Reason: "quit"}}}
}

func sampleSuite() *Suite {
	at := func(file string, line int) Location {
		return Location{File: fmt.Sprintf("spec/%s_spec.lua", file), Line: line}
	}
	leaky := Report{Frames: 600, Findings: []Finding{killcamLeak()}, Worlds: sampleReport().Worlds[1:2]}
	assertion := at("arena", 12)
	assertion.Source = "    assert.are.same({ hp = 3 }, stats)"
	return &Suite{Seed: 7, Shuffled: true, Seconds: 0.25, Specs: []Spec{
		{Name: "arena spawns a wave", Site: at("arena", 3), Status: Passed, Output: "wave 1\n", Seconds: 0.00002},
		{Name: "arena heals", Site: at("arena", 10), Status: Failed, Output: "healing\n", Seconds: 0.0125, Failures: []Failure{{
			Message: "expected the tables to be the same\n  {\n-   hp = 3\n+   hp = 2\n  }", Site: assertion,
			Traceback: []Call{{File: assertion.File, Line: 12}},
		}}},
		{Name: "arena has a boss", Site: at("arena", 20), Status: Pending},
		{Name: "killcam lets go", Site: at("killcam", 4), Status: Failed, Run: leaky, Seconds: 0.1},
		{Name: "killcam follows", Site: at("killcam", 9), Status: Failed, Run: leaky, Seconds: 0.1},
	}}
}

// withText sets every plain string that v reaches, so that no field is forgotten when one is added.
func withText[T any](v *T, text string) *T {
	var fill func(reflect.Value)
	fill = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.String:
			if v.Type() == reflect.TypeFor[string]() {
				v.SetString(text)
			}
		case reflect.Pointer:
			fill(v.Elem())
		case reflect.Struct:
			for i := range v.NumField() {
				fill(v.Field(i))
			}
		case reflect.Slice:
			for i := range v.Len() {
				fill(v.Index(i))
			}
		}
	}
	fill(reflect.ValueOf(v))
	return v
}
