package hunt

import "slices"

// A schedule runs plans side by side, and yet hands their outcomes over in an order that no race
// decides. Its clock counts the frames that have been planned. Each outcome is due at a time on that
// clock, and a plan is made only from the outcomes that were due before it.
type schedule struct {
	clock    int
	underway []job
	// slots has a token for each run that is being played.
	slots chan struct{}
	// planned has the frames planned for each kind of run.
	planned [runKinds]int
	// work is what the runs taken so far have cost.
	work int
	// wasted is the work of the confirmations that found nothing.
	wasted int
	// vainRestarts counts those of them that added a restart.
	vainRestarts int
}

type job struct {
	due  int
	done <-chan *outcome
}

// Work is counted in units of about ten microseconds, since the clock would not repeat.
const (
	// loadWork is what starting a run costs. A frame costs one, and so do blocksPerWork blocks of script.
	loadWork, blocksPerWork = 100, 100
	// thriftyWork ends a thrifty hunt, after about two minutes on two cores.
	thriftyWork = 12_000_000
)

// search makes the runs, and then confirms the suspects that still wait.
func (h *hunter) search() {
	s := &h.schedule
	for runs := 1; ; {
		for len(s.underway) == 0 || s.underway[0].due > s.clock {
			p, ok := h.nextPlan(runs)
			if !ok {
				break
			}
			if p.kind.searches() {
				runs++
			}
			h.add(p)
		}
		if len(s.underway) == 0 {
			return
		}
		first := s.underway[0]
		s.underway = s.underway[1:]
		h.take(h.await(first.done))
	}
}

func (h *hunter) nextPlan(runs int) (plan, bool) {
	if h.isWrappingUp() {
		return plan{}, false
	}
	isSearchOver := h.done(runs) >= 1
	if p, ok := h.nextRestart(); ok {
		return p, true
	}
	if p, ok := h.nextConfirmation(isSearchOver); ok || isSearchOver {
		return p, ok
	}
	return h.plan(runs), true
}

// done returns how much of the search is over after so many runs.
func (h *hunter) done(runs int) float64 {
	done := float64(runs) / float64(h.Runs)
	if h.Thrifty {
		return max(done, float64(h.schedule.work)/thriftyWork)
	}
	return done
}

func (h *hunter) add(p plan) {
	// While one run plays, up to mostBeside others of its length may. That keeps many cores busy, but
	// what it finds is known later, so a costly run has fewer. So have the first, which teach the most.
	const fewestBeside, mostBeside, longestDelay = 2, 48, 1_000_000
	s, frames := &h.schedule, loadWork+p.expectedFrames()
	beside := min(max(longestDelay/(frames*h.workPerFrame()), fewestBeside), mostBeside, h.result.Hunt.Runs)
	s.clock += frames
	s.planned[p.kind] += frames
	next := job{s.clock + beside*frames, h.start(p)}
	i, _ := slices.BinarySearchFunc(s.underway, next.due+1, func(j job, due int) int { return j.due - due })
	s.underway = slices.Insert(s.underway, i, next)
}

func (h *hunter) workPerFrame() int { return max(h.schedule.work/max(h.result.Frames, 1), 1) }

// start plays a plan as soon as a worker is free.
func (h *hunter) start(p plan) <-chan *outcome {
	done := make(chan *outcome, 1)
	p.destroyed = h.corpus.controls.destroyed
	select {
	case <-h.ctx.Done():
	case h.schedule.slots <- struct{}{}:
		go func() {
			done <- h.run(p)
			<-h.schedule.slots
		}()
	}
	return done
}

// await does not wait once the hunt has been stopped, but keeps a run that had ended by then.
func (h *hunter) await(done <-chan *outcome) *outcome {
	select {
	case o := <-done:
		return o
	case <-h.ctx.Done():
	}
	if len(done) > 0 {
		return <-done
	}
	return &outcome{cancelled: true}
}

// play plays a plan and waits for it.
func (h *hunter) play(p plan) *outcome { return h.await(h.start(p)) }
