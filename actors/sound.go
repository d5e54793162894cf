package actors

import "sandbox/internal/geom"

import (
	"math"
	"slices"
)

// A Sound plays a recording. When its component dies a loop stops, and anything else rings out.
type Sound struct {
	Recording *Recording
	Loop      bool

	volume    float64
	component *Component
	playbacks []playback
}

// A playback's end is counted in frames, so that scripts see the same with a speaker and without.
type playback struct {
	voice    Voice
	endFrame float64
}

// maxPlaybacks is how many times over one Sound is heard at once.
const maxPlaybacks = 8

func (s *Sound) join(c *Component, _ *Scene) { s.component = c }

func (s *Sound) leave(dead bool) {
	if dead {
		s.stopIf(playback.loops)
	}
}

func (p playback) loops() bool { return math.IsInf(p.endFrame, 1) }

// SetVolume sets the volume, from 0 to 1, of what is playing too.
func (s *Sound) SetVolume(volume float64) {
	s.volume = geom.Unit(volume)
	for _, p := range s.playbacks {
		if p.voice != nil {
			p.voice.SetVolume(s.volume)
		}
	}
}

// Play starts the recording, if there is one, over what is playing; a loop starts again. The speaker
// may be nil. A dead component does not loop, since nothing would stop it.
func (s *Sound) Play(speaker Speaker) {
	if s.Recording == nil {
		return
	}
	s.stopIf(playback.loops)
	s.playbacks = slices.DeleteFunc(s.playbacks, s.hasEnded)
	if len(s.playbacks) == maxPlaybacks {
		s.playbacks[0].stop()
		s.playbacks = slices.Delete(s.playbacks, 0, 1)
	}
	stage := s.component.stage
	p := playback{endFrame: float64(stage.Frame) + float64(s.Recording.Seconds()*float64(stage.TickRate))}
	if s.Loop && s.component.IsLive() {
		p.endFrame = math.Inf(1)
	}
	if speaker != nil {
		p.voice = speaker.Play(s.Recording, s.volume, p.loops())
	}
	s.playbacks = append(s.playbacks, p)
}

// Stop silences all that the sound is playing.
func (s *Sound) Stop() { s.stopIf(func(playback) bool { return true }) }

// IsPlaying reports whether the sound is still heard, by the game's time.
func (s *Sound) IsPlaying() bool {
	return slices.ContainsFunc(s.playbacks, func(p playback) bool { return !s.hasEnded(p) })
}

func (s *Sound) hasEnded(p playback) bool { return float64(s.component.stage.Frame) >= p.endFrame }

func (s *Sound) stopIf(chosen func(playback) bool) {
	for _, p := range s.playbacks {
		if chosen(p) {
			p.stop()
		}
	}
	s.playbacks = slices.DeleteFunc(s.playbacks, chosen)
}

func (p playback) stop() {
	if p.voice != nil {
		p.voice.Stop()
	}
}
