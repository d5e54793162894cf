// Package audio decodes sounds and plays them. What scripts can observe is in the [Mixer], which runs
// on game time and so is the same with a sound device and without. A [Renderer] makes what is heard.
package audio

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"strings"
)

// A Recording is a decoded sound. It never changes.
type Recording struct {
	SampleRate int
	// Samples has left and right in turn.
	Samples []int16
}

// Seconds returns the recording's length.
func (r *Recording) Seconds() float64 { return float64(len(r.Samples)/2) / float64(r.SampleRate) }

// A Clip is a sound that can be played. It has either its samples, or its file, which each playing
// decodes as it goes. It never changes once it has been played.
type Clip struct {
	// Name is for whoever observes the mixer.
	Name string
	// A frame is one sample for each channel.
	SampleRate, Frames int
	// Channels and BitDepth describe the file. What is played is always 16-bit stereo.
	Channels, BitDepth int
	// Truncated is set if the file stops before its end. What it has can still be played.
	Truncated bool

	format    string
	recording *Recording
	file      []byte
	open      func(file []byte) (decoder, error)
}

// A decoder reads a sound as left and right in turn.
type decoder interface {
	read(samples []int16) (int, error)
	seek(frame int) error
}

// frameBytes is the size of a decoded frame.
const frameBytes = 4

// ClipOf returns a clip that plays a recording.
func ClipOf(r *Recording) *Clip {
	return &Clip{SampleRate: r.SampleRate, Frames: len(r.Samples) / 2, Channels: 2, BitDepth: 16, recording: r}
}

// Open reads a WAV, Ogg Vorbis or MP3 file, and keeps it. Only a WAV file is decoded at once, into at
// most maxBytes.
func Open(name string, file []byte, maxBytes int64) (clip *Clip, err error) {
	defer recoverAs(&err)
	switch extension := strings.ToLower(path.Ext(name)); {
	case bytes.HasPrefix(file, []byte("OggS")):
		clip, err = openOgg(file)
	case bytes.HasPrefix(file, []byte("RIFF")) || extension == ".wav":
		clip, err = openWAV(file, maxBytes)
	case extension == ".ogg" || extension == ".oga":
		clip, err = openOgg(file)
	case extension == ".mp3":
		clip, err = openMP3(file)
	default:
		return nil, errors.New("a sound is a WAV, Ogg Vorbis or MP3 file; other formats are not supported")
	}
	if err != nil {
		return nil, err
	}
	clip.Name = name
	return clip, nil
}

// Seconds returns the clip's length.
func (c *Clip) Seconds() float64 { return float64(c.Frames) / float64(c.SampleRate) }

// Bytes returns the memory that the clip takes.
func (c *Clip) Bytes() int {
	if c.recording != nil {
		return 2 * len(c.recording.Samples)
	}
	return len(c.file)
}

// IsStreamed reports whether each playing decodes the file.
func (c *Clip) IsStreamed() bool { return c.recording == nil }

// CheckWhole returns an error for a truncated file.
func (c *Clip) CheckWhole() error {
	if c.Truncated {
		return damaged(c.format, io.ErrUnexpectedEOF)
	}
	return nil
}

// Recording returns the clip's samples. It decodes a streamed clip on each call, into at most maxBytes.
func (c *Clip) Recording(ctx context.Context, maxBytes int64) (r *Recording, err error) {
	if c.recording != nil {
		return c.recording, nil
	}
	defer recoverAs(&err)
	if err := checkLength(c.Frames, maxBytes); err != nil {
		return nil, err
	}
	source, err := c.decoder()
	const mostAtOnce = 1 << 16
	samples, filled := make([]int16, 2*c.Frames), 0
	for err == nil && filled < len(samples) {
		var n int
		n, err = source.read(samples[filled:min(filled+mostAtOnce, len(samples))])
		filled, err = filled+n, errors.Join(err, ctx.Err())
	}
	if err != nil && !errors.Is(err, io.EOF) && !c.Truncated {
		return nil, damaged(c.format, err)
	}
	return &Recording{SampleRate: c.SampleRate, Samples: samples[:filled]}, nil
}

// Decoded returns the same sound with its samples in place of its file.
func (c *Clip) Decoded(ctx context.Context, maxBytes int64) (*Clip, error) {
	r, err := c.Recording(ctx, maxBytes)
	if err != nil {
		return nil, err
	}
	decoded := *c
	decoded.recording, decoded.Frames, decoded.file = r, len(r.Samples)/2, nil
	return &decoded, nil
}

func (c *Clip) decoder() (decoder, error) {
	if c.recording != nil {
		return &sampleReader{samples: c.recording.Samples}, nil
	}
	return c.open(c.file)
}

// A sampleReader is the decoder of a sound that is decoded already.
type sampleReader struct {
	samples []int16
	next    int
}

func (r *sampleReader) read(samples []int16) (int, error) {
	n := copy(samples, r.samples[r.next:])
	if r.next += n; n == 0 {
		return 0, io.EOF
	}
	return n, nil
}

func (r *sampleReader) seek(frame int) error {
	r.next = min(2*frame, len(r.samples))
	return nil
}

// recoverAs turns a decoder's panic into an error. Decoders index by what a file claims.
func recoverAs(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("the file is damaged (%v)", fault)
	}
}

func damaged(format string, err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return fmt.Errorf("the %s file is truncated", format)
	}
	return fmt.Errorf("not a valid %s file (%w)", format, err)
}

func checkLayout(rate, channels int) error {
	const lowest, highest = 1000, 768_000
	if channels < 1 || rate < lowest || rate > highest {
		return fmt.Errorf("a sound of %d channels at %d Hz cannot be played", channels, rate)
	}
	return nil
}

func checkLength(frames int, maxBytes int64) error {
	if int64(frames)*frameBytes > maxBytes {
		return fmt.Errorf("the sound takes more than %d bytes when decoded (limits.asset_size)", maxBytes)
	}
	return nil
}

// Quantize turns a sample from -1 to 1 into 16 bits.
func Quantize(sample float64) int16 {
	if math.IsNaN(sample) {
		return 0
	}
	return int16(math.Round(min(max(sample, -1), 1) * math.MaxInt16))
}
