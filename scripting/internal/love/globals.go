package love

import (
	"math"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/numbers"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/options"
)

// newRealm makes the globals that the game, or one of its threads, starts with.
func (p *Player) newRealm(love *vm.Table) *modules.Realm {
	g := p.game
	realm := p.NewRealmWith(&options.Mod{Dir: ".", Files: g.Files}, p.M.NewTable(0, 0))
	p.realms = append(p.realms, realm)
	realm.Define("love", love.Value())
	arguments := p.M.NewTable(1, 2)
	p.M.Poke(arguments, vm.Number(-2), vm.String("love"))
	p.M.Poke(arguments, vm.Number(-1), vm.String("embedded boot.lua"))
	p.M.Poke(arguments, vm.Number(1), vm.String("."))
	realm.Define("arg", arguments.Value())
	library := func(name string) *vm.Table {
		t, _ := vm.AsTable(realm.Globals.GetString(name))
		return t
	}
	p.AddFunctions(library("math"), numbers.LuaJITRandom(float64(p.Options.Seed-1)))
	p.AddFunctions(library("os"), p.osFunctions(library("os").GetString("time")))
	p.AddFunctions(library("coroutine"), []core.Function{{Name: "running", Call: func(c *vm.Call) int {
		// The game's loop and its threads are coroutines here, but not to the game.
		if current := p.M.Current(); current != nil && current != p.loop && current != g.Thread {
			return c.Return(current.Value())
		}
		return c.Return(vm.Nil)
	}}})
	(&searcher{g, realm}).open(love)
	return realm
}

func (p *Player) osFunctions(time vm.Value) []core.Function {
	g := p.game
	p.Keep(time)
	return []core.Function{
		{Name: "clock", Call: func(c *vm.Call) int { return c.Return(vm.Number(g.Clock.Read())) }},
		{Name: "getenv", Call: func(c *vm.Call) int { return c.Return(vm.Nil) }},
		{Name: "time", Call: func(c *vm.Call) int {
			result := p.M.Call1(time, c.Arg(1))
			if now, isNumber := vm.AsNumber(result); isNumber && c.Arg(1) == vm.Nil {
				result = vm.Number(now + math.Floor(g.Clock.ReadAhead()))
			}
			return c.Return(result)
		}},
		{Name: "exit", Call: func(c *vm.Call) int {
			p.state = quit
			return p.present(c)
		}},
	}
}
