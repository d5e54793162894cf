package vm

import "sandbox/scripting/internal/lua/compile"

// A Block is a run of instructions with no branch into it or out of it. It is named by the line and
// the place in its function of the first, and so is the same on every machine.
type Block struct {
	File       string
	Line, Step int
}

// Coverage counts how often each block of some files has run.
type Coverage struct {
	// Reached lists the blocks in the order in which they first ran.
	Reached []*BlockCount
	// Chunks has the code that was last loaded from each file.
	Chunks map[string]*compile.Chunk

	wanted func(file string) bool
	counts map[Block]*BlockCount
}

// A BlockCount is how often a block has run.
type BlockCount struct {
	Block
	Count int
}

// Cover starts counting in the wanted files that are loaded from now on.
func (m *Machine) Cover(wanted func(file string) bool) {
	m.coverage = &Coverage{wanted: wanted, Chunks: map[string]*compile.Chunk{}, counts: map[Block]*BlockCount{}}
}

// Coverage returns the counts, or nil unless Cover was called.
func (m *Machine) Coverage() *Coverage { return m.coverage }

// adopt returns c if a chunk is to be counted, and otherwise nil.
func (c *Coverage) adopt(file string, chunk *compile.Chunk) *Coverage {
	if c == nil || !c.wanted(file) {
		return nil
	}
	c.Chunks[file] = chunk
	return c
}

// instrument puts a counter before the first step of each of p's blocks.
func (c *Coverage) instrument(p *prototype) {
	for pc, starts := range blockStarts(p.compiled) {
		if !starts {
			continue
		}
		s := &p.steps[pc]
		block := Block{p.unit.source.File, s.line.plain.Line, pc}
		if c.counts[block] == nil {
			c.counts[block] = &BlockCount{Block: block}
		}
		counter, run := c.counts[block], s.run
		s.run = func(t *thread, f *frame, s *step) {
			if counter.Count++; counter.Count == 1 {
				c.Reached = append(c.Reached, counter)
			}
			if run != nil {
				run(t, f, s)
			}
		}
	}
}

// blockStarts says, by pc, which instructions begin a block.
func blockStarts(f *compile.Function) []bool {
	size := len(f.Proto.Code)
	starts := make([]bool, size+2)
	starts[0] = true
	for pc, instruction := range f.Instructions() {
		switch instruction.Op() {
		case compile.OpJmp, compile.OpForPrep, compile.OpForLoop:
			starts[pc+1], starts[pc+1+instruction.SBx()] = true, true
		case compile.OpEq, compile.OpLt, compile.OpLe, compile.OpTest, compile.OpTestSet, compile.OpTForLoop:
			starts[pc+1], starts[pc+2] = true, true
		case compile.OpLoadBool:
			starts[pc+2] = starts[pc+2] || instruction.C() != 0
		}
	}
	return starts[:size]
}
