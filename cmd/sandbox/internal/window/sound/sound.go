// Package sound plays a game's sounds on the sound device, or in silence if there is none.
//
// It drives Oto itself, since Ebitengine's audio context ends the game when the device fails.
package sound

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"sandbox/internal/audio"
)

// A Speaker is an [audio.Output]. It opens the device for its first sound; a process has only one.
type Speaker struct {
	renderer audio.Renderer
	device   *oto.Context
	// Oto stops a player that nothing holds.
	player *oto.Player
	opened bool
}

// latency is how far the renderer runs ahead of the device. In a browser it runs only between frames.
func latency() time.Duration {
	if runtime.GOOS == "js" {
		return 90 * time.Millisecond
	}
	return 40 * time.Millisecond
}

// Start plays a clip from some seconds in.
func (s *Speaker) Start(clip *audio.Clip, position float64, settings audio.Settings) audio.Channel {
	if !s.opened {
		s.opened = true
		s.open()
	}
	if s.device == nil || s.device.Err() != nil {
		return silence{}
	}
	return s.renderer.Start(clip, position, settings)
}

func (s *Speaker) open() {
	hushDriver()
	s.device, _, _ = oto.NewContext(&oto.NewContextOptions{ // without a device it stays nil
		SampleRate: audio.DeviceRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, ApplicationName: "Sandbox",
		BufferSize: latency(),
	})
	if s.device != nil {
		const frameBytes = 4
		s.player = s.device.NewPlayer(&s.renderer)
		s.player.SetBufferSize(frameBytes * int(latency().Seconds()*audio.DeviceRate))
		s.player.Play()
	}
}

// Play makes a Speaker fit [world.Screen]. The mixer calls Start.
func (s *Speaker) Play(r *audio.Recording, volume float64, loop bool) audio.Voice {
	settings := audio.Settings{Volume: volume, Pitch: 1, Loop: loop}
	return voice{s.Start(audio.ClipOf(r), 0, settings), loop}
}

type voice struct {
	audio.Channel
	loop bool
}

func (v voice) SetVolume(volume float64) {
	v.Set(audio.Settings{Volume: volume, Pitch: 1, Loop: v.loop})
}

// SetPaused holds every sound where it is, or lets them go on.
func (s *Speaker) SetPaused(paused bool) { s.renderer.SetPaused(paused) }

type silence struct{}

func (silence) Set(audio.Settings) {}
func (silence) Append(*audio.Clip) {}
func (silence) Stop()              {}
