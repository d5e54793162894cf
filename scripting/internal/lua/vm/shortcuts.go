package vm

import (
	lua "github.com/yuin/gopher-lua"

	"sandbox/scripting/internal/lua/compile"
)

// shortcutFor lists the instructions that gopher-lua gets right, but that take less time than going
// back to its loop for them would.
func shortcutFor(op compile.Op) repair {
	switch op {
	case compile.OpMove:
		return instead(move)
	case compile.OpLoadK:
		return instead(loadConstant)
	case compile.OpLoadBool:
		return instead(loadBool)
	case compile.OpGetUpval:
		return instead(getUpvalue)
	case compile.OpJmp:
		return instead(jump)
	case compile.OpTest:
		return instead(test)
	case compile.OpForLoop:
		return instead(countLoop)
	}
	return repair{}
}

func move(t *thread, f *frame, s *step) { t.set(f, s.a, t.get(f, s.b)) }

func loadConstant(t *thread, f *frame, s *step) { t.set(f, s.a, f.Fn.Proto.Constants[s.b]) }

func loadBool(t *thread, f *frame, s *step) {
	t.set(f, s.a, Bool(s.b != 0))
	if s.c != 0 {
		f.Pc++
	}
}

func getUpvalue(t *thread, f *frame, s *step) { t.set(f, s.a, f.Fn.Upvalues[s.b].Value()) }

func jump(_ *thread, f *frame, s *step) { f.Pc += int(s.b) }

func test(t *thread, f *frame, s *step) {
	if Truthy(t.get(f, s.a)) == (s.c == 0) {
		f.Pc++
	}
}

// countLoop takes one turn of a numeric for, whose counter, limit, step and variable are from A on.
func countLoop(t *thread, f *frame, s *step) {
	limit, stride := t.get(f, s.a+1).(Number), t.get(f, s.a+2).(Number)
	next := t.get(f, s.a).(Number) + stride
	if stride > 0 && next <= limit || stride <= 0 && next >= limit {
		boxed := t.machine.numbers.box(float64(next))
		t.set(f, s.a, boxed)
		t.set(f, s.a+3, boxed)
		f.Pc += int(s.b)
	} else {
		t.setTop(f.LocalBase + int(s.a) + 1)
	}
}

// pushFrame starts a call as gopher-lua would, if it is of the common kind: to a Lua function with
// no varargs, well inside both stacks. Otherwise it returns nil.
func (t *thread) pushFrame(fn *lua.LFunction, args []Value, results int) *frame {
	frames, reg, proto := t.stack.pointer, t.reg, fn.Proto
	if fn.IsG || proto.IsVarArg != 0 || frames.segSp >= lua.FramesPerSegment-1 {
		return nil
	}
	base, top := reg.top, reg.top+1+int(proto.NumUsedRegisters)
	if top > len(reg.array) {
		return nil
	}
	reg.array[base], reg.top = fn, top
	locals := reg.array[base+1 : top]
	for i := range locals {
		if i < len(args) && i < int(proto.NumParameters) {
			locals[i] = orNil(args[i])
		} else {
			locals[i] = Nil
		}
	}
	f := &frames.segments[frames.segIdx].array[frames.segSp]
	f.Idx, f.Fn, f.Parent, f.Pc, f.TailCall = t.depth(), fn, t.currentFrame, 0, 0
	f.Base, f.LocalBase, f.ReturnBase, f.NArgs, f.NRet = base, base+1, base, len(args), results
	frames.segSp++
	t.currentFrame = f
	return f
}

// runLeaf runs a frame from pushFrame, and reports whether it has returned. It stops at the first
// instruction that needs gopher-lua's loop, which many a tick, metamethod or comparison never meets.
func (t *thread) runLeaf(f *frame) bool {
	s := t.runReplaced(f)
	if s.op != compile.OpReturn || s.run != nil || s.b == 0 || f.NRet == lua.MultRet {
		return false
	}
	f.Pc++
	t.machine.Spend(1)
	for i := range int32(f.NRet) {
		result := Nil
		if i < s.b-1 {
			result = t.get(f, s.a+i)
		}
		t.reg.top = f.Base + int(i)
		t.push(result)
	}
	t.reg.top = f.Base + f.NRet
	t.stack.pointer.segSp--
	t.currentFrame = f.Parent
	return true
}
