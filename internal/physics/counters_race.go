//go:build race

package physics

import "sync"

// counters guards the library's global statistics. See counters.go.
var counters sync.Mutex

func lockCounters()   { counters.Lock() }
func unlockCounters() { counters.Unlock() }
