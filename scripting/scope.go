package scripting

import (
	"sync"

	"sandbox/scripting/internal/compile"
	"sandbox/scripting/internal/vm"
)

// ptr.scope is Lua, so that a task can wait inside it.
var scopeChunk = sync.OnceValue(func() *compile.Chunk {
	return vm.CompileHelper("ptr.scope", `
local pcall, check_function, check_handle, error = ...

local function finish(owned, ok, ...)
  owned.ended = true
  for i = #owned, 1, -1 do
    local handle = owned[i]
    owned[i] = nil
    handle:reset()
  end
  if not ok then
    error((...), 0)
  end
  return ...
end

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
	results, err := e.m.Run(vm.CallbackBudget, e.m.LoadCompiledHelper(scopeChunk(), e.m.NewTable(0, 0)).Value(),
		core.GetString("pcall"),
		e.m.NewFunction("scope", func(c *vm.Call) int {
			e.callableArg(c, 1)
			return 0
		}).Value(),
		e.m.NewFunction("own", luaCheckOwned).Value(),
		core.GetString("error"),
	)
	if err != nil {
		return // only a limit too low for any script stops it
	}
	ptr, _ := vm.AsTable(e.api.GetString("ptr"))
	e.m.Poke(ptr, vm.String("scope"), results[0])
}

// luaCheckOwned lets nil through, so that own(weak:pin()) needs no test first.
func luaCheckOwned(c *vm.Call) int {
	if _, ok := payloadOf[handle](c.Arg(1)); !ok && c.Arg(1) != vm.Nil {
		expected(c, 1, "handle")
	}
	if vm.Truthy(c.Arg(2)) {
		c.Errorf("own was called after its ptr.scope had ended")
	}
	return 0
}
