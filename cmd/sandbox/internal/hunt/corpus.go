package hunt

import (
	"maps"
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/lifetime/report"
)

// A corpus is what the runs so far have taught.
type corpus struct {
	// byInput has the shortest way to each feature with input alone, and byFault with any steps.
	byInput, byFault leads
	// byPlace has the shortest way to each square of the map.
	byPlace   leads
	lines     map[place]bool
	values    values
	functions functions
	controls  controls
	// laps are runs that came back to a level, and lapsSeen counts them.
	laps      []lap
	lapsSeen  int
	hasLevels bool
	// lives counts the long lives that have been planned.
	lives int
}

func newCorpus() corpus {
	return corpus{
		byInput: leads{to: map[feature]*lead{}}, byFault: leads{to: map[feature]*lead{}},
		byPlace: leads{to: map[feature]*lead{}}, lines: map[place]bool{}, values: newValues(), functions: functions{},
	}
}

type place struct {
	file string
	line int
}

func placeOf(site report.Location) place { return place{site.File, site.Line} }

// A lead is a run up to the frame in which it reached a feature, or came nearest to a value.
type lead struct {
	run          *replay.Replay
	frame, steps int
	// isProgress is false for a mere count, and isValue true for a value.
	isProgress, isValue bool
	// worn counts the runs that have reached the feature or set out from here.
	worn int
	// level is the latest to have arrived by then, if any.
	level string
}

func (l *lead) replay() *replay.Replay { return until(l.run, l.frame) }

type leads struct {
	all []*lead
	to  map[feature]*lead
}

const (
	// Leads to lines end by this frame, so that runs stay short.
	latestLead = 3600
	// usualRun is about the frames that an improviser adds.
	usualRun = 150
)

func (c *corpus) learn(o *outcome) {
	if o.isUnfair {
		return
	}
	c.controls.merge(o.controls)
	c.controls.learnQuits(o)
	c.functions.learn(o.functions)
	c.values.learn(o)
	c.learnPlaces(o)
	c.hasLevels = c.hasLevels || len(o.arrivals) > 0

	steps, arrivals := o.replay.Steps, o.arrivals
	way, faulty := lead{run: o.replay}, false
	opened := map[int]int{} // how many new blocks followed each step, by its index
	for _, r := range o.reached {
		for ; way.steps < len(steps) && steps[way.steps].Frame <= r.frame; way.steps++ {
			faulty = faulty || steps[way.steps].IsFault()
		}
		for ; len(arrivals) > 0 && arrivals[0].frame <= r.frame; arrivals = arrivals[1:] {
			way.level = arrivals[0].level
		}
		way.frame, way.isProgress = r.frame, r.times <= 1
		if r.times == 1 {
			c.lines[place{r.File, r.Line}] = true
		}
		// What a press leads to may show only when it is released, or in the frame after that.
		const soon = 2
		if r.times == 1 && c.byFault.to[r.feature] == nil && way.steps > 0 && steps[way.steps-1].Frame >= r.frame-soon {
			opened[way.steps-1]++
		}
		if c.byFault.offer(r.feature, way); !faulty {
			c.byInput.offer(r.feature, way)
		}
	}
	for _, i := range slices.Sorted(maps.Keys(opened)) {
		c.controls.learnDoor(steps[i], opened[i], o)
	}
	if o.kind == shortRun {
		c.learnLaps(o)
	}
}

func (l *leads) offer(f feature, way lead) {
	known := l.to[f]
	switch {
	case way.frame > latestLead:
		return
	case known == nil:
		known = new(way)
		l.all, l.to[f] = append(l.all, known), known
	case way.steps < known.steps || way.steps == known.steps && way.frame < known.frame:
		way.worn = known.worn
		*known = way
	}
	known.worn++
}

// choose prefers what few runs have reached, what takes few frames to reach, and a new line or
// streak to a new count.
func (l *leads) choose(d dice) *lead {
	weight := func(way *lead) uint64 {
		full := uint64(1 << 40)
		if way.isProgress {
			full *= 4
		}
		cost := uint64(1 + way.frame/usualRun)
		return 1 + full/uint64(way.worn)/uint64(way.worn)/cost/cost
	}
	var total uint64
	for _, way := range l.all {
		total += weight(way)
	}
	left := d.Uint64N(total)
	for _, way := range l.all {
		if left < weight(way) {
			way.worn++
			return way
		}
		left -= weight(way)
	}
	return nil
}
