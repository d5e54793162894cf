package modules

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"sandbox/internal/audit"
	"sandbox/internal/spelling"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
)

// A Module is a Lua file of a realm's mod.
type Module struct {
	Realm *Realm
	// File is relative to the mod.
	File string
}

// Name is the module's key in package.loaded, however it was asked for.
func (m Module) Name() string {
	name := withoutSuffix(withoutSuffix(m.File, ".lua"), "/init")
	if strings.EqualFold(name, "init") {
		return "init"
	}
	return strings.ReplaceAll(name, "/", ".")
}

// withoutSuffix ignores case, as the disk may have when it found the file.
func withoutSuffix(name, suffix string) string {
	if at := len(name) - len(suffix); at >= 0 && strings.EqualFold(name[at:], suffix) {
		return name[:at]
	}
	return name
}

func (m Module) shownAs() string { return path.Join(m.Realm.Mod.Dir, m.File) }

// Exists reports whether there is such a file.
func (m Module) Exists() bool {
	info, err := fs.Stat(m.Realm.Mod.Files, m.File)
	return err == nil && info.Mode().IsRegular()
}

// AsSpelt returns a module that exists under the name that its folder has for it. On a disk that ignores
// case, that makes "State" and "state" one module. It warns of a name that other disks will not find.
func (m Module) AsSpelt() Module {
	spelt := m.respelt()
	if l := m.Realm.loader; spelt != m && !l.Typing {
		l.Game.Audit().Record(audit.Fault{
			Kind: report.Misspelt, Class: "module", Name: m.File, Site: l.M.Here(), Frame: l.Game.Stage.Frame,
			Message: fmt.Sprintf("%s is asked for as %s, which Linux will not find", spelt.shownAs(), m.shownAs()),
			Help:    "This disk ignores case, but Linux, a zip file and the web do not. Write the name as the file has it, or rename the file.",
		})
	}
	return spelt
}

func (m Module) respelt() Module {
	r := m.Realm
	spelt, known := r.spellings[m.File]
	if !known {
		if !m.Exists() {
			return m
		}
		// A disk that minds case has no such file, which saves listing its folders.
		if spelt = m.File; (Module{r, otherCase(m.File)}).Exists() {
			spelt = cmp.Or(spelling.OfFile(r.Mod.Files, m.File), m.File)
		}
		r.spellings[m.File] = spelt
	}
	return Module{r, spelt}
}

func otherCase(name string) string {
	if upper := strings.ToUpper(name); upper != name {
		return upper
	}
	return strings.ToLower(name)
}

// Load runs the module, in its own mod's globals and on a budget of its own, unless it has run.
func (m Module) Load() (vm.Value, *vm.Error) { return m.LoadAs(m.Name()) }

// LoadAs is Load for a module that has another name in package.loaded.
func (m Module) LoadAs(name string) (vm.Value, *vm.Error) {
	r := m.Realm
	if loaded := r.loaded.GetString(name); vm.Truthy(loaded) {
		return loaded, nil
	}
	if class := m.loadedAsAsset(); class != nil {
		return r.remember(name, class.Table.Value()), nil
	}
	if i := slices.Index(r.loading, name); i >= 0 {
		r.loader.M.Errorf("modules require each other: %s", strings.Join(append(slices.Clone(r.loading[i:]), name), " -> "))
	}
	extended := r.Extension != nil && r.Extension.Owns(m.File)
	main, failure := m.Compile(m.Name() != "init" && !extended)
	if failure == nil && extended {
		failure = r.Extension.Adopt(main)
	}
	if failure != nil {
		return vm.Nil, failure
	}
	result, failure := r.loader.run(&topLevel{module: m, name: name}, main)
	if failure != nil {
		return vm.Nil, failure
	}
	return r.remember(name, result), nil
}

// run is the one way to run a file's main chunk: for require, a class asset, a driver or a reload. It
// returns the chunk's first result.
func (l *Loader) run(top *topLevel, main *vm.Function) (vm.Value, *vm.Error) {
	r, budget, args := top.module.Realm, vm.DriverBudget, []vm.Value(nil)
	// A module's main chunk is not the driver, even when the driver requires it.
	driving, loading := l.Driving, r.loading
	defer func() { l.Driving, r.loading = driving, loading }()
	if l.Driving = top.driver; !top.driver {
		r.loading, args = append(r.loading, top.name), []vm.Value{vm.String(top.name)}
		if top.previous == nil {
			budget = vm.CallbackBudget
		}
	}
	leave := l.record(top, main)
	results, failure := l.M.Run(budget, main.Value(), args...)
	result := append(results, vm.Nil)[0]
	leave(result)
	return result, failure
}

// remember stores what a module returned, as Lua 5.1's require does.
func (r *Realm) remember(name string, result vm.Value) vm.Value {
	if result == vm.Nil {
		if result = r.loaded.GetString(name); result == vm.Nil {
			result = vm.True
		}
	}
	r.loader.M.SetString(r.loaded, name, result)
	return result
}
