package world

import (
	"sandbox/actors"
	"sandbox/internal/audit"
)

// WaitOutGrace is the first step of ending a run. While a doomed object is held and still within
// its grace it runs more frames, for at most one grace. It ends with a collection and a check.
func (g *Game) WaitOutGrace() {
	// Only a collection tells what is held, so a large heap is asked less often than every frame.
	const workPerFrame = 5000
	stage := g.Stage
	g.notify(func(o Observer) func() { return o.Ending })
	deadline := stage.Frame + g.grace
	for !g.halted {
		collection := g.Collect()
		until := min(deadline, collection.LastDoom+g.grace)
		if collection.Doomed == 0 || stage.Frame >= until {
			return
		}
		for range min(1+collection.Work/workPerFrame, until-stage.Frame) {
			g.Step()
		}
	}
}

// Shutdown is the rest of ending a run: every world is torn down, the game's subsystems and widgets
// end play, and a last collection is checked. No frame may run afterwards.
func (g *Game) Shutdown() {
	if g.halted {
		g.Abandon()
		return
	}
	g.phase = ended
	g.Stage.Enter() // for good, since no frame may run
	var teardowns []audit.Teardown
	for range maxRounds {
		for _, w := range g.Worlds() {
			second := w != g.main
			teardown := g.endWorld(w, g.deathAt(nil, actors.Quit), nil)
			teardown.Second = second
			teardowns = append(teardowns, teardown)
		}
		g.Stage.ResumeAbandoned()
		g.Subsystems.End(actors.Quit)
		for widget := range g.Viewport.All() {
			widget.EndPlay(actors.Quit)
		}
		if g.worlds.Len() == 0 {
			break
		}
	}
	g.Assets.Close()
	g.Stage.Audio.StopAll()
	g.collectAndCheck(audit.Check{Teardowns: teardowns, Quit: true})
}

// Abandon stops what a game has going on in the background, without ending its play. No frame may
// run afterwards.
func (g *Game) Abandon() {
	if g.phase != ended {
		g.phase = ended
		g.Assets.Close()
		g.Stage.Audio.StopAll()
	}
}

// Halt is [Game.Quit] for a game that has grown too large to end in good time. It is not torn down,
// and no more is checked.
func (g *Game) Halt() { g.quitRequested, g.halted = true, true }
