// Package hunt searches a project for lifetime bugs, with many runs of made-up input and injected
// faults, and cuts each bug that it meets down to a short replay.
//
// A plan (plan.go) says what a run does. Its trail (trail.go) notes the lines and values that it
// comes to, from which the corpus (corpus.go) learns where later runs should start. Each finding is
// filed under its cause (cases.go), shrunk (shrink.go), and confirmed by a second run (confirm.go).
//
// What a hunt finds depends only on the seed and the number of runs: see schedule.go.
package hunt

import (
	"context"
	"fmt"
	"slices"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/input"
	"sandbox/internal/rerun"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// MaxRuns is the most runs in one hunt, and so the width of each seed's range of game seeds.
const MaxRuns = 1_000_000_000

// Options say how to hunt.
type Options struct {
	Seed int64
	Runs int
	// Thrifty makes fewer runs of a game whose runs are costly.
	Thrifty  bool
	NoFaults bool
	Soak     rerun.Soak
	// Workers is the number of runs at a time. It changes nothing but the speed.
	Workers int
	// WrapUp, once closed, has the hunt start nothing more, and end its runs where they are.
	WrapUp <-chan struct{}
	// OnProgress, if set, is told how the hunt stands whenever that changes.
	OnProgress func(Progress)
}

// Progress is how a hunt stands.
type Progress struct {
	Runs, Lines, Found int
	// Done is from 0 to 1, by the runs or the work that the options allow.
	Done float64
}

// A Result is what a hunt has found.
type Result struct {
	// Catches are in the order found. Suspects are those that there was no time to confirm.
	Catches         []Catch
	Suspects        []report.Finding
	Unreached       []report.Call
	Hunt            report.Hunt
	Frames, Objects int
	// Unmatched has the names in hunt.destroy and hunt.spare that no actor's class had.
	Unmatched []string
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
	// cache and sources are shared by the runs. All that follows is for the hunter's own goroutine.
	cache   scripting.Cache
	sources keysInSources

	schedule schedule
	corpus   corpus
	cases    cases
	result   Result
}

// Run hunts until the runs are made or ctx ends, and keeps what it has found either way. When ctx
// ends it returns at once, even if a run is stuck in a script. It fails if the project does not load.
func Run(ctx context.Context, p *project.Project, options Options) (*Result, error) {
	for _, key := range p.Config.Hunt.SkipKeys {
		if !input.IsKey(key) {
			return nil, fmt.Errorf(`hunt.skip_keys: unknown key %q; keys have LÖVE's names, such as "w" and "escape"`, key)
		}
	}
	h := &hunter{Options: options, ctx: ctx, project: p, setup: replay.SetupOf(p), corpus: newCorpus()}
	h.cases.byPlace = map[place][]*record{}
	h.schedule.slots = make(chan struct{}, options.Workers)
	h.result.Hunt.Seed, h.corpus.controls.named = options.Seed, keysInSettings(h.setup.Settings)

	// The first run is the one that `sandbox check` makes.
	first := h.play(plan{Replay: &replay.Replay{Setup: h.setup, Seed: p.Config.Game.Seed, Frames: 600}, kind: shortRun})
	if first.err != nil {
		return nil, first.err
	}
	h.take(first)
	h.search()

	h.result.Catches, h.result.Suspects = h.catches(), h.cases.unconfirmed()
	h.result.Hunt.Lines, h.result.Unreached = len(h.corpus.lines), h.corpus.functions.unreached(p, h.corpus.lines)
	h.result.Unmatched = slices.DeleteFunc(slices.Concat(p.Config.Hunt.Destroy, p.Config.Hunt.Spare), func(class string) bool {
		return slices.Contains(h.corpus.controls.classes, class)
	})
	return &h.result, nil
}

func (h *hunter) isWrappingUp() bool {
	select {
	case <-h.WrapUp:
		return true
	default:
		return h.ctx.Err() != nil
	}
}

// take learns from a run, and looks into what it found.
func (h *hunter) take(o *outcome) {
	switch {
	case o.cancelled:
		return
	case o.kind == confirmation:
		h.conclude(o)
	case o.kind == restart:
		h.concludeRestart(o)
	default:
		h.result.Hunt.Runs++
		h.result.Frames += o.frames
		h.result.Objects += o.objects
		h.schedule.work += o.work
		h.corpus.learn(o)
		for _, f := range o.findings {
			h.investigate(witness{f, o})
		}
		h.suspect(o)
	}
	if h.OnProgress != nil {
		h.OnProgress(Progress{h.result.Hunt.Runs, len(h.corpus.lines), len(h.cases.found()), h.done(h.result.Hunt.Runs)})
	}
}
