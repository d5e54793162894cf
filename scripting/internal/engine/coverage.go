package engine

import (
	"iter"
	"maps"
	"slices"

	"sandbox/scripting/internal/lua/compile"
)

// A Block is a stretch of a script with no branch in it. It is the same in every engine that loads
// the same text.
type Block struct {
	File string
	Line int
	// Step tells the blocks of one line apart.
	Step int
}

// Cover has the engine count how often each block runs in the files that it loads from now on.
// Counting changes nothing that a script can see.
func (e *Engine) Cover() {
	e.M.Cover(func(file string) bool { return e.Sources.Has(file) })
}

// Coverage lists the blocks that have run since [Engine.Cover], in the order in which they first
// did, each with how often.
func (e *Engine) Coverage() iter.Seq2[Block, int] {
	return func(yield func(Block, int) bool) {
		if coverage := e.M.Coverage(); coverage != nil {
			for _, reached := range coverage.Reached {
				if !yield(Block(reached.Block), reached.Count) {
					return
				}
			}
		}
	}
}

// StringConstants returns, sorted, the strings and the names of fields and globals that are written
// in the files loaded since [Engine.Cover].
func (e *Engine) StringConstants() []string {
	found := map[string]bool{}
	if coverage := e.M.Coverage(); coverage != nil {
		for _, chunk := range coverage.Chunks {
			addStringConstants(found, chunk.Main)
		}
	}
	return slices.Sorted(maps.Keys(found))
}

func addStringConstants(found map[string]bool, f *compile.Function) {
	for text := range f.Strings() {
		found[text] = true
	}
	for _, child := range f.Children {
		addStringConstants(found, child)
	}
}
