package sound

import (
	"bytes"
	"io"
	"testing"

	"sandbox/actors"
)

func TestALoopRepeatsWithoutAGap(t *testing.T) {
	r := &actors.Recording{SampleRate: sampleRate, Samples: []int16{1, -2}}
	once, err := io.ReadAll(stream(r, false))
	if want := []byte{1, 0, 0xfe, 0xff}; err != nil || !bytes.Equal(once, want) {
		t.Fatalf("got %v, %v; want %v", once, err, want)
	}
	looped, err := io.ReadAll(io.LimitReader(stream(r, true), 12))
	if err != nil || !bytes.Equal(looped, bytes.Repeat(once, 3)) {
		t.Errorf("got %v, %v", looped, err)
	}
}

func TestAnEmptyLoopEnds(t *testing.T) {
	if got, err := io.ReadAll(stream(&actors.Recording{SampleRate: 8000}, true)); err != nil || len(got) > 0 {
		t.Errorf("got %d bytes, %v", len(got), err)
	}
}

func TestARecordingKeepsItsLengthAtTheDevicesRate(t *testing.T) {
	const rate, bytesPerFrame = 8000, 4
	got, err := io.ReadAll(stream(&actors.Recording{SampleRate: rate, Samples: make([]int16, 2*rate)}, false))
	if seconds := float64(len(got)) / bytesPerFrame / sampleRate; err != nil || seconds < 0.99 || seconds > 1.01 {
		t.Errorf("a second became %g, %v", seconds, err)
	}
}
