package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/lifetime/report"
)

// A corpus is what the runs so far have taught.
type corpus struct {
	// byInput has the shortest way to each feature with input alone, and byFault with any steps.
	byInput, byFault leads
	lines            map[place]bool
	controls         controls
	// laps are runs that came back to a level, and lapsSeen counts them.
	laps     []lap
	lapsSeen int
}

type place struct {
	file string
	line int
}

func placeOf(site report.Location) place { return place{site.File, site.Line} }

// controls is what is known of the input that scripts heed.
type controls struct {
	// asked and named are as in a trail, and proven has the keys that have led to new lines.
	asked, named, proven      []string
	listens, usesMouse, loads bool
}

// A lead is a run up to the frame in which it reached a feature.
type lead struct {
	run          *replay.Replay
	frame, steps int
	// isProgress is false for a mere count.
	isProgress bool
	// worn counts the runs that have reached the feature or set out from here.
	worn int
	// level is the latest to have arrived by then, if any.
	level string
}

type leads struct {
	all []*lead
	to  map[feature]*lead
}

// A lap is the part of a run from one arrival at a level to the next.
type lap struct {
	run      *replay.Replay
	arrivals []arrival
}

const (
	// Leads end by this frame, so that runs stay short.
	latestLead = 3600
	// usualRun is about the frames that an improviser adds.
	usualRun = 150
	maxLaps  = 64
)

func (c *corpus) learn(o *outcome) {
	if c.lines == nil {
		c.lines, c.byInput.to, c.byFault.to = map[place]bool{}, map[feature]*lead{}, map[feature]*lead{}
	}
	k := &c.controls
	k.asked, k.named = with(k.asked, o.asked...), with(k.named, o.named...)
	k.listens, k.usesMouse, k.loads = k.listens || o.listens, k.usesMouse || o.usesMouse, k.loads || o.loads

	steps, arrivals := o.replay.Steps, o.arrivals
	way, faulty := lead{run: o.replay}, false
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
		if r.times == 1 && c.byFault.to[r.feature] == nil && way.steps > 0 && steps[way.steps-1].Frame >= r.frame-1 {
			k.proven = with(k.proven, steps[way.steps-1].Press...)
		}
		if c.byFault.offer(r.feature, way); !faulty {
			c.byInput.offer(r.feature, way)
		}
	}
	c.learnLaps(o)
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

// learnLaps keeps the last return to a level that a run made before any fault.
func (c *corpus) learnLaps(o *outcome) {
	arrivals := o.arrivals
	if fault := slices.IndexFunc(o.replay.Steps, replay.Step.IsFault); fault >= 0 {
		arrivals = slices.DeleteFunc(slices.Clone(arrivals), func(a arrival) bool { return a.frame >= o.replay.Steps[fault].Frame })
	}
	for to, back := range slices.Backward(arrivals) {
		for from, left := range slices.Backward(arrivals[:to]) {
			if left.level == back.level && left.frame < back.frame && o.replay.Trips == nil {
				if len(c.laps) < maxLaps {
					c.laps = append(c.laps, lap{})
				}
				c.laps[c.lapsSeen%maxLaps] = lap{o.replay, arrivals[from : to+1]}
				c.lapsSeen++
				return
			}
		}
	}
}
