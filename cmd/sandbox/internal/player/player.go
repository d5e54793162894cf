// Package player plays an exported game, on a desktop or in a browser.
package player

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"sandbox"
	"sandbox/cmd/sandbox/internal/bundle"
	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/cmd/sandbox/internal/window"
	"sandbox/internal/rerun"
	"sandbox/internal/saves"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// Play plays a bundle until the player leaves, and returns an exit status. It runs on the main goroutine.
func Play(ctx context.Context, data io.ReaderAt, size int64) int {
	b, err := bundle.Open(data, size)
	if err != nil {
		return (&player{Bundle: &bundle.Bundle{}, home: nowhere()}).fail(ctx, err)
	}
	p := &player{Bundle: b, home: openHome(b.Saves)}
	p.home.note("%s, made with Sandbox %s", b.Title, sandbox.Version)
	return p.play(ctx)
}

const exitFailed = 2

type player struct {
	*bundle.Bundle
	home   *home
	window window.Window
}

func (p *player) play(ctx context.Context) (status int) {
	if err := window.CheckDisplay(); err != nil {
		return p.fail(ctx, err)
	}
	p.window.Icon = p.Icon
	tape := replay.Options{Live: p.Debug && keepsRecords}
	if !p.Debug {
		p.window.Shipped = &window.Shipped{Log: p.home.logPlace}
		tape.Soak = rerun.NoSoak() // Nobody would see what counting for pile-ups finds.
	}
	s, err := playtest.Start(playtest.Options{
		Load: p.Load, Prepare: p.prepare, Output: p.home.printed(), Streaming: true,
		Canvas: &p.window.Canvas, Speaker: &p.window.Speaker,
		Tape:    tape,
		OnError: p.logError, OnReloadError: p.logError,
		OnRestart: func(r *report.Report, _ string) { p.home.keepRecords(r, nil) },
	})
	if err != nil {
		return p.fail(ctx, err)
	}
	if err := p.window.Play(ctx, s); err != nil {
		p.logError(err)
		status = exitFailed
	}
	// Ending the run lets the game's own code save on the way out.
	r, _ := s.End(playtest.Plainly) // its files were only read
	if recorded := s.Tape.Recorded; recorded != nil {
		recorded.Saves, recorded.Mods = s.Engine.Saves().Seen(), p.Digests
		p.home.keepRecords(r, recorded)
	}
	return status
}

// prepare gives a run its seed and the player's saves.
func (p *player) prepare(game *project.Project) (saves.Backing, error) {
	launch.DrawSeed(game, time.Now())
	p.home.note("seed %d, date %d", game.Config.Game.Seed, game.Config.Game.Date)
	backing, err := p.home.saves()
	if err == nil {
		err = launch.ReadSaves(game, backing)
	}
	if err != nil { // a game that never saves must still start
		p.home.note("warning: saves will not last beyond this run: %s", err)
		game.Saved = nil
		return nil, nil
	}
	return backing, nil
}

// fail shows why the game cannot start.
func (p *player) fail(ctx context.Context, err error) int {
	if errors.Is(err, window.ErrNoDisplay) {
		err = errors.New("no window can be opened, since there is no display")
	}
	p.logError(err)
	if window.CheckDisplay() == nil {
		p.window.Shipped = &window.Shipped{Log: p.home.logPlace}
		_ = p.window.ShowFailure(ctx, p.Title, err) // the log has what matters
	}
	return exitFailed
}

func (p *player) logError(err error) {
	text := "error: " + err.Error()
	if script, ok := errors.AsType[*scripting.Error](err); ok {
		for _, call := range script.Traceback {
			text += fmt.Sprintf("\n    %s", call)
		}
	}
	p.home.note("%s", text)
}
