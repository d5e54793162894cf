// Package luals describes the Lua API to the Lua language server, so that editors complete and check it.
package luals

import (
	"embed"
	"io/fs"
)

//go:embed library
var library embed.FS

// Definitions returns the definition files, a topic each, for a folder that workspace.library names.
func Definitions() fs.FS {
	files, _ := fs.Sub(library, "library") // fails only for a malformed name
	return files
}
