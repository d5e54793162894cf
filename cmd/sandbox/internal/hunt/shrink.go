package hunt

import (
	"fmt"
	"iter"
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
)

// A shrinker makes a witness's replay simpler for as long as it still raises the finding.
type shrinker struct {
	*hunter
	best witness
	// budget is the frames left to play. It counts work and not time, so that hunts repeat.
	budget int
	tried  map[string]bool
}

const (
	shrinkBudget = 150_000
	// loadCost is what a run's start counts as, in frames.
	loadCost = 100
)

// candidates lists replays that are simpler than one, the boldest first.
type candidates = iter.Seq[*replay.Replay]

func (h *hunter) shrink(w witness) witness {
	s := &shrinker{hunter: h, best: w, budget: shrinkBudget, tried: map[string]bool{}}
	s.repeat(s.endingSooner)
	for before := (*outcome)(nil); before != s.best.outcome; {
		before = s.best.outcome
		for _, simpler := range []func(*replay.Replay) candidates{
			withoutSteps, s.withOwnSeed, s.withKeysForFaults, withStepsJoined, withPlainerSteps, withShorterWaits, s.endingSooner,
		} {
			s.repeat(simpler)
		}
	}
	return s.best
}

func (s *shrinker) repeat(simpler func(*replay.Replay) candidates) {
	for s.takeFirst(simpler(s.best.replay)) {
		continue
	}
}

// takeFirst plays candidates side by side, and keeps the first in their order that raises the finding.
func (s *shrinker) takeFirst(all candidates) (found bool) {
	var underway []<-chan *outcome
	var keys []string
	judge := func() {
		o, key := <-underway[0], keys[0]
		if underway, keys = underway[1:], keys[1:]; found || s.budget <= 0 {
			return // with one worker it would not have been played
		}
		s.budget -= loadCost + o.frames
		s.tried[key] = true
		if w, ok := s.best.in(o); ok && w.grade() <= s.best.grade() {
			s.best, found = w, true
		}
	}
	for r := range all {
		key := fmt.Sprintf("%d %d %#v %#v", r.Seed, r.Frames, r.Steps, r.Trips)
		if s.tried[key] || slices.Contains(keys, key) {
			continue
		}
		if len(underway) == s.Workers {
			judge()
		}
		if found || s.budget <= 0 || s.ctx.Err() != nil {
			break
		}
		underway, keys = append(underway, s.start(plan{Replay: r})), append(keys, key)
	}
	for len(underway) > 0 {
		judge()
	}
	return found
}

// endingSooner drops the trips or the last frames.
func (s *shrinker) endingSooner(r *replay.Replay) candidates {
	return func(yield func(*replay.Replay) bool) {
		least := 0
		if len(r.Steps) > 0 {
			least = r.Steps[len(r.Steps)-1].Frame
		}
		if r.Trips != nil {
			if !yield(r.Until(r.Frames)) || !isGrowth(s.best.Finding) && !yield(unrolled(r)) {
				return
			}
			least = max(least, r.Trips.From+1) // a key needs a frame in which to come up
		} else if s.best.Frame < r.Frames && !yield(r.Until(s.best.Frame)) {
			return
		}
		for _, cut := range cutsOf(r.Frames - least) {
			shorter := r.Clone()
			if shorter.Frames -= cut; !yield(shorter) {
				return
			}
		}
	}
}

func (s *shrinker) withOwnSeed(r *replay.Replay) candidates {
	return func(yield func(*replay.Replay) bool) {
		if own := s.project.Config.Game.Seed; r.Seed != own {
			reseeded := r.Clone()
			reseeded.Seed = own
			yield(reseeded)
		}
	}
}

// withKeysForFaults tries whether a player could do what the only fault does.
func (s *shrinker) withKeysForFaults(r *replay.Replay) candidates {
	return func(yield func(*replay.Replay) bool) {
		i := slices.IndexFunc(r.Steps, replay.Step.IsFault)
		if i < 0 || slices.ContainsFunc(r.Steps[i+1:], replay.Step.IsFault) {
			return
		}
		known := s.corpus.controls
		for _, key := range with(with(known.proven, known.asked...), known.named...) {
			if !slices.Contains(s.project.Config.Hunt.SkipKeys, key) &&
				!yield(replacing(r, i, replay.Step{Frame: r.Steps[i].Frame, Press: []string{key}})) {
				return
			}
		}
	}
}
