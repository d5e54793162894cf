package replay

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/internal/audit"
	"sandbox/internal/input"
	"sandbox/world"
)

func sample(t testing.TB) (*Replay, []byte) {
	t.Helper()
	r := &Replay{
		Setup: Setup{Settings: []string{`mod.a.greeting="say \"hé\""`}, Mods: map[string]string{"a": "12ab", "día uno.lua": "34cd"}},
		Seed:  -3, Frames: 90,
		Steps: []Step{
			{Frame: 1, Mouse: []float64{0.1, -1e-7}, Press: []string{`"`, `\`}, For: 2, Times: 3, Every: 4},
			{Frame: 1, Down: "#"}, {Frame: 2, Up: "#"}, {Frame: 3, Destroy: "Big\n\x1b\x7fBoss", Nth: 2},
			{Frame: 4, Unload: "Room"}, {Frame: 5, Collect: true}, {Frame: 6, Stall: 9}, {Frame: 80, Travel: "Pit"},
			{Frame: 81, Text: "é\n\"😀"}, {Frame: 81, Wheel: []float64{0, -1}}, {Frame: 82, Axis: "leftx", Value: -0.5, Pad: 2, For: 3},
			{Frame: 83, Touch: 2, At: []float64{0, 0}}, {Frame: 84, Lift: 2}, {Frame: 85, Unplug: 2}, {Frame: 86, Focus: FocusLost},
		},
		Loads: []world.Arrival{{Frame: 4, Path: world.AssetPath{File: "a.png"}}},
		Trips: &Trips{Level: "Pit", From: 80, Rest: 5},
		Ties:  []audit.Namesake{{Stem: "abc", Line: 3}},
	}
	var text bytes.Buffer
	if err := r.Write(&text, "two\nlines"); err != nil {
		t.Fatal(err)
	}
	return r, text.Bytes()
}

func TestAFileGivesBackWhatWasWritten(t *testing.T) {
	want, text := sample(t)
	got, fault := parse(text)
	if diff := cmp.Diff(want, got); fault != nil || diff != "" {
		t.Errorf("%v\n%s\n%s", fault, diff, text)
	}
}

func TestAFileThatIsCutShortAnywhereIsRefused(t *testing.T) {
	_, text := sample(t)
	for length := range len(bytes.TrimSpace(text)) {
		if _, fault := parse(text[:length]); fault == nil {
			t.Fatalf("accepted:\n%s", text[:length])
		}
	}
}

func FuzzParse(f *testing.F) {
	_, text := sample(f)
	f.Add(text)
	f.Fuzz(func(t *testing.T, text []byte) {
		if r, fault := parse(text); fault == nil && r.Story() == "" {
			t.Error("a replay that was accepted cannot be told")
		}
	})
}

func TestStepsInWords(t *testing.T) {
	for want, step := range map[string]Step{
		"hold lshift and press e at frame 12":                           {Press: []string{"lshift", "e"}},
		"hold w and a for 30 frames at frame 12":                        {Press: []string{"w", "a"}, For: 30},
		"press b at frame 12, 3 times in all, 2 frames apart":           {Press: []string{"b"}, Times: 3, Every: 2},
		"press mouse1 with the mouse on (3, 4.5) at frame 12":           {Press: []string{"mouse1"}, Mouse: []float64{3, 4.5}},
		`type "é" at frame 12`:                                          {Text: "é"},
		"push leftx to -1 for 9 frames on gamepad 2 at frame 12":        {Axis: "leftx", Value: -1, For: 9, Pad: 2},
		"turn the wheel by (0, 1) with the mouse on (3, 4) at frame 12": {Wheel: []float64{0, 1}, Mouse: []float64{3, 4}},
		`press e and type "é" at frame 12`:                              {Press: []string{"e"}, Text: "é"},
		"destroy the 22nd Enemy at frame 12":                            {Destroy: "Enemy", Nth: 22},
		"destroy the 112th Enemy at frame 12":                           {Destroy: "Enemy", Nth: 112},
	} {
		if step.Frame = 12; step.String() != want {
			t.Errorf("got %q, want %q", step, want)
		}
	}
}

func TestEveryEventHasAStepThatFeedsItAgain(t *testing.T) {
	for _, want := range []input.Event{
		{Kind: input.KeyDown, Name: "a", Scancode: "q"}, {Kind: input.KeyUp, Name: "pad_a", ID: 3}, {Kind: input.Text, Name: "ß"},
		{Kind: input.Wheel, X: 1, Y: -2}, {Kind: input.PadAdded, ID: 1}, {Kind: input.PadRemoved, ID: 2},
		{Kind: input.PadAxis, Name: "triggerleft", ID: 2}, {Kind: input.TouchDown, ID: 1, X: 5}, {Kind: input.TouchUp, ID: 4},
		{Kind: input.FocusLost}, {Kind: input.FocusGained},
	} {
		step := StepOf(want)
		if got, err := step.events(), step.check(); err != nil || len(got) != 1 || got[0] != want {
			t.Errorf("%+v became %+v, %v", want, got, err)
		}
	}
}
