package vm

import "strings"

// concatenate joins the values from register b up to a place in the stack. It goes from the right:
// each run of strings and numbers at once, and anything else by its __concat, after which it is called again.
func (t *thread) concatenate(f *frame, in *instruction, last int) {
	m, first := t.machine, f.place(in.b)
	for last > first {
		left, right := t.stack[last-1], t.stack[last]
		if left.isText() && right.isText() {
			from := last - 1
			for from > first && t.stack[from-1].isText() {
				from--
			}
			t.stack[from], last = m.join(t.stack[from:last+1]), from
			continue
		}
		handler := m.eitherMetamethod(left, right, &eventConcat)
		if handler.isNil() {
			culprit := last - 1
			if left.isText() {
				culprit = last
			}
			t.operandError("concatenate", t.stack[culprit], register(culprit-int(f.base))*oneRegister)
		}
		t.callHandler(destination{int32(last - 1), 1, toConcatenation}, handler, left, right)
		return
	}
	t.stack[f.place(in.a)] = t.stack[first]
}

// join makes one string of strings and numbers.
func (m *Machine) join(values []Value) Value {
	// The numbers are written first, each followed by a zero byte, to learn the size.
	var room [128]byte
	numbers, size := room[:0], 0
	for _, v := range values {
		if v.isNumber() {
			numbers = append(AppendNumber(numbers, v.number()), 0)
			size--
		} else {
			size += len(v.text())
		}
	}
	size += len(numbers)
	m.CheckString(size)
	m.Spend(objectSteps*(len(values)-1) + size/bytesPerStep)
	m.Charge(size)
	var joined strings.Builder
	joined.Grow(size)
	for _, v := range values {
		if !v.isNumber() {
			joined.WriteString(v.text())
			continue
		}
		for ; numbers[0] != 0; numbers = numbers[1:] {
			joined.WriteByte(numbers[0])
		}
		numbers = numbers[1:]
	}
	m.handover() // Joining long strings takes as long as a call.
	return text(joined.String())
}
