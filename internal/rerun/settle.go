package rerun

import (
	"context"
	"slices"

	"sandbox/internal/audit"
	"sandbox/internal/census"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/world"
)

// Progress is told, after each frame of a second run, the seconds of game time that it has played.
type Progress func(seconds float64)

// A Settlement is the outcome of [Recording.Settle].
type Settlement struct {
	// Report is the first run's, with what further runs have shown.
	Report *report.Report
	// Work is about how many instructions' worth those cost.
	Work int64
	// Stalled has the suspects that stopped gaining but let go of nothing, as happens when a game is over.
	Stalled []report.Finding
}

// An inquest is the work of one call of Settle.
type inquest struct {
	*Recording
	ctx      context.Context
	recipe   Recipe
	progress Progress
	suspects []census.Suspect
	trial    *audit.HoldTrial
	// secondsWaited is how long past the first run's end it took to raise the findings that were postponed.
	secondsWaited int

	second  report.SecondRun
	stalled []report.Finding
	work    int64
}

// Settle answers the questions that the first run left, which must have ended: which suspects pile
// up, which holds end by themselves, and what led to each finding. With none it makes no second run.
// If ctx ends first, the suspects are listed as unconfirmed. Progress may be nil.
func (r *Recording) Settle(ctx context.Context, recipe Recipe, progress Progress) Settlement {
	q := &inquest{Recording: r, ctx: ctx, recipe: recipe, progress: progress, suspects: r.openSuspects()}
	auditor := r.auditor
	if !q.needsToPlayOn() && !auditor.WantsTrace() && !auditor.HasPostponed(r.frames) || r.game.Scripts().HitLimit() {
		return Settlement{Report: r.game.Report()}
	}
	if r.spoiled != "" {
		q.second.Reason = "it cannot repeat " + r.spoiled
	} else {
		q.answer()
	}
	final := r.game.Report()
	if ctx.Err() != nil {
		final.Interrupted = true
	} else {
		final.SecondRun = &q.second
	}
	for _, suspect := range q.suspects {
		final.Suspects = append(final.Suspects, auditor.Suspicion(suspect.Line))
	}
	return Settlement{final, q.work, q.stalled}
}

func (q *inquest) needsToPlayOn() bool {
	return len(q.suspects) > 0 || q.auditor.HasDoubtfulHolds() && q.game.Patience() > 0
}

// answer makes as few runs as will answer every question.
func (q *inquest) answer() {
	q.second.Repeated = true
	canRepeat := func() bool { return q.second.Repeated && q.ctx.Err() == nil }
	// What is found as the run ends can be traced only by a run that ends there too.
	if q.auditor.FoundAtQuit() {
		q.traceToTheEnd()
	}
	if canRepeat() && q.auditor.HasPostponed(q.frames) {
		q.awaitVerdicts()
	}
	switch {
	case !canRepeat():
	case q.needsToPlayOn():
		q.playOn()
	case q.auditor.WantsTrace():
		q.traceToTheEnd()
	}
}

// canPlay reports whether a second run can play another frame.
func (q *inquest) canPlay(run *Run) bool {
	return q.ctx.Err() == nil && !run.game.Scripts().HitLimit() && !run.game.IsStopped()
}

// again makes a second run, and has use work with it if it repeats the first.
func (q *inquest) again(setup Setup, use func(*Run)) {
	attach := setup.Attach
	setup.Attach = func(game *world.Game) {
		if attach != nil {
			attach(game)
		}
		game.Observe(world.Observer{Frame: func() {
			if q.second.Frames++; q.progress != nil {
				q.progress(game.Time())
			}
		}})
	}
	run, err := q.Again(q.recipe, setup)
	if err != nil {
		q.second.Repeated, q.second.Reason = false, q.likelyDifference()
		return
	}
	defer run.Close()
	if run.Difference == "" {
		for waited := 0; waited < q.secondsWaited && q.canPlay(run); waited++ {
			run.waitASecond()
		}
		use(run)
	} else {
		q.second.Repeated, q.second.Reason = false, run.Difference
	}
	q.work += run.Work()
}

func (q *inquest) traceToTheEnd() {
	q.again(Setup{Trace: q.auditor.TracePlan()}, func(run *Run) {
		run.game.Shutdown()
		q.auditor.AdoptTrace(run.auditor)
	})
}

// playOn makes the run that goes on past the first one's end.
func (q *inquest) playOn() {
	auditor := q.auditor
	plan := auditor.TracePlan()
	for _, suspect := range q.suspects {
		plan.AddLine(suspect.File, suspect.Number)
	}
	if len(q.suspects) > 0 {
		for _, line := range q.watch.NearSuspects() {
			plan.AddLine(line.File, line.Number)
		}
	}
	wantsTrace := auditor.WantsTrace()
	q.again(Setup{plan, q.prepare}, func(run *Run) {
		if wantsTrace {
			auditor.AdoptTrace(run.auditor)
		}
		run.Hurry()
		s := &soaking{inquest: q, run: run}
		s.play()
	})
}

func (q *inquest) prepare(game *world.Game) {
	game.PlayOn()
	if slices.ContainsFunc(q.suspects, func(s census.Suspect) bool { return s.WithTravel }) {
		// A level's class may be only a local of the driver, which has returned by then.
		game.Observe(world.Observer{Ending: game.Scripts().KeepRoutes})
	}
	if q.auditor.HasDoubtfulHolds() {
		q.startTrial(game)
	}
}

func (q *inquest) startTrial(game *world.Game) {
	trial, scripts, heap := q.auditor.TryHolds(game.Audit(), game.Patience()), game.Scripts(), game.Stage.Heap
	turn := func() audit.Turn {
		inFrame := game.InFrame()
		return audit.Turn{Number: scripts.Callbacks(), Frame: game.Stage.Frame, InFrame: inFrame, Driver: !inFrame && scripts.InDriver()}
	}
	scripts.ObserveStores(func(old, stored lifetime.Node, site *lifetime.Site) { trial.Stored(old, stored, site, turn) })
	killed := heap.OnKill
	heap.OnKill = func(object lifetime.Managed) {
		if trial.Killed(object, turn); killed != nil {
			killed(object)
		}
	}
	game.Observe(world.Observer{Frame: func() { trial.Look(game.Stage.Frame) }})
	q.trial = trial
}
