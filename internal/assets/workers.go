package assets

import (
	"container/heap"
	"context"
	"runtime"
	"sync"
	"time"
)

// A job is the part of a load that any goroutine may do.
type job struct {
	source *Source
	opener Opener
	cancel context.CancelFunc
	// done is closed once content and err are set.
	done    chan struct{}
	content Content
	err     error

	// These belong to the workers' lock.
	priority float64
	number   int
	place    int
	// counted is the job's share of what the workers are ahead by, and ended is set once it has none.
	counted int
	ended   bool
}

const notQueued = -1

func newJob(source *Source) *job {
	j := &job{source: source, done: make(chan struct{}), place: notQueued}
	source.Context, j.cancel = context.WithCancel(context.Background())
	return j
}

func (j *job) isDone() bool {
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// workers runs jobs, the most urgent first. A worker lasts only while there are jobs, so a game that
// is dropped leaves none behind.
type workers struct {
	lock      sync.Mutex
	queue     jobQueue
	submitted int
	running   int
	// ahead is the bytes that have been decoded and have yet to arrive. Workers rest while it is large.
	ahead  int
	closed bool
	exited sync.WaitGroup
}

// mostAhead bounds the memory that no limit has counted yet.
const mostAhead = 256 << 20

func (w *workers) submit(j *job, priority float64) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.submitted++
	j.priority, j.number = priority, w.submitted
	heap.Push(&w.queue, j)
	w.addWorker()
}

func (w *workers) hasWork() bool { return !w.closed && len(w.queue) > 0 && w.ahead < mostAhead }

func (w *workers) addWorker() {
	// One processor is left to the game, whose frames must not wait for a turn.
	const most = 8
	if w.hasWork() && w.running < min(max(runtime.GOMAXPROCS(0)-1, 1), most) {
		w.running++
		w.exited.Go(func() {
			for j := w.next(); j != nil; j = w.next() {
				w.perform(j)
			}
		})
	}
}

func (w *workers) perform(j *job) {
	j.content, j.err = j.source.decode(j.opener)
	w.lock.Lock()
	defer w.lock.Unlock()
	if j.err == nil && !j.ended {
		j.counted = j.content.Bytes()
		w.ahead += j.counted
	}
	close(j.done)
}

func (w *workers) next() *job {
	w.lock.Lock()
	defer w.lock.Unlock()
	if !w.hasWork() {
		w.running--
		return nil
	}
	return heap.Pop(&w.queue).(*job)
}

// end stops a job, or forgets one that is done.
func (w *workers) end(j *job) {
	w.withdraw(j)
	j.cancel()
	w.lock.Lock()
	defer w.lock.Unlock()
	w.ahead, j.counted, j.ended = w.ahead-j.counted, 0, true
	w.addWorker()
}

// hurry raises the priority of a job that has not started.
func (w *workers) hurry(j *job, priority float64) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if j.place != notQueued && priority > j.priority {
		j.priority = priority
		heap.Fix(&w.queue, j.place)
	}
}

// withdraw takes a job from the queue, and reports whether it had not started.
func (w *workers) withdraw(j *job) bool {
	w.lock.Lock()
	defer w.lock.Unlock()
	queued := j.place != notQueued
	if queued {
		heap.Remove(&w.queue, j.place)
	}
	return queued
}

// await returns when a job is done, which it does itself if no worker has started it.
func (w *workers) await(j *job) {
	if w.withdraw(j) {
		w.perform(j)
	}
	<-j.done
}

// close waits for the workers, whose jobs have been cancelled. One that is stuck in a read, or in
// a parser that cannot be interrupted, ends by itself and touches nothing of the game's.
func (w *workers) close() {
	const patience = time.Second
	w.lock.Lock()
	w.closed = true
	idle := w.running == 0
	w.lock.Unlock()
	if idle {
		return
	}
	exited := make(chan struct{})
	go func() {
		w.exited.Wait()
		close(exited)
	}()
	select {
	case <-exited:
	case <-time.After(patience):
	}
}

// jobQueue is a heap: the highest priority first, then the oldest.
type jobQueue []*job

func (q jobQueue) Len() int { return len(q) }

func (q jobQueue) Less(i, j int) bool {
	return q[i].priority > q[j].priority || q[i].priority == q[j].priority && q[i].number < q[j].number
}

func (q jobQueue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].place, q[j].place = i, j
}

func (q *jobQueue) Push(x any) {
	j := x.(*job)
	j.place = len(*q)
	*q = append(*q, j)
}

func (q *jobQueue) Pop() any {
	last := len(*q) - 1
	j := (*q)[last]
	(*q)[last], *q = nil, (*q)[:last]
	j.place = notQueued
	return j
}
