package modules

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/source"
)

// Compile reads and compiles the module's file.
func (m Module) Compile(mayBeLibrary bool) (*vm.Function, *vm.Error) {
	l, file := m.Realm.loader, m.shownAs()
	// One byte more than the limit is enough for the compiler to refuse.
	text, err := source.ReadAtMost(m.Realm.Mod.Files, m.File, int64(l.Options.Limits.SourceSize)+1)
	if err != nil {
		message := fmt.Sprintf("%s: cannot be read: %v", file, source.CauseOf(err))
		return nil, &vm.Error{Value: vm.String(message), Message: message, Site: l.M.Here()}
	}
	return m.CompileText(text, mayBeLibrary)
}

// CompileText is Compile for a file that has been read already.
func (m Module) CompileText(text []byte, mayBeLibrary bool) (*vm.Function, *vm.Error) {
	l, file := m.Realm.loader, m.shownAs()
	l.Sources.Add(file, text)
	chunk, err := l.Compiler.Compile(file, text)
	if syntax := (*compile.Error)(nil); errors.As(err, &syntax) {
		site := &lifetime.Site{File: file, Line: syntax.Line, Mod: m.Realm.Mod.Name}
		return nil, &vm.Error{Value: vm.String(err.Error()), Message: err.Error(), Site: site}
	}
	from := vm.Source{File: file, Mod: m.Realm.Mod.Name, Library: mayBeLibrary && l.IsLibrary(m.File, chunk)}
	return l.M.Load(chunk, from, m.Realm.Globals), nil
}

func libraryFolders() []string {
	return []string{"lib", "libs", "libraries", "vendor", "third_party", "lua_modules"}
}

// InLibraryFolder reports whether a file is under a folder for third-party code.
func InLibraryFolder(file string) bool {
	return slices.ContainsFunc(strings.Split(path.Dir(file), "/"), func(folder string) bool {
		return slices.Contains(libraryFolders(), folder)
	})
}

// IsLibrary guesses whether a module is third-party code: it is in a folder for such code, or it
// names nothing of the engine's. A wrong guess only adds or leaves out a line in a report.
func (l *Loader) IsLibrary(file string, chunk *compile.Chunk) bool {
	if InLibraryFolder(file) {
		return true
	}
	// Much of a LÖVE game's own code names nothing of LÖVE's.
	return !l.Options.IsLove() && !slices.ContainsFunc(chunk.Globals, func(name string) bool { return l.Globals.GetString(name) != vm.Nil })
}
