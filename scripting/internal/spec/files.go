package spec

import (
	"io/fs"
	"path"
	"strings"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/object"
)

// load compiles a file of the project as spec code.
func (r *runner) load(file string) (*vm.Function, *vm.Error) {
	main, err := modules.Module{Realm: r.realm, File: file}.Compile(false)
	if err == nil {
		err = r.Adopt(main)
	}
	return main, err
}

// obeyBustedFile takes lpath and helper from the default task of the project's .busted.
func (r *runner) obeyBustedFile() *vm.Error {
	task, err := r.readTask()
	if task.path != "" {
		r.engine.M.SetByEngine(r.realm.Package, vm.String("path"), vm.String(task.path+";"+specPath))
	}
	helper := task.helper
	if helper == "" {
		return err
	}
	if !strings.HasSuffix(helper, ".lua") {
		helper = strings.ReplaceAll(helper, ".", "/") + ".lua"
	}
	main, err := r.load(path.Clean(helper))
	if err != nil {
		return err
	}
	return r.engine.Drive(main.Value())
}

// luaLoadfile lets a library's suite load its own Lua files, and no others.
func (r *runner) luaLoadfile(c *vm.Call) int {
	main, err := r.loadArgument(c)
	if err != nil {
		return c.Return(vm.Nil, err.Value)
	}
	return c.Return(main.Value())
}

func (r *runner) luaDofile(c *vm.Call) int {
	main, err := r.loadArgument(c)
	if err != nil {
		c.Rethrow(err)
	}
	return c.Return(r.engine.M.Call(main.Value())...)
}

func (r *runner) loadArgument(c *vm.Call) (*vm.Function, *vm.Error) {
	file := path.Clean(c.String(1))
	if !fs.ValidPath(file) || path.Ext(file) != ".lua" {
		c.ArgError(1, "a .lua file inside the project expected, got "+object.QuoteKey(c.Arg(1)))
	}
	const costOfLoad = 20_000
	r.engine.M.Spend(costOfLoad)
	if isSpecCode(file) {
		return r.load(file)
	}
	return modules.Module{Realm: r.realm, File: file}.Compile(true)
}
