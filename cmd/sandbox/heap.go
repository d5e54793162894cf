package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// smallHeap is the size below which Go's collector does not run. By default it runs at 4 MB and at
// each doubling, which is a third of the time that it takes to fill a level or to run a spec.
const smallHeap = 32 << 20

// spareSmallHeaps sets Go's collector to that, unless the user has set it. A larger heap is
// collected when it has doubled, as usual.
func spareSmallHeaps() {
	if os.Getenv("GOGC") == "" {
		paceCollector(struct{}{})
	}
}

// paceCollector runs again after each of Go's collections.
func paceCollector(struct{}) {
	// Go also scales its least heap by the percentage, so no more than this is needed.
	const goLeastHeap, usual = 4 << 20, 100
	const most = usual * smallHeap / goLeastHeap

	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	growth := usual*smallHeap/max(int64(live[0].Value.Uint64()), 1) - usual
	debug.SetGCPercent(int(min(max(growth, usual), most)))
	runtime.AddCleanup(new(*byte), paceCollector, struct{}{})
}
