package scripting

import (
	"io/fs"
	"path"
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

// load compiles a file of the project as spec code.
func (r *specRun) load(file string) (*vm.Function, *vm.Error) {
	main, err := module{r.realm, file}.function(false)
	if err == nil {
		err = r.adopt(main)
	}
	return main, err
}

// obeyBustedFile takes lpath and helper from the default task of the project's .busted.
func (r *specRun) obeyBustedFile() *vm.Error {
	const file = ".busted"
	if !(module{r.realm, file}).exists() {
		return nil
	}
	m := r.engine.m
	main, err := r.load(file)
	if err != nil {
		return err
	}
	results, err := m.Run(vm.CallbackBudget, main.Value())
	tasks, isTable := plainTable(append(results, vm.Nil)[0])
	if err != nil || !isTable {
		return err
	}
	option := func(name string) (text string) {
		for _, task := range []string{"_all", "default"} {
			if options, ok := plainTable(tasks.GetString(task)); ok {
				if value, isSet := options.GetString(name).(vm.String); isSet {
					text = string(value)
				}
			}
		}
		return text
	}
	m.Poke(r.realm.pkg, vm.String("path"), vm.String(option("lpath")+";"+specPath))
	helper := option("helper")
	if helper == "" {
		return nil
	}
	if !strings.HasSuffix(helper, ".lua") {
		helper = strings.ReplaceAll(helper, ".", "/") + ".lua"
	}
	if main, err = r.load(path.Clean(helper)); err != nil {
		return err
	}
	return r.engine.drive(main.Value())
}

// luaLoadfile lets a library's suite load its own Lua files, and no others.
func (r *specRun) luaLoadfile(c *vm.Call) int {
	main, err := r.loadArgument(c)
	if err != nil {
		return c.Return(vm.Nil, err.Value)
	}
	return c.Return(main.Value())
}

func (r *specRun) luaDofile(c *vm.Call) int {
	main, err := r.loadArgument(c)
	if err != nil {
		c.Rethrow(err)
	}
	return c.Return(r.engine.m.Call(main.Value())...)
}

func (r *specRun) loadArgument(c *vm.Call) (*vm.Function, *vm.Error) {
	file := path.Clean(c.String(1))
	if !fs.ValidPath(file) || path.Ext(file) != ".lua" {
		c.ArgError(1, "a .lua file inside the project expected, got "+quoteKey(c.Arg(1)))
	}
	const costOfLoad = 20_000
	r.engine.m.Spend(costOfLoad)
	if isSpecCode(file) {
		return r.load(file)
	}
	return module{r.realm, file}.function(true)
}
