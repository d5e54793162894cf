package scripting

import (
	"sync"

	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
)

// ptr.scope is Lua, so that a task can wait inside it.
var scopeChunk = sync.OnceValue(func() *compile.Chunk {
	return vm.CompileHelper("ptr.scope", `
local pcall, check_function, check_handle, finish = ...

return function(fn)
  check_function(fn)
  local owned = {}
  local function own(handle)
    check_handle(handle, owned.ended)
    owned[#owned + 1] = handle
    return handle
  end
  return finish(owned, pcall(fn, own))
end`)
})

func (e *Engine) defineScope() {
	core := e.m.NewTable(0, 16)
	e.m.OpenCore(core)
	raise := core.GetString("error")
	e.keep(raise)
	results, err := e.m.Run(vm.CallbackBudget, e.m.LoadCompiledHelper(scopeChunk(), e.m.NewTable(0, 0)).Value(),
		core.GetString("pcall"),
		e.m.NewFunction("scope", func(c *vm.Call) int {
			e.callableArg(c, 1)
			return 0
		}).Value(),
		e.m.NewFunction("own", luaCheckOwned).Value(),
		e.m.NewFunction("scope", func(c *vm.Call) int { return e.finishScope(c, raise) }).Value(),
	)
	if err != nil {
		return // only a limit too low for any script stops it
	}
	ptr, _ := vm.AsTable(e.api.GetString("ptr"))
	e.m.Poke(ptr, vm.String("scope"), results[0])
}

// finishScope is given what a scope owns, and then what its pcall returned.
func (e *Engine) finishScope(c *vm.Call, raise vm.Value) int {
	var failure *vm.Error
	if !vm.Truthy(c.Arg(2)) {
		// An error raised again keeps its line only until another is caught, as a deleter may do.
		_, failure = e.m.Run(vm.SharedBudget, raise, c.Arg(3), vm.Number(0))
	}
	owned := c.Table(1)
	e.m.Poke(owned, vm.String("ended"), vm.True)
	for i := owned.Len(); i > 0; i-- {
		handle := owned.GetInt(i)
		e.m.Poke(owned, vm.Number(i), vm.Nil)
		e.m.Call(e.m.Index(handle, vm.String("reset")), handle)
	}
	if failure != nil {
		c.Rethrow(failure)
	}
	return c.Return(c.Args(3)...)
}

// luaCheckOwned lets nil through, so that own(weak:pin()) needs no test first.
func luaCheckOwned(c *vm.Call) int {
	switch payload, _ := payloadOf[vm.Payload](c.Arg(1)); payload.(type) {
	case handle, ref, loadToken:
	default:
		if c.Arg(1) != vm.Nil {
			expected(c, 1, "handle")
		}
	}
	if vm.Truthy(c.Arg(2)) {
		c.Errorf("own was called after its ptr.scope had ended")
	}
	return 0
}
