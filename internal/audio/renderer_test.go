package audio_test

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"sandbox/internal/audio"
)

func render(t *testing.T, r *audio.Renderer, frames int) []int16 {
	t.Helper()
	bytes, samples := make([]byte, 4*frames), make([]int16, 2*frames)
	if n, err := r.Read(bytes); n != len(bytes) || err != nil {
		t.Fatalf("read %d of %d bytes: %v", n, len(bytes), err)
	}
	if _, err := binary.Decode(bytes, binary.LittleEndian, samples); err != nil {
		t.Fatal(err)
	}
	return samples
}

func clipOf(samples ...int16) *audio.Clip {
	return audio.ClipOf(&audio.Recording{SampleRate: audio.DeviceRate, Samples: samples})
}

func TestWhatIsHeard(t *testing.T) {
	plain := audio.Settings{Volume: 1, Pitch: 1}
	ramp := clipOf(100, -100, 200, -200, 300, -300)
	for name, c := range map[string]struct {
		start func(*audio.Renderer)
		want  []int16
	}{
		"once":          {func(r *audio.Renderer) { r.Start(ramp, 0, plain) }, []int16{100, -100, 200, -200, 300, -300, 0, 0}},
		"a loop":        {func(r *audio.Renderer) { r.Start(ramp, 0, audio.Settings{Volume: 1, Pitch: 1, Loop: true}) }, []int16{100, -100, 200, -200, 300, -300, 100, -100}},
		"an empty loop": {func(r *audio.Renderer) { r.Start(clipOf(), 0, audio.Settings{Volume: 1, Pitch: 1, Loop: true}) }, []int16{0, 0}},
		"half speed":    {func(r *audio.Renderer) { r.Start(ramp, 0, audio.Settings{Volume: 1, Pitch: 0.5}) }, []int16{100, -100, 150, -150, 200, -200}},
		"quiet, left":   {func(r *audio.Renderer) { r.Start(ramp, 0, audio.Settings{Volume: 0.5, Pitch: 1, Pan: -1}) }, []int16{50, 0, 100, 0}},
		"from later":    {func(r *audio.Renderer) { r.Start(ramp, 2.1/audio.DeviceRate, plain) }, []int16{300, -300, 0, 0}},
		"a queue":       {func(r *audio.Renderer) { r.Start(clipOf(1, 2), 0, plain).Append(clipOf(3, 4)) }, []int16{1, 2, 3, 4, 0, 0}},
		"stopped":       {func(r *audio.Renderer) { r.Start(ramp, 0, plain).Stop() }, []int16{0, 0}},
		"paused":        {func(r *audio.Renderer) { r.Start(ramp, 0, plain); r.SetPaused(true) }, []int16{0, 0}},
		"too loud": {func(r *audio.Renderer) {
			r.Start(clipOf(30000, -30000), 0, plain)
			r.Start(clipOf(30000, -30000), 0, plain)
		}, []int16{math.MaxInt16, math.MinInt16}},
	} {
		var r audio.Renderer
		c.start(&r)
		if got := render(t, &r, len(c.want)/2); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAStreamedClipPlaysLoopsAndSeeksAtItsPitch(t *testing.T) {
	for _, name := range []string{"tone.ogg", "tone.mp3"} {
		clip, err := audio.Open(name, testFile(t, name), 1<<20)
		if err != nil {
			t.Fatal(err)
		}
		var r audio.Renderer
		r.Start(clip, clip.Seconds()/3, audio.Settings{Volume: 1, Pitch: 2, Loop: true})
		lap := int(clip.Seconds() / 2 * audio.DeviceRate)
		for _, frames := range []int{2 * lap / 3, lap, lap} {
			if got := hertz(render(t, &r, frames), audio.DeviceRate); math.Abs(got-880) > 45 {
				t.Errorf("%s: %g Hz", name, got)
			}
		}
	}
}
