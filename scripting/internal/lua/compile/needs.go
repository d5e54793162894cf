package compile

// Needs is what a function can still read, apart from its registers.
type Needs struct {
	// Upvalues has their indexes. One that the function only assigns to is not among them.
	Upvalues RegisterSet
	Varargs  bool
}

// NeedsAfter returns what the function can read once the instruction at pc has finished.
func (f *Function) NeedsAfter(pc int) Needs {
	f.needsOnce.Do(f.solveNeeds)
	return f.needsAfter[pc]
}

func (n Needs) union(other Needs) Needs {
	return Needs{n.Upvalues.union(other.Upvalues), n.Varargs || other.Varargs}
}

// needs returns what the instruction at pc reads itself.
func (f *Function) needs(pc int) (n Needs) {
	switch in := f.At(pc); in.Op() {
	case OpGetUpval:
		n.Upvalues = span(in.B(), in.B())
	case OpVararg:
		n.Varargs = true
	case OpClosure:
		for _, word := range f.Captures(pc) {
			if index, isLocal := Captured(word); !isLocal {
				n.Upvalues = n.Upvalues.union(span(index, index))
			}
		}
	}
	return n
}

// solveNeeds spreads each read backwards to all that can lead to it.
func (f *Function) solveNeeds() {
	f.needsAfter = make([]Needs, len(f.Proto.Code))
	predecessors, pending := f.predecessors()
	for len(pending) > 0 {
		pc := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		before := f.needsAfter[pc].union(f.needs(pc))
		for _, earlier := range predecessors[pc] {
			if grown := f.needsAfter[earlier].union(before); grown != f.needsAfter[earlier] {
				f.needsAfter[earlier], pending = grown, append(pending, earlier)
			}
		}
	}
}

// StoresAgain reports whether the value that a register has after the instruction at pc may soon be
// stored in a table, under a key that is not a name. It reads straight on through the code, which is
// enough to find a swap or a sift.
func (f *Function) StoresAgain(pc, register int) bool {
	const farthest = 120
	holders := span(register, register)
	end := min(pc+farthest, len(f.Proto.Code))
	for pc++; pc < end && holders != (RegisterSet{}); pc += 1 + len(dataWords(f.Proto, pc)) {
		switch in := f.At(pc); {
		case in.Op() == OpSetTable && holders.Has(in.C()):
			return true
		case (in.Op() == OpMove || in.Op() == OpTestSet) && holders.Has(in.B()):
			holders = holders.union(span(in.A(), in.A()))
		case in.A() >= f.LocalCount(pc) || in.Op() == OpForLoop || in.Op() == OpTForLoop:
			// An assignment to a local may be on another branch, so only a temporary is given up.
			holders = holders.without(writes(in))
		}
	}
	return false
}
