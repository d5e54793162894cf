package compile

// RegisterSet is a set of one function's registers.
type RegisterSet [4]uint64

// Has reports whether register is in the set.
func (s RegisterSet) Has(register int) bool {
	return uint(register) < uint(64*len(s)) && s[register/64]&(1<<(register%64)) != 0
}

func (s RegisterSet) union(other RegisterSet) RegisterSet {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

func (s RegisterSet) without(other RegisterSet) RegisterSet {
	for i := range s {
		s[i] &^= other[i]
	}
	return s
}

// span returns the registers from first to last, inclusive.
func span(first, last int) (s RegisterSet) {
	for i := range s {
		below := func(register int) uint64 { return 1<<max(register-64*i, 0) - 1 }
		s[i] = below(last+1) &^ below(first)
	}
	return s
}

// LiveAfter returns the registers whose present values the function can still read once the instruction at
// pc, most often a call, has finished. That leaves out its results. It also leaves out a local that only
// existing closures read, since they hold it themselves.
func (f *Function) LiveAfter(pc int) RegisterSet {
	f.livenessOnce.Do(f.solveLiveness)
	return f.liveAfter[pc]
}

// survivors returns the registers that the instruction at pc leaves as they are and later code reads.
func (f *Function) survivors(pc int, liveBefore []RegisterSet) (live RegisterSet) {
	in := f.At(pc)
	for _, next := range f.successors(pc) {
		after := liveBefore[next]
		// These two write only when they go on to their jump.
		keepsOld := in.Op() == OpTestSet && next == pc+2 || in.Op() == OpForLoop && next == pc+1
		if !keepsOld {
			after = after.without(writes(in))
		}
		live = live.union(after)
	}
	return live
}

// predecessors returns, by pc, the instructions that can run just before each, and the pcs of all.
func (f *Function) predecessors() (before [][]int, all []int) {
	before = make([][]int, len(f.Proto.Code))
	for pc := range f.Instructions() {
		all = append(all, pc)
		for _, next := range f.successors(pc) {
			before[next] = append(before[next], pc)
		}
	}
	return before, all
}

// solveLiveness spreads each read backwards until it meets a write.
func (f *Function) solveLiveness() {
	f.liveAfter = make([]RegisterSet, len(f.Proto.Code))
	liveBefore := make([]RegisterSet, len(f.Proto.Code))
	predecessors, pending := f.predecessors()
	for len(pending) > 0 {
		pc := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		f.liveAfter[pc] = f.survivors(pc, liveBefore)
		if live := f.liveAfter[pc].union(f.Reads(pc)); live != liveBefore[pc] {
			liveBefore[pc] = live
			pending = append(pending, predecessors[pc]...)
		}
	}
}
