package busted

import "sandbox/scripting/internal/lua/vm"

// primitives is the table `engine`, which has what the Lua code cannot do for itself.
func (a *Assertions) primitives() *vm.Table {
	t := a.m.NewTable(0, 4)
	define := func(name string, answer func(vm.Value) vm.Value) {
		function := a.m.NewFunction(name, func(c *vm.Call) int { return c.Return(answer(c.Arg(1))) })
		a.m.SetByEngine(t, vm.String(name), function.Value())
	}
	define("getmetatable", a.rawMetatable)
	define("is_sealed", isSealed)
	define("owns", isEngineTable)
	define("record", a.recordOf)
	return t
}

// rawMetatable sees past __metatable. Strings have none that matters here.
func (a *Assertions) rawMetatable(v vm.Value) vm.Value {
	if _, isString := vm.AsString(v); !isString && a.m.Metatable(v) != nil {
		return a.m.Metatable(v).Value()
	}
	return vm.Nil
}

func isEngineTable(v vm.Value) vm.Value {
	t, ok := vm.AsTable(v)
	return vm.Bool(ok && t.Host() != nil)
}

func isSealed(v vm.Value) vm.Value {
	t, ok := vm.AsTable(v)
	return vm.Bool(ok && t.IsSealed())
}

// recordOf returns the owner's table in Records. The collector does not see this path to it.
func (a *Assertions) recordOf(owner vm.Value) vm.Value {
	if a.records.Get(owner) == vm.Nil {
		a.m.SetByEngine(a.records, owner, a.m.NewTable(0, 0).Value())
	}
	return a.records.Get(owner)
}
