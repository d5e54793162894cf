package audio

import (
	"math"

	"sandbox/internal/geom"
)

// A Player plays one clip. It can be paused, stopped and played again.
type Player struct {
	// OnStop, if set, is called when the player stops, or reaches its end. It must not start a player.
	OnStop func()

	mixer *Mixer
	clip  *Clip
	// queue has the clips that follow.
	queue    []*Clip
	settings Settings
	state    playerState
	listed   bool
	// The player was at start seconds in the frame since. Its position is worked out from these, so
	// that rounding errors do not add up.
	start float64
	since int
	fade  fade
	// channel is nil unless the player is playing and heard.
	channel Channel
}

type playerState uint8

const (
	stopped playerState = iota
	playing
	paused
)

// A fade is a gradual change of volume. There is none while left is 0.
type fade struct {
	to       float64
	left     int
	thenStop bool
}

// NewPlayer returns a stopped player at full volume.
func (m *Mixer) NewPlayer(clip *Clip) *Player {
	return &Player{mixer: m, clip: clip, settings: Settings{Volume: 1, Pitch: 1}}
}

// Clip returns the clip that the player plays.
func (p *Player) Clip() *Clip { return p.clip }

// Settings returns how the player plays at this moment.
func (p *Player) Settings() Settings { return p.settings }

// IsPlaying reports whether the player is playing.
func (p *Player) IsPlaying() bool { return p.state == playing }

// IsPaused reports whether the player has been paused, and not played or stopped since.
func (p *Player) IsPaused() bool { return p.state == paused }

// IsFadingOut reports whether the player stops at the end of its fade.
func (p *Player) IsFadingOut() bool { return p.fade.thenStop }

// Play goes on from the player's position.
func (p *Player) Play() {
	if p.state == playing {
		return
	}
	p.mixer.add(p)
	p.state, p.since = playing, p.mixer.frame
	p.connect()
	p.mixer.announce(p, true)
}

// Pause keeps the position of a player that is playing.
func (p *Player) Pause() {
	if p.state == playing {
		p.disconnect()
		p.leave(paused)
	}
}

// Stop silences the player, and takes it back to its start.
func (p *Player) Stop() {
	p.disconnect()
	p.finish()
}

// Close lets go of the clip, for good. What has just reached its end is not cut off.
func (p *Player) Close() {
	p.Stop()
	p.clip = ClipOf(&Recording{SampleRate: DeviceRate})
}

// finish stops the player, but lets the output play what it has left.
func (p *Player) finish() {
	was := p.state
	if was == playing {
		p.leave(stopped)
	}
	p.state, p.start, p.fade, p.queue, p.channel = stopped, 0, fade{}, nil, nil
	if was != stopped && p.OnStop != nil {
		p.OnStop()
	}
}

func (p *Player) leave(next playerState) {
	p.mixer.announce(p, false)
	p.start, p.state = p.Position(), next
	p.mixer.playing--
}

// Position returns the seconds into the clip.
func (p *Player) Position() float64 {
	if p.state != playing {
		return p.start
	}
	position, length := p.start+p.framesPlayed()/p.mixer.tickRate, p.clip.Seconds()
	if p.settings.Loop && length > 0 {
		return math.Mod(position, length)
	}
	return min(position, length)
}

// framesPlayed is the frames' worth of the clip that have been played since start.
func (p *Player) framesPlayed() float64 {
	return min(float64(float64(p.mixer.frame-p.since)*p.settings.Pitch), math.MaxFloat64)
}

// Seek goes to some seconds into the clip.
func (p *Player) Seek(seconds float64) {
	length := p.clip.Seconds()
	if p.settings.Loop && length > 0 && !math.IsInf(seconds, 0) {
		seconds = math.Mod(seconds, length)
	}
	p.start, p.since = min(max(seconds, 0), length), p.mixer.frame
	if p.state == playing {
		p.disconnect()
		p.connect()
	}
}

// SetVolume sets the volume, from 0 to 1, and ends any fade.
func (p *Player) SetVolume(volume float64) {
	p.settings.Volume, p.fade = geom.Unit(volume), fade{}
	p.update()
}

// Fade changes the volume evenly, over some seconds of playing.
func (p *Player) Fade(volume, seconds float64) {
	frames := int(min(math.Round(seconds*p.mixer.tickRate), math.MaxInt32))
	if p.fade = (fade{to: geom.Unit(volume), left: frames}); frames <= 0 {
		p.SetVolume(volume)
	}
}

// FadeOut fades to silence, and then stops.
func (p *Player) FadeOut(seconds float64) {
	if p.state != playing || math.Round(seconds*p.mixer.tickRate) < 1 {
		p.Stop()
		return
	}
	p.Fade(0, seconds)
	p.fade.thenStop = true
}

// SetPitch sets the speed, which must be finite and above 0.
func (p *Player) SetPitch(pitch float64) {
	p.start, p.since = p.Position(), p.mixer.frame
	p.settings.Pitch = pitch
	p.update()
}

// SetLoop says whether the player starts again at its end.
func (p *Player) SetLoop(loop bool) {
	p.start, p.since = p.Position(), p.mixer.frame
	p.settings.Loop = loop
	p.update()
}

// SetPan places the player, from -1 for left to 1 for right.
func (p *Player) SetPan(pan float64) {
	if !math.IsNaN(pan) {
		p.settings.Pan = min(max(pan, -1), 1)
		p.update()
	}
}

// Append has another clip follow without a gap. Stopping forgets those that have not begun.
func (p *Player) Append(clip *Clip) {
	if p.queue = append(p.queue, clip); p.channel != nil {
		p.channel.Append(clip)
	}
}

// Queued returns the clips that are waiting to follow. The caller must not change the list.
func (p *Player) Queued() []*Clip { return p.queue }

func (p *Player) advance() {
	if f := &p.fade; f.left > 0 {
		p.settings.Volume += (f.to - p.settings.Volume) / float64(f.left)
		if f.left--; f.left == 0 {
			p.settings.Volume = f.to
		}
		if p.update(); f.left == 0 && f.thenStop {
			p.Stop()
			return
		}
	}
	for !p.settings.Loop && p.framesPlayed() >= float64((p.clip.Seconds()-p.start)*p.mixer.tickRate) {
		if len(p.queue) == 0 {
			p.finish()
			return
		}
		p.start -= p.clip.Seconds()
		p.clip, p.queue = p.queue[0], p.queue[1:]
	}
}

func (p *Player) heard() Settings {
	settings := p.settings
	settings.Volume *= p.mixer.volume
	return settings
}

func (p *Player) update() {
	if p.channel != nil {
		p.channel.Set(p.heard())
	}
}

func (p *Player) connect() {
	if p.mixer.Output == nil {
		return
	}
	if output := p.mixer.Output(); output != nil {
		p.channel = output.Start(p.clip, p.start, p.heard())
		for _, clip := range p.queue {
			p.channel.Append(clip)
		}
	}
}

func (p *Player) disconnect() {
	if p.channel != nil {
		p.channel.Stop()
		p.channel = nil
	}
}
