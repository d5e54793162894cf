package vm

import (
	"context"
	"math"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// The structs here mirror private ones of gopher-lua v1.1.2, field for field; a test compares them.

// state mirrors lua.LState.
type state struct {
	G       *lua.Global
	Parent  *lua.LState
	Env     *lua.LTable
	Panic   func(*lua.LState)
	Dead    bool
	Options lua.Options

	stop         int32
	reg          *registry
	stack        boxed[frameStack]
	alloc        unsafe.Pointer
	currentFrame *frame
	wrapped      bool
	uvcache      *upvalue
	hasErrorFunc bool
	mainLoop     func(*lua.LState, *frame)
	ctx          context.Context
	ctxCancelFn  context.CancelFunc
}

// registry mirrors a thread's registers. Those from top on hold Go's nil or stale values.
type registry struct {
	array   []Value
	top     int
	growBy  int
	maxSize int
	alloc   unsafe.Pointer
	handler boxed[state]
}

// frame mirrors callFrame. The function is in register Base, and the frame's own start at LocalBase.
type frame struct {
	Idx        int
	Fn         *lua.LFunction
	Parent     *frame
	Pc         int
	Base       int
	LocalBase  int
	ReturnBase int
	NArgs      int
	NRet       int
	TailCall   int
}

// frameStack mirrors autoGrowingCallFrameStack, whose frames never move.
type frameStack struct {
	segments []*frameSegment
	segIdx   uint16
	segSp    uint8
}

type frameSegment struct {
	array [lua.FramesPerSegment]frame
}

// upvalue mirrors lua.Upvalue.
type upvalue struct {
	next   *upvalue
	reg    *registry
	index  int
	value  Value
	closed bool
}

// boxed mirrors an interface that holds a *T.
type boxed[T any] struct {
	methods unsafe.Pointer
	pointer *T
}

// Each of these casts is between a struct and its first field, and this package allocates them all.

func (s *state) public() *lua.LState        { return (*lua.LState)(unsafe.Pointer(s)) }
func stateOf(l *lua.LState) *state          { return (*state)(unsafe.Pointer(l)) }
func threadOf(l *lua.LState) *thread        { return (*thread)(unsafe.Pointer(l)) }
func functionOf(f *lua.LFunction) *Function { return (*Function)(unsafe.Pointer(f)) }
func (v *variable) public() *lua.Upvalue    { return (*lua.Upvalue)(unsafe.Pointer(v)) }
func variableOf(u *lua.Upvalue) *variable   { return (*variable)(unsafe.Pointer(u)) }
func (u *upvalue) variable() *variable      { return (*variable)(unsafe.Pointer(u)) }

// newState copies model with empty stacks of its own.
//
// Repair, small threads: NewThread builds and drops a whole set of globals, and sizes the stacks
// for the deepest call. Ours start with one segment of frames and grow in reserveFrame.
func newState(model *state, owner *state, registers int) state {
	s := *model
	s.stack.pointer = &frameStack{segments: []*frameSegment{{}}}
	s.reg = &registry{
		array:   make([]Value, registers),
		growBy:  registers,
		maxSize: math.MaxInt,
		alloc:   model.alloc,
		handler: boxed[state]{model.reg.handler.methods, owner},
	}
	return s
}

// identical reports whether two values are the same two words: a quick proof of equality, NaN aside.
func identical(a, b *Value) bool {
	return *(*boxed[byte])(unsafe.Pointer(a)) == *(*boxed[byte])(unsafe.Pointer(b))
}

// numberPage turns numbers into Values with one allocation for several. A page is small because
// one number in use keeps all of it.
type numberPage struct {
	page *[8]float64
	free int
}

func (p *numberPage) box(n float64) Value {
	if p.free == 0 {
		p.page = new([8]float64)
		p.free = len(p.page)
	}
	p.free--
	slot := &p.page[p.free&7]
	*slot = n
	var v Value = Number(0)
	(*boxed[float64])(unsafe.Pointer(&v)).pointer = slot
	return v
}

// bytesOf identifies a string's storage, so that a shared string is weighed once.
func bytesOf(s String) *byte { return unsafe.StringData(string(s)) }

// Sizes for the memory limit.
const (
	valueBytes     = int(unsafe.Sizeof(Value(nil)))
	numberBytes    = int(unsafe.Sizeof(Number(0)))
	cellBytes      = int(unsafe.Sizeof(cell{})) + numberBytes
	entryBytes     = int(unsafe.Sizeof(entry{})) + numberBytes
	tableBytes     = int(unsafe.Sizeof(Table{}))
	functionBytes  = int(unsafe.Sizeof(Function{}))
	variableBytes  = int(unsafe.Sizeof(variable{}))
	userdataBytes  = int(unsafe.Sizeof(Userdata{}))
	coroutineBytes = int(unsafe.Sizeof(Coroutine{}))
	segmentBytes   = int(unsafe.Sizeof(frameSegment{}))
	stepBytes      = int(unsafe.Sizeof(step{}))
)
