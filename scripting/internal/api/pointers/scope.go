package pointers

import (
	"sync"

	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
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

func (b *ptrAPI) defineScope() {
	core := b.M.NewTable(0, 16)
	b.M.OpenCore(core)
	raise := core.GetString("error")
	b.Keep(raise)
	results, err := b.M.Run(vm.CallbackBudget, b.M.LoadCompiledHelper(scopeChunk(), b.M.NewTable(0, 0)).Value(),
		core.GetString("pcall"),
		b.M.NewFunction("scope", func(c *vm.Call) int {
			b.CallableArg(c, 1)
			return 0
		}).Value(),
		b.M.NewFunction("own", luaCheckOwned).Value(),
		b.M.NewFunction("scope", func(c *vm.Call) int { return b.finishScope(c, raise) }).Value(),
	)
	if err != nil {
		return // only a limit too low for any script stops it
	}
	ptr, _ := vm.AsTable(b.Globals.GetString("ptr"))
	b.M.SetByEngine(ptr, vm.String("scope"), results[0])
}

// finishScope is given what a scope owns, and then what its pcall returned.
func (b *ptrAPI) finishScope(c *vm.Call, raise vm.Value) int {
	var failure *vm.Error
	if !vm.Truthy(c.Arg(2)) {
		// An error raised again keeps its line only until another is caught, as a deleter may do.
		_, failure = b.M.Run(vm.SharedBudget, raise, c.Arg(3), vm.Number(0))
	}
	owned := c.Table(1)
	b.M.SetByEngine(owned, vm.String("ended"), vm.True)
	for i := owned.Len(); i > 0; i-- {
		handle := owned.GetInt(i)
		b.M.SetByEngine(owned, vm.Number(float64(i)), vm.Nil)
		b.M.Call(b.M.Index(handle, vm.String("reset")), handle)
	}
	if failure != nil {
		c.Rethrow(failure)
	}
	return c.Return(c.Args(3)...)
}

// luaCheckOwned lets nil through, so that own(weak:pin()) needs no test first.
func luaCheckOwned(c *vm.Call) int {
	switch payload, _ := object.PayloadOf[vm.Payload](c.Arg(1)); payload.(type) {
	case object.Handle, ref, object.Releaser:
	default:
		if c.Arg(1) != vm.Nil {
			object.Expected(c, 1, "handle")
		}
	}
	if vm.Truthy(c.Arg(2)) {
		c.Errorf("own was called after its ptr.scope had ended")
	}
	return 0
}
