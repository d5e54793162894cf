// Package sounds binds the module sandbox.audio: sounds that any object owns, and the music.
package sounds

import (
	"sandbox/actors"
	"sandbox/internal/audio"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

type api struct {
	*object.Runtime
	// music is the latest, which may have ended.
	music *playing
}

// Module makes sandbox.audio.
func Module(rt *object.Runtime) vm.Value {
	b, mixer := object.Shared[api](rt), rt.Game.Stage.Audio
	b.Runtime = rt
	return rt.NewFunctions([]object.Function{
		{Name: "play", Call: b.luaPlay},
		{Name: "play_music", Call: b.luaPlayMusic},
		{Name: "stop_music", Call: func(c *vm.Call) int {
			if fade := optSecondsArg(c, 1); b.music != nil {
				b.music.player.FadeOut(fade)
			}
			return 0
		}},
		{Name: "music", Call: func(c *vm.Call) int {
			if !b.hasMusic() {
				return c.Return(vm.Nil)
			}
			return c.Return(b.newToken(b.music))
		}},
		{Name: "set_volume", Call: func(c *vm.Call) int {
			rt.M.Spend(mixer.Playing())
			mixer.SetVolume(c.Number(1))
			return 0
		}},
		{Name: "volume", Call: func(c *vm.Call) int { return c.Return(vm.Number(mixer.Volume())) }},
	}).Value()
}

func (b *api) luaPlay(c *vm.Call) int {
	if object.AssetOf(c.Arg(1)) != nil || object.InstanceOf(c.Arg(1)) == nil {
		c.ArgError(1, "the sound's owner expected, got "+object.Describe(c.Arg(1))+"; write audio.play(self, sound), or audio.play(game, sound)")
	}
	owner := object.ObjectArg(c, 1)
	if !owner.Object.IsLive() {
		b.FailDead(owner, "call", "audio.play")
	}
	p := b.start(owner.Object, "audio.play", c.Arg(2), clipArg(c, 2), optionsArg(c, 3, options{volume: 1, pitch: 1}))
	if b.Recorder != nil {
		b.Recorder.Started(p.registration.Cancel) // so that a reload does not play a loop twice over
	}
	return c.Return(b.newToken(p))
}

func (b *api) hasMusic() bool {
	return b.music != nil && !b.music.hasEnded() && !b.music.player.IsFadingOut()
}

// luaPlayMusic leaves a piece alone that is playing already, so that each level can name its music.
func (b *api) luaPlayMusic(c *vm.Call) int {
	clip, options := clipArg(c, 1), optionsArg(c, 2, options{volume: 1, pitch: 1, loop: true})
	if b.hasMusic() && b.music.asset == object.AssetOf(c.Arg(1)) {
		b.music.player.Play()
		return c.Return(b.newToken(b.music))
	}
	if b.hasMusic() {
		b.music.player.FadeOut(options.fade)
	}
	b.music = b.start(&b.Game.Object, "audio.play_music", c.Arg(1), clip, options)
	return c.Return(b.newToken(b.music))
}

func (b *api) start(owner *actors.Object, call string, asset vm.Value, clip *audio.Clip, o options) *playing {
	b.M.Spend(10 * object.CallCost)
	b.M.Charge(playingBytes)
	player := b.Game.Stage.Audio.NewPlayer(clip)
	p := &playing{asset: object.AssetOf(asset), site: b.M.Here(), player: player}
	p.registration = owner.OwnSound(call, p)
	player.OnStop = p.registration.Cancel
	player.SetLoop(o.loop)
	player.SetPitch(o.pitch)
	player.SetPan(o.pan)
	player.Seek(o.from)
	player.SetVolume(0)
	player.Fade(o.volume, o.fade)
	player.Play()
	return p
}
