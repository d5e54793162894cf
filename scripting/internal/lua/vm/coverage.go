package vm

import (
	"maps"
	"slices"

	"sandbox/scripting/internal/lua/compile"
)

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
	// Comparisons lists those that have compared two numbers, or a string with a constant, in the order
	// in which they first did.
	Comparisons []*Comparison
	// Chunks has the code that was last loaded from each file.
	Chunks map[string]*compile.Chunk

	wanted      func(file string) bool
	counts      map[Block]*BlockCount
	comparisons map[Block]*Comparison
}

// A BlockCount is how often a block has run.
type BlockCount struct {
	Block
	Count int
}

// Cover starts counting in the wanted files that are loaded from now on.
func (m *Machine) Cover(wanted func(file string) bool) {
	m.coverage = &Coverage{
		wanted: wanted, Chunks: map[string]*compile.Chunk{},
		counts: map[Block]*BlockCount{}, comparisons: map[Block]*Comparison{},
	}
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

// counterOf returns the counter of the block that starts at pc.
func (c *Coverage) counterOf(p *prototype, pc int) *BlockCount {
	block := p.blockAt(pc)
	if c.counts[block] == nil {
		c.counts[block] = &BlockCount{Block: block}
	}
	return c.counts[block]
}

func (p *prototype) blockAt(pc int) Block {
	return Block{p.unit.source.File, p.lines[pc].plain.Line, pc}
}

func (c *Coverage) count(counter *BlockCount) {
	if counter.Count++; counter.Count == 1 {
		c.Reached = append(c.Reached, counter)
	}
}

// A CoveredFunction is a function of a covered file.
type CoveredFunction struct {
	File string
	Line int
	// Name is empty if the source gives it none.
	Name    string
	Entered bool
}

// Functions lists the functions of the Chunks, but for their main ones, by file and in the order of the source.
func (c *Coverage) Functions() (functions []CoveredFunction) {
	var add func(file string, outer *compile.Function)
	add = func(file string, outer *compile.Function) {
		for _, f := range outer.Children {
			counter := c.counts[Block{file, f.Proto.DbgSourcePositions[0], 0}]
			functions = append(functions, CoveredFunction{file, f.Proto.LineDefined, f.Name, counter != nil && counter.Count > 0})
			add(file, f)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(c.Chunks)) {
		add(file, c.Chunks[file].Main)
	}
	return functions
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
