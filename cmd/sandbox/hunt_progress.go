package main

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"

	"sandbox/cmd/sandbox/internal/hunt"
)

// huntProgress shows how a hunt stands: as a bar on a terminal, and anywhere else as a line now and
// then. Progress that cannot be shown is no reason to stop, so its errors are dropped.
type huntProgress struct {
	mutex  sync.Mutex
	latest hunt.Progress

	began    time.Time
	duration time.Duration
	ended    chan struct{}
	shown    sync.WaitGroup
}

// showHuntProgress shows it until stop is called. A duration of 0 is for a hunt that has none.
func showHuntProgress(w io.Writer, duration time.Duration) *huntProgress {
	p := &huntProgress{began: time.Now(), duration: duration, ended: make(chan struct{})}
	if obeysEscapes(w) {
		p.shown.Go(func() { p.drawBar(w) })
	} else {
		p.shown.Go(func() { p.printLines(w) })
	}
	return p
}

func (p *huntProgress) update(latest hunt.Progress) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.latest = latest
}

func (p *huntProgress) stop() {
	close(p.ended)
	p.shown.Wait()
}

// after waits, and then returns how the hunt stands. It reports false once the hunt has ended.
func (p *huntProgress) after(wait time.Duration) (hunt.Progress, bool) {
	select {
	case <-p.ended:
		return hunt.Progress{}, false
	case <-time.After(wait):
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.latest, true
}

func (p *huntProgress) drawBar(w io.Writer) {
	const steps = 1000
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(w), progressbar.OptionSetWidth(24),
		progressbar.OptionSetDescription("hunting"), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
	for {
		now, goesOn := p.after(100 * time.Millisecond)
		if !goesOn {
			_ = bar.Finish()
			return
		}
		if p.duration > 0 {
			now.Done = max(now.Done, float64(time.Since(p.began))/float64(p.duration))
		}
		bar.Describe(fmt.Sprintf("hunting: %d runs, %d found", now.Runs, now.Found))
		_ = bar.Set(min(int(now.Done*steps), steps-1))
	}
}

// printLines prints less often as time goes on, so that a night's hunt leaves a log that can be read.
func (p *huntProgress) printLines(w io.Writer) {
	wait := 10 * time.Second
	if p.duration > 0 {
		wait = min(wait, max(p.duration/3, time.Second))
	}
	for {
		now, goesOn := p.after(min(max(wait, time.Since(p.began)/10), time.Minute))
		if !goesOn {
			return
		}
		_, _ = fmt.Fprintf(w, "hunting for %s: %d runs, %d lines reached, %d found\n", time.Since(p.began).Round(time.Second), now.Runs, now.Lines, now.Found)
	}
}
