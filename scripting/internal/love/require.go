package love

import (
	"cmp"
	"fmt"
	"strings"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/files"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/object"
)

// A searcher is require as LÖVE has it, for one set of globals.
type searcher struct {
	*core.Game
	realm *modules.Realm
}

func (s *searcher) packageTable(c *vm.Call, name string) *vm.Table {
	t, ok := vm.AsTable(s.realm.Package.GetString(name))
	if !ok {
		c.Errorf("'package.%s' must be a table", name)
	}
	return t
}

func (s *searcher) open(love *vm.Table) {
	m, pkg := s.M, s.realm.Package
	m.SetByEngine(pkg, vm.String("path"), vm.String("./?.lua"))
	m.SetByEngine(pkg, vm.String("loaders"), s.NewList(
		m.NewFunction("preload", s.findPreloaded).Value(),
		m.NewFunction("files", s.findFile).Value(),
		m.NewFunction("built in", s.findBuiltIn).Value(),
	))
	loaded, _ := vm.AsTable(pkg.GetString("loaded"))
	m.SetByEngine(loaded, vm.String("love"), love.Value())
	for key, module := range s.Held.Table("modules").All() {
		if name, _ := vm.AsString(key); vm.RawEqual(love.GetString(name), module) {
			m.SetByEngine(loaded, vm.String("love."+name), module)
		}
	}
	s.AddFunctions(pkg, []core.Function{{Name: "searchpath", Call: s.searchPath}})
	s.AddFunctions(s.realm.Globals, []core.Function{
		{Name: "require", Call: s.require},
		{Name: "loadfile", Call: func(c *vm.Call) int { return c.Return(files.Load(s.Game, c.String(1))) }},
		{Name: "dofile", Call: func(c *vm.Call) int {
			chunk, failure := files.Load(s.Game, c.String(1))
			if message, failed := vm.AsString(failure); failed {
				c.Errorf("%s", message)
			}
			return c.Return(m.Call(chunk)...)
		}},
	})
}

func (s *searcher) require(c *vm.Call) int {
	name, loaded := c.String(1), s.packageTable(c, "loaded")
	if value := loaded.GetString(name); vm.Truthy(value) {
		return c.Return(value)
	}
	var tried strings.Builder
	loaders := s.packageTable(c, "loaders")
	for i := 1; loaders.GetInt(i) != vm.Nil; i++ {
		found := s.M.Call1(loaders.GetInt(i), vm.String(name))
		if why, missed := vm.AsString(found); missed {
			s.M.CheckString(tried.Len() + len(why))
			s.Reserve(len(why))
			tried.WriteString(why)
		} else if s.IsCallable(found) {
			value := s.M.Call1(found, vm.String(name))
			if value == vm.Nil {
				if value = loaded.GetString(name); value == vm.Nil {
					value = vm.True
				}
			}
			s.M.SetString(loaded, name, value)
			return c.Return(value)
		}
	}
	c.Errorf("module '%s' not found:%s", name, tried.String())
	return 0
}

func (s *searcher) findPreloaded(c *vm.Call) int {
	if loader := s.packageTable(c, "preload").GetString(c.String(1)); loader != vm.Nil {
		return c.Return(loader)
	}
	return c.Return(vm.String(fmt.Sprintf("\n\tno field package.preload['%s']", c.String(1))))
}

// findFile looks by love.filesystem's require path, and then by package.path, taken from the game's top.
func (s *searcher) findFile(c *vm.Call) int {
	name := c.String(1)
	stem := strings.ReplaceAll(name, ".", "/")
	packagePath, _ := vm.AsString(s.realm.Package.GetString("path"))
	for pattern := range strings.SplitSeq(s.RequirePath+";"+packagePath, ";") {
		file, _ := files.InGame(s.Game, s.fill(pattern, "?", stem))
		file, ok := core.CleanPath(file)
		if module := (modules.Module{Realm: s.realm, File: file}); ok && module.Exists() {
			return c.Return(s.M.NewFunction("loader", func(c *vm.Call) int {
				value, err := module.LoadAs(name)
				if err != nil {
					c.Rethrow(err)
				}
				return c.Return(value)
			}).Value())
		}
	}
	hint := cmp.Or(s.CaseHint(stem+".lua"), s.CaseHint(stem+"/init.lua"))
	return c.Return(vm.String(strings.TrimSuffix(fmt.Sprintf("\n\tno '%s' in LOVE game directories. %s", stem, hint), " ")))
}

// fill makes the name of a file to look for, and pays for the search.
func (s *searcher) fill(pattern, mark, with string) string {
	const costOfSearch = 2000
	length := len(pattern) + strings.Count(pattern, mark)*len(with)
	s.M.CheckString(length)
	s.M.Spend(costOfSearch + length)
	return strings.ReplaceAll(pattern, mark, with)
}

func (s *searcher) searchPath(c *vm.Call) int {
	stem := c.String(1)
	if separator := c.OptString(3, "."); separator != "" {
		stem = s.fill(stem, separator, c.OptString(4, "/"))
	}
	var tried strings.Builder
	for pattern := range strings.FieldsFuncSeq(c.String(2), func(c rune) bool { return c == ';' }) {
		written := s.fill(pattern, "?", stem)
		if file, ok := files.InGame(s.Game, written); ok && (modules.Module{Realm: s.realm, File: file}).Exists() {
			return c.Return(s.NewString([]byte(written)))
		}
		s.M.CheckString(tried.Len() + len(written))
		tried.WriteString("\n\tno file '" + written + "'")
	}
	return c.Return(vm.Nil, s.NewString([]byte(tried.String())))
}

func (s *searcher) findBuiltIn(c *vm.Call) int {
	name := c.String(1)
	value := s.builtIn(name)
	if value != vm.Nil {
		return c.Return(s.M.NewFunction("loader", func(c *vm.Call) int { return c.Return(value) }, value).Value())
	}
	switch first, _, _ := strings.Cut(name, "."); first {
	case "ffi", "jit":
		return c.Return(vm.String("\n\t" + name + " is not supported: Sandbox runs Lua on an interpreter of its own"))
	case "socket", "enet", "https", "ltn12", "mime":
		return c.Return(vm.String("\n\t" + name + " is not supported: Sandbox has no network"))
	}
	return c.Return(vm.String("\n\tC modules are not supported"))
}

func (s *searcher) builtIn(name string) vm.Value {
	if module, isLoves := strings.CutPrefix(name, "love."); isLoves {
		// It is in love again after this, if conf.lua turned it off.
		value := s.Held.Table("modules").GetString(module)
		if love, ok := object.PlainTable(s.realm.Globals.GetString("love")); ok && value != vm.Nil {
			s.M.SetByEngine(love, vm.String(module), value)
		}
		return value
	}
	switch {
	case name == "jit":
		return newJIT(s.Game)
	case name == "sandbox":
		return s.sandboxModule()
	case s.IsBuiltIn(name) && !strings.HasPrefix(name, "sandbox."):
		return s.realm.BuiltIn(name)
	}
	return vm.Nil
}

// sandboxModule returns a table with gc's functions, and with gc itself as its field of that name.
func (s *searcher) sandboxModule() vm.Value {
	module := s.M.NewTable(0, 16)
	gc, _ := vm.AsTable(s.Globals.GetString("gc"))
	for name, function := range gc.All() {
		s.M.SetByEngine(module, name, function)
	}
	s.M.SetByEngine(module, vm.String("gc"), module.Value())
	return module.Value()
}
