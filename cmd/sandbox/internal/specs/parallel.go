package specs

import (
	"context"
	"runtime"
	"slices"
	"sync"
)

// inParallel does the jobs on every core, and returns the results in the jobs' order. If the context
// ends it returns at once, with only the jobs that have begun; unfinished stands in for those under way.
func inParallel[R any](ctx context.Context, jobs []job, do, unfinished func(job) R) []R {
	var mutex sync.Mutex
	results := make([]R, 0, len(jobs))
	work := func() {
		mutex.Lock()
		defer mutex.Unlock()
		for len(results) < len(jobs) && ctx.Err() == nil {
			i := len(results)
			results = append(results, unfinished(jobs[i]))
			mutex.Unlock()
			result := do(jobs[i])
			mutex.Lock()
			results[i] = result
		}
	}
	finished := make(chan struct{})
	go func() {
		var workers sync.WaitGroup
		for range min(runtime.GOMAXPROCS(0), len(jobs)) {
			workers.Go(work)
		}
		workers.Wait()
		close(finished)
	}()
	select {
	case <-finished:
		return results
	case <-ctx.Done():
		mutex.Lock()
		defer mutex.Unlock()
		return slices.Clone(results)
	}
}
