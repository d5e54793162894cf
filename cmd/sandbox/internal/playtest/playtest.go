// Package playtest is a game as someone plays it: stepped, paused, reloaded and restarted. It knows
// nothing of pixels, and needs no display.
package playtest

import (
	"context"
	"errors"
	"io"

	"sandbox/actors"
	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/cmd/sandbox/internal/watch"
	"sandbox/internal/rerun"
	"sandbox/internal/saves"
	"sandbox/lifetime/report"
	"sandbox/scripting"
	"sandbox/world"
)

// Options say what to play, and on what.
type Options struct {
	// Load reads the project, at the start and for each restart.
	Load func() (*project.Project, error)
	// Prepare, if not nil, is given each project before it runs. It returns where its saves go, or nil.
	Prepare func(*project.Project) (saves.Backing, error)
	// Output receives what scripts print.
	Output  io.Writer
	Canvas  actors.Canvas
	Speaker actors.Speaker
	// Streaming lets a frame go on while assets load, so that when they arrive depends on the machine.
	Streaming bool
	// Snapshots is as in [scripting.Options]. Profiled gives each run a Profile.
	Snapshots string
	Profiled  bool
	// Tape plays or records each run.
	Tape replay.Options
	// Pulse, if not nil, is as in [scripting.Options].
	Pulse func(*Run)
	// OnError, if not nil, is told of each error in a callback that is news.
	OnError func(error)
	// OnReloadError is told why a reload or a restart failed.
	OnReloadError func(error)
	// OnRestart is given the report of a run that a restart has ended.
	OnRestart func(r *report.Report, root string)
}

// A Playtest is one run after another of the same project.
type Playtest struct {
	*Run
	Paused bool
	// Log has what scripts printed and what was typed at the console, over all runs.
	Log     Log
	options Options
}

// A Run is one engine, from its loading to its report.
type Run struct {
	Project *project.Project
	Engine  *scripting.Engine
	Tape    *replay.Tape
	Profile *scripting.Profile
	// Steps counts the frames since loading.
	Steps int
	// Problems are the errors that are still news, oldest first.
	Problems []Problem
	// OnStep, if set, is called after each frame.
	OnStep func()

	engineOptions scripting.Options
	notices       []string
	watcher       *watch.Watcher
}

// Start loads a project.
func Start(options Options) (s *Playtest, err error) {
	s = &Playtest{options: options}
	s.Run, err = s.load()
	return s, err
}

func (s *Playtest) load() (*Run, error) {
	p, err := s.options.Load()
	if err != nil {
		return nil, err
	}
	var backing saves.Backing
	if s.options.Prepare != nil {
		if backing, err = s.options.Prepare(p); err != nil {
			return nil, errors.Join(err, p.Close())
		}
	}
	options := launch.Options(p, io.MultiWriter(&s.Log, s.options.Output))
	options.Reloadable, options.Snapshots = true, s.options.Snapshots
	r := &Run{Project: p, engineOptions: options}
	if s.options.Pulse != nil {
		options.Pulse = func() { s.options.Pulse(r) }
	}
	engine, err := scripting.New(options)
	if err != nil {
		return nil, errors.Join(err, p.Close())
	}
	engine.Saves().PersistTo(backing)
	r.Engine, r.Tape = engine, s.options.Tape.Attach(p, engine)
	if s.options.Profiled {
		r.Profile = engine.Profile()
	}
	screen := &r.Game().Screen
	screen.Canvas, screen.Speaker = s.options.Canvas, s.options.Speaker
	engine.OnError(func(err *scripting.Error) {
		if r.addProblem(Problem{Title: "Error in a callback", Err: err, Passing: true}) && s.options.OnError != nil {
			s.options.OnError(err)
		}
	})
	if p.OnDisk {
		r.watch() // first, so that no save falls between the reading and the watching
	}
	if err := launch.Load(p, engine); err != nil {
		r.Game().Shutdown()
		return nil, errors.Join(err, r.close())
	}
	r.Game().Assets.SetStreaming(s.options.Streaming)
	return r, nil
}

// Game returns the run's game.
func (r *Run) Game() *world.Game { return r.Engine.Game() }

// An Ending ends an engine's run. Its report is good even if there is an error.
type Ending func(*scripting.Engine) (*report.Report, error)

// Plainly is the Ending that does nothing more.
func Plainly(engine *scripting.Engine) (*report.Report, error) { return engine.End(), nil }

// End ends the run as a headless one ends, unseen and unheard, and returns its report.
func (r *Run) End(end Ending) (*report.Report, error) {
	game := r.Game()
	game.Screen.Canvas, game.Screen.Speaker = nil, nil
	game.Assets.SetStreaming(false)
	r.Tape.End()
	result, err := end(r.Engine)
	return result, errors.Join(err, r.close())
}

// Settle makes a second run, if this one left any question, and returns the final report. It is for an
// [Ending] to call once the engine's run has ended.
func (r *Run) Settle(ctx context.Context, progress rerun.Progress) *report.Report {
	return r.Tape.Settle(ctx, r.Project, r.engineOptions, progress).Report
}

func (r *Run) close() (err error) {
	if r.watcher != nil {
		err = r.watcher.Close()
	}
	return errors.Join(err, r.Project.Close())
}

// restartKey stands for a failed restart among the files whose reload has failed.
const restartKey = "/"

// Restart reads the project again and plays it from the start. If that fails, the old run goes on.
func (s *Playtest) Restart() {
	next, err := s.load()
	if err != nil {
		s.fail(restartKey, "Not restarted; the old game goes on", err)
		return
	}
	result, _ := s.End(Plainly) // its folders were only read
	s.options.OnRestart(result, s.Project.Root)
	s.Run, s.Paused = next, false
	s.notify("Restarted")
}

func (r *Run) notify(text string) { r.notices = append(r.notices, text) }

// TakeNotices returns what has happened since the last call that a player should be told of.
func (r *Run) TakeNotices() []string {
	notices := r.notices
	r.notices = nil
	return notices
}
