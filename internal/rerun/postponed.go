package rerun

import "sandbox/world"

// A paused world would never use up a grace or the patience. So they are given up to slowClock times as
// long in game time, or slowestClock times where that is cheap.
const slowClock, slowestClock = 4, 20

// mayWait reports whether a run can wait longer for a slow clock, after some frames that cost some work.
func mayWait(waited, length int, work int64) bool {
	return waited < slowClock*length || waited < slowestClock*length && work < cheapWork
}

// awaitVerdicts plays on until the graces that outlasted the first run are over, and reports what they show.
func (q *inquest) awaitVerdicts() {
	q.again(Setup{Attach: (*world.Game).PlayOn}, func(run *Run) {
		start, rate := run.Work(), q.game.Stage.TickRate
		seconds := 0
		for ; run.auditor.HasPostponed(q.frames) && q.canPlay(run) && mayWait(seconds*rate, q.game.Grace(), run.Work()-start); seconds++ {
			run.waitASecond()
		}
		if raised := q.auditor.Raised(); q.ctx.Err() == nil {
			if q.auditor.AdoptPostponed(run.auditor, q.frames, q.game.Stage.Frame); q.auditor.Raised() > raised {
				q.secondsWaited = seconds
			}
		}
	})
}

// waitASecond plays on with no input, and ends with a whole check.
func (run *Run) waitASecond() {
	for range run.game.Stage.TickRate {
		run.Idle()
	}
	run.game.Collect()
}
