// Package hunt searches a project for lifetime bugs, with many short runs of made-up input and
// injected faults, and cuts each bug that it meets down to a short replay.
//
// What it finds depends only on the seed and the number of runs. Runs go on side by side, but their
// results are taken in order, and each is planned from those that began a fixed number before it.
package hunt

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/lifetime/report"
	"sandbox/scripting"
	"sandbox/world"
)

// MaxRuns is the most runs in one hunt, and so the width of each seed's range of game seeds.
const MaxRuns = 1_000_000_000

// window is how many runs may be under way, and so how old a plan's knowledge may be.
const window = 48

// Options say how to hunt.
type Options struct {
	Seed     int64
	Runs     int
	NoFaults bool
	// Workers is the number of runs at a time. It changes nothing but the speed.
	Workers int
	// Enough, once closed, stops the hunt from starting more runs.
	Enough <-chan struct{}
	// OnProgress, if set, is told of the runs made and the findings so far.
	OnProgress func(runs, found int)
}

// A Result is what a hunt has found.
type Result struct {
	// Catches are in the order found.
	Catches         []Catch
	Hunt            report.Hunt
	Frames, Objects int
}

// A Catch is a finding, with the shortest replay that raises it.
type Catch struct {
	Finding report.Finding
	Replay  *replay.Replay
}

type hunter struct {
	Options
	ctx     context.Context
	project *project.Project
	setup   replay.Setup
	cache   scripting.Cache
	// slots has a token for each run under way.
	slots chan struct{}

	corpus corpus
	cases  cases
	result Result
}

// Run hunts until the runs are made or ctx ends, and keeps what it has found either way. It fails
// if the project does not load.
func Run(ctx context.Context, p *project.Project, options Options) (*Result, error) {
	for _, key := range p.Config.Hunt.SkipKeys {
		if !slices.Contains(world.Keys(), key) {
			return nil, fmt.Errorf(`hunt.skip_keys: unknown key %q; keys have LÖVE's names, such as "w" and "escape"`, key)
		}
	}
	h := &hunter{Options: options, ctx: ctx, project: p, setup: replay.SetupOf(p), slots: make(chan struct{}, options.Workers)}
	h.result.Hunt.Seed, h.corpus.controls.named = options.Seed, keysIn(h.setup.Settings)

	first := h.play(ctx, plan{Replay: h.plainRun()})
	if first.err != nil {
		return nil, first.err
	}
	h.take(first)
	var underway []<-chan *outcome
	for next := 1; ctx.Err() == nil; {
		// The first runs teach the most, so the window opens gradually.
		for ; next < h.Runs && len(underway) < min(window, 1+h.result.Hunt.Runs) && !h.hasEnough(); next++ {
			underway = append(underway, h.start(h.plan(next)))
		}
		if len(underway) == 0 {
			break
		}
		h.take(<-underway[0])
		underway = underway[1:]
	}
	for _, run := range underway {
		h.take(<-run) // it may have ended before the hunt did
	}
	h.result.Hunt.Interrupted = ctx.Err() != nil
	h.result.Hunt.Lines = len(h.corpus.lines)
	h.result.Catches = h.catches()
	return &h.result, nil
}

// keysIn returns the keys that mods' settings name, as bindings do.
func keysIn(settings []string) []string {
	return slices.DeleteFunc(world.Keys(), func(key string) bool {
		return !slices.ContainsFunc(settings, func(set string) bool {
			return strings.HasPrefix(set, "mod.") && strings.Contains(set, strconv.Quote(key))
		})
	})
}

// plainRun is the run that `sandbox check` makes of a project.
func (h *hunter) plainRun() *replay.Replay {
	return &replay.Replay{Setup: h.setup, Seed: h.project.Config.Game.Seed, Frames: 600}
}

func (h *hunter) hasEnough() bool {
	select {
	case <-h.Enough:
		return true
	default:
		return false
	}
}

// start plays a plan as soon as a worker is free.
func (h *hunter) start(p plan) <-chan *outcome {
	done := make(chan *outcome, 1)
	h.slots <- struct{}{}
	go func() {
		done <- h.play(h.ctx, p)
		<-h.slots
	}()
	return done
}

func (h *hunter) take(o *outcome) {
	if o.cancelled {
		return
	}
	h.result.Hunt.Runs++
	h.result.Frames += o.frames
	h.result.Objects += o.objects
	h.corpus.learn(o)
	for _, f := range o.findings {
		h.investigate(witness{f, o})
	}
	if h.OnProgress != nil {
		h.OnProgress(h.result.Hunt.Runs, h.cases.found())
	}
}
