package actors

import (
	"container/heap"
	"math"

	"sandbox/lifetime"
)

// An alarm is when a tie next runs. It is not set if clock is nil.
type alarm struct {
	clock *Clock
	due   moment
	place int
	// A repeating alarm is due at start plus a whole number of periods, in frames, so it never drifts.
	repeats bool
	start   moment
	period  float64
}

const notQueued = -1

// After calls the handler once, when that much of o's time has passed.
func (o *Object) After(seconds float64, handler Handler) *Tie {
	tie := o.newTie(lifetime.ViaTimer, "after", handler)
	tie.Sleep(seconds)
	return tie
}

// Every calls the handler each time that much of o's time has passed, at most once a frame.
func (o *Object) Every(seconds float64, handler Handler) *Tie {
	tie := o.newTie(lifetime.ViaTimer, "every", handler)
	tie.Sleep(seconds)
	tie.alarm.repeats, tie.alarm.start, tie.alarm.period = true, tie.alarm.clock.now, seconds*float64(o.stage.TickRate)
	return tie
}

// NewTask returns a tie whose handler is called after each [Tie.Sleep] or [Tie.Await], until it is
// cancelled.
func (o *Object) NewTask(handler Handler) *Tie {
	return o.newTie(lifetime.ViaTask, "start_task", handler)
}

// Sleep has a task's handler called after that many seconds, in a later frame.
func (t *Tie) Sleep(seconds float64) {
	if t.owner != nil {
		clock := t.owner.clock()
		t.setAlarm(clock, clock.now+moments(seconds*float64(t.owner.stage.TickRate)))
	}
}

// clock returns the clock of o's world. Widgets keep the game's time, so a pause menu still runs.
func (o *Object) clock() *Clock {
	for e := o.Self(); e != nil; e = e.Lifetime().Outer() {
		switch e := e.(type) {
		case scened:
			return &e.Scene().Clock
		case *Widget:
			return &o.stage.Clock
		}
	}
	return &o.stage.Clock
}

// changeClocks moves o's alarms, with the time that they have left, to the clock that it now has.
func (o *Object) changeClocks() {
	for tie := range o.ties() {
		if from, to := tie.alarm.clock, o.clock(); from != nil && from != to {
			shift := to.now - from.now
			tie.stopAlarm()
			tie.alarm.start += shift
			tie.setAlarm(to, tie.alarm.due+shift)
		}
	}
}

func (t *Tie) setAlarm(clock *Clock, due moment) {
	t.alarm.clock, t.alarm.due = clock, due
	heap.Push(&clock.queue, t)
}

func (t *Tie) stopAlarm() {
	if a := &t.alarm; a.clock != nil && a.place != notQueued {
		heap.Remove(&a.clock.queue, a.place)
	}
	t.alarm.clock = nil
}

// ring runs a tie that was taken from its queue as due.
func (t *Tie) ring() {
	clock := t.alarm.clock
	if clock == nil || !t.isActive() {
		return
	}
	if clock.Scale() == 0 { // its world was stopped earlier in this frame
		t.setAlarm(clock, t.alarm.due)
		return
	}
	t.alarm.clock = nil
	if t.alarm.repeats {
		t.setAlarm(clock, t.alarm.next(clock.now))
	}
	t.handler.Call(t, nil)
	if t.via == lifetime.ViaTimer && !t.alarm.repeats {
		t.Cancel()
	}
}

// next returns the first time after now at which a repeating alarm is due.
func (a *alarm) next(now moment) moment {
	if moments(a.period) == 0 {
		return now
	}
	periods := math.Floor(float64(now-a.start) / momentsPerFrame / a.period)
	if due := a.start + moments((periods+1)*a.period); due > now {
		return due
	}
	return a.start + moments((periods+2)*a.period) // the division was rounded down past a whole period
}
