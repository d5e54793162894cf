package love

import (
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/system"
	"sandbox/scripting/internal/lua/vm"
)

// newJIT returns what require("jit") gives: a LuaJIT whose compiler stays off. There is no global of that
// name, since libraries take one to mean that they can have ffi.
func newJIT(g *core.Game) vm.Value {
	nothing := func(*vm.Call) int { return 0 }
	jit := g.NewFunctions([]core.Function{
		{Name: "on", Call: nothing}, {Name: "off", Call: nothing}, {Name: "flush", Call: nothing},
		{Name: "status", Call: func(c *vm.Call) int { return c.Return(vm.False) }},
	})
	g.M.SetByEngine(jit, vm.String("version"), vm.String("LuaJIT 2.1.0"))
	g.M.SetByEngine(jit, vm.String("version_num"), vm.Number(20100))
	g.M.SetByEngine(jit, vm.String("os"), vm.String(system.OS))
	g.M.SetByEngine(jit, vm.String("arch"), vm.String("x64"))
	return jit.Value()
}
