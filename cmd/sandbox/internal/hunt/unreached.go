package hunt

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// functions says of each function in a loaded file whether any run has called it.
type functions map[report.Call]bool

func (known functions) learn(run []scripting.Function) {
	for _, f := range run {
		key := report.Call{File: f.File, Line: f.Line, Function: f.Name}
		if called, met := known[key]; !met || f.Entered && !called {
			known[key] = f.Entered
		}
	}
}

var inLibrary = regexp.MustCompile(`(^|/)(libs?|libraries|vendor|third_party)/`)

// unreached lists the functions that no run called, and the mods' files that none loaded. The game's
// own come before those of its libraries, most of which no game uses.
func (known functions) unreached(p *project.Project, lines map[place]bool) (list []report.Call) {
	loaded := map[string]bool{}
	for line := range lines {
		loaded[line.file] = true
	}
	for f, called := range known {
		if !called {
			list = append(list, f)
		}
	}
	for _, mod := range p.Mods {
		for _, script := range scriptsIn(mod.Files) {
			if file := path.Join(mod.Dir, script); !loaded[file] && len(lines) > 0 {
				list = append(list, report.Call{File: file, Line: 1, Function: "the whole file"})
			}
		}
	}
	rank := func(f report.Call) int {
		if inLibrary.MatchString(f.File) {
			return 1
		}
		return 0
	}
	slices.SortFunc(list, func(a, b report.Call) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Function, b.Function))
	})
	return list
}

// scriptsIn leaves out specs and their helpers. A folder that cannot be read has no script that could run.
func scriptsIn(files fs.FS) (scripts []string) {
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
		case entry.IsDir() && (project.IsClutter(entry.Name()) || scripting.IsSpecFolder(entry.Name())):
			return fs.SkipDir
		case path.Ext(name) == ".lua" && !strings.HasSuffix(name, "_spec.lua") && !project.IsClutter(entry.Name()):
			scripts = append(scripts, name)
		}
		return nil
	})
	return scripts
}
