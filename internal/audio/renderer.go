package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

const (
	// DeviceRate is the frames in a second of what a [Renderer] gives.
	DeviceRate = 44100
	// mostChannels is as many as anyone can tell apart. Further sounds are not heard.
	mostChannels = 64
)

// A Renderer is an [Output] that adds up its channels, for a sound device to read as 16-bit
// little-endian stereo. The device reads on a goroutine of its own, and decodes streamed clips there.
// The zero Renderer is silent.
type Renderer struct {
	lock     sync.Mutex
	channels []*channel
	paused   bool

	// These belong to the reader.
	mixing []*channel
	sum    []float32
}

type channel struct {
	renderer *Renderer
	// These belong to the renderer's lock.
	settings Settings
	queue    []*Clip
	ended    bool

	// These belong to the reader. A channel has no playhead until it is first read.
	first    *Clip
	position float64
	playhead *playhead
	gains    [2]float32
}

// Start plays a clip from some seconds in. If too many are playing, it takes the place of the oldest
// that does not loop.
func (r *Renderer) Start(clip *Clip, position float64, settings Settings) Channel {
	c := &channel{renderer: r, settings: settings, first: clip, position: position, gains: gainsOf(settings)}
	r.lock.Lock()
	defer r.lock.Unlock()
	if len(r.channels) == mostChannels {
		oldest := slices.IndexFunc(r.channels, func(c *channel) bool { return c.ended })
		if oldest < 0 {
			oldest = slices.IndexFunc(r.channels, func(c *channel) bool { return !c.settings.Loop && !c.first.IsStreamed() })
		}
		if oldest < 0 {
			c.ended = true
			return c
		}
		r.channels[oldest].ended = true
		r.channels = slices.Delete(r.channels, oldest, oldest+1)
	}
	r.channels = append(r.channels, c)
	return c
}

// SetPaused holds every channel where it is, or lets them go on.
func (r *Renderer) SetPaused(paused bool) {
	r.lock.Lock()
	defer r.lock.Unlock()
	r.paused = paused
}

func (c *channel) Set(settings Settings) {
	c.renderer.lock.Lock()
	defer c.renderer.lock.Unlock()
	c.settings = settings
}

func (c *channel) Append(clip *Clip) {
	c.renderer.lock.Lock()
	defer c.renderer.lock.Unlock()
	if !c.ended {
		c.queue = append(c.queue, clip)
	}
}

func (c *channel) Stop() {
	c.renderer.lock.Lock()
	defer c.renderer.lock.Unlock()
	c.ended, c.queue = true, nil
}

// Read fills p with whole frames. It never ends, and gives silence when nothing is playing.
func (r *Renderer) Read(p []byte) (int, error) {
	r.sum = append(r.sum[:0], make([]float32, len(p)/frameBytes*2)...)
	r.lock.Lock()
	if !r.paused {
		r.mixing = append(r.mixing, r.channels...)
	}
	r.lock.Unlock()

	var over []*channel
	for _, c := range r.mixing {
		if !c.addTo(r.sum) {
			over = append(over, c)
		}
	}
	r.mixing = slices.Delete(r.mixing, 0, len(r.mixing))
	r.lock.Lock()
	r.channels = slices.DeleteFunc(r.channels, func(c *channel) bool { return slices.Contains(over, c) })
	r.lock.Unlock()

	for i, sample := range r.sum {
		binary.LittleEndian.PutUint16(p[2*i:], uint16(int16(min(max(sample, math.MinInt16), math.MaxInt16))))
	}
	return 2 * len(r.sum), nil
}

// addTo adds the channel's next frames to a sum, and reports whether it has more.
func (c *channel) addTo(sum []float32) (more bool) {
	c.renderer.lock.Lock()
	settings, ended := c.settings, c.ended
	c.renderer.lock.Unlock()
	if c.playhead == nil {
		if ended {
			return false
		}
		c.playhead = newPlayhead(c.first, c.position, c.takeQueued)
	}
	target := gainsOf(settings)
	if ended {
		target = [2]float32{}
	}
	c.playhead.loop = settings.Loop
	for i := 0; i < len(sum); i += 2 {
		frame, ok := c.playhead.next(settings.Pitch)
		if !ok {
			return false
		}
		for side := range frame {
			// A sudden change of volume would click, so a whole one takes about 5 ms.
			const steepest = 1.0 / 256
			c.gains[side] += min(max(target[side]-c.gains[side], -steepest), steepest)
			sum[i+side] += float32(frame[side] * c.gains[side])
		}
	}
	return !ended
}

func (c *channel) takeQueued() (next *Clip) {
	c.renderer.lock.Lock()
	defer c.renderer.lock.Unlock()
	if len(c.queue) > 0 {
		next, c.queue = c.queue[0], c.queue[1:]
	}
	return next
}

func gainsOf(s Settings) [2]float32 {
	return [2]float32{float32(s.Volume * min(1, 1-s.Pan)), float32(s.Volume * min(1, 1+s.Pan))}
}
