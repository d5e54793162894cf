package census

import "slices"

// A Suspect is a line whose holdings rose through a run.
type Suspect struct {
	Line
	// WithTravel is set if they rose from one travel to the next.
	WithTravel bool
	// Throughout is set if they were still rising late in the run, and not only since its last travel.
	Throughout bool
}

// End takes the last count, and returns the suspects in the order of their lines. If the run had
// input, what rose only while that lasted is suspect too. LongestWait is the frames of the longest timer.
func (w *Watch) End(frame int, hadInput bool, longestWait int) (suspects []Suspect) {
	if w.counting != nil {
		w.counting.search.Stop()
	}
	overTime, overTravel := w.overTime.samples, w.overTravel.samples
	// A shorter run cannot tell setting up from piling up, nor a brief one a test's own notes from a leak.
	const intervalsForData, fewestTravels, travelsForData = 2, 2, 3
	isBrief := frame < intervalsForData*w.options.Interval
	isIdle := w.options.Callbacks() == w.firstCallbacks // so whatever gained, the game did not do it
	if frame < w.options.Interval || isBrief && hadInput || isIdle {
		overTime = nil
	}
	if w.travels < fewestTravels {
		overTravel = nil
	}
	if overTime == nil && overTravel == nil {
		return nil
	}
	last := w.finish(newCounter(w.heap, frame, w.recent))
	overTime = append(slices.Clip(overTime), last)
	inLastWorld := overTime
	for len(inLastWorld) > 1 && inLastWorld[0].Frame < w.lastTravel {
		inLastWorld = inLastWorld[1:]
	}
	if len(inLastWorld) == len(overTime) || len(inLastWorld) < 3 {
		inLastWorld = nil
	}
	// What a timer does so seldom shows as a single step, at most.
	const fewestRounds = 3
	hasSlowTimer := longestWait > frame/fewestRounds
	rose := func(line Line) bool {
		if isBrief {
			return line.Sort < Entries && roseOverTime(overTime, line, false)
		}
		return roseOverTime(overTime, line, hadInput) || roseOverTime(inLastWorld, line, hadInput) || w.gainedOnRestart(overTime, line) ||
			!hadInput && w.travels == 0 && tookOneStep(overTime, line, hasSlowTimer)
	}
	for line := range last.Tallies {
		// A short tour often notes each stop in a table, so entries need one travel more than what the engine holds.
		withTravel := (line.Sort < Entries || w.travels >= travelsForData) && roseWithTravel(overTravel, last, line)
		if withTravel || rose(line) {
			suspects = append(suspects, Suspect{line, withTravel, roseThroughout(countsOf(overTime, line))})
		} else if counts := countsOf(overTime, line); slices.IsSorted(counts) && counts[0] < counts[len(counts)-1] {
			w.nearSuspects = append(w.nearSuspects, line)
		}
	}
	slices.SortFunc(suspects, func(a, b Suspect) int { return compareLines(a.Line, b.Line) })
	return suspects
}

// NearSuspects returns, after [Watch.End] and in no order, the other lines that gained and never lost. One of
// them may turn out to hold what the suspects make.
func (w *Watch) NearSuspects() []Line { return w.nearSuspects }

// One thing more is something made on first use. Two may be the start of a pile.
const leastGain = 2

func countsOf(samples []Sample, line Line) []int {
	counts := make([]int, len(samples))
	for i, s := range samples {
		counts[i] = s.Tallies[line].Count
	}
	return counts
}

func risesIn(counts []int) (rises int) {
	for i := 1; i < len(counts); i++ {
		if counts[i] > counts[i-1] {
			rises++
		}
	}
	return rises
}

// risesSteadily reports whether every count of the last third is above every count of the first,
// with no fall back to the start in between.
func risesSteadily(counts []int) bool {
	third := max(len(counts)/3, 1)
	first, middle, last := counts[:third], counts[third:max(len(counts)-third, third)], counts[len(counts)-third:]
	fellBack := slices.ContainsFunc(middle, func(count int) bool { return count < slices.Max(first) && count <= slices.Min(first) })
	return slices.Min(last) > slices.Max(first) && !fellBack
}

// troughsRise reports whether the lowest count of each third is above that of the third before.
func troughsRise(counts []int) bool {
	n := len(counts)
	if n < 3 {
		return false
	}
	first, middle, last := slices.Min(counts[:n/3]), slices.Min(counts[n/3:2*n/3]), slices.Min(counts[2*n/3:])
	return first < middle && middle < last
}

// stillRises reports whether the last count is above the middle one.
func stillRises(counts []int) bool { return counts[len(counts)-1] > counts[(len(counts)-1)/2] }

func roseThroughout(counts []int) bool {
	return troughsRise(counts) || slices.IsSorted(counts) && stillRises(counts)
}

func roseWithTravel(samples []Sample, last Sample, line Line) bool {
	if len(samples) < 2 {
		return false
	}
	counts := countsOf(samples, line)
	gain := counts[len(counts)-1] - counts[0]
	return gain > 0 && max(gain, last.Tallies[line].Count-counts[0]) >= leastGain &&
		(slices.IsSorted(counts) && (len(counts) < 6 || risesIn(counts) > 1) || risesSteadily(counts))
}

func roseOverTime(samples []Sample, line Line, hadInput bool) bool {
	if len(samples) < 2 {
		return false
	}
	first, last := samples[0], samples[len(samples)-1]
	// The last third of the run may be all that a crowd which comes and goes has lasted.
	t, middle := last.Tallies[line], samples[(len(samples)-1)*2/3]
	hasOld := t.Young >= leastGain && t.Oldest <= middle.search
	counts := countsOf(samples, line)
	if t.Count-first.Tallies[line].Count < leastGain {
		// The run may have begun with a crowd, and ended between two.
		return hasOld && troughsRise(counts)
	}
	if slices.IsSorted(counts) {
		// A single step may be something that loads, unless the counts are too far apart to tell.
		isSparse := len(samples) <= 3
		return hadInput || isSparse && (stillRises(counts) || samples[1].Frame-first.Frame < (last.Frame-first.Frame)/2) ||
			stillRises(counts) && risesIn(counts) > 1
	}
	hasNoAges := t.Young*2 < t.Count-first.Tallies[line].Count
	// A slow gain under such a crowd shows only in that some of it has stayed, while the line makes more.
	return hasOld && t.Newest > middle.search || (hasOld || hasNoAges) && risesSteadily(counts)
}

// tookOneStep sees the start of a pile that gains less often than the run could show. One step is
// usually something made on first use, so it counts only beside a slow timer, or if the line had
// made such things before. A step straight after the first count is a crowd that is still filling.
func tookOneStep(samples []Sample, line Line, hasSlowTimer bool) bool {
	counts := countsOf(samples, line)
	if len(counts) < 2 || line.Sort >= Links || !slices.IsSorted(counts) || risesIn(counts) == 0 {
		return false
	}
	return hasSlowTimer || line.Sort < Entries && counts[0] > 0 && counts[1] < counts[len(counts)-1]
}

// gainedOnRestart sees the start of a pile in a run with just one travel: the first world left one
// thing behind, and the second has made another.
func (w *Watch) gainedOnRestart(overTime []Sample, line Line) bool {
	if w.travels != 1 || len(overTime) < 2 || line.Sort >= Links {
		return false
	}
	first, last := overTime[0].Tallies[line].Count, overTime[len(overTime)-1].Tallies[line].Count
	return first == 1 && last == 2 && w.overTravel.samples[0].Tallies[line].Count == 1
}
