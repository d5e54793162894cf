package replay

import (
	"context"
	"fmt"
	"strings"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/internal/rerun"
	"sandbox/scripting"
	"sandbox/world"
)

// Options say whether a command plays a replay, records one or, if they are zero, does neither.
type Options struct {
	Play   *Replay
	Record bool
	// Live is set if a person gives the input, which is then kept for a second run.
	Live bool
	Soak rerun.Soak
	// Warn is told why a run may not repeat exactly.
	Warn func(string)
}

// A Tape plays or records one run.
type Tape struct {
	// Recorded is set by End.
	Recorded *Replay
	// Recording follows the run, for [Tape.Settle].
	Recording *rerun.Recording

	options   Options
	game      *world.Game
	player    *Player
	recording *Replay
	spoiled   bool
	// played is what happened to the game, once it has ended.
	played *Replay
}

// Attach takes an engine in which nothing has loaded yet.
func (o Options) Attach(p *project.Project, engine *scripting.Engine) *Tape {
	t := &Tape{options: o, game: engine.Game(), Recording: rerun.Record(engine.Game(), o.Soak)}
	switch {
	case o.Play != nil:
		played := o.Play.Clone()
		if changed := played.Changed(p); len(played.Mods) > 0 && len(changed) > 0 {
			o.Warn("these mods have changed since the replay was recorded, so it may go differently: " + strings.Join(changed, ", "))
			played.Ties = nil // their lines may have moved
		}
		t.player = NewPlayer(played, engine)
		t.player.OnMiss = func(s Step) {
			o.Warn(fmt.Sprintf("the replay cannot %s: there is no such target now", s))
			t.player.OnMiss = nil // what follows would fail for the same reason
		}
	case o.Record || o.Live:
		t.recording = &Replay{Setup: SetupOf(p), Seed: p.Config.Game.Seed, Loads: []world.Arrival{}}
		t.game.Assets.OnArrive = func(a world.Arrival) { t.recording.Loads = append(t.recording.Loads, a) }
	}
	return t
}

// Accept reports whether what a person does may reach the game, which it may not while a replay
// plays. It records the step for the next frame.
func (t *Tape) Accept(s Step) bool {
	if r := t.recording; r != nil {
		s.Frame = t.game.Stage.Frame + 1
		r.Steps = append(r.Steps, s)
	}
	return t.player == nil
}

// Spoil says that something has changed the game which no replay holds, such as "a reload".
func (t *Tape) Spoil(cause string) {
	t.Recording.Spoil(cause)
	if !t.spoiled && (t.options.Record || t.player != nil) {
		t.spoiled = true
		t.options.Warn(fmt.Sprintf("a replay does not hold %s, so this run and its replay may differ after frame %d", cause, t.game.Stage.Frame))
	}
}

// BeforeFrame must be called once before each frame.
func (t *Tape) BeforeFrame() {
	if t.player != nil {
		t.player.Feed()
	}
}

// IsOver reports whether a replay has been played to its last frame.
func (t *Tape) IsOver() bool { return t.player != nil && t.player.IsOver() }

// End must be called after the last frame, before the engine ends the run.
func (t *Tape) End() {
	switch frame := t.game.Stage.Frame; {
	case t.recording != nil:
		t.Recorded = t.recording.Until(frame)
		t.played, t.game.Assets.OnArrive = t.Recorded, nil
	case t.IsOver():
		t.played = t.player.replay
	case t.player != nil:
		t.played = t.player.replay.Until(frame)
	default:
		t.played = &Replay{Frames: frame}
	}
	if t.IsOver() && t.player.MakeTrips(context.Background(), Confirm) == Stranded {
		t.options.Warn(fmt.Sprintf("the replay no longer leads back to %q, so growth was not measured", t.player.replay.Trips.Level))
	}
}
