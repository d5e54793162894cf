package census

import (
	"maps"
	"math"
	"slices"

	"sandbox/lifetime"
)

// A Series is counts of a heap at even steps: of time, of round trips, or of calls.
type Series struct {
	Samples []Sample
	// Work is what the counts have cost, in instructions. Size is the references that the latest met.
	Work int64
	Size int

	heap   *lifetime.Heap
	search *lifetime.Search
	also   lifetime.Node
}

// NewSeries takes the count with which later ones are compared. If also is not nil, it counts as a root.
func NewSeries(heap *lifetime.Heap, frame int, also lifetime.Node) *Series {
	s := &Series{heap: heap, also: also}
	s.Count(frame)
	return s
}

// Count adds a sample.
func (s *Series) Count(frame int) {
	c := newCounter(s.heap, frame, s.Samples)
	if s.also != nil {
		c.search.AddRoot(s.also)
	}
	s.Samples, s.search = append(s.Samples, c.finish()), c.search
	s.Size = c.work()
	s.Work += int64(s.Size) * CostOfReference
}

// Latest returns the last sample.
func (s *Series) Latest() Sample { return s.Samples[len(s.Samples)-1] }

// Lines returns the lines that hold something at the latest count, in order.
func (s *Series) Lines() []Line {
	return slices.SortedFunc(maps.Keys(s.Latest().Tallies), compareLines)
}

// Gain returns how much more a line holds than at the first count.
func (s *Series) Gain(line Line) int {
	return s.Latest().Tallies[line].Count - s.Samples[0].Tallies[line].Count
}

// A Trend is where a line's holdings are going.
type Trend uint8

// The trends.
const (
	// Level is for a line that has levelled off or fallen back.
	Level Trend = iota
	// Fading is for one that gains much less than it did, and Slowing for one that gains a little less.
	Fading
	Slowing
	Gaining
)

// stayed leaves out what comes and goes between two counts, which would hide a slow gain.
func (s *Series) stayed(line Line) []int {
	values := make([]int, len(s.Samples)-1)
	for i := range values {
		values[i] = s.Samples[i+1].Tallies[line].Stayed
	}
	return values
}

// Trend judges a line by the whole series.
func (s *Series) Trend(line Line) Trend {
	const leastGain, leastText = 3, 64
	values := s.stayed(line)
	n := len(values)
	if n < 2 || s.Gain(line) < leastGain || line.Sort == Text && s.Gain(line) < leastText || hasStalled(values) {
		return Level
	}
	if n < 8 {
		if risesIn(values) == n-1 {
			return Gaining
		}
		return Level
	}
	var floors [4]int
	var means [4]float64
	for i := range 4 {
		quarter := values[i*n/4 : (i+1)*n/4]
		floors[i] = slices.Min(quarter)
		for _, v := range quarter {
			means[i] += float64(v) / float64(len(quarter))
		}
	}
	if floors[3] <= floors[2] || floors[2] <= floors[1] || floors[3] <= slices.Max(values[:n/4]) || s.turnsOver(line) {
		return Level
	}
	early, middle, late := means[1]-means[0], means[2]-means[1], means[3]-means[2]
	// A small gain may seem to fade by chance, but not through a series that has been extended in full.
	const longSeries = 400
	chance := math.Sqrt(max(early, 0))
	if n >= longSeries {
		chance = 0
	}
	switch {
	case late >= 0.8*early || late >= 0.88*middle:
		return Gaining
	case late+chance >= 0.6*early:
		return Slowing
	}
	return Fading
}

// hasStalled reports whether the wait for a new high has become much longer than any before it.
func hasStalled(values []int) bool {
	longest, wait, high := 0, 0, values[0]
	for _, v := range values[1:] {
		if wait++; v > high {
			longest, wait, high = max(longest, wait), 0, v
		}
	}
	return wait > 3*longest
}

// turnsOver reports whether a line lets go of everything in the end, although it holds more and more
// at a time, as waves of enemies do. In a real pile, the oldest thing keeps getting older.
func (s *Series) turnsOver(line Line) bool {
	if s.Latest().Tallies[line].Young*2 < s.Gain(line) {
		return false // these are plain values, or old things stored again
	}
	ageAt := func(i int) int {
		t := s.Samples[i].Tallies[line]
		if t.Young == 0 {
			return 0
		}
		came, _ := slices.BinarySearchFunc(s.Samples, t.Oldest, func(sample Sample, search int) int { return sample.search - search })
		return i - came
	}
	last, oldest := len(s.Samples)-1, 0
	for i := 1; i <= last/2; i++ {
		oldest = max(oldest, ageAt(i))
	}
	return 2*ageAt(last) <= 3*oldest+1
}

// HasSettled reports whether it is plain already that a line does not pile up.
func (s *Series) HasSettled(line Line) bool {
	const fewest = 5
	values := s.stayed(line)
	n := len(values)
	// In a queue that gets longer, nothing stays from one count to the next at first.
	if n < fewest || risesIn(countsOf(s.Samples, line)) == n {
		return false
	}
	earlier, later := values[:n/3+1], values[n/2:]
	return slices.Min(later) <= slices.Min(earlier) && slices.Min(values[n-2:]) <= slices.Max(earlier) ||
		slices.Max(later) <= slices.Max(values[:n/2]) && hasStalled(values)
}

// HasEmptied reports whether nothing that a line held at the count before is still there, and it is
// not a queue that gets longer.
func (s *Series) HasEmptied(line Line) bool {
	counts := countsOf(s.Samples, line)
	return s.Latest().Tallies[line].Stayed == 0 && risesIn(counts) < len(counts)-1
}
