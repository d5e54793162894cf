package love

import (
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// UsesFile reports whether one of the game's images or fonts was made from a file.
func (p *Player) UsesFile(file string) bool { return p.game.MadeFrom(file) != nil }

// ReloadFile gives those objects the file as it is now. If it is of no use, they stay as they are.
func (p *Player) ReloadFile(name string) *vm.Error {
	defer p.Heap.Postpone()()
	return p.M.Callback(p.M.NewFunction("reload", func(c *vm.Call) int {
		file, err := p.game.ReadFile(name)
		p.Check(err)
		for _, o := range p.game.MadeFrom(name) {
			o.Reload(c, name, file)
		}
		return 0
	}).Value())
}

// Reloaded lets a game that an error stopped go on, now that one of its files has changed.
func (p *Player) Reloaded() {
	if p.state != failed {
		return
	}
	if p.game.Held.KeptValue("step") == vm.Nil {
		p.state = restarting // it failed while loading, or inside a love.run that never returns
		return
	}
	core.Run(p.game.Hooks.Recovering)
	p.startLoop("play")
}
