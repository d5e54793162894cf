package launch

import (
	"context"
	"time"
)

// A Brake stops an engine's work wherever it is, even in the middle of a script, when a context ends.
// The work is not unwound, since that would run more scripts: its goroutine waits for ever.
type Brake struct {
	done    <-chan struct{}
	stopped chan struct{}
}

// An Ending is how work under a Brake ended.
type Ending int

// The endings.
const (
	Finished Ending = iota
	// Stopped work is at rest, so the report of its engine may be read.
	Stopped
	// Stuck work did not come to a pulse in time. Nothing that it uses may be read.
	Stuck
)

// NewBrake returns a Brake for one call of [Brake.Run].
func NewBrake(ctx context.Context) *Brake { return &Brake{ctx.Done(), make(chan struct{})} }

// Pulse is for the work to call often. It does not return once the context has ended.
func (b *Brake) Pulse() {
	select {
	case <-b.done:
		close(b.stopped)
		select {}
	default:
	}
}

// Run does the work on a goroutine of its own, and waits until it has finished or been stopped.
func (b *Brake) Run(work func()) Ending {
	finished := make(chan struct{})
	go func() {
		work()
		close(finished)
	}()
	const patience = 5 * time.Second // a collection of the largest heap takes less
	var givenUp <-chan time.Time
	for done := b.done; ; {
		select {
		case <-finished:
			return Finished
		case <-b.stopped:
			return Stopped
		case <-done:
			done, givenUp = nil, time.After(patience)
		case <-givenUp:
			return Stuck
		}
	}
}
