package audio

import (
	"os"
	"slices"
	"testing"
)

// The file has 40 frames of 24 bits, in blocks of 16. Its left side rises by 100 a frame, and its right side falls.
func TestFLAC(t *testing.T) {
	file, err := os.ReadFile("testdata/ramp.flac")
	if err != nil {
		t.Fatal(err)
	}
	clip, err := OpenFLAC("ramp.flac", file)
	if err != nil || clip.Frames != 40 || clip.SampleRate != 8000 {
		t.Fatalf("got %+v, %v", clip, err)
	}
	source, _ := clip.decoder()
	for _, frame := range []int16{39, 0, 16, 15, 33} {
		got := make([]int16, 2)
		if err = source.seek(int(frame)); err == nil {
			_, err = source.read(got)
		}
		if err != nil || !slices.Equal(got, []int16{100 * frame, -100 * frame}) {
			t.Errorf("frame %d is %v, %v", frame, got, err)
		}
	}
	for length := range len(file) {
		if clip, err := OpenFLAC("ramp.flac", file[:length]); err == nil {
			if r, err := clip.Recording(t.Context(), 1000); err == nil && len(r.Samples) == 80 {
				t.Errorf("%d of %d bytes gave the whole sound", length, len(file))
			}
		}
	}
}
