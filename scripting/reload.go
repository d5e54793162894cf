package scripting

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
func (e *Engine) Reload(file string) error {
	if !e.options.Reloadable {
		return errors.New("this engine was not made with Options.Reloadable")
	}
	old := e.topLevels.byFile[file]
	if old == nil {
		return nil
	}
	m, source := old.module, e.sources[file]
	main, failure := m.function(!old.driver && m.name() != "init")
	if failure == nil {
		failure = e.runAgain(old, main)
	}
	if failure == nil {
		return nil
	}
	err := e.errorFrom(failure)
	e.sources[file], e.topLevels.byFile[file] = source, old
	return err
}

func (e *Engine) runAgain(old *topLevel, main *vm.Function) *vm.Error {
	m, r := old.module, old.module.realm
	// No collection runs meanwhile, since undoing needs values that nothing else holds any more.
	e.game.Stage.Enter()
	defer e.game.Stage.Exit()
	defer e.heap.Postpone()()
	leave := e.enterModule(m)
	top := e.topLevels.running
	top.driver = old.driver
	top.previous = &topLevel{classes: slices.Clone(old.classes), objects: slices.Clone(old.objects)}
	top.rememberTable(e, r.globals)
	top.rememberTable(e, r.loaded)
	exported := r.loaded.GetString(m.name())

	e.calls.driving = old.driver
	results, failure := e.m.Run(vm.DriverBudget, main.Value(), vm.String(m.name()))
	e.calls.driving = false
	leave()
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
		e.swapIn(top, exported, append(results, vm.Nil)[0])
	}
	top.previous, top.undo, top.replaced = nil, nil, nil
	e.reviseObjects()
	e.game.Stage.CallbacksChanged()
	return failure
}

// discard ends an object that only a replaced or failed main chunk wanted.
func discard(object lifetime.Weak[actors.Entity]) {
	switch entity, _ := object.Get(); entity := entity.(type) {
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
