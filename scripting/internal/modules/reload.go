package modules

import (
	"errors"
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// Reload runs a file's main chunk again, between frames. Its classes and the table that it returns
// are updated in place. Its timers and subscriptions replace the old ones, it is given back the
// objects that it made last time, and its travel is ignored. On an error, which is an *Error, the
// old code stays. File is as reports name it; one that was never loaded is ignored.
func (l *Loader) Reload(file string) error {
	if !l.Options.Reloadable {
		return errors.New("this engine was not made with Options.Reloadable")
	}
	old := l.topLevels.byFile[file]
	if old == nil {
		return nil
	}
	m, restoreText := old.module, l.Sources.Checkpoint(file)
	main, failure := m.Compile(!old.driver && m.Name() != "init")
	if failure == nil {
		failure = l.runAgain(old, main)
	}
	if failure == nil {
		return nil
	}
	err := l.ErrorFrom(failure)
	restoreText()
	l.topLevels.byFile[file] = old
	return err
}

func (l *Loader) runAgain(old *topLevel, main *vm.Function) *vm.Error {
	m, r := old.module, old.module.Realm
	// No collection runs meanwhile, since undoing needs values that nothing else holds any more.
	l.Game.Stage.Enter()
	defer l.Game.Stage.Exit()
	defer l.Heap.Postpone()()
	top := &topLevel{module: m, name: old.name, driver: old.driver}
	top.previous = &topLevel{classes: slices.Clone(old.classes), objects: slices.Clone(old.objects)}
	top.rememberTable(l, r.Globals)
	top.rememberTable(l, r.loaded)
	exported := r.loaded.GetString(old.name)

	result, failure := l.run(top, main)
	if failure != nil {
		for _, undo := range slices.Backward(append(top.undo, top.cancels...)) {
			undo()
		}
	} else {
		for _, cancel := range old.cancels {
			cancel()
		}
		for _, made := range top.previous.objects {
			discard(made.object) // the file no longer makes it
		}
		l.swapIn(top, exported, result)
	}
	top.previous, top.undo, top.replaced = nil, nil, nil
	l.ReviseObjects()
	l.Game.Stage.CallbacksChanged()
	return failure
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
