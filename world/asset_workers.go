package world

import (
	"container/heap"
	"context"
	"runtime"
	"sync"
	"time"
)

// A job is the part of a load that any goroutine may do.
type job struct {
	file   assetFile
	run    func() (content, error)
	cancel context.CancelFunc
	// done is closed once content and err are set.
	done    chan struct{}
	content content
	err     error

	// These belong to the workers' lock.
	priority float64
	number   int
	place    int
}

const notQueued = -1

func newJob(file assetFile) *job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{file: file, cancel: cancel, done: make(chan struct{}), place: notQueued}
	j.run = func() (content, error) { return j.file.decode(ctx) }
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
	closed    bool
	exited    sync.WaitGroup
}

func (w *workers) submit(j *job, priority float64) {
	// One processor is left to the game, whose frames must not wait for a turn.
	const most = 8
	w.lock.Lock()
	defer w.lock.Unlock()
	w.submitted++
	j.priority, j.number = priority, w.submitted
	heap.Push(&w.queue, j)
	if !w.closed && w.running < min(max(runtime.GOMAXPROCS(0)-1, 1), most) {
		w.running++
		w.exited.Go(func() {
			for j := w.next(); j != nil; j = w.next() {
				j.perform()
			}
		})
	}
}

func (j *job) perform() {
	j.content, j.err = j.run()
	close(j.done)
}

func (w *workers) next() *job {
	w.lock.Lock()
	defer w.lock.Unlock()
	if w.closed || len(w.queue) == 0 {
		w.running--
		return nil
	}
	return heap.Pop(&w.queue).(*job)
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
		j.perform()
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
