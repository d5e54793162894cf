package replay

import "testing"

func TestTheStoryOfALongReplayIsShort(t *testing.T) {
	r := &Replay{Frames: 600}
	for frame := 1; frame <= 500; frame++ {
		r.Steps = append(r.Steps, Step{Frame: frame, Press: []string{"a"}})
	}
	const want = "press a at frame 1, then press a at frame 2, then press a at frame 3, then press a at frame 4, " +
		"then take 496 more steps, then play until frame 600"
	if got := r.Story(); got != want {
		t.Errorf("got %q", got)
	}
}
