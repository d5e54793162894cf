package wasm

// An opcode is the first byte of an instruction.
type opcode byte

const (
	unreachable  opcode = 0x00
	nop          opcode = 0x01
	block        opcode = 0x02
	loop         opcode = 0x03
	ifThen       opcode = 0x04
	orElse       opcode = 0x05
	end          opcode = 0x0b
	br           opcode = 0x0c
	brIf         opcode = 0x0d
	brTable      opcode = 0x0e
	ret          opcode = 0x0f
	call         opcode = 0x10
	callIndirect opcode = 0x11
	drop         opcode = 0x1a
	choose       opcode = 0x1b
	localGet     opcode = 0x20
	localSet     opcode = 0x21
	localTee     opcode = 0x22
	globalGet    opcode = 0x23
	globalSet    opcode = 0x24
	firstLoad    opcode = 0x28
	lastLoad     opcode = 0x35
	lastStore    opcode = 0x3e
	memorySize   opcode = 0x3f
	memoryGrow   opcode = 0x40
	i32Const     opcode = 0x41
	i64Const     opcode = 0x42
	f32Const     opcode = 0x43
	f64Const     opcode = 0x44
	firstNumeric opcode = 0x45
	i32Add       opcode = 0x6a
	i64Add       opcode = 0x7c
	i32WrapI64   opcode = 0xa7
	i64ExtendU   opcode = 0xad
	lastNumeric  opcode = 0xc4
	prefixed     opcode = 0xfc
)

// These are types: that of a block with no result, and those of values.
const (
	void = 0x40
	i32  = 0x7f
	i64  = 0x7e
)

// An instruction has either one number, or operands that are kept as they were written.
type instruction struct {
	op       opcode
	n        int64
	operands string
}

func op(code opcode, n int64) instruction { return instruction{op: code, n: n} }

// nesting returns by how much an instruction changes the number of open blocks.
func (o opcode) nesting() int64 {
	if o == block || o == loop || o == ifThen {
		return 1
	}
	if o == end {
		return -1
	}
	return 0
}

func (o opcode) isSigned() bool { return o == i32Const || o == i64Const }

func (o opcode) isUnsigned() bool {
	return o.nesting() > 0 || o == br || o == brIf || o == call || localGet <= o && o <= globalSet || o == memorySize || o == memoryGrow
}

func (r *reader) instruction() instruction {
	o := opcode(r.byte())
	start := r.rest
	switch {
	case o.isSigned():
		return op(o, r.signed())
	case o.isUnsigned():
		return op(o, int64(r.unsigned()))
	case o == brTable:
		r.targets()
	case o == callIndirect, firstLoad <= o && o <= lastStore:
		r.unsigned()
		r.unsigned()
	case o == f32Const:
		r.bytes(4)
	case o == f64Const:
		r.bytes(8)
	case o == prefixed:
		const lastTruncation, memoryCopy, memoryFill = 7, 10, 11
		switch second := r.unsigned(); {
		case second == memoryCopy:
			r.bytes(2)
		case second == memoryFill:
			r.bytes(1)
		case second > lastTruncation:
			r.fail()
		}
	case o == unreachable, o == nop, o == orElse, o == end, o == ret, o == drop, o == choose, firstNumeric <= o && o <= lastNumeric:
	default:
		r.fail()
	}
	return instruction{op: o, operands: string(start[:len(start)-len(r.rest)])}
}

// targets reads the operands of br_table. The last is for every index that is out of range.
func (r *reader) targets() (targets []int) {
	for count := r.unsigned(); len(targets) <= count && !r.failed; {
		targets = append(targets, r.unsigned())
	}
	return targets
}

func (in instruction) appendTo(to []byte) []byte {
	to = append(to, byte(in.op))
	switch {
	case in.op.isSigned():
		return appendSigned(to, in.n)
	case in.op.isUnsigned():
		return appendUnsigned(to, int(in.n))
	}
	return append(to, in.operands...)
}
