package love

import (
	"math"
	"slices"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/files"
	"sandbox/scripting/internal/love/numbers"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/options"
)

// newRealm makes the globals that the game, or one of its threads, starts with.
func (p *Player) newRealm(love *vm.Table) *modules.Realm {
	g := p.game
	realm := p.NewRealmWith(&options.Mod{Dir: ".", Files: g.Files}, p.M.NewTable(0, 0))
	isDiscarded := func(r *modules.Realm) bool { return !slices.Contains(p.Realms, r) }
	p.realms = append(slices.DeleteFunc(p.realms, isDiscarded), realm)
	realm.Define("love", love.Value())
	arguments := p.M.NewTable(1, 2)
	p.M.SetByEngine(arguments, vm.Number(-2), vm.String("love"))
	p.M.SetByEngine(arguments, vm.Number(-1), vm.String("embedded boot.lua"))
	p.M.SetByEngine(arguments, vm.Number(1), vm.String("."))
	realm.Define("arg", arguments.Value())
	library := func(name string) *vm.Table {
		t, _ := vm.AsTable(realm.Globals.GetString(name))
		return t
	}
	p.AddFunctions(library("math"), numbers.LuaJITRandom(float64(p.Options.Seed-1)))
	p.openOS(library("os"))
	files.OpenLuaIO(g, library("io"), library("os"))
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

func (p *Player) openOS(library *vm.Table) {
	g, time := p.game, library.GetString("time")
	p.M.SetByEngine(library, vm.String("time"), p.M.NewFunction("time", func(c *vm.Call) int {
		result := p.M.Call1(time, c.Arg(1))
		if now, isNumber := vm.AsNumber(result); isNumber && c.Arg(1) == vm.Nil {
			result = vm.Number(now + math.Floor(g.Clock.ReadAhead()))
		}
		return c.Return(result)
	}, time).Value())
	p.AddFunctions(library, []core.Function{
		{Name: "clock", Call: func(c *vm.Call) int { return c.Return(vm.Number(g.Clock.Read())) }},
		{Name: "getenv", Call: func(c *vm.Call) int { return c.Return(vm.Nil) }},
		{Name: "setlocale", Call: func(c *vm.Call) int {
			if slices.Contains([]string{"", "C", "POSIX"}, c.OptString(1, "")) {
				return c.Return(vm.String("C"))
			}
			return c.Return(vm.Nil) // as on a machine that has no other
		}},
		{Name: "exit", Call: func(c *vm.Call) int {
			if p.state = quit; p.M.Current() != p.loop || !c.CanYield() {
				c.Errorf("the game has exited")
			}
			return p.present(c)
		}},
	})
}
