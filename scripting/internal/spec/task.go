package spec

import (
	"io/fs"
	"slices"
	"strings"

	"sandbox/scripting/internal/lua/pattern"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/options"
)

// TaskFile is where busted keeps a project's options.
const TaskFile = ".busted"

// A Task is what a .busted file's tasks `_all` and `default` say. The zero Task is for no such file.
type Task struct {
	// Roots are the folders and files to search, relative to the file.
	Roots []string
	// Flat is set if the folders inside them are not searched.
	Flat                                 bool
	Filter, FilterOut, Tags, ExcludeTags []string

	patterns, excludePatterns []string
	path, helper              string
}

// ReadTask runs the .busted file among files. If a script stops that, the error is a *calls.Error.
func ReadTask(options options.Options, files fs.FS) (Task, error) {
	r, err := (&SpecFile{Options: options, Files: files, Name: TaskFile}).start(Spec{})
	if err != nil {
		return Task{}, err
	}
	task, failure := r.readTask()
	if failure != nil {
		return Task{}, r.engine.ErrorFrom(failure)
	}
	return task, nil
}

func (r *runner) readTask() (Task, *vm.Error) {
	if !(modules.Module{Realm: r.realm, File: TaskFile}).Exists() {
		return Task{}, nil
	}
	main, err := r.load(TaskFile)
	if err != nil {
		return Task{}, err
	}
	results, err := r.engine.M.Run(vm.CallbackBudget, main.Value())
	tasks, isTable := object.PlainTable(append(results, vm.Nil)[0])
	if err != nil || !isTable {
		return Task{}, err
	}
	option := func(name string) vm.Value {
		for _, task := range []string{"default", "_all"} {
			if options, ok := object.PlainTable(tasks.GetString(task)); ok && options.GetString(name) != vm.Nil {
				return options.GetString(name)
			}
		}
		return vm.Nil
	}
	tags := func(name string) []string {
		return strings.FieldsFunc(strings.Join(stringsIn(option(name)), ","), func(r rune) bool { return r == ',' })
	}
	task := Task{
		Roots: stringsIn(option("ROOT")), Flat: option("recursive") == vm.False,
		Filter: stringsIn(option("filter")), FilterOut: stringsIn(option("filter-out")), Tags: tags("tags"), ExcludeTags: tags("exclude-tags"),
		patterns: stringsIn(option("pattern")), excludePatterns: stringsIn(option("exclude-pattern")),
	}
	task.path, _ = vm.AsString(option("lpath"))
	task.helper, _ = vm.AsString(option("helper"))
	return task, nil
}

// stringsIn reads an option that may be one string or a list of them.
func stringsIn(v vm.Value) (all []string) {
	if text, ok := vm.AsString(v); ok {
		return []string{text}
	}
	if list, ok := object.PlainTable(v); ok {
		for i := 1; i <= list.Len(); i++ {
			if text, ok := vm.AsString(list.GetInt(i)); ok {
				all = append(all, text)
			}
		}
	}
	return all
}

// Chooses reports whether a file of this name, without its folder, holds specs.
func (t Task) Chooses(name string) bool {
	matches := func(text string) bool {
		found, err := new(pattern.Matcher).Find(pattern.Compile(text), name, 0, unmetered{})
		return found && err == nil
	}
	switch {
	case slices.ContainsFunc(t.excludePatterns, func(text string) bool { return text != "" && matches(text) }):
		return false
	case t.patterns == nil:
		return strings.HasSuffix(name, "_spec.lua")
	}
	return strings.HasSuffix(name, ".lua") && slices.ContainsFunc(t.patterns, matches)
}
