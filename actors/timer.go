package actors

import (
	"container/heap"
	"math"

	"sandbox/lifetime"
)

// An alarm is when a registration next runs. It is not set if clock is nil.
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
func (o *Object) After(seconds float64, handler Handler) *Registration {
	registration := o.register(lifetime.ViaTimer, "after", handler)
	registration.Sleep(seconds)
	registration.noteLineage()
	return registration
}

// Every calls the handler each time that much of o's time has passed, at most once a frame.
func (o *Object) Every(seconds float64, handler Handler) *Registration {
	registration := o.register(lifetime.ViaTimer, "every", handler)
	registration.Sleep(seconds)
	registration.alarm.repeats, registration.alarm.start, registration.alarm.period = true, registration.alarm.clock.now, seconds*float64(o.stage.TickRate)
	return registration
}

// NewTask returns a registration whose handler is called after each [Registration.Sleep] or [Registration.Await], until it is
// cancelled.
func (o *Object) NewTask(handler Handler) *Registration {
	return o.register(lifetime.ViaTask, "start_task", handler)
}

// Sleep has a task's handler called after that many seconds, in a later frame.
func (r *Registration) Sleep(seconds float64) {
	if r.owner != nil {
		clock := r.owner.clock()
		clock.longestWait = max(clock.longestWait, seconds)
		r.setAlarm(clock, clock.now+moments(seconds*float64(r.owner.stage.TickRate)))
	}
}

// clock returns the clock of o's world. Widgets keep the game's time, so a pause menu still runs.
func (o *Object) clock() *Clock {
	for e := o.Self(); e != nil; e = e.Lifetime().Outer() {
		switch e := e.(type) {
		case sceneOwner:
			return &e.Scene().Clock
		case *Widget:
			return &o.stage.Clock
		}
	}
	return &o.stage.Clock
}

// changeClocks moves o's alarms, with the time that they have left, to the clock that it now has.
func (o *Object) changeClocks() {
	for registration := range o.registrations() {
		if from, to := registration.alarm.clock, o.clock(); from != nil && from != to {
			shift := to.now - from.now
			registration.stopAlarm()
			registration.alarm.start += shift
			registration.setAlarm(to, registration.alarm.due+shift)
		}
	}
}

func (r *Registration) setAlarm(clock *Clock, due moment) {
	r.alarm.clock, r.alarm.due = clock, due
	heap.Push(&clock.queue, r)
}

func (r *Registration) stopAlarm() {
	if a := &r.alarm; a.clock != nil && a.place != notQueued {
		heap.Remove(&a.clock.queue, a.place)
	}
	r.alarm.clock = nil
}

// fire runs a registration that was taken from its queue as due.
func (r *Registration) fire() {
	clock := r.alarm.clock
	if clock == nil || !r.isActive() {
		return
	}
	if clock.Scale() == 0 { // Its world was stopped earlier in this frame.
		r.setAlarm(clock, r.alarm.due)
		return
	}
	r.alarm.clock = nil
	if r.alarm.repeats {
		r.setAlarm(clock, r.alarm.next(clock.now))
	}
	stage := r.owner.stage
	stage.firing, stage.fired = r, stage.fired+1
	r.handler.Call(r, nil)
	stage.firing = nil
	if r.via == lifetime.ViaTimer && !r.alarm.repeats {
		r.Cancel()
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
	return a.start + moments((periods+2)*a.period) // Rounding made the division come out one period short.
}
