package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
)

// A lap is the part of a run from one arrival at a level to the next.
type lap struct {
	run      *replay.Replay
	arrivals []arrival
}

const maxLaps = 64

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

// longestStay is the most frames that a lap spends in its level for no other reason than to wait.
const longestStay = 128

// injectedTrips adds trips that open a level again and again.
func injectedTrips(d dice, r *replay.Replay, level string) *replay.Replay {
	r.Trips = &replay.Trips{Level: level, From: r.Frames + 1}
	r.Steps = append(r.Steps, replay.Step{Frame: r.Trips.From, Travel: level})
	r.Frames += 1 + d.upTo(longestStay)
	return r
}

// trips repeats a lap, as it was or with only a tap from the step that came last before each arrival.
func (l lap) trips(d dice) *replay.Replay {
	left, back := l.arrivals[0], l.arrivals[len(l.arrivals)-1]
	r := l.run.Until(back.frame)
	r.Trips = &replay.Trips{Level: back.level, From: left.frame + 1}
	r.Frames += d.upTo(longestStay)
	if d.oneIn(4) {
		return r
	}
	steps := slices.Clone(r.Lap())
	r.Steps = r.Steps[:len(r.Steps)-len(steps)]
	for i, step := range steps {
		if slices.ContainsFunc(l.arrivals, func(a arrival) bool {
			return step.Frame <= a.frame && (i == len(steps)-1 || a.frame < steps[i+1].Frame)
		}) {
			if step.Press != nil && !d.oneIn(4) {
				step.Press, step.For, step.Times, step.Every = []string{pick(d, step.Press)}, 0, 0, 0
			}
			r.Steps = append(r.Steps, step)
		}
	}
	return r
}
