package audit

import (
	"time"

	"sandbox/lifetime/report"
)

// RecordSyncLoad records a load that blocked a frame for that long, as a sync-load warning.
func (a *Auditor) RecordSyncLoad(f Fault, blocked time.Duration) {
	f.Kind = report.SyncLoad
	a.Record(f)
	a.byCause[causeOf(f.Kind, f.Site, f.Class)].BlockedMS += float64(blocked) / float64(time.Millisecond)
}
