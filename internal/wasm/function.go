package wasm

import "slices"

// These are the first locals of a Go function. The last is added by [shareAddress].
const (
	resumeAt = iota
	stackPointer
	ownAddress
)

// A group declares locals of one type.
type group struct {
	count int
	kind  byte
}

// shrinkFunction rewrites the function at an index of the code section. It leaves alone one that does not
// begin as Go's do, or that has an instruction which is not known here.
func shrinkFunction(body []byte, index int) []byte {
	r := &reader{rest: body}
	var locals []group
	for count := r.unsigned(); len(locals) < count && !r.failed; {
		locals = append(locals, group{r.unsigned(), r.byte()})
	}
	var code []instruction
	for len(r.rest) > 0 {
		code = append(code, r.instruction())
	}
	if r.failed || len(locals) == 0 || locals[0] != (group{1, i32}) || !startsWith(code, op(globalGet, 0), op(localSet, stackPointer)) {
		return body
	}
	code = tidy(returnDirectly(jumpDirectly(code)))
	if shared, isUsed := shareAddress(code, index); isUsed {
		code, locals = shared, slices.Insert(locals, 1, group{1, i64})
	}
	shrunk := appendUnsigned(nil, len(locals))
	for _, g := range locals {
		shrunk = append(appendUnsigned(shrunk, g.count), g.kind)
	}
	for _, in := range code {
		shrunk = in.appendTo(shrunk)
	}
	return shrunk
}

// shareAddress keeps the function's address in a local. Each call stores a return address, and with only
// the offset left in that, calls look the same in every function.
func shareAddress(code []instruction, index int) (out []instruction, isUsed bool) {
	const firstFunction, offsetBits = 0x1000, 16
	own := int64(firstFunction+index) << offsetBits
	out = append(out, op(i64Const, own), op(localSet, ownAddress))
	for _, in := range code {
		switch {
		case in.op == i64Const && in.n>>offsetBits == own>>offsetBits:
			out, isUsed = append(out, op(localGet, ownAddress), op(i64Const, in.n-own), op(i64Add, 0)), true
		case localGet <= in.op && in.op <= localTee && in.n >= ownAddress:
			out = append(out, op(in.op, in.n+1))
		default:
			out = append(out, in)
		}
	}
	return out, isUsed
}

func startsWith(code []instruction, start ...instruction) bool {
	return len(code) >= len(start) && slices.Equal(code[:len(start)], start)
}

func endsWith(code []instruction, ending ...instruction) bool {
	return len(code) >= len(ending) && slices.Equal(code[len(code)-len(ending):], ending)
}
