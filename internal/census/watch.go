package census

import (
	"cmp"
	"slices"

	"sandbox/lifetime"
)

// CostOfReference is about how many instructions could run in the time that a search takes over one reference.
const CostOfReference = 10

const (
	// Counting may take one part in shareOfWork of what the run itself does, and freeReferences more.
	shareOfWork, freeReferences = 24, 100_000
	// mostSamples is where a history is thinned out, and recentSamples how far back Gainers looks.
	mostSamples, recentSamples = 48, 10
)

// WatchOptions tie a [Watch] to a run.
type WatchOptions struct {
	// Interval is the frames from one count to the next, and Slice the references to count in a frame.
	Interval, Slice int
	// Work returns what the run has cost so far, in instructions.
	Work func() int64
	// Callbacks counts the calls into scripts so far.
	Callbacks func() int64
	// Busy reports whether a search that matters more is under way.
	Busy func() bool
}

// A Watch counts a heap now and then through a run, for a small share of the run's own work.
type Watch struct {
	heap    *lifetime.Heap
	options WatchOptions
	// overTime has the counts at the ends of frames, and overTravel those between two worlds.
	overTime, overTravel history
	// nearSuspects is what [Watch.NearSuspects] returns.
	nearSuspects []Line
	// recent has the very first count, and then the latest ones.
	recent   []Sample
	counting *counter
	// spent is what all counts have cost, and lastCost what the latest did, in references.
	spent, lastCost int
	// firstCallbacks is Callbacks at the end of the first frame.
	firstCallbacks int64
	nextFrame      int
	// travels counts them, and lastTravel is the frame of the latest.
	travels, lastTravel int
}

// A history keeps counts evenly spread over a run of any length.
type history struct {
	samples []Sample
	// offered counts the samples so far, of which one in 1<<thinned is kept.
	offered, thinned int
}

func (h *history) offer(s Sample) {
	if h.offered++; (h.offered-1)%(1<<h.thinned) != 0 {
		return
	}
	if h.samples = append(h.samples, s); len(h.samples) == mostSamples {
		for i := range mostSamples / 2 {
			h.samples[i] = h.samples[2*i]
		}
		h.samples, h.thinned = slices.Delete(h.samples, mostSamples/2, mostSamples), h.thinned+1
	}
}

// NewWatch returns a Watch that has counted nothing.
func NewWatch(heap *lifetime.Heap, options WatchOptions) *Watch {
	return &Watch{heap: heap, options: options}
}

func (w *Watch) canAfford() bool {
	return int64(w.spent+2*w.lastCost-freeReferences)*CostOfReference*shareOfWork <= w.options.Work()
}

// Frame must be called as each frame ends.
func (w *Watch) Frame(frame int) {
	if frame == 1 {
		w.firstCallbacks = w.options.Callbacks()
	}
	if w.counting != nil && w.counting.search.IsAbandoned() {
		w.spent, w.counting = w.spent+w.counting.work(), nil
	}
	if w.counting == nil {
		if frame < w.nextFrame || w.options.Busy() || w.overTime.samples != nil && !w.canAfford() {
			return
		}
		w.counting, w.nextFrame = newCounter(w.heap, frame, w.recent), frame+w.options.Interval
	}
	if c := w.counting; c.search.Step(w.options.Slice) {
		w.counting = nil
		w.overTime.offer(w.finish(c))
	}
}

// Travel must be called between the end of one main world and the next one's begin_play.
func (w *Watch) Travel(frame int) {
	w.travels, w.lastTravel = w.travels+1, frame
	if len(w.overTravel.samples) < 2 || w.canAfford() {
		w.overTravel.offer(w.finish(newCounter(w.heap, frame, w.recent)))
	}
}

func (w *Watch) finish(c *counter) Sample {
	sample := c.finish()
	w.lastCost = c.work()
	w.spent += w.lastCost
	if w.recent = append(w.recent, sample); len(w.recent) > 1+recentSamples {
		w.recent = slices.Delete(w.recent, 1, 2)
	}
	return sample
}

// A Gainer is a line that has lately gained.
type Gainer struct {
	Line
	Count int
	// PerFrame is its recent gain.
	PerFrame float64
	// Suspect is set if it has gained through the whole run.
	Suspect bool
}

// Gainers returns the lines that have gained steadily over the latest counts, the fastest first.
func (w *Watch) Gainers() (gainers []Gainer) {
	const fewestSamples = 3
	if len(w.recent) <= fewestSamples {
		return nil
	}
	recent := w.recent[1:]
	first, last := recent[0], recent[len(recent)-1]
	for line, now := range last.Tallies {
		if line.Sort == Links || now.Count <= first.Tallies[line].Count || last.Frame == first.Frame {
			continue
		}
		if counts := countsOf(recent, line); risesSteadily(counts) && risesIn(counts) >= 2 {
			rate := float64(now.Count-counts[0]) / float64(last.Frame-first.Frame)
			gainers = append(gainers, Gainer{line, now.Count, rate, roseOverTime(w.overTime.samples, line, false)})
		}
	}
	slices.SortFunc(gainers, func(a, b Gainer) int {
		return cmp.Or(cmp.Compare(b.PerFrame, a.PerFrame), compareLines(a.Line, b.Line))
	})
	return gainers
}

// Counts returns what a line held over the run.
func (w *Watch) Counts(line Line) (frames, counts []int) {
	samples := w.overTime.samples
	for _, s := range samples {
		frames = append(frames, s.Frame)
	}
	return frames, countsOf(samples, line)
}
