package rerun

import (
	"math"
	"slices"

	"sandbox/internal/census"
	"sandbox/lifetime/report"
)

// How long a second run follows its suspects, in seconds of game time and in instructions' worth of work.
const (
	shortestSoak, usualSoak = 90, 600
	// Nothing is taken to have settled sooner than this.
	soonestSettled = 30
	// A line whose gain is slowing gets up to so many times as long to level off.
	extension = 4
	// One whose source shows a limit gets that many times as long to reach it, for so many times the work.
	extensionForLimit, workForLimit = 8, 2
	// Past cheapWork the soak stops once it is long enough, and past mostWork in any case. Both grow
	// with the first run's work.
	cheapWork, mostWork = 650e6, 5e9
	// A heap that has gained this many references is followed no further, nor so far if it multiplies.
	mostGrowth, mostMultiplied = 4_000_000, 100_000
	// mostCounts is the number of counts in a soak of the usual length.
	mostCounts = 120
)

// A soaking is a second run as it plays on.
type soaking struct {
	*inquest
	run *Run
	// inDoubt has the suspects that have not been confirmed.
	inDoubt []census.Suspect
	// limits has the count at which the source suggests that each will stop, or 0.
	limits map[census.Line]float64
	// undecided has those that were still gaining, but that the soak was too short to judge.
	undecided []census.Suspect
	// countWork is what counts have cost in earlier stretches.
	countWork int64
	// cutShort is set if an error stopped the game too soon for any verdict.
	cutShort bool
}

// A stretch is one way of playing on, with a count after each step.
type stretch struct {
	// step plays up to the next count, and reports whether it could.
	step func() bool
	// The three lengths are in steps: when lines may be taken to have settled, when to stop if it is
	// costly, and when to stop if it is cheap.
	soonest, shortest, usual int
	// per is what a rate is given for, and perStep how many of those a step has.
	per     string
	perStep float64
}

func (s *soaking) play() {
	s.finishTrial()
	s.inDoubt = s.openSuspects() // a hold that ends does not account for a pile
	s.cutShort = s.run.game.Scripts().HitLimit()
	s.limits = map[census.Line]float64{}
	for _, suspect := range s.inDoubt {
		s.limits[suspect.Line] = s.auditor.LimitOn(suspect.Line)
	}
	if len(s.inDoubt) > 0 && s.canGoOn() {
		s.follow(s.overTime())
	}
	s.inDoubt = slices.DeleteFunc(s.inDoubt, func(suspect census.Suspect) bool { return !suspect.WithTravel })
	if len(s.inDoubt) > 0 && s.canGoOn() && !s.travelsByItself() {
		s.follow(s.roundTrips())
	}
	if s.ctx.Err() == nil && !s.cutShort {
		s.suspects = s.undecided
	}
	s.work += s.countWork
}

func (s *soaking) canGoOn() bool { return s.canPlay(s.run) }

func (s *soaking) playFrames(frames int) bool {
	for ; frames > 0 && s.canGoOn(); frames-- {
		s.run.Step()
	}
	return frames == 0
}

// finishTrial plays until every hold has ended or outlasted the patience, and gives the verdicts.
// There is no input, since a hold that waits for the player does not end by itself.
func (s *soaking) finishTrial() {
	if s.trial == nil {
		return
	}
	game, start := s.run.game, s.run.Work()
	for waited := 0; s.trial.IsOpen() && s.canGoOn() && mayWait(waited, game.Patience(), s.run.Work()-start); waited++ {
		s.run.Idle()
	}
	if s.ctx.Err() == nil {
		s.trial.Conclude(game.Stage.Frame, game.Stage.TickRate)
	}
	s.countWork += int64(s.trial.Work) * census.CostOfReference
	s.trial = nil
}

// lengths returns the shortest and the usual soak in frames. What the first run took long to show,
// the second needs longer to confirm.
func (s *soaking) lengths() (shortest, usual int) {
	if s.soak.Fixed {
		fixed := s.framesIn(s.soak.Length.Seconds())
		return fixed, fixed
	}
	shortest, usual = max(s.framesIn(shortestSoak), s.frames), s.framesIn(usualSoak)
	if s.hadInput {
		return shortest, max(usual, 4*s.frames)
	}
	return shortest, max(usual, shortest)
}

func (s *soaking) overTime() stretch {
	const fewestCounts = 16
	shortest, usual := s.lengths()
	frames := max(min(usual/mostCounts, shortest/fewestCounts), usual/(4*mostCounts), 1)
	if s.soak.Fixed {
		frames = max(min(s.framesIn(usualSoak)/mostCounts, usual/fewestCounts), usual/mostCounts, 1)
	}
	soonest := max(s.framesIn(soonestSettled), s.frames)
	if s.hadInput {
		soonest = max(soonest, 2*s.frames)
	}
	return stretch{
		step:    func() bool { return s.playFrames(frames) },
		soonest: soonest / frames, shortest: (shortest + frames - 1) / frames, usual: (usual + frames - 1) / frames,
		per: "second", perStep: float64(frames) / float64(s.game.Stage.TickRate),
	}
}

