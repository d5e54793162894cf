package scripting

import (
	"io/fs"

	"sandbox/scripting/internal/spec"
)

type (
	// A SpecFile is a file of busted specs. Every call on it starts a new engine, so calls may run
	// side by side.
	SpecFile = spec.SpecFile
	// A Spec is an `it`, or a block that holds more specs. The zero Spec is the block of a whole file.
	Spec = spec.Spec
	// A SpecTask is what a .busted file says of which specs to run.
	SpecTask = spec.Task
)

// ReadSpecTask runs the .busted file among files. If a script stops that, the error is an *Error.
func ReadSpecTask(options Options, files fs.FS) (SpecTask, error) {
	return spec.ReadTask(options, files)
}

// IsSpecFolder reports whether a folder of this name holds specs and their helpers.
func IsSpecFolder(name string) bool { return spec.IsSpecFolder(name) }

// UsesEngine reports whether a Lua file names any of the engine's globals, as a mod's init.lua
// does and a plain library's does not.
func UsesEngine(options Options, files fs.FS, name string) bool {
	return spec.UsesEngine(options, files, name)
}
