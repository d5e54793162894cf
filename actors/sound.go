package actors

import (
	"slices"

	"sandbox/internal/audio"
	"sandbox/internal/geom"
	"sandbox/lifetime"
)

// A Sound plays a clip. When its component dies a loop stops, and anything else rings out.
type Sound struct {
	// Clip is what is played. With none, Recording is.
	Clip      *audio.Clip
	Recording *audio.Recording
	Loop      bool

	// A pitch of 0 stands for 1.
	volume, pitch float64
	component     *Component
	players       []*audio.Player
}

const (
	// mostAtOnce is how many times over one Sound is heard at once.
	mostAtOnce = 8
	// mostRingingOut bounds the sounds that play on with no live owner to count them.
	mostRingingOut = 1024
)

func (s *Sound) join(c *Component, _ *Scene) { s.component = c }

func (s *Sound) leave(dead bool) {
	if dead {
		s.stopLoops()
		s.limitRingingOut()
	}
}

func (s *Sound) stopLoops() {
	for _, p := range s.players {
		if p.Settings().Loop {
			p.Stop()
		}
	}
}

func (s *Sound) limitRingingOut() {
	if len(s.players) > 0 && s.component.stage.Audio.Playing() > mostRingingOut {
		s.Stop()
	}
}

// SetVolume sets the volume, from 0 to 1, of what is playing too.
func (s *Sound) SetVolume(volume float64) {
	s.volume = geom.Unit(volume)
	for _, p := range s.players {
		p.SetVolume(s.volume)
	}
}

// SetPitch sets the speed, which must be finite and above 0, of what is playing too.
func (s *Sound) SetPitch(pitch float64) {
	s.pitch = pitch
	for _, p := range s.players {
		p.SetPitch(pitch)
	}
}

// Start plays the clip, if there is one, over what is playing; a loop starts again. A dead component
// does not loop, since nothing would stop it.
func (s *Sound) Start() {
	clip := s.Clip
	if clip == nil && s.Recording != nil {
		clip = audio.ClipOf(s.Recording)
	}
	if clip == nil {
		return
	}
	s.stopLoops()
	s.players = slices.DeleteFunc(s.players, func(p *audio.Player) bool { return !p.IsPlaying() })
	if len(s.players) == mostAtOnce {
		s.players[0].Stop()
		s.players = slices.Delete(s.players, 0, 1)
	}
	p := s.component.stage.Audio.NewPlayer(clip)
	p.SetVolume(s.volume)
	p.SetLoop(s.Loop && s.component.IsLive())
	if s.pitch != 0 {
		p.SetPitch(s.pitch)
	}
	p.Play()
	if s.players = append(s.players, p); !s.component.IsLive() {
		s.limitRingingOut()
	}
}

// Play is Start on a speaker other than the game's, or with nil on none.
func (s *Sound) Play(speaker Speaker) {
	if s.Clip == nil && s.Recording == nil {
		return
	}
	stage := s.component.stage
	if stage.Audio == nil {
		stage.Audio = audio.NewMixer(stage.TickRate)
	}
	output := stage.Audio.Output
	stage.Audio.Output = func() audio.Output { return audio.OutputOf(speaker) }
	s.Start()
	stage.Audio.Output = output
}

// Stop silences all that the sound is playing.
func (s *Sound) Stop() {
	for _, p := range s.players {
		p.Stop()
	}
	s.players = nil
}

// IsPlaying reports whether the sound is still heard, by the game's time.
func (s *Sound) IsPlaying() bool { return slices.ContainsFunc(s.players, (*audio.Player).IsPlaying) }

// ViaSound is the kind of reference from an object to a sound that it is playing.
const ViaSound lifetime.Via = "sound"

// OwnSound returns a registration by which o holds a sound that is playing, until either ends. Name
// is the call that started it.
func (o *Object) OwnSound(name string, handler Handler) *Registration {
	return o.register(ViaSound, name, handler)
}
