package specs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"sandbox/cmd/sandbox/internal/project"
)

const suffix = "_spec.lua"

// A found is a spec file, with the folder that was searched for it. Both are absolute.
type found struct {
	file, searched string
	task           *task
}

func orHere(paths []string) []string {
	if len(paths) == 0 {
		return []string{"."}
	}
	return paths
}

// find returns each spec file under the paths once, in the order of the paths and then by name.
func find(paths []string) ([]found, error) {
	var files []found
	seen := map[string]bool{}
	for _, path := range paths {
		more, err := findIn(path)
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, fmt.Errorf("%s: %w", shown(pathError.Path), pathError.Err)
		} else if err != nil {
			return nil, err
		}
		for _, f := range more {
			if !seen[f.file] {
				seen[f.file], files = true, append(files, f)
			}
		}
	}
	if files == nil {
		return nil, fmt.Errorf("%w: no *%s file in %s", ErrNone, suffix, strings.Join(paths, ", "))
	}
	return files, nil
}

func findIn(path string) (files []found, err error) {
	top, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	folder := top
	if !isFolder(top) {
		folder = filepath.Dir(top)
	}
	task, err := taskFor(folder)
	if err != nil {
		return nil, err
	}
	for _, root := range task.roots(top) {
		info, err := os.Stat(root)
		switch {
		case err != nil:
		case info.IsDir():
			err = walk(root, !task.Flat, func(name string) {
				if task.Chooses(filepath.Base(name)) {
					files = append(files, found{name, folder, task})
				}
			})
		case strings.EqualFold(filepath.Ext(root), ".lua"):
			files = append(files, found{root, folder, task})
		default:
			err = fmt.Errorf("%s: not a Lua file; give a folder or a *%s file", shown(root), suffix)
		}
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// walk visits the files in a folder, and if deep in those inside it, but for the clutter.
func walk(top string, deep bool, visit func(file string)) error {
	// The separator makes it follow a top that is a link.
	start := top + string(filepath.Separator)
	return filepath.WalkDir(start, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		skipped := project.IsClutter(entry.Name()) || entry.IsDir() && !deep
		switch {
		case name == start:
		case !skipped && !entry.IsDir():
			visit(name)
		case skipped && entry.IsDir():
			return filepath.SkipDir
		}
		return nil
	})
}

// within returns a path relative to a folder, and whether it is inside.
func within(folder, path string) (string, bool) {
	relative, err := filepath.Rel(folder, path)
	return relative, err == nil && filepath.IsLocal(relative)
}

// shown makes an absolute path relative, if it is in the current folder.
func shown(path string) string {
	current, _ := os.Getwd() // without it, nothing is inside
	if relative, inside := within(current, path); inside {
		return relative
	}
	return path
}
