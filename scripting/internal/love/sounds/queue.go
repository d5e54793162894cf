package sounds

import (
	"sandbox/internal/audio"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A queue is the part that a queueable source has.
type queue struct {
	buffers int
	// waiting has what was queued while the source was stopped. From then on its player has it.
	waiting []*audio.Clip
}

const usualBuffers, mostBuffers = 8, 64

func (m *module) newQueueableSource(c *vm.Call) int {
	format := format{rate: c.Int(1), bits: c.Int(2), channels: c.Int(3)}
	if format.bits != 8 && format.bits != 16 || format.channels < 1 || format.channels > 2 {
		c.Errorf("%d-channel Sources with %d bits per sample are not supported.", format.channels, format.bits)
	}
	format.check(c)
	s := m.blankSource(format.clipOf(nil), queueSource)
	if s.queue.buffers = min(c.OptInt(4, 0), mostBuffers); s.queue.buffers < 1 {
		s.queue.buffers = usualBuffers
	}
	return c.Return(m.sources.New(s))
}

// queued returns the clips that a queueable source has not finished.
func (s *source) queued() []*audio.Clip {
	if s.kind != queueSource || !s.isActive() || s.player.Clip() == s.clip && len(s.player.Queued()) == 0 {
		return s.queue.waiting
	}
	if s.player.Clip() == s.clip { // it was started with nothing to play
		return s.player.Queued()
	}
	return append([]*audio.Clip{s.player.Clip()}, s.player.Queued()...)
}

// loadQueue hands what is waiting to a new player.
func (s *source) loadQueue() {
	if s.kind != queueSource {
		return
	}
	clips := s.queue.waiting
	if len(clips) == 0 {
		clips = []*audio.Clip{s.clip}
	}
	s.load(clips[0])
	for _, clip := range clips[1:] {
		s.player.Append(clip)
	}
	s.queue.waiting = nil
}

func (s *source) seconds() float64 {
	seconds := s.clip.Seconds()
	for _, clip := range s.queued() {
		seconds += clip.Seconds()
	}
	return seconds
}

func (s *source) freeBuffers() int {
	if s.kind == streamSource && !s.isActive() {
		return usualBuffers
	}
	return s.queue.buffers - len(s.queued())
}

func queueMethods() []core.Method[*source] {
	return []core.Method[*source]{
		getter("getFreeBufferCount", func(_ *vm.Call, s *source) vm.Value { return vm.Number(float64(s.freeBuffers())) }),
		getter("queue", func(c *vm.Call, s *source) vm.Value {
			return vm.Bool(s.enqueue(c, core.Arg[*soundData](c, 2, "SoundData")))
		}),
	}
}

// enqueue takes all of a SoundData, a length of it in bytes, or an offset and a length.
func (s *source) enqueue(c *vm.Call, data *soundData) bool {
	switch {
	case s.kind != queueSource:
		c.Errorf("Only queueable Sources can be queued with sound data.")
	case data.format != formatOf(s.clip):
		c.Errorf("Queued sound data must have same format as sound Source.")
	}
	bytes, offset := data.Bytes(), 0
	length := c.OptInt(3, len(bytes))
	if c.Arg(4) != vm.Nil {
		offset, length = length, c.Int(4)
	}
	switch {
	case offset < 0 || length < 0 || length > len(bytes)-offset:
		c.Errorf("Data region out of bounds.")
	case length%data.frameBytes() != 0:
		c.Errorf("Data length must be a multiple of sample size (%d bytes).", data.frameBytes())
	case s.freeBuffers() == 0:
		return false
	}
	clip := s.module.copyToClip(data.format, bytes[offset:offset+length])
	if s.isActive() {
		s.player.Append(clip)
	} else {
		s.queue.waiting = append(s.queue.waiting, clip)
	}
	return true
}
