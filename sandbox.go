// Package sandbox holds what the binary takes from the top of the repository: its version and the shipped
// project. The engine is in the packages below it, and the program in cmd/sandbox.
package sandbox

import (
	"embed"
	"io/fs"
)

// Version is the version of the engine, which the binary prints and the archives are named after.
const Version = "0.2.0"

//go:embed config.toml mods
var arena embed.FS

// Arena returns the shipped project: config.toml and the folder mods.
func Arena() fs.FS { return arena }
