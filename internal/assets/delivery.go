package assets

import (
	"cmp"
	"slices"
	"time"
)

// An Arrival says in which frame a file that was loaded in the background became an asset.
type Arrival struct {
	Frame int
	Path  Path
}

// pace decides when loads arrive.
type pace struct {
	streaming bool
	// schedule is what is left of the arrivals to repeat, up to the frame until.
	schedule []Arrival
	until    int
}

// frameBudget is when a streaming frame takes on no more work. The piece in hand still ends.
const frameBudget = time.Millisecond

// SetStreaming chooses when loads arrive. By default all do at the start of the next frame, which
// waits for them, so that runs repeat exactly. While streaming, a frame never waits: it takes what
// the workers have finished, for about a millisecond.
func (a *Library) SetStreaming(on bool) { a.pace.streaming = on }

// Follow makes loads arrive as a recorded run's did, and at no other time, up to and including the
// frame until. The arrivals are in the order that the host was told of them.
func (a *Library) Follow(schedule []Arrival, until int) {
	a.pace.schedule, a.pace.until = schedule, until
}

// Deliver lets files arrive, and then finishes the requests that have all theirs. Given the same
// arrivals it does the same, whatever the clock says.
func (a *Library) Deliver() {
	if len(a.pending.all) == 0 {
		return
	}
	due := a.dueRequests()
	defer func() { a.outOfMemory = nil }()
	switch {
	case a.host.Frame() <= a.pace.until:
		a.followSchedule()
	case a.pace.streaming:
		a.takeFinished(due, time.Now().Add(frameBudget))
	default:
		for _, r := range due {
			r.await(a.arriveInBackground)
		}
	}
	for _, r := range due {
		if r.waiting == 0 && r.isLoading() {
			r.finish()
		}
	}
}

// dueRequests forgets the requests that have ended, and returns those made before this frame: the
// highest priority first, ties in the order made.
func (a *Library) dueRequests() (due []*Request) {
	a.pending.all = slices.DeleteFunc(a.pending.all, func(r *Request) bool {
		if r.state == loading && !r.isLoading() {
			r.Cancel() // its owner has gone
		}
		return r.state != loading
	})
	for _, r := range a.pending.all {
		if r.frame < a.host.Frame() {
			due = append(due, r)
		}
	}
	slices.SortStableFunc(due, func(x, y *Request) int { return cmp.Compare(y.priority, x.priority) })
	return due
}

func (a *Library) arriveInBackground(l *load) {
	a.host.Arrived(Arrival{a.host.Frame(), l.job.source.Path})
	a.arrive(l)
}

func (a *Library) takeFinished(due []*Request, deadline time.Time) {
	for _, r := range due {
		for i := 0; i < len(r.needs); i++ {
			l := r.needs[i].load
			if l == nil || !l.job.isDone() {
				continue
			}
			for l.build() {
				if time.Now().After(deadline) {
					return
				}
			}
			if a.arriveInBackground(l); time.Now().After(deadline) {
				return
			}
		}
	}
}

func (a *Library) followSchedule() {
	for p := &a.pace; len(p.schedule) > 0 && p.schedule[0].Frame <= a.host.Frame(); p.schedule = p.schedule[1:] {
		if l := a.loads[p.schedule[0].Path]; l != nil {
			a.arriveInBackground(l)
		}
	}
}
