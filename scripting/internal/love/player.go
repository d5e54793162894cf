package love

import (
	"io/fs"

	"sandbox/actors"
	"sandbox/internal/lean"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/threads"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/object"
)

// A Player plays one LÖVE game in an engine. The game's loop runs in a coroutine, which yields when it
// presents a frame. That way a love.run that never returns works too.
type Player struct {
	*modules.Loader
	source fs.FS
	// class is that of the subsystem through which the engine's frames reach the game.
	class *object.Class
	host  *actors.Subsystem
	types core.Classes

	game   *core.Game
	realms []*modules.Realm
	state  state
	loop   *vm.Coroutine
	// presenting is set when the loop yields because a frame is over.
	presenting bool
	// turns counts the times that the loop has been resumed: once a frame, and once more to quit.
	turns int
}

type state uint8

const (
	unstarted state = iota
	running
	// failed is after an error. A reload can bring the game back.
	failed
	// quit is after the game has ended itself. Its memory is let go with the next frame.
	quit
	restarting
	closed
)

// NewPlayer returns a player for the game in a folder. Nothing has run yet.
func NewPlayer(loader *modules.Loader, source fs.FS) *Player {
	p := &Player{Loader: loader, source: source, types: core.Classes{}}
	p.class = p.NewEngineClass("love", actors.KindSubsystem, p.Classes.Subsystem)
	p.AddFunctions(p.class.Table, []object.Function{
		{Name: "draw", Call: p.unmetered(p.frame)},
		{Name: "end_play", Call: p.unmetered(p.finish)},
	})
	p.prepare()
	return p
}

// unmetered gives the game a budget of its own, and not what is left of the callback's.
func (p *Player) unmetered(do func()) func(*vm.Call) int {
	return func(*vm.Call) int {
		p.M.Unmetered(do)
		return 0
	}
}

// Start runs conf.lua, main.lua and love.load. Only a fault in the text of those two files is returned,
// as a *calls.Error. Any other error is a finding, as it is later on.
func (p *Player) Start() error {
	for _, file := range []string{"conf.lua", "main.lua"} {
		if module := (modules.Module{Realm: p.game.Realm, File: file}); module.Exists() {
			if _, err := module.Compile(false); err != nil {
				return p.ErrorFrom(err)
			}
		}
	}
	p.Game.Stage.Enter()
	defer p.Game.Stage.Exit()
	p.startLoop("boot")
	p.resume()
	return nil
}

// Realm returns the game's globals and modules.
func (p *Player) Realm() *modules.Realm { return p.game.Realm }

// Catalog lists LÖVE's functions and methods.
func (p *Player) Catalog() []core.Entry { return p.game.Catalog }

// prepare makes a game with all its modules, in which no script has run.
func (p *Player) prepare() {
	if lean.Build { // which is never given a LÖVE game
		return
	}
	p.host = &actors.Subsystem{}
	p.Prepare(p.host, p.class, nil)
	p.Game.Subsystems.Start(p.host, p.Game)
	p.game = core.NewGame(p.Loader, p.host, p.types)
	p.game.Files, p.game.Clock.Step, p.game.Hooks.Present = p.source, 1/float64(p.Game.Stage.TickRate), p.present
	openModules(p.game)
	threads.Open(p.game, p.newRealm)
	p.game.Realm = p.newRealm(p.game.Love)
	p.openBoot(p.game.Realm)
}

// startLoop makes one of boot.lua's functions the game's loop.
func (p *Player) startLoop(name string) {
	body, _ := vm.AsFunction(p.game.Held.KeptValue(name))
	p.loop, p.state = p.M.NewCoroutine(body), running
	p.game.Held.KeepValue("run", p.loop.Value())
}

func (p *Player) frame() {
	switch p.state {
	case running:
		p.game.Clock.Advance()
		p.resume()
	case quit:
		p.close()
	case restarting:
		p.restart()
	}
}

// resume runs the loop up to the end of its next frame.
func (p *Player) resume() {
	core.Run(p.game.Hooks.BeforeFrame)
	p.presenting, p.turns = false, p.turns+1
	results, err := p.M.Resume(p.loop)
	if err == nil && p.loop.Status() != vm.Dead && !p.presenting {
		err = &vm.Error{Message: "attempt to yield from outside a coroutine"}
	}
	switch {
	case p.state == quit: // by os.exit, which may have raised an error to get here
	case err != nil:
		p.state = failed
		p.ReportError(p.Game, vm.Nil, err, false)
	case len(results) > 0 && object.IsText(results[0], "restart"):
		p.state = restarting
	case p.loop.Status() == vm.Dead:
		p.state = quit
	}
	core.Run(p.game.Hooks.AfterFrame)
	if p.state == failed && !p.Options.Reloadable {
		p.state = quit
	}
	if p.state == quit {
		p.Game.Stop()
	}
}

// present ends the frame. Inside one of the game's own coroutines, or a require, the frame goes on.
func (p *Player) present(c *vm.Call) int {
	if p.M.Current() != p.loop || !c.CanYield() {
		return 0
	}
	p.presenting = true
	return c.Yield()
}

func (p *Player) restart() {
	p.close()
	for _, realm := range p.realms {
		realm.Discard()
	}
	actors.Destroy(p.host)
	p.prepare()
	p.startLoop("boot")
	p.resume()
}

// finish tells a game that is still running to quit, as closing its window does, so that it can save.
func (p *Player) finish() {
	if p.state == running {
		p.game.Events.Clear()
		p.game.Events.Push("quit")
		p.resume()
	}
	p.close()
}

// close lets go of all that the game holds, as LÖVE does when it closes its Lua state.
func (p *Player) close() {
	if p.state == closed {
		return
	}
	p.state = closed
	core.Run(p.game.Hooks.Stopped)
	object.InstanceFor(p.host).Table.Clear()
	for _, realm := range p.realms {
		realm.Close()
	}
}
