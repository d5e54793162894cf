package census

import "slices"

// HasStalled reports whether a line gained again and again, let go of nothing, and then stopped, over a
// run and the later counts of its second run. It may be a pool that is full, or a pile in a game that is over.
func (w *Watch) HasStalled(line Line, later *Series) bool {
	const fewestRises, leastStalled = 5, 32
	counts, last := countsOf(slices.Concat(w.overTime.samples, later.Samples), line), later.Latest().Tallies[line]
	return slices.IsSorted(counts) && risesIn(counts) >= fewestRises && last.Count-counts[0] >= leastStalled &&
		last.Stayed == last.Count && counts[len(counts)-3] == last.Count
}
