package audio

// A playhead reads clips at the device's rate and at any pitch, by drawing a line between each two
// of their frames.
type playhead struct {
	loop bool
	// following returns the clip that comes after this one, or nil.
	following func() *Clip

	clip    *Clip
	decoder decoder
	// unread is what is left of buffer.
	buffer, unread []int16
	// The next frame lies between before and after, by the share phase.
	before, after [2]float32
	phase         float64
	// pastEnd counts the frames that were asked for when there were no more.
	pastEnd int
}

// fastest bounds the frames that are decoded for one that is heard.
const fastest = 64

func newPlayhead(clip *Clip, seconds float64, following func() *Clip) *playhead {
	const bufferSamples = 4096
	p := &playhead{following: following, buffer: make([]int16, bufferSamples), phase: 2}
	if p.open(clip, int(seconds*float64(clip.SampleRate))) != nil {
		p.decoder = &sampleReader{}
	}
	return p
}

func (p *playhead) next(pitch float64) (frame [2]float32, ok bool) {
	for ; p.phase >= 1; p.phase-- {
		p.before, p.after = p.after, [2]float32{}
		if len(p.unread) == 0 && (p.pastEnd > 0 || !p.refill()) {
			p.pastEnd++
			continue
		}
		p.after, p.unread = [2]float32{float32(p.unread[0]), float32(p.unread[1])}, p.unread[2:]
	}
	for side := range frame {
		frame[side] = p.before[side] + float32((p.after[side]-p.before[side])*float32(p.phase))
	}
	p.phase += min(pitch*float64(p.clip.SampleRate)/DeviceRate, fastest)
	return frame, p.pastEnd < 2
}

// refill decodes some more, and reports whether there was any. A fault in a file ends its clip.
func (p *playhead) refill() bool {
	for restarted := false; p.decode() != nil && len(p.unread) == 0; {
		next := p.clip
		if !p.loop {
			next = p.following()
		} else if restarted {
			return false // a loop with nothing in it
		}
		if restarted = true; next == nil || p.open(next, 0) != nil {
			return false
		}
	}
	return true
}

// decode returns an error unless it has filled some of the buffer.
func (p *playhead) decode() (err error) {
	defer recoverAs(&err)
	for len(p.unread) == 0 && err == nil {
		var n int
		n, err = p.decoder.read(p.buffer)
		p.unread = p.buffer[:n]
	}
	return err
}

func (p *playhead) open(clip *Clip, frame int) (err error) {
	defer recoverAs(&err)
	// Seeking is not exact in every format, so a loop starts again with a new decoder.
	p.clip = clip
	if p.decoder, err = clip.decoder(); err == nil && frame > 0 {
		err = p.decoder.seek(frame)
	}
	return err
}
