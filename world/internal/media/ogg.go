package media

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/jfreymuth/oggvorbis"

	"sandbox/actors"
)

// Ogg decodes Ogg Vorbis whose samples take at most maxBytes.
func Ogg(ctx context.Context, file []byte, maxBytes int64) (*actors.Recording, error) {
	const format = "Ogg Vorbis"
	source := &endWatcher{Reader: Interruptible(ctx, bytes.NewReader(file))}
	decoder, err := oggvorbis.NewReader(source)
	if err != nil {
		return nil, damaged(format, err)
	}
	channels := decoder.Channels()
	r, err := newRecording(decoder.SampleRate(), channels)
	if err != nil {
		return nil, err
	}
	// Vorbis puts the centre between left and right, in every layout that has one.
	right := min(1, channels-1)
	if channels == 3 || channels > 4 {
		right = 2
	}
	for buffer := make([]float32, 4096*channels); err == nil; {
		var n int
		n, err = decoder.Read(buffer)
		for i := 0; i < n; i += channels {
			r.Samples = append(r.Samples, quantize(float64(buffer[i])), quantize(float64(buffer[i+right])))
		}
		if err := checkLength(len(r.Samples)/2, maxBytes); err != nil {
			return nil, err
		}
	}
	// The decoder stops by itself at the page marked as the last, and takes a missing one for the end.
	if !errors.Is(err, io.EOF) || source.ended {
		return nil, damaged(format, err)
	}
	return r, nil
}

// An endWatcher notes a read past the end.
type endWatcher struct {
	io.Reader
	ended bool
}

func (w *endWatcher) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	w.ended = w.ended || errors.Is(err, io.EOF)
	return n, err
}

func newRecording(rate, channels int) (*actors.Recording, error) {
	const lowest, highest = 1000, 768_000
	if channels < 1 || rate < lowest || rate > highest {
		return nil, fmt.Errorf("a sound of %d channels at %d Hz cannot be played", channels, rate)
	}
	return &actors.Recording{SampleRate: rate}, nil
}

func checkLength(frames int, maxBytes int64) error {
	const frameBytes = 4
	if int64(frames)*frameBytes > maxBytes {
		return fmt.Errorf("the sound takes more than %d bytes when decoded (limits.asset_size)", maxBytes)
	}
	return nil
}

func quantize(sample float64) int16 {
	if math.IsNaN(sample) {
		return 0
	}
	return int16(math.Round(min(max(sample, -1), 1) * math.MaxInt16))
}
