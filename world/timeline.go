package world

import "sandbox/lifetime/report"

// A timeline samples the object counts. When it is full it merges neighbours and samples half as
// often, so a run of any length takes the same room.
type timeline struct {
	samples []report.Sample
	// One frame in 1<<thinned is sampled.
	thinned int
	// collection and travel say what has happened since the last sample.
	collection, travel bool
}

const maxSamples = 2048

// recordFrame is the last step of a frame.
func (g *Game) recordFrame() {
	g.Audit().Observe(g.Stage.Frame)
	g.timeline.record(g.sample())
	g.notify(func(o Observer) func() { return o.Frame })
}

func (g *Game) sample() report.Sample {
	stats := g.Stage.Heap.Stats()
	return report.Sample{
		Frame: g.Stage.Frame, Live: stats.Live, Dead: stats.Dead,
		Collection: g.timeline.collection, Travel: g.timeline.travel,
	}
}

func (t *timeline) record(sample report.Sample) {
	if sample.Frame%(1<<t.thinned) != 0 {
		return
	}
	t.samples = append(t.samples, sample)
	t.collection, t.travel = false, false
	if len(t.samples) < maxSamples {
		return
	}
	for i := range maxSamples / 2 {
		t.samples[i] = merged(t.samples[2*i], t.samples[2*i+1])
	}
	t.samples = t.samples[:maxSamples/2]
	t.thinned++
}

func merged(earlier, later report.Sample) report.Sample {
	later.Collection = later.Collection || earlier.Collection
	later.Travel = later.Travel || earlier.Travel
	return later
}

// all returns a copy of the samples that ends with the counts as they are now.
func (t *timeline) all(now report.Sample) []report.Sample {
	samples := append([]report.Sample{}, t.samples...)
	if last := len(samples) - 1; last >= 0 && samples[last].Frame == now.Frame {
		now, samples = merged(samples[last], now), samples[:last]
	}
	return append(samples, now)
}
