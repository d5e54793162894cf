// Package mistakes warns of slips that raise no error: a helper that one way of ending forgets, and
// a name that is nearly one of the engine's.
package mistakes

import "sandbox/scripting/internal/object"

// A Watch looks for mistakes in one game.
type Watch struct {
	orphans
	names
}

// Of returns a runtime's watch, which does nothing until it is started.
func Of(rt *object.Runtime) *Watch { return object.Shared[Watch](rt) }

// Start has the watch follow a run from its beginning.
func (w *Watch) Start(rt *object.Runtime) {
	w.orphans.start(rt)
	w.names.start(rt)
}
