package hunt

import (
	"fmt"
	"iter"
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/lifetime/report"
)

// A shrinker makes a witness's replay simpler for as long as it still raises the finding.
type shrinker struct {
	*hunter
	best witness
	// frames and work are what is left to spend. Time is not counted, so that hunts repeat.
	frames, work int
	tried        map[string]bool
	// keepsLap rules out a lap with no steps, in which the game may take a minute to travel by itself.
	keepsLap bool
}

// candidates lists replays that are simpler than one, the boldest first.
type candidates = iter.Seq[*replay.Replay]

func (h *hunter) shrink(w witness) witness {
	s := &shrinker{hunter: h, best: w, frames: 150_000, work: 1_000_000, tried: map[string]bool{}}
	if w.Kind == report.Churn {
		s.work /= 4
	}
	return s.simplify()
}

// shorten only makes a growth's round trips cheap enough to make them all, since most then level off.
func (h *hunter) shorten(w witness) witness {
	s := &shrinker{hunter: h, best: w, frames: 10_000, work: 1_000_000, tried: map[string]bool{}, keepsLap: true}
	return s.simplify()
}

func (s *shrinker) simplify() witness {
	if s.best.work > s.work/2 {
		return s.best // two tries would not get far
	}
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

func (s *shrinker) isSpent() bool { return s.frames <= 0 || s.work <= 0 }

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
		o, key := s.await(underway[0]), keys[0]
		if underway, keys = underway[1:], keys[1:]; found || s.isSpent() {
			return // with one worker it would not have been played
		}
		s.frames, s.work = s.frames-loadWork-o.frames, s.work-o.work
		s.tried[key] = true
		if w, ok := s.best.in(o); ok && w.grade() <= s.best.grade() {
			s.best, found = w, true
		}
	}
	for r := range all {
		key := fmt.Sprintf("%d %d %#v %#v", r.Seed, r.Frames, r.Steps, r.Trips)
		if s.tried[key] || slices.Contains(keys, key) || s.keepsLap && r.Trips != nil && len(r.Lap()) == 0 && len(s.best.replay.Lap()) > 0 {
			continue
		}
		if len(underway) == s.Workers {
			judge()
		}
		if found || s.isSpent() || s.isWrappingUp() {
			break
		}
		underway, keys = append(underway, s.start(plan{Replay: r, isForPileUp: s.best.Kind == report.PileUp})), append(keys, key)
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
		} else if s.best.Kind != report.PileUp && s.best.Frame < r.Frames && !yield(r.Until(s.best.Frame)) {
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
		for _, key := range with(with(known.proven, known.Keys...), known.named...) {
			if !slices.Contains(s.project.Config.Hunt.SkipKeys, key) &&
				!yield(replacing(r, i, replay.Step{Frame: r.Steps[i].Frame, Press: []string{key}})) {
				return
			}
		}
	}
}
