//go:build !race

package physics

// The library counts its iterations in global variables, which nothing reads. Engines that step at the
// same time can only spoil those counts, so they do not wait for each other. Under the race detector they
// do, so that it reports the races that matter.

func lockCounters()   {}
func unlockCounters() {}
