package vm

import "slices"

// A thread is a stack of frames and registers: the main one or a coroutine's.
type thread struct {
	machine *Machine
	// stack has the registers of all the frames. It moves when it grows, and so do the frames.
	stack  []Value
	frames []frame
	// frameRoom is the depth to which calls need no check.
	frameRoom int
	// top is the end of the values that a Go function has pushed, or of an open list.
	top int
	// open lists the variables that are still in registers, innermost first.
	open *Variable
	// leaving tells the loop to return to Go.
	leaving bool
	// stale is set when a collection has run since the unused part of the stack was last wiped.
	stale bool

	// arguments is the view of the running Go function.
	arguments Call
	// floor is the depth at which Go last called Lua. An error passes through Go to get below it.
	floor int
	// catchers lists the frames of pcall and xpcall, innermost last.
	catchers []catcher

	// coroutine is nil for the main thread. resumer is the thread that waits for this one.
	coroutine *Coroutine
	resumer   *thread
}

// handlerFrames is how far past the limit an xpcall handler may go, so that it can report an overflow.
const handlerFrames = 200

// registersPerFrame is the most that a frame has, varargs aside.
const registersPerFrame = 256

func (t *thread) start(m *Machine, registers, frames int) {
	t.machine, t.arguments.thread = m, t
	t.stack, t.frames = make([]Value, registers), make([]frame, 0, frames)
	t.frameRoom = min(frames, m.limits.CallDepth)
}

// topFrame returns the running function's frame, or nil.
func (t *thread) topFrame() *frame { return t.frameAt(len(t.frames) - 1) }

// frameAt returns nil for a depth below 0.
func (t *thread) frameAt(depth int) *frame {
	if depth < 0 {
		return nil
	}
	return &t.frames[depth]
}

func (t *thread) window(f *frame) window { return window{&t.stack[f.base]} }

// free returns the first place in the stack that the running function does not use.
func (t *thread) free() int {
	if f := t.topFrame(); f != nil && !f.isGo() {
		return int(f.base) + f.function.prototype.size()
	}
	return t.top
}

// pushFrame adds a frame for the caller to fill in, or raises a stack overflow.
func (t *thread) pushFrame() *frame {
	if len(t.frames) >= t.frameRoom {
		t.growFrames()
	}
	return t.addFrame()
}

// addFrame is pushFrame where there is known to be room.
func (t *thread) addFrame() *frame {
	t.frames = t.frames[:len(t.frames)+1]
	return &t.frames[len(t.frames)-1]
}

func (t *thread) growFrames() {
	m, depth := t.machine, len(t.frames)
	limit := min(m.limits.CallDepth, maxFrames)
	if depth >= limit && (m.handling == 0 || depth >= limit+handlerFrames) {
		m.stackOverflow()
	}
	if depth == cap(t.frames) {
		m.Spend(depth * frameBytes / bytesPerStep)
		m.Charge(depth * frameBytes)
		t.frames = slices.Grow(t.frames, depth)[: depth : 2*depth]
	}
	t.frameRoom = min(limit, cap(t.frames))
}

// reserve makes the stack at least that long, or raises a stack overflow.
func (t *thread) reserve(size int) {
	if size > len(t.stack) {
		t.growStack(size)
	}
}

func (t *thread) growStack(size int) {
	m := t.machine
	if size > max(min(m.limits.CallDepth, maxFrames)*registersPerFrame, 2*maxResults) && m.handling == 0 {
		m.stackOverflow()
	}
	size = max(size, len(t.stack)+len(t.stack)/2, min(2*len(t.stack), registersPerFrame))
	m.Spend((size - len(t.stack)) * valueBytes / bytesPerStep)
	m.Charge((size - len(t.stack)) * valueBytes)
	t.resizeStack(size)
}

func (t *thread) resizeStack(size int) {
	stack := make([]Value, size)
	copy(stack, t.stack)
	t.stack = stack
	for v := t.open; v != nil; v = v.next {
		v.value = &stack[v.index]
	}
}

// unwind drops the frames from depth up, whose registers begin at a place in the stack.
func (t *thread) unwind(depth, place int) {
	t.closeVariables(int32(place))
	for len(t.catchers) > 0 && t.catchers[len(t.catchers)-1].depth >= depth {
		t.catchers = t.catchers[:len(t.catchers)-1]
	}
	t.frames, t.top = t.frames[:depth], place
	// The stack that a runaway has left would go on counting as used memory.
	if needed := place + 2*registersPerFrame; len(t.stack) > maxResults && needed < len(t.stack)/4 {
		t.resizeStack(needed)
	}
}

// wipe clears what lies above a place in the stack, which Go's collector would take for in use.
func (t *thread) wipe(from int) {
	clear(t.stack[min(from, len(t.stack)):])
	clear(t.frames[len(t.frames):cap(t.frames)])
	t.stale = false
}

func (t *thread) push(v Value) {
	if t.top == len(t.stack) {
		t.growStack(t.top + 1)
	}
	t.stack[t.top] = v
	t.top++
}

func (t *thread) pushAll(values []Value) {
	if len(values) == 1 && t.top < len(t.stack) {
		t.stack[t.top] = values[0]
		t.top++
		return
	}
	t.reserve(t.top + len(values))
	// There are few as a rule, for which a loop is quicker than copy.
	for i, v := range values {
		t.stack[t.top+i] = v
	}
	t.top += len(values)
}

func (t *thread) bytes() int { return len(t.stack)*valueBytes + cap(t.frames)*frameBytes }

func (t *thread) weigh(c *census) {
	c.bytes += t.bytes()
	t.eachHeld(func(index int, _ bool) { c.addString(t.stack[index]) })
}
