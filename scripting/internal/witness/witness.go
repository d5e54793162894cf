package witness

import (
	"fmt"
	"maps"
	"weak"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// A Witness follows a run by a plan. It hands the machine a private copy of each site that it cares
// about, one for each different way of getting there, so the heap's own references lead back to its notes.
type Witness struct {
	m     *vm.Machine
	stage *actors.Stage
	plan  *audit.TracePlan
	// guilty has the lines whose callers are wanted.
	guilty map[audit.Line]bool

	notes    map[*lifetime.Site]*note
	known    map[noteKey]*note
	closures map[weak.Pointer[vm.Function]]*note
	// closuresKept is how many were left when the dead ones were last dropped.
	closuresKept int
	// holdings has, for each object that is followed, the latest stores of it.
	holdings map[lifetime.Node][]holding
	// latest has the last store of each, even if its holder has let go since.
	latest   map[lifetime.Node]*note
	cleanups map[cleanupKey]*lifetime.Site
	// plainStores counts the stores of plain values that have been followed.
	plainStores int
}

// A note is one way in which a line was reached, and how often.
type note struct {
	// site is the private copy of original.
	site, original *lifetime.Site
	callers        []*lifetime.Site
	// subject is the followed object that was stored, if one was.
	subject lifetime.Node
	// from is the store whose holder the subject was copied out of, if it was.
	from         *note
	frame, times int
	afterDeath   bool
}

type noteKey struct {
	site    *lifetime.Site
	callers string
	subject lifetime.Node
	from    *note
}

// New returns a witness that must be given to the machine before any script runs.
func New(m *vm.Machine, stage *actors.Stage, plan *audit.TracePlan) *Witness {
	return &Witness{
		m: m, stage: stage, plan: plan, guilty: plan.Lines(),
		notes: map[*lifetime.Site]*note{}, known: map[noteKey]*note{}, closures: map[weak.Pointer[vm.Function]]*note{},
		holdings: map[lifetime.Node][]holding{}, latest: map[lifetime.Node]*note{}, cleanups: map[cleanupKey]*lifetime.Site{},
	}
}

func (w *Witness) isGuilty(site *lifetime.Site) bool {
	return site != nil && w.guilty[audit.Line{File: site.File, Line: site.Line}]
}

// noteAt counts one more time that a line was reached as it is now. Subject is nil unless it is followed.
func (w *Witness) noteAt(site *lifetime.Site, subject lifetime.Node, from *note) *note {
	var callers []*lifetime.Site
	var spelt []byte
	if w.isGuilty(site) {
		callers = Callers(w.m.Stack())
		for _, caller := range callers {
			spelt = fmt.Appendf(spelt, "%s:%d ", caller.File, caller.Line)
		}
	}
	if earlier := w.notes[site]; earlier != nil {
		site = earlier.original
	}
	key := noteKey{site, string(spelt), subject, from}
	n := w.known[key]
	if n == nil {
		private := *site
		n = &note{site: &private, original: site, callers: callers, subject: subject, from: from, frame: w.stage.Frame}
		n.afterDeath = subject != nil && w.stage.Heap.Doomed(subject) != nil
		w.known[key], w.notes[n.site] = n, n
	}
	n.times++
	return n
}

// Here notes a call by which the engine may come to hold something.
func (w *Witness) Here(site *lifetime.Site) *lifetime.Site {
	if !w.isGuilty(site) {
		return site
	}
	return w.noteAt(site, nil, nil).site
}

// MadeClosure notes a function whose first line is guilty, with the followed object that it captures.
func (w *Witness) MadeClosure(fn *vm.Function) {
	if !w.isGuilty(fn.Site()) {
		return
	}
	var subject lifetime.Node
	for value := range w.m.RunningValues() {
		if subject = w.followed(value); subject != nil {
			break
		}
	}
	w.closures[weak.Make(fn)] = w.noteAt(fn.Site(), subject, nil)
	// A line may make a closure in every frame of a long run, and most are soon gone.
	const slack = 4096
	if len(w.closures) > 2*w.closuresKept+slack {
		maps.DeleteFunc(w.closures, func(made weak.Pointer[vm.Function], _ *note) bool { return made.Value() == nil })
		w.closuresKept = len(w.closures)
	}
}

// Callers returns the lines that led to a guilty line when it made the last link of a path.
func (w *Witness) Callers(guilty *lifetime.Site, path []audit.Link) []*lifetime.Site {
	if len(path) == 0 {
		return Callers(w.m.Stack())
	}
	if coroutine, ok := path[len(path)-1].Container.(*vm.Coroutine); ok {
		return Callers(coroutine.Stack())
	}
	if n := w.noteOf(guilty, path); n != nil {
		return n.callers
	}
	return nil
}

func (w *Witness) noteOf(guilty *lifetime.Site, path []audit.Link) *note {
	if n := w.notes[guilty]; n != nil {
		return n
	}
	if fn, ok := path[len(path)-1].Container.(*vm.Function); ok {
		return w.closures[weak.Make(fn)]
	}
	return nil
}
