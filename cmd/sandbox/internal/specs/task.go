package specs

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/scripting"
)

// A task is what the nearest .busted file says of which specs to run.
type task struct {
	scripting.SpecTask
	// folder has the file. It is empty if there is none.
	folder string
}

// taskFor looks for a .busted file in a folder and above it, as far as the current folder or the top
// of a repository or a project.
func taskFor(folder string) (*task, error) {
	current, _ := os.Getwd() // without it, the other two bound the search
	has := func(name string) bool {
		_, err := os.Stat(filepath.Join(folder, name))
		return err == nil
	}
	for ; !has(".busted"); folder = filepath.Dir(folder) {
		if folder == current || folder == filepath.Dir(folder) || has(".git") || has("config.toml") {
			return &task{}, nil
		}
	}
	p, err := project.Defaults(folder, nil)
	if err != nil {
		return nil, err
	}
	read, err := scripting.ReadSpecTask(launch.Options(p, io.Discard), p.Files)
	return &task{read, folder}, errors.Join(err, p.Close())
}

// roots returns what to search when the user names a path: ROOT applies to the folder of .busted alone.
func (t *task) roots(path string) []string {
	if path != t.folder || t.Roots == nil {
		return []string{path}
	}
	roots := make([]string, len(t.Roots))
	for i, root := range t.Roots {
		roots[i] = filepath.Join(path, filepath.FromSlash(root))
	}
	return roots
}

// under returns the task's selection, in which each flag that was given takes the place of its option.
func (t *task) under(flags Selection) Selection {
	either := func(flag, option []string) []string {
		if len(flag) > 0 {
			return flag
		}
		return option
	}
	without := func(tags, others []string) []string {
		return slices.DeleteFunc(slices.Clone(tags), func(tag string) bool { return slices.Contains(others, tag) })
	}
	return Selection{
		Filter: either(flags.Filter, t.Filter), FilterOut: either(flags.FilterOut, t.FilterOut),
		Tags: either(flags.Tags, t.Tags), ExcludeTags: either(flags.ExcludeTags, without(t.ExcludeTags, flags.Tags)),
	}
}
