// Package scaffold has the files of a new project, and writes them without harm to what is there.
package scaffold

import (
	"embed"
	"fmt"
	"io/fs"
	"path"

	"sandbox"
	"sandbox/scripting/luals"
)

//go:embed chase platformer
var templates embed.FS

//go:embed luarc.json
var luarc string

// definitionsFolder is the one that luarc.json names.
const definitionsFolder = ".luals"

// A File is one file of a project.
type File struct {
	// Name is relative to the project's folder, with slashes.
	Name string
	Data []byte
}

// Project returns the files of an example, "chase", "platformer", "arena" or "none", with those that editors need.
func Project(example string) (files []File, err error) {
	switch example {
	case "chase", "platformer":
		files, err = filesIn(templates, example, ".")
	case "arena":
		files, err = filesIn(sandbox.Arena(), ".", ".")
	case "none":
	default:
		err = fmt.Errorf("there is no example %q", example)
	}
	if err != nil {
		return nil, err
	}
	definitions, err := filesIn(luals.Definitions(), ".", definitionsFolder)
	return append(append(files, File{".luarc.json", []byte(luarc)}), definitions...), err
}

// filesIn returns the files under one folder, named as if they were under another.
func filesIn(source fs.FS, from, to string) (files []File, err error) {
	if source, err = fs.Sub(source, from); err != nil {
		return nil, err
	}
	err = fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(source, name)
		files = append(files, File{path.Join(to, name), data})
		return err
	})
	return files, err
}
