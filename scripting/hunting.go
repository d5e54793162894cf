package scripting

import "sandbox/scripting/internal/lua/vm"

type (
	// A Comparison is what one comparison in a script has been given, and how it has come out.
	Comparison = vm.Comparison
	// A Function is one that a script defines, and whether it has been called.
	Function = vm.CoveredFunction
)

// Comparisons lists those that have run since [Engine.Cover], in the order in which they first did.
// They change as scripts run.
func (e *Engine) Comparisons() []*Comparison {
	if coverage := e.inner.M.Coverage(); coverage != nil {
		return coverage.Comparisons
	}
	return nil
}

// Functions lists those of the files loaded since [Engine.Cover].
func (e *Engine) Functions() []Function {
	if coverage := e.inner.M.Coverage(); coverage != nil {
		return coverage.Functions()
	}
	return nil
}

// Source returns the text of a file as it was loaded, or nil. The caller must not change it.
func (e *Engine) Source(file string) []byte { return e.inner.Sources.Bytes(file) }
