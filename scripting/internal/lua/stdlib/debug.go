package stdlib

import "sandbox/scripting/internal/lua/vm"

// debugFunctions are harmless forms of two that libraries call to evaluate data safely,
// as Penlight's pretty.read does.
func (l *Library) debugFunctions() []binding {
	return []binding{{"sethook", sethook}, {"setmetatable", l.debugSetmetatable}}
}

func sethook(c *vm.Call) int {
	hook := c.Arg(1)
	if _, isThread := vm.AsCoroutine(hook); isThread {
		hook = c.Arg(2)
	}
	if hook != vm.Nil {
		c.Errorf("debug hooks are not available in the sandbox")
	}
	return 0
}

func (l *Library) debugSetmetatable(c *vm.Call) int {
	metatable := metatableArgument(c)
	switch globals, _ := l.m.CallerGlobals(); vm.TypeName(c.Any(1)) {
	case "table", "userdata":
		l.m.SetMetatable(scriptTable(c), metatable)
	default:
		if globals != nil {
			l.m.SetTypeMetatable(globals, c.Arg(1), metatable)
		}
	}
	return c.Return(vm.True)
}
