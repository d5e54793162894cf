package audio

import (
	"slices"

	"sandbox/internal/geom"
)

// A Mixer keeps track of what a game is playing. It runs on game time, and never asks its output
// anything, so scripts see the same on every run.
type Mixer struct {
	// Output, if set, returns where a player that starts now is heard, or nil for nowhere.
	Output func() Output
	// OnChange, if set, is told of each player that starts or stops being heard.
	OnChange func(Change)

	tickRate float64
	frame    int
	volume   float64
	// players has those that are playing, in the order started. One that has stopped stays until
	// there are enough to drop in bulk.
	players []*Player
	playing int
}

// A Change is a player's starting or stopping. A pause is a stop.
type Change struct {
	Clip    string
	Started bool
	// Position is the seconds into the clip.
	Position float64
}

// An Output makes players heard.
type Output interface {
	// Start plays a clip from some seconds in.
	Start(clip *Clip, position float64, settings Settings) Channel
}

// A Channel is one playing of a clip. Its methods may be called after it has finished.
type Channel interface {
	Set(Settings)
	// Append has another clip follow without a gap.
	Append(*Clip)
	Stop()
}

// Settings are how a clip is played.
type Settings struct {
	// Volume is from 0 to 1, Pan from -1 for left to 1 for right, and a Pitch of 2 is twice as fast.
	Volume, Pan, Pitch float64
	Loop               bool
}

// NewMixer returns a silent mixer, for a game with that many frames in a second.
func NewMixer(tickRate int) *Mixer { return &Mixer{tickRate: float64(tickRate), volume: 1} }

// Volume returns the master volume.
func (m *Mixer) Volume() float64 { return m.volume }

// SetVolume sets the master volume, from 0 to 1, by which that of every player is multiplied.
func (m *Mixer) SetVolume(volume float64) {
	m.volume = geom.Unit(volume)
	for _, p := range m.players {
		p.update()
	}
}

// Playing returns the number of players that are playing.
func (m *Mixer) Playing() int { return m.playing }

// Advance moves every player on by one frame.
func (m *Mixer) Advance() {
	m.frame++
	for _, p := range m.players {
		if p.state == playing {
			p.advance()
		}
	}
	m.dropSilent()
}

// StopAll stops every player that is playing.
func (m *Mixer) StopAll() {
	for _, p := range m.players {
		p.Stop()
	}
	m.dropSilent()
}

func (m *Mixer) add(p *Player) {
	const few = 16
	if len(m.players) > 2*m.playing+few {
		m.dropSilent()
	}
	if m.playing++; !p.listed {
		m.players, p.listed = append(m.players, p), true
	}
}

func (m *Mixer) dropSilent() {
	if m.playing < len(m.players) {
		m.players = slices.DeleteFunc(m.players, func(p *Player) bool {
			p.listed = p.state == playing
			return !p.listed
		})
	}
}

func (m *Mixer) announce(p *Player, started bool) {
	if m.OnChange != nil {
		m.OnChange(Change{p.clip.Name, started, p.Position()})
	}
}