// follow plays a stretch until the suspects have settled or it is long enough, and reports those that have not.
func (s *soaking) follow(st stretch) {
	game, start := s.run.game, s.run.Work()
	series := census.NewSeries(game.Stage.Heap, game.Stage.Frame, nil)
	defer func() {
		s.countWork += series.Work
		s.noteStalled(series)
	}()
	sizes := []int{series.Size}
	for steps := 1; ; steps++ {
		wentOn := st.step()
		if s.ctx.Err() != nil {
			return
		}
		series.Count(game.Stage.Frame)
		s.run.paceCollections(series.Size)
		// Input may fill a line again, and with a later lap leave something in it.
		if steps >= st.soonest && s.all(series.HasSettled) || !s.hadInput && s.all(series.HasEmptied) {
			return
		}
		if s.cutShort = game.IsStopped() && steps < st.shortest*2/3; s.cutShort {
			return
		}
		sizes = append(sizes, series.Size)
		if !wentOn || isOutOfHand(sizes) || s.isLongEnough(st, series, steps, s.run.Work()-start+series.Work) {
			break
		}
	}
	s.confirm(st, series)
}

func (s *soaking) noteStalled(series *census.Series) {
	for _, suspect := range s.inDoubt {
		if s.watch.HasStalled(suspect.Line, series) {
			s.stalled = append(s.stalled, s.auditor.Suspicion(suspect.Line))
		}
	}
}

// isOutOfHand reports whether a heap, of these sizes so far, has grown too much to play on. One whose
// gains keep multiplying, as when a repeating timer starts itself again, would soon fill the memory.
func isOutOfHand(sizes []int) bool {
	const steps, factor = 4, 1.5
	last := len(sizes) - 1
	multiplies := last > steps
	for i := last; multiplies && i > last-steps; i-- {
		gain, before := sizes[i]-sizes[i-1], sizes[i-1]-sizes[i-2]
		multiplies = before > 0 && float64(gain) >= factor*float64(before)
	}
	growth := sizes[last] - sizes[0]
	return growth > mostGrowth || multiplies && growth > mostMultiplied
}

func (s *soaking) all(test func(census.Line) bool) bool {
	return !s.some(func(line census.Line) bool { return !test(line) })
}

func (s *soaking) some(test func(census.Line) bool) bool {
	return slices.ContainsFunc(s.inDoubt, func(suspect census.Suspect) bool { return test(suspect.Line) })
}

func (s *soaking) isLongEnough(st stretch, series *census.Series, steps int, work int64) bool {
	first := s.Recording.work
	cheap := max(cheapWork, 3*first)
	mayReachLimit := func(line census.Line) bool {
		const margin = 1.1 // a list is cut only once it has passed its limit
		return float64(series.Latest().Tallies[line].Count) <= margin*s.limits[line] && series.Trend(line) >= census.Slowing
	}
	switch {
	case s.soak.Fixed:
		return steps >= st.usual
	case work > mostWork+12*first:
		return true
	case steps < st.shortest:
		return false
	case work < workForLimit*cheap && steps < extensionForLimit*st.usual && s.some(mayReachLimit):
		return false
	case work >= cheap || steps >= extension*st.usual:
		return true
	}
	return steps%st.usual == 0 && !s.some(func(line census.Line) bool { return series.Trend(line) == census.Slowing })
}

// confirm raises a pile-up for each cause behind the suspects that are still gaining.
func (s *soaking) confirm(st stretch, series *census.Series) {
	gaining := slices.DeleteFunc(series.Lines(), func(line census.Line) bool { return series.Trend(line) < census.Slowing })
	confirmed := func(suspect census.Suspect) bool { return slices.Contains(gaining, suspect.Line) }
	if !slices.ContainsFunc(s.inDoubt, confirmed) {
		return
	}
	s.auditor.RaisePileUps(s.run.auditor, series, gaining, s.frames, func(p *census.Pile) *report.Pile {
		if !slices.ContainsFunc(s.inDoubt, func(suspect census.Suspect) bool { return p.Inside[suspect.Line] }) {
			return nil
		}
		// Small pools fill one after another as play comes to them, which looks steady for some minutes.
		if math.IsInf(s.limits[p.Line], 1) && len(series.Samples) <= st.usual && p.IsSpreadThin() {
			s.undecided = append(s.undecided, census.Suspect{Line: p.Line})
			return nil
		}
		return s.measure(st, series, p)
	})
	s.inDoubt = slices.DeleteFunc(s.inDoubt, confirmed)
}

func (s *soaking) measure(st stretch, series *census.Series, p *census.Pile) *report.Pile {
	samples := series.Samples
	last, middle := len(samples)-1, len(samples)/4
	count := func(i int) int { return samples[i].Tallies[p.Line].Count }
	// The line may also store things inside its own entries, which are not counted twice.
	share := float64(p.Count) / float64(count(last))
	pile := &report.Pile{
		Rate: share * float64(count(last)-count(middle)) / (float64(last-middle) * st.perStep),
		Per:  st.per, Reached: p.Count, Seconds: s.run.game.Time(),
	}
	if p.Sort == census.Text {
		pile.Unit = "bytes"
	}
	add := func(frame, count int) {
		pile.Series = append(pile.Series, report.Tally{Frame: frame, Count: int(float64(share*float64(count)) + 0.5)})
	}
	frames, counts := s.watch.Counts(p.Line)
	for i, frame := range frames {
		add(frame, counts[i])
	}
	for i, sample := range samples {
		add(sample.Frame, count(i))
	}
	return pile
}
