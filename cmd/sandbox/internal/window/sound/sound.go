// Package sound plays a game's recordings on the sound device, or in silence if there is none.
//
// It drives Oto itself, since Ebitengine's audio context ends the game when the device fails.
package sound

import (
	"encoding/binary"
	"io"
	"slices"

	"github.com/ebitengine/oto/v3"
	"github.com/hajimehoshi/ebiten/v2/audio"

	"sandbox/actors"
)

const (
	sampleRate = 44100
	// mostVoices is as many as anyone can tell apart. Further sounds are not played.
	mostVoices = 64
)

// A Speaker is an [actors.Speaker]. It opens the device for its first sound; a process has only one.
type Speaker struct {
	device         *oto.Context
	opened, paused bool
	// voices are those not yet finished. Oto stops a player that nothing holds.
	voices []*voice
}

type voice struct {
	player  *oto.Player
	stopped bool
}

// Play starts a recording.
func (s *Speaker) Play(r *actors.Recording, volume float64, loop bool) actors.Voice {
	if !s.opened {
		s.opened = true
		hushDriver()
		s.device, _, _ = oto.NewContext(&oto.NewContextOptions{ // without a device it stays nil
			SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, ApplicationName: "Sandbox",
		})
	}
	s.forgetFinished()
	if s.device == nil || s.device.Err() != nil || len(s.voices) >= mostVoices {
		return silence{}
	}
	v := &voice{player: s.device.NewPlayer(stream(r, loop))}
	v.SetVolume(volume)
	if !s.paused {
		v.player.Play()
	}
	s.voices = append(s.voices, v)
	return v
}

func (s *Speaker) forgetFinished() {
	s.voices = slices.DeleteFunc(s.voices, func(v *voice) bool { return v.stopped || !s.paused && !v.player.IsPlaying() })
}

// SetPaused holds every voice where it is, or lets them go on.
func (s *Speaker) SetPaused(paused bool) {
	if paused == s.paused {
		return
	}
	s.forgetFinished()
	s.paused = paused
	for _, v := range s.voices {
		if paused {
			v.player.Pause()
		} else {
			v.player.Play()
		}
	}
}

func (v *voice) SetVolume(volume float64) { v.player.SetVolume(volume) }

func (v *voice) Stop() {
	v.stopped = true
	v.player.Pause()
}

type silence struct{}

func (silence) SetVolume(float64) {}
func (silence) Stop()             {}

// stream returns a recording in the device's format.
func stream(r *actors.Recording, loop bool) io.Reader {
	const unknownLength = 0
	return audio.ResampleReader(&samples{all: r.Samples, rest: r.Samples, loop: loop}, unknownLength, r.SampleRate, sampleRate)
}

type samples struct {
	all, rest []int16
	loop      bool
}

func (s *samples) Read(p []byte) (int, error) {
	if len(s.rest) == 0 && s.loop {
		s.rest = s.all
	}
	if len(s.rest) == 0 {
		return 0, io.EOF
	}
	count := min(len(p)/2, len(s.rest))
	n, err := binary.Encode(p, binary.LittleEndian, s.rest[:count])
	s.rest = s.rest[count:]
	return n, err
}
