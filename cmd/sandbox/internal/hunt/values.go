package hunt

import (
	"maps"
	"math"
	"slices"
	"strings"

	"sandbox/scripting"
)

// New lines say nothing of the 39 coins before the one that matters. The comparison `coins == 40`
// does: it has always gone one way, and its two sides are getting nearer.

// An approach is how near one run brought the sides of a comparison.
type approach struct {
	scripting.Block
	// gap is the least distance, which it came to in frame. It got smaller in that many frames in all.
	gap          float64
	frame, gains int
	// outcomes has a bit for false and a bit for true.
	outcomes uint8
}

const bothWays = 3

// lookAtValues follows the comparisons. After input, it also sees what that was compared with.
func (t *trail) lookAtValues(frame int, hadInput bool) {
	for i, c := range t.engine.Comparisons() {
		if i == len(t.approaches) {
			t.approaches = append(t.approaches, approach{Block: scripting.Block{File: c.File, Line: c.Line, Step: c.Step}, gap: math.Inf(1)})
		}
		a := &t.approaches[i]
		if a.outcomes = c.Outcomes; c.Text == "" && c.Nearest < a.gap {
			a.gap, a.frame, a.gains = c.Nearest, frame, a.gains+1
		}
		if hadInput {
			t.noteHint(c)
		}
	}
}

// noteHint keeps what a script compares the pointer's place, or typed text, with.
func (t *trail) noteHint(c *scripting.Comparison) {
	k := &t.controls
	if c.Text != "" {
		if c.Outcomes != bothWays && slices.ContainsFunc(t.typed, func(text string) bool {
			return c.Other != "" && strings.HasSuffix(text, c.Other) || strings.HasSuffix(c.Other, text)
		}) {
			k.words = latest(with(k.words, c.Text))
		}
		return
	}
	state := t.engine.Game().Input.State()
	at := [2]float64{state.MouseX, state.MouseY}
	if len(state.Touches) > 0 {
		at = [2]float64{state.Touches[0].X, state.Touches[0].Y}
	}
	const tooCommon = 10 // a small number equals the pointer's by chance
	for axis, place := range at {
		if other := c.Left + c.Right - place; place > tooCommon && (c.Left == place) != (c.Right == place) && math.Abs(other) < 1e5 {
			k.edges[axis] = latest(with(k.edges[axis], math.Round(other)))
		}
	}
}

// values is what all runs with input alone have shown of the comparisons.
type values struct {
	// records has the least gap of each comparison, or 0 for one that has gone both ways. Runs read
	// it, so it is replaced and never changed.
	records  map[scripting.Block]float64
	outcomes map[scripting.Block]uint8
	// leads go to the record of each comparison that has gone only one way, but has moved.
	leads leads
}

func newValues() values {
	return values{records: map[scripting.Block]float64{}, outcomes: map[scripting.Block]uint8{}, leads: leads{to: map[feature]*lead{}}}
}

func (v *values) learn(o *outcome) {
	if o.replay.NeedsFault() {
		return
	}
	changed := map[scripting.Block]float64{}
	for _, a := range o.approaches {
		before := v.outcomes[a.Block]
		v.outcomes[a.Block] |= a.outcomes
		record, known := v.records[a.Block]
		switch to := (feature{Block: a.Block}); {
		case before == bothWays:
		case v.outcomes[a.Block] == bothWays:
			changed[a.Block] = 0
			v.leads.all = slices.DeleteFunc(v.leads.all, func(way *lead) bool { return way == v.leads.to[to] })
		case !known || a.gap < record:
			changed[a.Block] = a.gap
			if known && a.frame > 0 || a.gains > 1 {
				v.advance(to, lead{run: o.replay, frame: a.frame, isValue: true, isProgress: true, worn: 1}, a.gap < 0.9*record || record-a.gap >= 1)
			}
		}
	}
	if len(changed) > 0 {
		v.records = maps.Clone(v.records)
		maps.Copy(v.records, changed)
	}
}

// advance moves a lead on. It is tried afresh only after a real gain, since chance alone brings two
// moving things a little nearer now and then.
func (v *values) advance(to feature, way lead, isRealGain bool) {
	known := v.leads.to[to]
	if known == nil {
		v.leads.to[to] = &way
		v.leads.all = append(v.leads.all, &way)
		return
	}
	if way.worn = known.worn; isRealGain {
		way.worn = (known.worn + 1) / 2
	}
	*known = way
}

// longestChase is in seconds.
const longestChase = 600

// A chase lets a run go on for as long as it brings some comparison nearer than any run before it,
// fast enough to get there.
type chase struct {
	records   map[scripting.Block]float64
	lastFrame int
	// gaps has each of the run's gaps as it was in frame.
	gaps  []float64
	frame int
}

func (v *values) chase(lastFrame int) *chase { return &chase{records: v.records, lastFrame: lastFrame} }

// goOn is called at the end of a run's frames. It returns how many more to play.
func (c *chase) goOn(approaches []approach, frame int) (more int) {
	const stretch, tooNear = 240, 1e-3 // what eases towards a value never gets there
	for i, a := range approaches {
		record, known := c.records[a.Block]
		if a.outcomes == bothWays || a.gains < 2 || known && a.gap >= record || a.gap < tooNear && a.gap != 0 || a.frame <= c.frame {
			continue
		}
		if i >= len(c.gaps) || a.gap*float64(frame-c.frame) <= (c.gaps[i]-a.gap)*float64(c.lastFrame-frame) {
			more = max(min(stretch, c.lastFrame-frame), 0)
		}
	}
	c.gaps, c.frame = c.gaps[:0], frame
	for _, a := range approaches {
		c.gaps = append(c.gaps, a.gap)
	}
	return more
}
