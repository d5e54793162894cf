package files

import (
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func success(c *vm.Call, err error) int {
	if err != nil {
		return failure(c, err)
	}
	return c.Return(vm.True)
}

func (f *filesystem) writingFunctions() []core.Function {
	write := func(adding bool) func(*vm.Call) int {
		return func(c *vm.Call) int {
			return success(c, f.SaveFile(c.String(1), firstBytes(c, 3, core.BytesArg(c, 2)), adding))
		}
	}
	change := func(do func(name string) error) func(*vm.Call) int {
		return func(c *vm.Call) int {
			f.M.Spend(costOfChange + f.Saves.Len())
			path, ok := core.CleanPath(c.String(1))
			return c.Return(vm.Bool(ok && do(path) == nil))
		}
	}
	return []core.Function{
		{Name: "write", Call: write(false)}, {Name: "append", Call: write(true)},
		{Name: "createDirectory", Call: change(f.Saves.MakeFolder)}, {Name: "remove", Call: change(f.Saves.Remove)},
	}
}
