package sounds

import (
	"sandbox/actors"
	"sandbox/internal/audio"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// A playing is a sound from its start to its end. Its owner holds it, and it holds its asset.
type playing struct {
	lifetime.Header
	// asset is nil once the sound has ended.
	asset        *world.Asset
	site         *lifetime.Site
	player       *audio.Player
	registration *actors.Registration
}

// playingBytes is about what a playing takes, with its player and its registration.
const playingBytes = 640

func (p *playing) hasEnded() bool { return p.asset == nil }

func (p *playing) Node() lifetime.Node                     { return p }
func (*playing) Call(*actors.Registration, []actors.Value) {}

// RegistrationEnded silences the sound, whether it has stopped by itself or its owner has ended. A token that a
// script still has must not keep the samples.
func (p *playing) RegistrationEnded() {
	p.asset = nil
	p.player.Close()
}

func (p *playing) Trace(t *lifetime.Tracer) {
	if p.asset != nil {
		t.Hold(p.asset, 0)
	}
}

func (p *playing) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaAsset, Name: "playing", Site: p.site}
}

func (p *playing) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Class: "sound", Name: "sound", Site: p.site, Bytes: playingBytes}
}

// A token controls a playing, and holds nothing. Once the sound has ended its methods do nothing.
type token struct{ playing *playing }

func (token) TypeName() string { return "playing sound" }

func (b *api) newToken(p *playing) vm.Value {
	return object.NewUserdata(b.Runtime, token{p}, b.tokenType)
}

func (b *api) tokenType() *vm.Table {
	command := func(name string, do func(*vm.Call, *audio.Player)) object.UserMethod[token] {
		return object.UserMethod[token]{Name: name, Call: func(c *vm.Call, t token) int {
			if b.M.Spend(object.CallCost); !t.playing.hasEnded() {
				do(c, t.playing.player)
			}
			return 0
		}}
	}
	question := func(name string, ask func(*audio.Player) vm.Value) object.UserMethod[token] {
		return object.UserMethod[token]{Name: name, Call: func(c *vm.Call, t token) int { return c.Return(ask(t.playing.player)) }}
	}
	metatable := object.DefineType(b.Runtime, "playing sound", "it has methods, such as :stop() and :set_volume(0.5)", []object.UserMethod[token]{
		command("stop", func(c *vm.Call, p *audio.Player) { p.FadeOut(optSecondsArg(c, 2)) }),
		command("pause", func(_ *vm.Call, p *audio.Player) { p.Pause() }),
		command("resume", func(_ *vm.Call, p *audio.Player) { p.Play() }),
		command("seek", func(c *vm.Call, p *audio.Player) { p.Seek(object.SecondsArg(c, 2)) }),
		command("set_volume", func(c *vm.Call, p *audio.Player) {
			if volume, seconds := c.Number(2), optSecondsArg(c, 3); !p.IsFadingOut() {
				p.Fade(volume, seconds)
			}
		}),
		command("set_pitch", func(c *vm.Call, p *audio.Player) { p.SetPitch(PitchArg(c, 2)) }),
		command("set_pan", func(c *vm.Call, p *audio.Player) { p.SetPan(c.Number(2)) }),
		command("set_loop", func(c *vm.Call, p *audio.Player) { p.SetLoop(vm.Truthy(c.Arg(2))) }),
		question("is_playing", func(p *audio.Player) vm.Value { return vm.Bool(p.IsPlaying()) }),
		question("is_paused", func(p *audio.Player) vm.Value { return vm.Bool(p.IsPaused()) }),
		question("position", func(p *audio.Player) vm.Value { return vm.Number(p.Position()) }),
		question("volume", func(p *audio.Player) vm.Value { return vm.Number(p.Settings().Volume) }),
		question("pitch", func(p *audio.Player) vm.Value { return vm.Number(p.Settings().Pitch) }),
	})
	b.AddFunctions(metatable, []object.Function{{Name: "__eq", Call: func(c *vm.Call) int {
		left, _ := object.PayloadOf[token](c.Arg(1))
		right, _ := object.PayloadOf[token](c.Arg(2))
		return c.Return(vm.Bool(left == right))
	}}})
	return metatable
}
