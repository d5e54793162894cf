package sounds

import (
	"math"
	"slices"

	"sandbox/internal/audio"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A source is a Source. A static one is decoded as it plays too, which scripts cannot tell.
type source struct {
	core.Thing
	module *module
	kind   sourceKind
	// clip is the sound. A queue's is empty, and only says the format.
	clip   *audio.Clip
	player *audio.Player
	// original is the source whose sound a clone shares, and holds.
	original *source
	gain
	space space
	queue queue
}

// gain is a source's volume, and the bounds within which it is kept.
type gain struct{ volume, least, most float64 }

type sourceKind int

const (
	staticSource sourceKind = iota
	streamSource
	queueSource
)

func sourceKinds() core.Enum {
	return core.Enum{What: "source type", Names: []string{"static", "stream", "queue"}}
}

func (s *source) ExtraBytes() (bytes int) {
	for _, clip := range s.queued() {
		bytes += clip.Bytes()
	}
	if s.original == nil {
		bytes += s.clip.Bytes()
	}
	return bytes
}

func (m *module) blankSource(clip *audio.Clip, kind sourceKind) *source {
	s := &source{module: m, kind: kind, clip: clip, gain: gain{volume: 1, most: 1}, space: newSpace()}
	s.load(clip)
	return s
}

func (m *module) sourceOf(clip *audio.Clip, kind sourceKind) vm.Value {
	return m.sources.New(m.blankSource(clip, kind))
}

// load gives the source a new player, with the pitch of the one before.
func (s *source) load(clip *audio.Clip) {
	player := s.module.mixer.NewPlayer(clip)
	if s.player != nil {
		player.SetPitch(s.player.Settings().Pitch)
	}
	s.player, player.OnStop = player, s.letGo
}

func (s *source) isActive() bool { return s.player.IsPlaying() || s.player.IsPaused() }

// play reports false if too many sources are active.
func (s *source) play() bool {
	if m := s.module; !s.isActive() {
		if len(m.active) == mostActive {
			return false
		}
		m.Held.Add(activeSet, s)
		m.active = append(m.active, s)
		s.loadQueue()
	}
	s.update()
	s.player.Play()
	return true
}

func (s *source) stop() {
	s.queue.waiting = nil
	s.player.Stop()
}

// letGo ends LÖVE's hold on a source that has stopped.
func (s *source) letGo() {
	m := s.module
	m.active = slices.DeleteFunc(m.active, func(other *source) bool { return other == s })
	m.Held.Remove(activeSet, s)
	if s.kind == queueSource {
		s.player.Close()
	}
}

// update works out what is heard from the volume and the place.
func (s *source) update() {
	loudness, pan := 1.0, 0.0
	if s.clip.Channels == 1 {
		loudness, pan = s.module.listener.hear(&s.space)
	}
	s.player.SetVolume(min(max(s.volume*loudness, s.least), s.most))
	s.player.SetPan(pan)
}

func (s *source) clone() vm.Value {
	m := s.module
	twin := m.blankSource(s.clip, s.kind)
	twin.gain, twin.space, twin.queue.buffers, twin.original = s.gain, s.space, s.queue.buffers, s
	if s.original != nil {
		twin.original = s.original
	}
	twin.player.SetPitch(s.player.Settings().Pitch)
	twin.player.SetLoop(s.player.Settings().Loop)
	v := m.sources.New(twin)
	twin.Keep("sound", twin.original)
	twin.copyEffects(s)
	return v
}

// unitArg returns how many of the unit in an argument a second has.
func (s *source) unitArg(c *vm.Call, i int) float64 {
	if (core.Enum{What: "time unit", Names: []string{"seconds", "samples"}}).OptArg(c, i, 0) == 1 {
		return float64(s.clip.SampleRate)
	}
	return 1
}

func inUnit(seconds, unit float64) vm.Value {
	if unit == 1 {
		return vm.Number(seconds)
	}
	return vm.Number(math.Round(seconds * unit))
}

// getter and command make the methods that return one value, and those that return none.
func getter(name string, get func(*vm.Call, *source) vm.Value) core.Method[*source] {
	return core.Method[*source]{Name: name, Call: func(c *vm.Call, s *source) int { return c.Return(get(c, s)) }}
}

func command(name string, do func(*vm.Call, *source)) core.Method[*source] {
	return core.Method[*source]{Name: name, Call: func(c *vm.Call, s *source) int {
		do(c, s)
		return 0
	}}
}

func (m *module) defineSource() {
	channels := func(_ *vm.Call, s *source) vm.Value { return vm.Number(float64(min(s.clip.Channels, 2))) }
	m.sources = core.NewType[*source](m.Game, "Source").
		Methods(volumeMethods()).Methods(spaceMethods()).Methods(m.effectMethods()).Methods(queueMethods()).
		Methods([]core.Method[*source]{
			getter("clone", func(_ *vm.Call, s *source) vm.Value { return s.clone() }),
			getter("play", func(_ *vm.Call, s *source) vm.Value { return vm.Bool(s.play()) }),
			command("pause", func(_ *vm.Call, s *source) { s.player.Pause() }),
			command("stop", func(_ *vm.Call, s *source) { s.stop() }),
			getter("isPlaying", func(_ *vm.Call, s *source) vm.Value { return vm.Bool(s.player.IsPlaying()) }),
			getter("getType", func(_ *vm.Call, s *source) vm.Value { return vm.String(sourceKinds().Names[s.kind]) }),
			getter("getChannelCount", channels), getter("getChannels", channels),
			getter("getDuration", func(c *vm.Call, s *source) vm.Value { return inUnit(s.seconds(), s.unitArg(c, 2)) }),
			getter("tell", func(c *vm.Call, s *source) vm.Value { return inUnit(s.player.Position(), s.unitArg(c, 2)) }),
			command("seek", func(c *vm.Call, s *source) { s.player.Seek(offsetArg(c, 2) / s.unitArg(c, 3)) }),
			getter("isLooping", func(_ *vm.Call, s *source) vm.Value { return vm.Bool(s.player.Settings().Loop) }),
			command("setLooping", func(c *vm.Call, s *source) {
				if s.kind == queueSource {
					c.Errorf("Queueable Sources can not be looped.")
				}
				s.player.SetLoop(core.BoolArg(c, 2))
			}),
			getter("getPitch", func(_ *vm.Call, s *source) vm.Value { return vm.Number(s.player.Settings().Pitch) }),
			command("setPitch", func(c *vm.Call, s *source) {
				switch pitch := c.Number(2); {
				case math.IsNaN(pitch):
					c.Errorf("Pitch cannot be NaN.")
				case pitch <= 0 || pitch > math.MaxFloat32:
					c.Errorf("Pitch has to be non-zero, positive, finite number.")
				default:
					s.player.SetPitch(pitch)
				}
			}),
		})
}

func volumeMethods() []core.Method[*source] {
	return []core.Method[*source]{
		getter("getVolume", func(_ *vm.Call, s *source) vm.Value { return vm.Number(s.volume) }),
		command("setVolume", func(c *vm.Call, s *source) {
			s.volume = c.Number(2)
			s.update()
		}),
		{Name: "getVolumeLimits", Call: func(c *vm.Call, s *source) int { return core.ReturnNumbers(c, s.least, s.most) }},
		command("setVolumeLimits", func(c *vm.Call, s *source) {
			least, most := c.Number(2), c.Number(3)
			if min(least, most) < 0 || max(least, most) > 1 {
				c.Errorf("Invalid volume limits: [%g:%g]. Must be in [0:1]", least, most)
			}
			s.least, s.most = least, most
			s.update()
		}),
	}
}

func offsetArg(c *vm.Call, i int) float64 {
	offset := c.Number(i)
	if !(offset >= 0) {
		c.ArgError(i, "can't seek to a negative position")
	}
	return offset
}
