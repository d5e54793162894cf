package compile

import (
	"iter"
	"slices"
	"sync"

	lua "github.com/yuin/gopher-lua"
)

// Function is one compiled function. It never changes, so machines and goroutines can share it.
type Function struct {
	Proto    *lua.FunctionProto // the code, in the stock compiler's form
	Children []*Function        // parallel to Proto.FunctionPrototypes
	Name     string             // "Enemy:tick", "helper", or "" if the source gives it none
	// Registers is how many the code uses.
	Registers int

	scopes          []*variable // the innermost local at each pc
	capturedAssigns map[int]bool
	itemLines       map[int][]int
	aliases         map[string]string // the file's locals that were declared with a name, such as io.open
	landmarks       []int             // in order: pcs between statements, where no temporary is in use

	livenessOnce sync.Once
	liveAfter    []RegisterSet
	needsOnce    sync.Once
	needsAfter   []Needs
}

// Local is a local variable. The names of a loop's hidden state are in parentheses.
type Local struct {
	Name     string
	Register int
}

// At returns the word of code at pc.
func (f *Function) At(pc int) Instruction { return Instruction(f.Proto.Code[pc]) }

// Instructions lists the code by pc, without the data words that follow OpClosure and OpSetList.
func (f *Function) Instructions() iter.Seq2[int, Instruction] { return instructions(f.Proto) }

func instructions(proto *lua.FunctionProto) iter.Seq2[int, Instruction] {
	return func(yield func(int, Instruction) bool) {
		for pc := 0; pc < len(proto.Code); pc += 1 + len(dataWords(proto, pc)) {
			if !yield(pc, Instruction(proto.Code[pc])) {
				return
			}
		}
	}
}

// dataWords returns what follows the instruction at pc and belongs to it: a word for each variable that a
// closure captures, or a batch number too large for C.
func dataWords(proto *lua.FunctionProto, pc int) []uint32 {
	count := 0
	switch in := Instruction(proto.Code[pc]); {
	case in.Op() == OpClosure:
		count = len(proto.FunctionPrototypes[in.Bx()].DbgUpvalues)
	case in.Op() == OpSetList && in.C() == 0:
		count = 1
	}
	return proto.Code[pc+1:][:count]
}

// Constant returns the constant at an index, which is a string or else a number.
func (f *Function) Constant(index int) (text string, number float64, isString bool) {
	s, isString := f.Proto.Constants[index].(lua.LString)
	n, _ := f.Proto.Constants[index].(lua.LNumber)
	return string(s), float64(n), isString
}

// Strings lists the constants that are strings, among them the names of fields and globals.
func (f *Function) Strings() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range f.Proto.Constants {
			if text, _, isString := f.Constant(i); isString && !yield(text) {
				return
			}
		}
	}
}

// Captures returns a word, for [Captured], for each upvalue of the function that the OpClosure at pc makes.
func (f *Function) Captures(pc int) []uint32 { return dataWords(f.Proto, pc) }

// Captured says what a closure captures: the local in a register, or an upvalue of the function that makes it.
func Captured(word uint32) (index int, isLocal bool) {
	return Instruction(word).B(), Instruction(word).Op() == OpMove
}

// CapturesLocals reports whether a closure may capture one of the function's locals.
func (f *Function) CapturesLocals() bool {
	return slices.ContainsFunc(f.Children, func(child *Function) bool { return len(child.Proto.DbgUpvalues) > 0 })
}

// LocalCount returns the number of locals in scope at pc. The registers after them are temporaries.
func (f *Function) LocalCount(pc int) int { return f.scopes[pc].count() }

// AssignsCaptured reports whether the instruction at pc assigns to a local that a closure captures.
// Every such assignment is an OpMove. A declaration is not an assignment.
func (f *Function) AssignsCaptured(pc int) bool { return f.capturedAssigns[pc] }

// ItemLines returns the line of each item that the OpSetList at pc stores. A last item that is a call or
// "..." has one line for all its values. The caller must not change the result.
func (f *Function) ItemLines(pc int) []int { return f.itemLines[pc] }

// Locals returns the locals in scope at pc, indexed by register.
func (f *Function) Locals(pc int) []Local {
	locals := make([]Local, f.scopes[pc].count())
	for v := f.scopes[pc]; v != nil; v = v.outer {
		locals[v.Register] = v.Local
	}
	return locals
}
