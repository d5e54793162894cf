package media

import (
	"bytes"
	"context"
	"fmt"
	"math"

	"github.com/jfreymuth/oggvorbis"

	"sandbox/actors"
)

// Ogg decodes Ogg Vorbis whose samples take at most maxBytes.
func Ogg(ctx context.Context, file []byte, maxBytes int64) (*actors.Recording, error) {
	const format = "Ogg Vorbis"
	decoder, err := oggvorbis.NewReader(Interruptible(ctx, bytes.NewReader(file)))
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
	// A file cut between pages ends like a whole one, but only the last page tells the decoder the length.
	if decoder.Length() == 0 {
		return nil, damaged(format, err)
	}
	return r, nil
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
