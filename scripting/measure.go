package scripting

import (
	"iter"

	"sandbox/scripting/internal/engine"
	"sandbox/scripting/internal/profiler"
)

// A Profile samples where an engine's time and its scripts' instructions go.
type Profile = profiler.Profile

// Profile starts a profile. Call it before any script is loaded. Scripts then run slower, but give
// the same results.
func (e *Engine) Profile() *Profile { return profiler.Start(e.inner.Runtime) }

// A Block is a stretch of a script with no branch in it. It is the same in every engine that loads
// the same text.
type Block = engine.Block

// Cover has the engine count how often each block runs in the files that it loads from now on.
// Counting changes nothing that a script can see.
func (e *Engine) Cover() { e.inner.Cover() }

// Coverage lists the blocks that have run since [Engine.Cover], in the order in which they first
// did, each with how often.
func (e *Engine) Coverage() iter.Seq2[Block, int] { return e.inner.Coverage() }

// StringConstants returns, sorted, the strings and the names of fields and globals that are written
// in the files loaded since [Engine.Cover].
func (e *Engine) StringConstants() []string { return e.inner.StringConstants() }
