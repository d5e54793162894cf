package audio

import (
	"context"
	"math"
)

// A Speaker plays recordings, several at once. It is the simple form of an [Output].
type Speaker interface {
	// Play starts a recording at a volume from 0 to 1. One that loops goes on until it is stopped.
	Play(r *Recording, volume float64, loop bool) Voice
}

// A Voice is one playing of a recording by a [Speaker]. Its methods may be called after it has finished.
type Voice interface {
	SetVolume(volume float64)
	Stop()
}

// OutputOf returns a speaker as an output, or nil for none. Unless it is an Output itself, it plays
// each clip whole, at its own pitch.
func OutputOf(speaker Speaker) Output {
	if output, ok := speaker.(Output); ok || speaker == nil {
		return output
	}
	return speakerOutput{speaker}
}

type speakerOutput struct{ speaker Speaker }

func (o speakerOutput) Start(clip *Clip, _ float64, settings Settings) Channel {
	recording, err := clip.Recording(context.Background(), math.MaxInt32)
	if err != nil {
		recording = &Recording{SampleRate: clip.SampleRate}
	}
	return &speakerChannel{o.speaker.Play(recording, settings.Volume, settings.Loop), settings.Volume}
}

type speakerChannel struct {
	Voice
	volume float64
}

func (c *speakerChannel) Set(settings Settings) {
	if settings.Volume != c.volume {
		c.volume = settings.Volume
		c.SetVolume(c.volume)
	}
}

func (*speakerChannel) Append(*Clip) {}
