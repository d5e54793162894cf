package sounds

import (
	"context"
	"encoding/binary"
	"math"
	"slices"

	"sandbox/internal/audio"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A format is how LÖVE lays samples out: 8 bits unsigned or 16 signed, the channels in turn.
type format struct{ rate, bits, channels int }

func formatOf(clip *audio.Clip) format {
	return format{clip.SampleRate, clip.BitDepth, min(clip.Channels, 2)}
}

func (f format) frameBytes() int { return f.bits / 8 * f.channels }

func (f format) check(c *vm.Call) {
	const mostChannels, highestRate = 64, 768_000
	switch {
	case f.rate <= 0 || f.rate > highestRate:
		c.Errorf("Invalid sample rate: %d", f.rate)
	case f.bits != 8 && f.bits != 16:
		c.Errorf("Invalid bit depth: %d", f.bits)
	case f.channels <= 0 || f.channels > mostChannels:
		c.Errorf("Invalid channel count: %d", f.channels)
	}
}

// sample returns one of the samples in some bytes, as 16 bits.
func (f format) sample(bytes []byte, i int) int16 {
	if f.bits == 8 {
		return (int16(bytes[i]) - 128) << 8
	}
	return int16(binary.LittleEndian.Uint16(bytes[2*i:]))
}

func (f format) clipOf(bytes []byte) *audio.Clip {
	samples := make([]int16, 2*(len(bytes)/f.frameBytes()))
	for i := range samples {
		samples[i] = f.sample(bytes, i/2*f.channels+min(i%2, f.channels-1))
	}
	clip := audio.ClipOf(&audio.Recording{SampleRate: f.rate, Samples: samples})
	clip.Name, clip.Channels, clip.BitDepth = "SoundData", f.channels, f.bits
	return clip
}

func (m *module) copyToClip(f format, bytes []byte) *audio.Clip {
	frames := len(bytes) / f.frameBytes()
	m.M.Spend(frames / 8)
	m.M.Charge(4 * frames)
	return f.clipOf(bytes)
}

// decode returns a clip's samples in its own format. One that a fault cuts short ends in silence.
func (m *module) decode(clip *audio.Clip) []byte {
	f := formatOf(clip)
	m.M.Spend(clip.Frames / 4)
	recording, err := clip.Recording(context.Background(), m.Options.Limits.AssetSize)
	if err != nil {
		m.M.Errorf("Could not decode %s: %v", clip.Name, err)
	}
	m.M.Charge(clip.Frames * f.frameBytes())
	bytes := make([]byte, 0, clip.Frames*f.frameBytes())
	for i, sample := range recording.Samples {
		switch {
		case i%2 >= f.channels:
		case f.bits == 8:
			bytes = append(bytes, byte(sample>>8+128))
		default:
			bytes = binary.LittleEndian.AppendUint16(bytes, uint16(sample))
		}
	}
	return bytes[:cap(bytes)]
}

// A soundData is a SoundData. Most are only made into sources, so one that comes from a file keeps
// that, and is decoded when a script first wants its samples.
type soundData struct {
	core.Thing
	format
	module *module
	frames int
	// clip is nil once there are bytes.
	clip  *audio.Clip
	bytes []byte
}

func (d *soundData) Bytes() []byte {
	if d.clip != nil {
		d.bytes, d.clip = d.module.decode(d.clip), nil
	}
	return d.bytes
}

func (d *soundData) ExtraBytes() int {
	if d.clip != nil {
		return d.clip.Bytes()
	}
	return len(d.bytes)
}

func (d *soundData) asClip() *audio.Clip {
	if d.clip != nil {
		return d.clip
	}
	return d.module.copyToClip(d.format, d.bytes)
}

func (m *module) soundDataOf(f format, bytes []byte) vm.Value {
	return m.soundDatas.New(&soundData{module: m, format: f, frames: len(bytes) / f.frameBytes(), bytes: bytes})
}

func (m *module) newSoundData(c *vm.Call) int {
	if _, isCount := vm.AsNumber(c.Arg(1)); isCount {
		frames, f := c.Int(1), format{rate: c.OptInt(2, 44100), bits: c.OptInt(3, 16), channels: c.OptInt(4, 2)}
		if frames <= 0 {
			c.Errorf("Invalid sample count: %d", frames)
		}
		if f.check(c); int64(frames) > m.Options.Limits.AssetSize/int64(f.frameBytes()) {
			c.Errorf("Data is too big! (limits.asset_size = %d)", m.Options.Limits.AssetSize)
		}
		m.M.Spend(frames / 64)
		m.M.Charge(frames * f.frameBytes())
		bytes := make([]byte, frames*f.frameBytes())
		for i := 0; f.bits == 8 && i < len(bytes); i++ {
			bytes[i] = 128
		}
		return c.Return(m.soundDataOf(f, bytes))
	}
	var clip *audio.Clip
	if d, ok := core.As[*decoder](c.Arg(1)); ok {
		clip = d.clip
	} else {
		clip = m.clipArg(c, 1, "SoundData")
	}
	return c.Return(m.soundDatas.New(&soundData{module: m, format: formatOf(clip), frames: clip.Frames, clip: clip}))
}

// indexArg returns the sample that argument 2 names, with the channel in argument 3 if there are so
// many arguments.
func (d *soundData) indexArg(c *vm.Call, withChannel int, verb string) int {
	i := math.Floor(c.Number(2))
	if c.Arg(withChannel) != vm.Nil {
		channel := c.Int(3)
		if channel < 1 || channel > d.channels {
			c.Errorf("Attempt to %s sample from out-of-range channel!", verb)
		}
		i = float64(i*float64(d.channels)) + float64(channel-1)
	}
	if !(i >= 0 && i < float64(d.frames*d.channels)) {
		c.Errorf("Attempt to %s out-of-range sample!", verb)
	}
	return int(i)
}

func (d *soundData) getSample(c *vm.Call) int {
	sample := d.sample(d.Bytes(), d.indexArg(c, 3, "get"))
	if d.bits == 8 {
		return core.ReturnNumbers(c, float64(sample>>8)/math.MaxInt8)
	}
	return core.ReturnNumbers(c, float64(sample)/math.MaxInt16)
}

func (d *soundData) setSample(c *vm.Call) int {
	i, last := d.indexArg(c, 4, "set"), 3
	if c.Arg(4) != vm.Nil {
		last = 4
	}
	sample := min(max(c.Number(last), -1), 1)
	if math.IsNaN(sample) {
		sample = 0
	}
	if d.bits == 8 {
		d.Bytes()[i] = byte(float64(sample*math.MaxInt8) + 128)
	} else {
		binary.LittleEndian.PutUint16(d.Bytes()[2*i:], uint16(int16(sample*math.MaxInt16)))
	}
	return 0
}

func (m *module) openSound() {
	number := func(name string, get func(*soundData) float64) core.Method[*soundData] {
		return core.Method[*soundData]{Name: name, Call: func(c *vm.Call, d *soundData) int { return core.ReturnNumbers(c, get(d)) }}
	}
	channels := func(d *soundData) float64 { return float64(d.channels) }
	m.soundDatas = core.AddDataMethods(core.NewType[*soundData](m.Game, "SoundData", "Data")).Methods([]core.Method[*soundData]{
		number("getChannelCount", channels), number("getChannels", channels),
		number("getBitDepth", func(d *soundData) float64 { return float64(d.bits) }),
		number("getSampleRate", func(d *soundData) float64 { return float64(d.rate) }),
		number("getSampleCount", func(d *soundData) float64 { return float64(d.frames) }),
		number("getDuration", func(d *soundData) float64 { return float64(d.frames) / float64(d.rate) }),
		{Name: "getSample", Call: func(c *vm.Call, d *soundData) int { return d.getSample(c) }},
		{Name: "setSample", Call: func(c *vm.Call, d *soundData) int { return d.setSample(c) }},
		{Name: "clone", Call: func(c *vm.Call, d *soundData) int {
			m.M.Spend(len(d.Bytes()) / 64)
			return c.Return(m.soundDataOf(d.format, slices.Clone(d.Bytes())))
		}},
	})
	m.defineDecoder()
	m.Module("sound").Add([]core.Function{{Name: "newSoundData", Call: m.newSoundData}, {Name: "newDecoder", Call: m.newDecoder}})
}
