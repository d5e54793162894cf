package replay

import (
	"slices"

	"sandbox/actors"
	"sandbox/internal/input"
	"sandbox/scripting"
	"sandbox/world"
)

// A Player makes a replay happen to an engine.
type Player struct {
	// OnMiss, if set, is told of each fault that has nothing to act on.
	OnMiss func(Step)

	replay *Replay
	engine *scripting.Engine
	game   *world.Game
	next   int
	// pressing has the steps that have something to release, or more times to go.
	pressing []press
}

// A press is a step that goes on, and the frame in which it began.
type press struct {
	Step
	began int
}

// NewPlayer takes an engine in which nothing has loaded yet.
func NewPlayer(r *Replay, engine *scripting.Engine) *Player {
	game := engine.Game()
	game.Audit().CountNamesakes(r.Ties)
	if r.Loads != nil {
		game.Assets.Follow(r.Loads, r.Frames)
	}
	return &Player{replay: r, engine: engine, game: game}
}

// IsOver reports whether the last frame has been played, or the game has quit.
func (p *Player) IsOver() bool {
	return p.game.Stage.Frame >= p.replay.Frames || p.game.QuitRequested()
}

// Feed gives the game what is due in its next frame. Call it once before each frame. It
// returns the steps that begin there. Steps may be appended to the replay as it plays.
func (p *Player) Feed() []Step {
	first := p.next
	p.keepPressing()
	for steps := p.replay.Steps; p.next < len(steps) && steps[p.next].Frame <= p.game.Stage.Frame+1; p.next++ {
		p.take(steps[p.next])
	}
	return p.replay.Steps[first:p.next]
}

func (p *Player) keepPressing() {
	p.pressing = slices.DeleteFunc(p.pressing, func(k press) bool {
		held, times, every := max(k.For, 1), max(k.Times, 1), max(k.Every, 1)
		isDue := func(elapsed int) bool { return elapsed >= 0 && elapsed%every == 0 && elapsed/every < times }
		elapsed := p.game.Stage.Frame + 1 - k.began
		if isDue(elapsed - held) {
			p.feed(k.ending())
		}
		if isDue(elapsed) {
			p.feed(k.events())
		}
		return elapsed >= (times-1)*every+held
	})
}

func (p *Player) feed(events []input.Event) {
	for _, e := range events {
		p.game.Input.Feed(e)
	}
}

func (p *Player) take(s Step) {
	if s.Mouse != nil {
		p.game.Input.MoveMouse(s.Mouse[0], s.Mouse[1])
	}
	p.feed(s.events())
	switch {
	case s.goesOn():
		p.pressing = append(p.pressing, press{s, p.game.Stage.Frame + 1})
	case s.Collect:
		p.game.Collect() // between frames, as the engine's own are
	case s.Stall > 0:
		p.game.Assets.Follow(nil, p.game.Stage.Frame+s.Stall)
	case s.IsFault():
		p.game.Input.Inject(func() {
			if !p.inject(s) && p.OnMiss != nil {
				p.OnMiss(s)
			}
		})
	}
}

// inject does what a script could do in a key's handler, and reports whether there was a target.
func (p *Player) inject(s Step) bool {
	switch {
	case s.Destroy != "":
		actor, found := nth(Actors(p.game), s.Nth, func(a *actors.Actor) bool { return a.Class().Name == s.Destroy })
		if found {
			actors.Destroy(actor)
		}
		return found
	case s.Unload != "":
		level, found := nth(StreamedLevels(p.game), s.Nth, func(l *world.Level) bool { return l.Name() == s.Unload })
		return found && level.Unload() == nil
	}
	return p.engine.Travel(s.Travel)
}

func nth[T any](all []T, n int, matches func(T) bool) (target T, found bool) {
	for _, candidate := range all {
		if matches(candidate) {
			target, found = candidate, true
			if n--; n <= 0 {
				break
			}
		}
	}
	return target, found
}

// Actors returns the live actors in the order in which a step counts them.
func Actors(game *world.Game) (all []*actors.Actor) {
	for _, w := range game.Worlds() {
		all = append(all, w.Scene().Actors()...)
	}
	return all
}

// StreamedLevels returns the levels that can be unloaded, in the order in which a step counts them.
func StreamedLevels(game *world.Game) (all []*world.Level) {
	for _, w := range game.Worlds() {
		all = append(all, slices.DeleteFunc(w.Levels(), func(l *world.Level) bool { return l == w.Level() })...)
	}
	return all
}
