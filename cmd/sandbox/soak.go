package main

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"sandbox/internal/rerun"
)

// soakFlag is for a command that follows suspected pile-ups in a second run.
type soakFlag struct {
	Soak *soakTime `placeholder:"TIME" help:"Follow suspected pile-ups for this much game time, such as 90s or 30m. 0 turns them off."`
}

// A soakTime is a length of game time. A bare number is seconds.
type soakTime time.Duration

func (t *soakTime) UnmarshalText(text []byte) error {
	length, err := time.ParseDuration(string(text))
	if err != nil {
		length, err = time.ParseDuration(string(text) + "s")
	}
	if err != nil || length < 0 {
		return errors.New("expected a length of game time, such as 90s or 30m, or 0")
	}
	*t = soakTime(length)
	return nil
}

func (f soakFlag) soak() rerun.Soak {
	if f.Soak == nil {
		return rerun.Soak{}
	}
	return rerun.Soak{Fixed: true, Length: time.Duration(*f.Soak)}
}

// showSecondRun shows a second run's progress on a terminal, once it has taken long enough to notice,
// and nothing anywhere else. Call done when it is over.
func showSecondRun(w io.Writer) (progress rerun.Progress, done func()) {
	if !obeysEscapes(w) {
		return nil, func() {}
	}
	const interval = 200 * time.Millisecond
	bar := progressbar.NewOptions(-1, progressbar.OptionSetWriter(w), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionSetElapsedTime(false))
	next, shown := time.Now().Add(interval), false
	progress = func(seconds float64) {
		if now := time.Now(); now.After(next) {
			next, shown = now.Add(interval), true
			bar.Describe(fmt.Sprintf("second run: %s of game time; Ctrl-C skips it", time.Duration(seconds)*time.Second))
			_ = bar.Add(1) // a bar that cannot be drawn is no reason to stop
		}
	}
	return progress, func() {
		if shown {
			_ = bar.Finish()
		}
	}
}
