package love

import (
	_ "embed"
	"fmt"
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

// The version of LÖVE that games are told they run in.
const (
	major, minor, revision = 11, 4, 0
	codename               = "Mysterious Mysteries"
)

// openBoot adds love.run, love.handlers and the version, and keeps the functions that start the loop.
func (p *Player) openBoot(realm *modules.Realm) {
	g := p.game
	openVersion(g)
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

func openVersion(g *core.Game) {
	for _, field := range []struct {
		name  string
		value vm.Value
	}{
		{"_version", vm.String(fmt.Sprintf("%d.%d", major, minor))}, {"_version_codename", vm.String(codename)},
		{"_version_major", vm.Number(major)}, {"_version_minor", vm.Number(minor)}, {"_version_revision", vm.Number(revision)},
		{"_os", vm.String(system.OS)},
	} {
		g.M.SetByEngine(g.Love, vm.String(field.name), field.value)
	}
	g.TopLevel().
		Answer("getVersion", vm.Number(major), vm.Number(minor), vm.Number(revision), vm.String(codename)).
		Answer("hasDeprecationOutput", vm.False).
		Ignore("no deprecation notices are shown", "setDeprecationOutput").
		Add([]core.Function{{Name: "isVersionCompatible", Call: func(c *vm.Call) int {
			version := c.String(1)
			if _, inParts := vm.AsNumber(c.Arg(1)); inParts {
				version = fmt.Sprintf("%d.%d.%d", c.Int(1), c.Int(2), c.OptInt(3, 0))
			}
			for older := range minor + 1 {
				if version == fmt.Sprintf("%d.%d", major, older) || version == fmt.Sprintf("%d.%d.0", major, older) {
					return c.Return(vm.True)
				}
			}
			return c.Return(vm.False)
		}}})
}
