// Package sounds binds love.audio and love.sound to the engine's mixer.
package sounds

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"sandbox/internal/audio"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A module is the state of love.audio and love.sound.
type module struct {
	*core.Game
	mixer      *audio.Mixer
	sources    *core.Type[*source]
	soundDatas *core.Type[*soundData]
	decoders   *core.Type[*decoder]
	// active has the sources that are playing or paused, in the order started. LÖVE holds those.
	active   []*source
	volume   float64
	listener listener
}

const (
	// mostActive is how many sources LÖVE can have playing or paused.
	mostActive = 64
	// activeSet is what reports call LÖVE's hold on those.
	activeSet = "playing sources"
)

// Open adds the modules.
func Open(g *core.Game) {
	m := &module{Game: g, mixer: g.Game.Stage.Audio, volume: 1, listener: newListener()}
	m.mixer.SetVolume(1)
	m.defineSource()
	m.openSound()
	g.Hooks.Stopped = append(g.Hooks.Stopped, m.stopAll)
	g.Module("audio").Add(m.listenerFunctions()).Add(m.effectFunctions()).Add(m.playingFunctions()).
		Answer("setMixWithSystem", vm.True).
		Add([]core.Function{
			{Name: "newSource", Call: m.newSource}, {Name: "newQueueableSource", Call: m.newQueueableSource},
			{Name: "getVolume", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, m.volume) }},
			{Name: "setVolume", Call: func(c *vm.Call) int {
				m.volume = c.Number(1)
				m.mixer.SetVolume(m.volume)
				return 0
			}},
			// A microphone would make a run that cannot be repeated.
			{Name: "getRecordingDevices", Call: func(c *vm.Call) int { return c.Return(g.NewList()) }},
		})
}

func (m *module) playingFunctions() []core.Function {
	count := func(c *vm.Call) int { return core.ReturnNumbers(c, len(m.active)) }
	return []core.Function{
		{Name: "getActiveSourceCount", Call: count}, {Name: "getSourceCount", Call: count},
		{Name: "play", Call: func(c *vm.Call) int {
			all := true
			for _, s := range sourcesArg(c) {
				all = s.play() && all
			}
			return c.Return(vm.Bool(all))
		}},
		{Name: "stop", Call: func(c *vm.Call) int {
			if c.Count() == 0 {
				m.stopAll()
				return 0
			}
			for _, s := range sourcesArg(c) {
				s.stop()
			}
			return 0
		}},
		{Name: "pause", Call: func(c *vm.Call) int {
			if c.Count() == 0 {
				return c.Return(m.pauseAll())
			}
			for _, s := range sourcesArg(c) {
				s.player.Pause()
			}
			return 0
		}},
	}
}

func (m *module) stopAll() {
	for _, s := range slices.Clone(m.active) {
		s.stop()
	}
}

// pauseAll returns the list of the sources that were playing.
func (m *module) pauseAll() vm.Value {
	var paused []vm.Value
	for _, s := range m.active {
		if s.player.IsPlaying() {
			s.player.Pause()
			paused = append(paused, s.Value())
		}
	}
	return m.NewList(paused...)
}

// sourcesArg returns the arguments, or the entries of the first if it is a list.
func sourcesArg(c *vm.Call) (sources []*source) {
	list, isList := vm.AsTable(c.Arg(1))
	if !isList {
		for i := 1; i <= max(c.Count(), 1); i++ {
			sources = append(sources, core.Arg[*source](c, i, "Source"))
		}
		return sources
	}
	c.Machine().Spend(list.Len())
	for i := range list.Len() {
		s, ok := core.As[*source](list.GetInt(i + 1))
		if !ok {
			c.ArgError(1, "Source expected, got "+vm.TypeName(list.GetInt(i+1)))
		}
		sources = append(sources, s)
	}
	return sources
}

func (m *module) newSource(c *vm.Call) int {
	if data, ok := core.As[*soundData](c.Arg(1)); ok {
		return c.Return(m.sourceOf(data.asClip(), staticSource))
	}
	if d, ok := core.As[*decoder](c.Arg(1)); ok {
		return c.Return(m.sourceOf(d.clip, streamSource)) // whatever type is asked for, as in LÖVE
	}
	kind := sourceKind(sourceKinds().Arg(c, 2))
	if kind == queueSource {
		c.Errorf("Cannot create queueable sources using newSource. Use newQueueableSource instead.")
	}
	return c.Return(m.sourceOf(m.clipArg(c, 1, "Source"), kind))
}

// clipArg opens the file in an argument, from which the caller makes an object of some type.
func (m *module) clipArg(c *vm.Call, i int, making string) *audio.Clip {
	const costOfOpening = 20_000
	name, file := m.FileArg(c, i)
	m.M.Spend(costOfOpening)
	clip, err := m.openClip(name, file)
	if err != nil {
		c.Errorf("Could not decode %s: %v", name, err)
	}
	m.NoteMade(making, name)
	return clip
}

func (m *module) openClip(name string, file []byte) (*audio.Clip, error) {
	if bytes.HasPrefix(file, []byte("fLaC")) || strings.EqualFold(path.Ext(name), ".flac") {
		return audio.OpenFLAC(name, file)
	}
	return audio.Open(name, file, m.Options.Limits.AssetSize)
}
