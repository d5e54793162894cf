package actors

import (
	"cmp"
	"container/heap"
	"math"
	"slices"
)

// A moment is a time in millionths of a frame. Whole numbers keep timers free of rounding errors.
type moment int64

const (
	momentsPerFrame = 1e6
	// never is far enough for math.huge, and near enough that sums of two do not overflow.
	never moment = 1 << 61
)

func moments(frames float64) moment {
	return moment(math.Round(min(max(frames*momentsPerFrame, 0), float64(never))))
}

// A Clock is the time of one world, or of the game, with the timers that run on it. The zero Clock
// runs at normal speed.
type Clock struct {
	now moment
	// now is worked out from the last change of scale, so that errors do not add up.
	changedAt   moment
	framesSince int
	scale       float64
	isScaled    bool
	queue       alarmQueue
	longestWait float64
}

// LongestWait returns the most seconds that a timer or task on this clock has been set to wait.
func (c *Clock) LongestWait() float64 { return c.longestWait }

// Scale returns the clock's speed.
func (c *Clock) Scale() float64 {
	if !c.isScaled {
		return 1
	}
	return c.scale
}

// SetScale sets the clock's speed, from the next frame on. At 0 nothing on it runs.
func (c *Clock) SetScale(scale float64) {
	if scale != c.Scale() {
		c.scale, c.isScaled, c.changedAt, c.framesSince = scale, true, c.now, 0
	}
}

// Due is the timers and tasks that one frame will run.
type Due []dueRegistration

type dueRegistration struct {
	registration *Registration
	// late is how much game time has passed since it was due.
	late moment
}

// Advance moves the clock on one frame and adds what has come due to the list.
func (c *Clock) Advance(due Due) Due {
	scale := c.Scale()
	if scale == 0 {
		return due
	}
	c.framesSince++
	c.now = min(c.changedAt+moments(scale*float64(c.framesSince)), never-1)
	for len(c.queue) > 0 && c.queue[0].alarm.due <= c.now {
		registration := heap.Pop(&c.queue).(*Registration)
		due = append(due, dueRegistration{registration, moments(float64(c.now-registration.alarm.due) / momentsPerFrame / scale)})
	}
	return due
}

// Run runs the list, earliest first and otherwise in the order made, and returns it emptied.
func (d Due) Run() Due {
	slices.SortFunc(d, func(a, b dueRegistration) int {
		return cmp.Or(cmp.Compare(b.late, a.late), cmp.Compare(a.registration.number, b.registration.number))
	})
	for _, due := range d {
		due.registration.fire()
	}
	clear(d)
	return d[:0]
}

// alarmQueue is a heap of registrations, earliest first.
type alarmQueue []*Registration

func (q alarmQueue) Len() int           { return len(q) }
func (q alarmQueue) Less(i, j int) bool { return q[i].alarm.due < q[j].alarm.due }

func (q alarmQueue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].alarm.place, q[j].alarm.place = i, j
}

func (q *alarmQueue) Push(x any) {
	registration := x.(*Registration)
	registration.alarm.place = len(*q)
	*q = append(*q, registration)
}

func (q *alarmQueue) Pop() any {
	last := len(*q) - 1
	registration := (*q)[last]
	(*q)[last], *q = nil, (*q)[:last]
	registration.alarm.place = notQueued
	return registration
}
