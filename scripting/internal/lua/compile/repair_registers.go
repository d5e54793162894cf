package compile

// countRegisters returns how many registers the function's code names.
//
// Fault: the stock compiler's count leaves out the register of a function literal, and the variables
// of a loop that no instruction names.
func (f *Function) countRegisters() int {
	count := max(int(f.Proto.NumParameters), 1)
	for pc, in := range f.Instructions() {
		count = max(count, f.LocalCount(pc), highestRegister(in)+1)
	}
	return count
}

// highestRegister returns the last register that an instruction writes, or that its loop takes. Every
// other one that it reads has been written by another, or is a local.
func highestRegister(in Instruction) int {
	switch a := in.A(); in.Op() {
	case OpJmp, OpEq, OpLt, OpLe, OpClose:
		return 0
	case OpLoadNil:
		return in.B()
	case OpSelf:
		return a + 1
	case OpCall:
		return a + max(in.C()-2, 0)
	case OpVararg:
		return a + max(in.B()-2, 0)
	case OpForPrep, OpForLoop:
		return a + 3
	case OpTForLoop:
		return a + 2 + max(in.C(), 3) // The iterator is called with its two arguments above the state.
	default:
		return a
	}
}
