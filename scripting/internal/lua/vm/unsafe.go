package vm

import (
	"math"
	"unsafe"
)

// This file has all of the package's unsafe code. Every pointer in it stays inside the allocation
// that it came from, and is converted back only to the type that it had.

// A Value is any Lua value. Its zero value is nil.
//
// Compare values with [RawEqual]. Go's == is right only against [Nil], [True] and [False], since equal
// strings may have different bytes behind them.
type Value struct {
	// pointer is nil for nil and false alone. It leads to a string's bytes, to an object, or to a mark.
	pointer unsafe.Pointer
	// bits has a number's own, or else a tag.
	bits uint64
}

// The tags of strings and objects are NaNs that no number has: see [Number].
const (
	booleanTag   = 1
	stringTag    = 0xFFFC << 48 // plus the length
	linkTag      = math.MaxUint64 - 4
	coroutineTag = math.MaxUint64 - 3
	userdataTag  = math.MaxUint64 - 2
	functionTag  = math.MaxUint64 - 1
	tableTag     = math.MaxUint64
)

// Values with nothing else to point at point at these, which stay 0.
var numberMark, trueMark, emptyMark byte

// Lua's constants.
var (
	Nil   Value
	True  = boolean(true)
	False = boolean(false)
)

// number is [Number] for the result of arithmetic on Lua's numbers, which cannot be a tag.
func number(n float64) Value { return Value{unsafe.Pointer(&numberMark), math.Float64bits(n)} }

func boolean(b bool) Value {
	if b {
		return Value{unsafe.Pointer(&trueMark), booleanTag}
	}
	return Value{nil, booleanTag}
}

func text(s string) Value {
	if s == "" {
		return Value{unsafe.Pointer(&emptyMark), stringTag}
	}
	return Value{unsafe.Pointer(unsafe.StringData(s)), stringTag + uint64(len(s))}
}

// Value returns the table as a Lua value.
func (t *Table) Value() Value { return Value{unsafe.Pointer(t), tableTag} }

// Value returns the function as a Lua value.
func (f *Function) Value() Value { return Value{unsafe.Pointer(f), functionTag} }

// Value returns the userdata as a Lua value.
func (u *Userdata) Value() Value { return Value{unsafe.Pointer(u), userdataTag} }

// Value returns the coroutine as a Lua value.
func (co *Coroutine) Value() Value { return Value{unsafe.Pointer(co), coroutineTag} }

// counterValue lets an instruction carry a counter in place of a constant.
func counterValue(c *BlockCount) Value { return Value{unsafe.Pointer(c), 0} }

func linkTo(n *float64) Value { return Value{unsafe.Pointer(n), linkTag} }

func (v Value) isNumber() bool { return v.pointer == unsafe.Pointer(&numberMark) }

// Each of these is for a value that is known to be of that type.

func (v Value) number() float64       { return math.Float64frombits(v.bits) }
func (v Value) text() string          { return unsafe.String((*byte)(v.pointer), int(v.bits-stringTag)) }
func (v Value) table() *Table         { return (*Table)(v.pointer) }
func (v Value) function() *Function   { return (*Function)(v.pointer) }
func (v Value) userdata() *Userdata   { return (*Userdata)(v.pointer) }
func (v Value) coroutine() *Coroutine { return (*Coroutine)(v.pointer) }
func (v Value) counter() *BlockCount  { return (*BlockCount)(v.pointer) }
func (v Value) link() *float64        { return (*float64)(v.pointer) }

// address tells objects apart, for hashing, and the storage of strings. Go does not move either.
func (v Value) address() uintptr { return uintptr(v.pointer) }

// host returns the Host of a table that has one. Only a HostedTable's does, and it is the first field there.
func (t *Table) host() Host { return (*HostedTable)(unsafe.Pointer(t)).host }

// A register is one of a frame's, as its distance in bytes from the first.
type register uint16

const oneRegister = register(valueBytes)

// A window is the registers of a frame. They are reached with no bounds check: the translator refuses
// a register outside the frame, and a call makes room for the whole frame.
type window struct{ first *Value }

func (w window) at(r register) *Value { return (*Value)(unsafe.Add(unsafe.Pointer(w.first), r)) }

// after returns the register that lies that many further on than r.
func (w window) after(r register, further int) *Value {
	return (*Value)(unsafe.Add(unsafe.Pointer(w.first), int(r)+further*valueBytes))
}

// moved returns the instruction that lies that many further on. The translator refuses a jump out of
// the code, which ends with a return.
func (in *instruction) moved(distance int32) *instruction {
	return (*instruction)(unsafe.Add(unsafe.Pointer(in), int(distance)*instructionBytes))
}

// Sizes for the memory limit.
const (
	valueBytes       = int(unsafe.Sizeof(Value{}))
	cellBytes        = int(unsafe.Sizeof(cell{}))
	entryBytes       = int(unsafe.Sizeof(entry{}))
	tableBytes       = int(unsafe.Sizeof(Table{}))
	hostedBytes      = int(unsafe.Sizeof(HostedTable{}))
	extrasBytes      = int(unsafe.Sizeof(extras{}))
	functionBytes    = int(unsafe.Sizeof(Function{}))
	variableBytes    = int(unsafe.Sizeof(Variable{}))
	userdataBytes    = int(unsafe.Sizeof(Userdata{}))
	coroutineBytes   = int(unsafe.Sizeof(Coroutine{}))
	frameBytes       = int(unsafe.Sizeof(frame{}))
	instructionBytes = int(unsafe.Sizeof(instruction{}))
)

// setNumber is *v = number(n). Most registers get numbers again and again, and keep their pointer.
func (v *Value) setNumber(n float64) {
	v.bits = math.Float64bits(n)
	if !v.isNumber() {
		v.pointer = unsafe.Pointer(&numberMark)
	}
}

// float is number, for a value in memory. Go loads it straight into the register that is to take it.
func (v *Value) float() float64 { return *(*float64)(unsafe.Pointer(&v.bits)) }

// changeNumber is setNumber for a value that is a number already.
func (v *Value) changeNumber(n float64) { v.bits = math.Float64bits(n) }

// firstByte is that of a string, and 0 for an empty one.
func (v Value) firstByte() byte { return *(*byte)(v.pointer) }
