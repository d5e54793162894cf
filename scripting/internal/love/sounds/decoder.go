package sounds

import (
	"slices"

	"sandbox/internal/audio"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A decoder is a Decoder. It decodes all of its file when a script first asks for a part.
type decoder struct {
	core.Thing
	clip *audio.Clip
	// partBytes is the most that one call gives, and next the frame at which that starts.
	partBytes, next int
	decoded         []byte
}

func (d *decoder) ExtraBytes() int { return d.clip.Bytes() + len(d.decoded) }

func (m *module) newDecoder(c *vm.Call) int {
	const usualPart = 16384
	return c.Return(m.decoders.New(&decoder{clip: m.clipArg(c, 1, "Decoder"), partBytes: c.OptInt(2, usualPart)}))
}

func (m *module) defineDecoder() {
	number := func(name string, get func(format) int) core.Method[*decoder] {
		return core.Method[*decoder]{Name: name, Call: func(c *vm.Call, d *decoder) int { return core.ReturnNumbers(c, get(formatOf(d.clip))) }}
	}
	channels := func(f format) int { return f.channels }
	m.decoders = core.NewType[*decoder](m.Game, "Decoder").Methods([]core.Method[*decoder]{
		number("getChannelCount", channels), number("getChannels", channels),
		number("getBitDepth", func(f format) int { return f.bits }), number("getSampleRate", func(f format) int { return f.rate }),
		{Name: "getDuration", Call: func(c *vm.Call, d *decoder) int { return core.ReturnNumbers(c, d.clip.Seconds()) }},
		{Name: "clone", Call: func(c *vm.Call, d *decoder) int {
			return c.Return(m.decoders.New(&decoder{clip: d.clip, partBytes: d.partBytes}))
		}},
		{Name: "seek", Call: func(c *vm.Call, d *decoder) int {
			d.next = int(min(offsetArg(c, 2)*float64(d.clip.SampleRate), float64(d.clip.Frames)))
			return 0
		}},
		{Name: "decode", Call: func(c *vm.Call, d *decoder) int {
			f := formatOf(d.clip)
			frames := min(max(d.partBytes/f.frameBytes(), 1), d.clip.Frames-d.next)
			if frames == 0 {
				return c.Return(vm.Nil)
			}
			if d.decoded == nil {
				d.decoded = m.decode(d.clip)
			}
			m.M.Spend(frames / 16)
			part := d.decoded[d.next*f.frameBytes():][:frames*f.frameBytes()]
			d.next += frames
			return c.Return(m.soundDataOf(f, slices.Clone(part)))
		}},
	})
}
