package calls

import "time"

// A wallClock is what os.clock reads.
type wallClock struct {
	start   time.Time
	wasRead bool
	// Once it is stopped it goes on from reading, as fast as the game's time does from gameTime.
	stopped           bool
	reading, gameTime float64
}

func (r *Runner) readClock() float64 {
	c := &r.clock
	if c.wasRead = true; c.stopped {
		return c.reading + r.Game.Time() - c.gameTime
	}
	return time.Since(c.start).Seconds()
}

// ReadClock reports whether a script has read os.clock.
func (r *Runner) ReadClock() bool { return r.clock.wasRead }

// StopClock has os.clock follow game time from now on. A second run plays minutes in a moment, and
// what a script forgets by the clock would otherwise seem to pile up.
func (r *Runner) StopClock() {
	if c := &r.clock; !c.stopped {
		c.stopped, c.reading, c.gameTime = true, time.Since(c.start).Seconds(), r.Game.Time()
	}
}
