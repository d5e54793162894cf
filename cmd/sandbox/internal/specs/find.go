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
type found struct{ file, searched string }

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
		return nil, fmt.Errorf("no specs found: no *%s file in %s", suffix, strings.Join(paths, ", "))
	}
	return files, nil
}

func findIn(path string) (files []found, err error) {
	top, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(top)
	switch {
	case err != nil:
		return nil, err
	case !info.IsDir() && !strings.EqualFold(filepath.Ext(top), ".lua"):
		return nil, fmt.Errorf("%s: not a Lua file; give a folder or a *%s file", path, suffix)
	case !info.IsDir():
		return []found{{top, filepath.Dir(top)}}, nil
	}
	err = walk(top, func(name string, isFolder bool) error {
		if !isFolder && strings.HasSuffix(name, suffix) {
			files = append(files, found{name, top})
		}
		return nil
	})
	return files, err
}

// walk visits a folder and all in it, but for the clutter.
func walk(top string, visit func(name string, isFolder bool) error) error {
	// The separator makes it follow a top that is a link.
	start := top + string(filepath.Separator)
	return filepath.WalkDir(start, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		skipped := name != start && project.IsClutter(entry.Name())
		switch {
		case !skipped:
			return visit(filepath.Clean(name), entry.IsDir())
		case entry.IsDir():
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
