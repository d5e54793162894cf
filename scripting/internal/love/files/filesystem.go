package files

import (
	"io/fs"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A filesystem is love.filesystem's state.
type filesystem struct {
	*core.Game
	tree      tree
	files     *core.Type[*file]
	fileDatas *core.Type[*FileData]
}

const savesMount = "saves"

// Looking for a file, and changing one, count as so many instructions.
const costOfLooking, costOfChange = 1000, 5000

// modified is when every file was last changed, so that a run does not depend on when it was checked out.
const modified = 946684800

// Open adds the module, and lays the saves over the game's files.
func Open(g *core.Game) {
	f := &filesystem{Game: g}
	f.tree.mounts = []mount{{savesMount, ".", savedFiles{g.Saves}}, {SourceFolder, ".", g.Files}}
	g.Files = &f.tree
	f.defineFile()
	f.defineFileData()
	g.Module("filesystem").
		Answer("getSource", vm.String(SourceFolder)).Answer("getWorkingDirectory", vm.String(SourceFolder)).
		Answer("getSourceBaseDirectory", vm.String("/")).Answer("getExecutablePath", vm.String("/usr/bin/love")).
		Answer("getUserDirectory", vm.String(homeFolder+"/")).Answer("getAppdataDirectory", vm.String(dataFolder)).
		Answer("isFused", vm.False).Answer("areSymlinksEnabled", vm.True).Answer("isSymlink", vm.False).
		Answer("getCRequirePath", vm.String("??")).
		Ignore("there are no C modules", "setCRequirePath").
		Ignore("links inside the game are always followed", "setSymlinksEnabled").
		Ignore("the game's files are open already", "init", "setSource", "setFused").
		Add(f.settingFunctions()).Add(f.lookingFunctions()).Add(f.readingFunctions()).Add(f.writingFunctions()).Add(f.mountFunctions())
}

func saveFolder(g *core.Game) string { return dataFolder + "/love/" + g.Identity }

func (f *filesystem) settingFunctions() []core.Function {
	setting := func(name string, value *string) []core.Function {
		return []core.Function{
			{Name: "get" + name, Call: func(c *vm.Call) int { return c.Return(vm.String(*value)) }},
			{Name: "set" + name, Call: func(c *vm.Call) int {
				*value = c.String(1)
				return 0
			}},
		}
	}
	return append(append(setting("Identity", &f.Identity), setting("RequirePath", &f.RequirePath)...),
		core.Function{Name: "getSaveDirectory", Call: func(c *vm.Call) int { return c.Return(vm.String(saveFolder(f.Game))) }})
}

// look returns what a script's name stands for, or nil.
func (f *filesystem) look(name string) (mount, fs.FileInfo) {
	f.M.Spend(costOfLooking)
	path, ok := core.CleanPath(name)
	if !ok {
		return mount{}, nil
	}
	m, _, info, _ := f.tree.find(path)
	return m, info
}

func typeOf(info fs.FileInfo) string {
	switch {
	case info == nil:
		return ""
	case info.IsDir():
		return "directory"
	case info.Mode().IsRegular():
		return "file"
	}
	return "other"
}

func (f *filesystem) lookingFunctions() []core.Function {
	about := func(name string, answer func(mount, fs.FileInfo) vm.Value, missing ...vm.Value) core.Function {
		return core.Function{Name: name, Call: func(c *vm.Call) int {
			if m, info := f.look(c.String(1)); info != nil {
				return c.Return(answer(m, info))
			}
			return c.Return(missing...)
		}}
	}
	noFile := vm.String("File does not exist")
	return []core.Function{
		{Name: "getInfo", Call: f.getInfo},
		{Name: "getDirectoryItems", Call: func(c *vm.Call) int {
			var items []vm.Value
			if _, info := f.look(c.String(1)); typeOf(info) == "directory" {
				folder, _ := core.CleanPath(c.String(1))
				for _, name := range f.tree.List(folder) {
					items = append(items, vm.String(name))
				}
			}
			const costOfItem = 50
			f.M.Spend(costOfItem*len(items) + f.Saves.Len())
			return c.Return(f.NewList(items...))
		}},
		about("getRealDirectory", func(m mount, _ fs.FileInfo) vm.Value {
			if m.name == savesMount {
				return vm.String(saveFolder(f.Game))
			}
			return vm.String(m.name)
		}, vm.Nil, vm.String("File does not exist on disk.")),
		// LÖVE 11 still has these, though it calls them deprecated.
		about("exists", func(mount, fs.FileInfo) vm.Value { return vm.True }, vm.False),
		about("isFile", func(_ mount, info fs.FileInfo) vm.Value { return vm.Bool(typeOf(info) == "file") }, vm.False),
		about("isDirectory", func(_ mount, info fs.FileInfo) vm.Value { return vm.Bool(info.IsDir()) }, vm.False),
		about("getSize", func(_ mount, info fs.FileInfo) vm.Value { return vm.Number(float64(info.Size())) }, vm.Nil, noFile),
		about("getLastModified", func(mount, fs.FileInfo) vm.Value { return vm.Number(modified) }, vm.Nil, noFile),
	}
}

func (f *filesystem) getInfo(c *vm.Call) int {
	_, info := f.look(c.String(1))
	kind, next := typeOf(info), 2
	if _, filtered := vm.AsString(c.Arg(2)); filtered {
		types := core.Enum{What: "file type", Names: []string{"file", "directory", "symlink", "other"}}
		if next++; types.Names[types.Arg(c, 2)] != kind {
			info = nil
		}
	}
	if info == nil {
		return c.Return(vm.Nil)
	}
	result, given := vm.AsTable(c.Arg(next))
	if !given {
		result = f.M.NewTable(0, 3)
	}
	f.M.SetString(result, "type", vm.String(kind))
	if kind == "file" {
		f.M.SetString(result, "size", vm.Number(float64(info.Size())))
	}
	f.M.SetString(result, "modtime", vm.Number(modified))
	return c.Return(result.Value())
}
