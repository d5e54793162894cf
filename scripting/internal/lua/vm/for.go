package vm

// A numeric for has these registers from its first on, and then its variable.
const (
	forCounter = iota
	forLimit
	forStep
)

// A generic for has these.
const (
	forIterator = iota
	forState
	forControl
	forVariables
)

// prepareFor starts a numeric for whose bounds are not all numbers. They may be strings that spell them.
func (t *thread) prepareFor(f *frame, in *instruction) {
	r := t.window(f)
	for i, name := range [...]string{forCounter: "initial value", forLimit: "limit", forStep: "step"} {
		n, ok := t.machine.toNumber(*r.after(in.a, i))
		if !ok {
			t.machine.Errorf("'for' %s must be a number", name)
		}
		*r.after(in.a, i) = number(n)
	}
	counter := r.after(in.a, forCounter)
	counter.changeNumber(counter.number() - r.after(in.a, forStep).number())
	f.at = in.moved(in.n)
}

// iterate takes one turn of a generic for, and leaves the rest to the opIterated that follows. A turn
// of pairs or ipairs needs no call.
func (t *thread) iterate(f *frame, in *instruction) {
	m, first := t.machine, f.place(in.a)
	iterator, state, control := t.stack[first+forIterator], t.stack[first+forState], t.stack[first+forControl]
	slot := first + forVariables
	var key, value Value
	switch {
	case state.isTable() && iterator == m.library.next:
		key, value = m.next(state.table(), control)
	case state.isTable() && iterator == m.library.nextIndex && control.isNumber() && isModest(control.number()):
		index := int(control.number()) + 1
		if value = state.table().GetInt(index); !value.isNil() {
			key = number(float64(index))
		}
	default:
		t.stack[slot], t.stack[slot+1], t.stack[slot+2] = iterator, state, control
		m.owe(1)
		t.call(slot, 2, noRegister, destination{int32(slot), in.wanted(), toLua})
		return
	}
	if in.when && value.isReference() {
		k := keyOf(key)
		m.mayMove(in, state, &k)
	}
	clear(t.stack[slot : slot+int(in.wanted())])
	t.stack[slot], t.stack[slot+1] = key, value
}
