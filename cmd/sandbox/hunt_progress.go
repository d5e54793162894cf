package main

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// A huntBar shows a hunt's progress on a terminal, and nothing anywhere else. A bar that cannot be
// drawn is no reason to stop, so its errors are dropped.
type huntBar struct {
	bar      *progressbar.ProgressBar
	runs     int
	began    time.Time
	duration time.Duration
}

const barSteps = 1000

func newHuntBar(w io.Writer, runs int, duration time.Duration) huntBar {
	if !obeysEscapes(w) {
		w = io.Discard
	}
	bar := progressbar.NewOptions(barSteps, progressbar.OptionSetWriter(w), progressbar.OptionSetWidth(24),
		progressbar.OptionSetDescription("hunting"), progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	return huntBar{bar, runs, time.Now(), duration}
}

func (b huntBar) show(runs, found int) {
	done := float64(runs) / float64(b.runs)
	if b.duration > 0 {
		done = max(done, float64(time.Since(b.began))/float64(b.duration))
	}
	b.bar.Describe(fmt.Sprintf("hunting: %d runs, %d found", runs, found))
	_ = b.bar.Set(min(int(done*barSteps), barSteps-1))
}

func (b huntBar) clear() { _ = b.bar.Finish() }
