package modules

import (
	"errors"
	"iter"
	"maps"
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/swap"
	"sandbox/world"
)

// Reload runs a file's main chunk again, and puts that run in the place of the last. On an error the old
// code stays.
func (l *Loader) Reload(file string) error {
	if !l.Options.Reloadable {
		return errors.New("this engine was not made with Options.Reloadable")
	}
	old := l.topLevels.byFile[file]
	if old == nil {
		return nil
	}
	m, restoreText := old.module, l.Sources.Checkpoint(file)
	oldLines := l.Sources.Lines(file)
	main, failure := m.Compile(!old.driver && m.Name() != "init")
	if failure == nil {
		failure = l.runAgain(old, oldLines, main)
	}
	if failure == nil {
		return nil
	}
	err := l.ErrorFrom(failure)
	restoreText()
	l.topLevels.byFile[file] = old
	return err
}

func (l *Loader) runAgain(old *topLevel, oldLines []string, main *vm.Function) *vm.Error {
	m, r := old.module, old.module.Realm
	// No collection runs meanwhile, since undoing needs values that nothing else holds any more.
	l.Game.Stage.Enter()
	defer l.Game.Stage.Exit()
	defer l.Heap.Postpone()()
	top := &topLevel{module: m, name: old.name, driver: old.driver}
	top.previous = &topLevel{classes: slices.Clone(old.classes), objects: slices.Clone(old.objects)}
	before, exported := swap.Remember(l.M, l.Heap), r.loaded.GetString(old.name)

	result, failure := l.run(top, main)
	if failure != nil {
		for _, undo := range slices.Backward(append(top.undo, top.cancels...)) {
			undo()
		}
		before.Undo()
		l.topLevels.owners.Settle(m.shownAs(), old.outcome)
	} else {
		for _, cancel := range old.cancels {
			cancel()
		}
		for _, made := range top.previous.objects {
			discard(made.object) // the file no longer makes it
		}
		if result == vm.Nil || top.driver {
			exported = vm.Nil
		}
		result = before.Merge(swap.Edit{
			File: m.shownAs(), Base: old.outcome, Fresh: top.outcome, BaseLines: oldLines, FreshLines: l.Sources.Lines(m.shownAs()),
			Result: exported, Reused: top.reused,
		})
		if !top.driver {
			r.remember(top.name, result)
		}
		l.topLevels.owners.Settle(m.shownAs(), top.outcome)
		l.ForgetLimits() // the new code gets its chance where the old hit one
	}
	top.previous, top.undo, top.reused = nil, nil, nil
	l.ReviseObjects()
	l.Game.Stage.CallbacksChanged()
	return failure
}

// setterOf returns a way to store into a live object from outside any script. A field that the object refuses,
// such as its outer, stays as it is.
func (l *Loader) setterOf(fields *vm.Table) func(key, value vm.Value) {
	return func(key, value vm.Value) {
		if o := object.InstanceOf(fields.Value()); o.Object.IsLive() {
			_ = l.M.Callback(l.M.NewFunction("reload", func(*vm.Call) int {
				l.M.SetAt(fields, key, value, o.Object.Origin().Site)
				return 0
			}).Value())
		}
	}
}

// discard ends an object that only a replaced or failed main chunk wanted.
func discard(made lifetime.Weak[actors.Entity]) {
	switch entity, _ := made.Get(); entity := entity.(type) {
	case *world.World:
		entity.Teardown()
	case *world.Level:
		_ = entity.Unload() // it is a streamed one, which cannot refuse
	case *actors.Actor, *actors.Component:
		actors.Destroy(entity)
	case *actors.Widget:
		entity.Hide() // others may still hold it, as they may a plain object
	}
}

// Loaded reports whether Reload would run a file.
func (l *Loader) Loaded(file string) bool { return l.topLevels.byFile[file] != nil }

// Outcomes lists, by name, what each file that has run has left. It is empty unless the engine is reloadable.
func (l *Loader) Outcomes() iter.Seq2[string, *swap.Outcome] {
	return func(yield func(string, *swap.Outcome) bool) {
		for _, file := range slices.Sorted(maps.Keys(l.topLevels.byFile)) {
			if outcome := l.topLevels.byFile[file].outcome; outcome != nil && !yield(file, outcome) {
				return
			}
		}
	}
}
