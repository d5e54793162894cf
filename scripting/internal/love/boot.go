package love

import (
	_ "embed"
	"sync"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/system"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
)

//go:embed boot.lua
var bootSource string

var bootChunk = sync.OnceValue(func() *compile.Chunk { return vm.CompileHelper("boot", bootSource) })

// openBoot adds love.run and love.handlers, and keeps the functions that start the loop.
func (p *Player) openBoot(realm *modules.Realm) {
	g := p.game
	host := p.NewFunctions([]core.Function{
		{Name: "present", Call: p.present},
		{Name: "turns", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, p.turns) }},
		{Name: "step", Call: func(c *vm.Call) int { return c.Return(g.Held.KeptValue("step")) }},
		{Name: "keep_step", Call: func(c *vm.Call) int {
			g.Held.KeepValue("step", c.Arg(1))
			return 0
		}},
		{Name: "window_flags", Call: func(c *vm.Call) int { return c.Return(system.WindowFlagsIn(g, c.Table(1))) }},
	})
	// Games reuse names such as unpack and select, so the helper has a copy of the globals.
	globals := p.M.NewTable(0, 64)
	for name, value := range realm.Globals.All() {
		p.M.SetByEngine(globals, name, value)
	}
	loops, err := p.M.Run(vm.CallbackBudget, p.M.LoadCompiledHelper(bootChunk(), globals).Value(), g.Love.Value(), host.Value())
	if err != nil {
		p.ReportError(p.Game, vm.Nil, err, false)
		loops = []vm.Value{host.GetString("turns"), vm.Nil} // a loop that ends at once
	}
	g.Held.KeepValue("boot", loops[0])
	g.Held.KeepValue("play", loops[1])
}
