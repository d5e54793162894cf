package vm

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// A thread is a stack of frames and registers: the main one or a coroutine's.
type thread struct {
	state
	machine *Machine
	// open lists the variables that are still in registers, innermost first. gopher-lua's own list
	// stays empty.
	open *upvalue
	// coroutine is nil for the main thread. resumer is the thread that waits for this one.
	coroutine *Coroutine
	resumer   *thread
	// frameRoom is the depth, and registerRoom the size of the registers, that reserveFrame has seen to.
	frameRoom, registerRoom int
	// searched is how many of the top frames the error now passing has found no pcall in.
	searched int
}

// handlerFrames is how far past the limit an xpcall handler may go, so that it can report an overflow.
const handlerFrames = 200

// registersPerFrame is the most that a frame has, varargs aside.
const registersPerFrame = 256

func (t *thread) start(m *Machine, registers int) {
	t.state = newState(m.model, &t.state, registers)
	t.machine = m
	t.registerRoom = registers
	t.public().SetContext((*hookContext)(t))
	// With this set, an error that gopher-lua raises leaves upvalues to unwind.
	t.hasErrorFunc = true
	t.Panic = func(l *lua.LState) { threadOf(l).machine.Errorf("internal error: %s", l.Get(-1)) }
	// With this set, a yield passes nothing to the resumer: resume does that.
	t.wrapped = true
}

func (t *thread) depth() int {
	frames := t.stack.pointer
	return int(frames.segIdx)*lua.FramesPerSegment + int(frames.segSp)
}

func (t *thread) frameAt(depth int) *frame {
	return &t.stack.pointer.segments[depth/lua.FramesPerSegment].array[depth%lua.FramesPerSegment]
}

// reserveFrame makes room for one more call, or raises a stack overflow.
//
// Repair, call depth: gopher-lua's growing stack does not notice that it is full, and panics.
func (t *thread) reserveFrame() {
	if t.depth() >= t.frameRoom || len(t.reg.array) != t.registerRoom {
		t.growStacks()
	}
}

func (t *thread) growStacks() {
	m, frames := t.machine, t.stack.pointer
	limit := min(m.limits.CallDepth, maxFrames)
	overfull := t.reg.top > max(limit*registersPerFrame, 2*maxResults)
	if (t.depth() >= limit || overfull) && (m.handling == 0 || t.depth() >= limit+handlerFrames) {
		m.stackOverflow()
	}
	grown := (len(t.reg.array) - t.registerRoom) * valueBytes
	if t.depth() >= len(frames.segments)*lua.FramesPerSegment {
		frames.segments = append(frames.segments, nil)
		grown += segmentBytes
	}
	t.frameRoom = min(limit, len(frames.segments)*lua.FramesPerSegment)
	t.registerRoom = len(t.reg.array)
	t.reg.growBy = t.registerRoom / 2 // a fixed step would make deep recursion quadratic
	if grown > 0 {
		m.Spend(grown / bytesPerStep)
		m.Charge(grown)
	}
}

// unwind drops the frames from depth up, and the registers from top up.
//
// Repair, upvalues after an error: gopher-lua closes all of a thread's, which cuts the closures of
// the surviving frames off from their variables, or with a handler none.
func (t *thread) unwind(depth, top int) {
	t.closeVariables(top)
	t.searched = 0
	frames := t.stack.pointer
	segment := max(depth-1, 0) / lua.FramesPerSegment
	dropSegments(frames.segments[segment+1 : max(segment, int(frames.segIdx))+1])
	frames.segIdx, frames.segSp = uint16(segment), uint8(depth-segment*lua.FramesPerSegment)
	t.currentFrame = nil
	if depth > 0 {
		t.currentFrame = t.frameAt(depth - 1)
	}
	t.setTop(top)
	// gopher-lua never shrinks the registers, which a runaway would leave counting as used memory.
	if reg := t.reg; len(reg.array) > maxResults && top < len(reg.array)/4 {
		reg.array = slices.Clone(reg.array[:top+registersPerFrame])
		reg.array = reg.array[:cap(reg.array)]
	}
}

// dropSegments wipes segments of frames and lets go of them.
// They may hold frames of other machines: see New.
func dropSegments(segments []*frameSegment) {
	for i, segment := range segments {
		*segment, segments[i] = frameSegment{}, nil
	}
}

// get reads a register of f.
func (t *thread) get(f *frame, register int32) Value {
	return t.reg.array[f.LocalBase+int(register)]
}

// set writes a register of f. gopher-lua takes those from top on for unused.
func (t *thread) set(f *frame, register int32, v Value) {
	reg, index := t.reg, f.LocalBase+int(register)
	reg.array[index] = v
	reg.top = max(reg.top, index+1)
}

func (t *thread) push(v Value) {
	reg := t.reg
	if reg.top == len(reg.array) {
		reg.array = append(reg.array, nil)
		reg.array = reg.array[:cap(reg.array)]
	}
	reg.array[reg.top] = orNil(v)
	reg.top++
}

func (t *thread) pushAll(values []Value) {
	for _, v := range values {
		t.push(v)
	}
}

// setTop drops registers, or adds nils.
func (t *thread) setTop(top int) {
	reg := t.reg
	for reg.top < top {
		t.push(Nil)
	}
	if reg.top > top {
		clear(reg.array[top:reg.top])
		reg.top = top
	}
}

// pushResults ends a call that gopher-lua did not see return, whose caller wants that many values.
//
// Repair, resume with few values: gopher-lua leaves Go's nil in the registers that get none.
func (t *thread) pushResults(wanted int, values ...Value) {
	base := t.reg.top
	t.pushAll(values)
	if wanted != lua.MultRet {
		t.setTop(base + wanted)
	}
}

// popAll removes and returns the registers from base up.
func (t *thread) popAll(base int) []Value {
	if t.reg.top == base {
		return nil
	}
	values := append([]Value(nil), t.reg.array[base:t.reg.top]...)
	t.setTop(base)
	return values
}

func (t *thread) bytes() int {
	return len(t.reg.array)*valueBytes + (t.depth()/lua.FramesPerSegment+1)*segmentBytes
}

func (t *thread) weigh(c *census) {
	c.bytes += t.bytes()
	for _, v := range t.reg.array[:t.reg.top] {
		c.addString(v)
	}
}
