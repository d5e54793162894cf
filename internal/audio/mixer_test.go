package audio_test

import (
	"fmt"
	"slices"
	"testing"

	"sandbox/internal/audio"
)

// second is a clip of one second, and the mixers of these tests have 8 frames in one.
func second() *audio.Clip {
	clip := audio.ClipOf(&audio.Recording{SampleRate: 1000, Samples: make([]int16, 2000)})
	clip.Name = "second"
	return clip
}

func advance(m *audio.Mixer, frames int) {
	for range frames {
		m.Advance()
	}
}

func TestAPlayerKeepsGameTime(t *testing.T) {
	m := audio.NewMixer(8)
	p := m.NewPlayer(second())
	for i, step := range []struct {
		do     func()
		frames int
		want   string
	}{
		{p.Play, 2, "true 0.25 1"},
		{p.Pause, 9, "false 0.25 1"},
		{p.Play, 5, "true 0.875 1"},
		{func() {}, 1, "false 0 1"},
		{func() { p.Play(); p.SetPitch(2) }, 3, "true 0.75 1"},
		{func() { p.SetLoop(true) }, 3, "true 0.5 1"},
		{func() { p.Seek(2.25); p.Fade(0.5, 0.5) }, 2, "true 0.75 0.75"},
		{func() {}, 6, "true 0.25 0.5"},
		{func() { p.FadeOut(0.25) }, 1, "true 0.5 0.25"},
		{func() {}, 1, "false 0 0"},
		{func() { p.SetLoop(false); p.SetVolume(7); p.Append(second()); p.Play() }, 5, "true 0.25 1"},
	} {
		step.do()
		advance(m, step.frames)
		if got := fmt.Sprint(p.IsPlaying(), p.Position(), p.Settings().Volume); got != step.want {
			t.Fatalf("step %d: got %s, want %s", i+1, got, step.want)
		}
	}
}

func TestTheObserverHearsOfEachStartAndStop(t *testing.T) {
	m := audio.NewMixer(8)
	var got []audio.Change
	m.OnChange = func(c audio.Change) { got = append(got, c) }
	p := m.NewPlayer(second())
	p.Play()
	advance(m, 4)
	p.Pause()
	p.Play()
	advance(m, 9)
	p.Stop()
	want := []audio.Change{{"second", true, 0}, {"second", false, 0.5}, {"second", true, 0.5}, {"second", false, 1}}
	if !slices.Equal(got, want) || m.Playing() != 0 {
		t.Errorf("got %v, with %d playing", got, m.Playing())
	}
}

func TestTheMasterVolumeReachesWhatIsPlaying(t *testing.T) {
	var r audio.Renderer
	m := audio.NewMixer(8)
	m.Output = func() audio.Output { return &r }
	p := m.NewPlayer(clipOf(1000, 1000))
	p.SetLoop(true)
	p.SetVolume(0.5)
	p.Play()
	m.SetVolume(0.5)
	if got := render(t, &r, 300)[598]; got != 250 {
		t.Errorf("got %d", got)
	}
}

func TestALoopAtAnyPitchHasAPosition(t *testing.T) {
	m := audio.NewMixer(8)
	p := m.NewPlayer(second())
	p.SetLoop(true)
	p.SetPitch(1e308)
	p.Play()
	advance(m, 3)
	if at := p.Position(); !(at >= 0 && at < 1) {
		t.Errorf("it is at %v", at)
	}
}
