package audit

import (
	"math"
	"slices"

	"sandbox/lifetime/report"
)

// A run may end before a grace does, as when a holder's world is slowed. The verdict is then
// postponed, and a second run waits for it.

// nothingPostponed is later than any frame.
const nothingPostponed = math.MaxInt

// Postpone says, during a check, that a grace which began in that frame is still running.
func (a *Auditor) Postpone(began int) { a.postponed = min(a.postponed, began) }

// HasPostponed reports whether the latest check left a grace running that had begun by that frame.
func (a *Auditor) HasPostponed(frame int) bool { return a.postponed <= frame }

// AdoptPostponed takes from a second run, which played on, the findings that this one's end came too
// soon for. Played is the frame in which play ended, and last the one in which the run did.
func (a *Auditor) AdoptPostponed(second *Auditor, played, last int) {
	for _, e := range second.entries {
		isHold := slices.Contains([]report.Kind{report.Zombie, report.LevelLeak}, e.Kind) && e.Died.Frame <= played
		isOrphan := e.Kind == report.Orphan && e.Created.Frame <= played
		if (isHold || isOrphan) && a.byCause[e.cause] == nil {
			// The worlds that it went on to block did not end in this run.
			e.Frame, e.blocked, e.Blocks = last, nil, []string{}
			a.add(e)
		}
	}
}
