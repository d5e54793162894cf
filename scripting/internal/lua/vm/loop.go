package vm

import "math"

// execute runs the thread's frames until one returns to Go, or the thread yields.
//
// Each case does what is common, and continues. What it cannot do that way, it leaves untouched, and
// breaks: slow.go has the whole meaning of every instruction. No case calls a function that Go does not
// inline, unless it then goes to resume. That is what lets Go keep the variables in registers.
func (t *thread) execute() {
	var (
		f     *frame       // the running function
		in    *instruction // its instruction
		r     window       // its registers
		steps int64        // the budget's steps left, which are written back on leaving the loop

		table *Table // for the cases that go on under a label
		index int
		depth int
	)

resume:
	if t.leaving {
		t.leaving = false
		return
	}
	f = &t.frames[len(t.frames)-1]
	in, r, steps = f.at.moved(1), t.window(f), t.machine.budget.left

	for ; ; in = in.moved(1) {
		if steps -= int64(in.cost); steps < 0 {
			f.at, t.machine.budget.left = in, steps
			t.interrupt(f, in)
			goto resume
		}

		switch in.op {
		case opMove:
			*r.at(in.a) = *r.at(in.b)
			continue
		case opMoveTwo:
			*r.at(in.a) = *r.at(in.b)
			*r.at(in.c) = *r.at(register(in.n))
			continue
		case opLoad:
			*r.at(in.a) = in.k
			continue
		case opLoadJump:
			*r.at(in.a) = in.k
			in = in.moved(in.n)
			continue

		// Captured variables.

		case opGetUpvalue:
			*r.at(in.a) = *f.function.upvalues[in.n].value
			continue
		case opSetUpvalue:
			variable, v := f.function.upvalues[in.n], *r.at(in.a)
			if v.needsSite() {
				if !f.hasSiteFor(in) || t.machine.heap.Marking() {
					break
				}
				variable.site = in.site
			}
			*variable.value = v
			continue
		case opSetCaptured:
			if v := *r.at(in.b); !v.needsSite() {
				*r.at(in.a) = v
				continue
			}
		case opClose:
			t.closeVariables(f.base + int32(in.a.index()))
			continue

		// Tables.

		case opGetGlobal:
			if table, depth = f.function.env, 0; table != nil {
				goto getField
			}
		case opGetMethod:
			v := *r.at(in.b)
			*r.after(in.a, 1), depth = v, 0
			if v.isTable() {
				table = v.table()
				goto getField
			}
			if v.bits == userdataTag {
				table = v.userdata().metatable
				goto inherit
			}
			if u := f.function.prototype.unit; v.isString() && u.typesRevision == t.machine.typesRevision {
				table = u.metatables[stringKind]
				goto inherit
			}
		case opGetField:
			v := r.at(in.b)
			if !v.isTable() {
				break
			}
			table, depth = v.table(), 0
			if hint := int(in.hint); hint < len(table.entries) && table.flags&(sealed|linked) == 0 {
				if e := &table.entries[hint]; e.key == in.k && Truthy(e.value) {
					*r.at(in.a) = e.value
					continue
				}
			}
			goto getField
		case opGetIndex:
			if v, k := r.at(in.b), r.at(in.c); v.isTable() && k.isNumber() {
				table, index = v.table(), int(k.float())
				if float64(index) == k.float() {
					goto getElement
				}
			}
		case opGetElement:
			if v := r.at(in.b); v.isTable() {
				table, index = v.table(), int(in.n)
				goto getElement
			}
		case opGetToMove:
			if v, k := r.at(in.b), r.at(in.c); v.isTable() && k.isNumber() {
				table, index = v.table(), int(k.float())
				if float64(index) == k.float() && uint(index-1) < uint(len(table.array)) && !table.array[index-1].value.isReference() {
					goto getElement
				}
			}
		case opSetGlobal:
			if table = f.function.env; table != nil {
				goto setField
			}
		case opSetField:
			if v := r.at(in.a); v.isTable() {
				table = v.table()
				goto setField
			}
		case opSetIndex:
			if v, k := r.at(in.a), r.at(in.b); v.isTable() && k.isNumber() {
				table, index = v.table(), int(k.float())
				if float64(index) == k.float() {
					goto setElement
				}
			}
		case opSetElement:
			if v := r.at(in.a); v.isTable() {
				table, index = v.table(), int(in.n)
				goto setElement
			}
		case opNewTable:
			f.at, t.machine.budget.left = in, steps
			t.newTable(f, in)
			goto resume
		case opLength:
			if v := r.at(in.b); v.isTable() {
				r.at(in.a).setNumber(float64(v.table().Len()))
				continue
			} else if v.isString() {
				r.at(in.a).setNumber(float64(int(v.bits - stringTag)))
				continue
			}

		// Arithmetic.

		case opAdd:
			if x, y := r.at(in.b), r.at(in.c); x.isNumber() && y.isNumber() {
				r.at(in.a).setNumber(x.float() + y.float())
				continue
			}
		case opAddK:
			if x := r.at(in.b); x.isNumber() {
				r.at(in.a).setNumber(x.float() + in.k.float())
				continue
			}
		case opSub:
			if x, y := r.at(in.b), r.at(in.c); x.isNumber() && y.isNumber() {
				r.at(in.a).setNumber(x.float() - y.float())
				continue
			}
		case opSubK:
			if x := r.at(in.b); x.isNumber() {
				r.at(in.a).setNumber(x.float() - in.k.float())
				continue
			}
		case opKSub:
			if x := r.at(in.b); x.isNumber() {
				r.at(in.a).setNumber(in.k.float() - x.float())
				continue
			}
		case opMul:
			if x, y := r.at(in.b), r.at(in.c); x.isNumber() && y.isNumber() {
				r.at(in.a).setNumber(x.float() * y.float())
				continue
			}
		case opMulK:
			if x := r.at(in.b); x.isNumber() {
				r.at(in.a).setNumber(x.float() * in.k.float())
				continue
			}
		case opDiv:
			if x, y := r.at(in.b), r.at(in.c); x.isNumber() && y.isNumber() {
				r.at(in.a).setNumber(x.float() / y.float())
				continue
			}
		case opDivK:
			if x := r.at(in.b); x.isNumber() {
				r.at(in.a).setNumber(x.float() / in.k.float())
				continue
			}
		case opKDiv:
			if x := r.at(in.b); x.isNumber() {
				r.at(in.a).setNumber(in.k.float() / x.float())
				continue
			}
		case opMod:
			if x, y := r.at(in.b), r.at(in.c); x.isNumber() && y.isNumber() {
				if quotient := x.float() / y.float(); isModest(quotient) {
					r.at(in.a).setNumber(remainder(x.float(), y.float(), floorOfModest(quotient)))
					continue
				}
			}
		case opModK:
			if x := r.at(in.b); x.isNumber() {
				if quotient := x.float() / in.k.float(); isModest(quotient) {
					r.at(in.a).setNumber(remainder(x.float(), in.k.float(), floorOfModest(quotient)))
					continue
				}
			}
		case opPower2:
			if x := r.at(in.b); x.isNumber() {
				r.at(in.a).setNumber(x.float() * x.float())
				continue
			}
		case opNegate:
			if x := r.at(in.b); x.isNumber() {
				r.at(in.a).setNumber(-x.float())
				continue
			}
		case opNot:
			*r.at(in.a) = boolean(!Truthy(*r.at(in.b)))
			continue

		// Tests. One that jumps pays for the jump that the compiler put after it.

		case opJump:
			in = in.moved(in.n)
			continue
		case opJumpIf:
			if Truthy(*r.at(in.a)) {
				in, steps = in.moved(in.n), steps-1
			}
			continue
		case opJumpUnless:
			if !Truthy(*r.at(in.a)) {
				in, steps = in.moved(in.n), steps-1
			}
			continue
		case opKeepIf:
			if v := *r.at(in.b); Truthy(v) == in.when {
				*r.at(in.a) = v
				in, steps = in.moved(in.n), steps-1
			}
			continue
		case opEqual:
			x, y := r.at(in.b), r.at(in.c)
			equal := *x == *y
			if x.isNumber() {
				equal = y.isNumber() && x.float() == y.float()
			} else if !equal && x.bits == y.bits && (!x.isTable() || x.table().mayHandle(&eventEqual)) {
				break // It takes a look at the bytes of two strings, or at metatables.
			}
			if equal == in.when {
				in, steps = in.moved(in.n), steps-1
			}
			continue
		case opEqualNumber:
			if x := r.at(in.b); (x.isNumber() && x.float() == in.k.float()) == in.when {
				in, steps = in.moved(in.n), steps-1
			}
			continue
		case opEqualString:
			x := *r.at(in.b)
			equal := x == in.k
			if !equal && x.bits == in.k.bits && x.firstByte() == in.k.firstByte() {
				break
			}
			if equal == in.when {
				in, steps = in.moved(in.n), steps-1
			}
			continue
		case opIdentical:
			if (*r.at(in.b) == in.k) == in.when {
				in, steps = in.moved(in.n), steps-1
			}
			continue
		case opLess:
			if x, y := r.at(in.b), r.at(in.c); x.isNumber() && y.isNumber() {
				if (x.float() < y.float()) == in.when {
					in, steps = in.moved(in.n), steps-1
				}
				continue
			}
		case opLessK:
			if x := r.at(in.b); x.isNumber() {
				if (x.float() < in.k.float()) == in.when {
					in, steps = in.moved(in.n), steps-1
				}
				continue
			}
		case opKLess:
			if x := r.at(in.b); x.isNumber() {
				if (in.k.float() < x.float()) == in.when {
					in, steps = in.moved(in.n), steps-1
				}
				continue
			}
		case opAtMost:
			if x, y := r.at(in.b), r.at(in.c); x.isNumber() && y.isNumber() {
				if (x.float() <= y.float()) == in.when {
					in, steps = in.moved(in.n), steps-1
				}
				continue
			}
		case opAtMostK:
			if x := r.at(in.b); x.isNumber() {
				if (x.float() <= in.k.float()) == in.when {
					in, steps = in.moved(in.n), steps-1
				}
				continue
			}
		case opKAtMost:
			if x := r.at(in.b); x.isNumber() {
				if (in.k.float() <= x.float()) == in.when {
					in, steps = in.moved(in.n), steps-1
				}
				continue
			}

		// Loops.

		case opForPrepare:
			counter, stride := r.after(in.a, forCounter), r.after(in.a, forStep)
			if counter.isNumber() && r.after(in.a, forLimit).isNumber() && stride.isNumber() {
				counter.setNumber(counter.float() - stride.float())
				in = in.moved(in.n)
				continue
			}
		case opForLoop:
			counter, limit, stride := r.after(in.a, forCounter), r.after(in.a, forLimit).float(), r.after(in.a, forStep).float()
			next := counter.float() + stride
			if stride > 0 && next <= limit || stride <= 0 && next >= limit {
				counter.changeNumber(next)
				r.after(in.a, forVariables).setNumber(next)
				in = in.moved(in.n)
			}
			continue
		case opIterate:
			iterator, state, control := r.after(in.a, forIterator), r.after(in.a, forState), r.after(in.a, forControl)
			if !state.isTable() || in.when || state.table().flags&(sealed|linked) != 0 {
				break
			}
			table = state.table()
			byIndex := iterator.pointer == t.machine.library.nextIndex.pointer
			if !byIndex && iterator.pointer != t.machine.library.next.pointer {
				break
			}
			if control.isNumber() {
				if index = int(control.float()); float64(index) != control.float() || uint(index) > uint(len(table.array)) ||
					index == 0 && !byIndex {
					break
				}
			} else if index = 0; byIndex {
				break
			} else if !control.isNil() {
				if index = int(table.cursor); index > 0 && table.entries[index-1].key == *control {
					goto nextEntry
				}
				break
			}
			if index < len(table.array) {
				if v := table.array[index].value; !v.isNil() {
					control.setNumber(float64(index + 1))
					r.after(in.a, forVariables).setNumber(float64(index + 1))
					*r.after(in.a, forVariables+1) = v
					in = in.moved(in.n)
					continue
				}
				break
			}
			if index = 0; !byIndex {
				goto nextEntry
			}
			in = in.moved(1)
			continue
		case opIterated:
			if v := *r.after(in.a, forVariables); !v.isNil() {
				*r.after(in.a, forControl) = v
				in = in.moved(in.n)
			}
			continue

		// Calls and returns.

		case opCall:
			v := r.at(in.a)
			if !v.isFunction() {
				break
			}
			callee, base, count := v.function(), int(f.base)+in.a.index()+1, int(in.n)
			if count == open {
				count = t.top - base
			}
			p := callee.prototype
			if p == nil {
				if callee.native.shortcut != noShortcut && in.wanted() != 0 {
					index = count
					goto shortcut
				}
				f.at, t.machine.budget.left = in, steps
				t.callGo(callee, base, count, destination{int32(base - 1), in.wanted(), toLua})
				goto resume
			}
			depth = len(t.frames)
			if base+p.room > len(t.stack) || depth >= t.frameRoom {
				break
			}
			f.at, r = in, window{r.after(in.a, 1)}
			for ; count < p.parameters; count++ {
				*r.after(0, count) = Value{}
			}
			t.frames = t.frames[:depth+1]
			f = &t.frames[depth]
			f.function, f.caller, f.base, f.varargs, f.tailCalls = callee, nil, int32(base), 0, 0
			f.destination = destination{int32(base - 1), in.wanted(), toLua}
			in = p.entry
			continue
		case opTailCall:
			v := r.at(in.a)
			if !v.isFunction() {
				break
			}
			callee, count := v.function(), int(in.n)
			p := callee.prototype
			if p == nil && count != open {
				if index = count; callee.native.shortcut != noShortcut {
					goto shortcut
				}
				f.at, t.machine.budget.left = in, steps
				t.callGo(callee, f.place(in.a)+1, count, destination{int32(f.place(in.a)), open, toLua})
				goto resume
			}
			if p == nil || count == open || f.varargs != 0 || int(f.base)+p.room > len(t.stack) || p.unit.helper {
				break
			}
			t.closeVariables(f.base)
			for index = range p.parameters {
				if index < count {
					*r.after(0, index) = *r.after(in.a, index+1)
				} else {
					*r.after(0, index) = Value{}
				}
			}
			f.function, f.caller, f.tailCalls = callee, nil, min(f.tailCalls+1, mostTailCalls)
			in = p.entry
			continue
		case opReturnNone:
			if f.wanted <= 1 {
				t.stack[f.result], t.top = Value{}, int(f.result)
				goto returned
			}
		case opReturnOne:
			if f.wanted <= 1 {
				t.stack[f.result], t.top = *r.at(in.a), int(f.result)+1
				goto returned
			}
		case opReturn:
			count, wanted := int(in.n), int(f.wanted)
			if count == open {
				count = t.top - int(f.base) - in.a.index()
			}
			if wanted == open {
				wanted = count
			}
			if wanted <= count {
				for index = range wanted {
					t.stack[int(f.result)+index] = *r.after(in.a, index)
				}
				t.top = int(f.result) + wanted
				goto returned
			}

		case opVarargs:
			first, count := f.place(in.a), int(in.n)
			if count == open {
				count = int(f.varargs)
			}
			if count <= int(f.varargs) && count < valuesPerStep && first+count <= len(t.stack) {
				for index = range count {
					t.stack[first+index] = t.stack[int(f.base-f.varargs)+index]
				}
				t.top = first + count
				continue
			}

		case opCount:
			if counter := in.k.counter(); counter.Count > 0 {
				counter.Count++
				continue
			}
		case opEntry, opSetSlowly, opSetList, opPow, opConcat, opClosure, opCompared:
		}

	slow:
		f.at, t.machine.budget.left = in, steps
		t.slow(f, in)
		goto resume

	returned: // The results are in place.
		t.frames = t.frames[:len(t.frames)-1]
		if f.then != toLua {
			if t.machine.budget.left = steps; f.then == toGo {
				return
			}
			t.carryOn(f.destination)
			goto resume
		}
		f = &t.frames[len(t.frames)-1]
		in, r = f.at, t.window(f)
		continue

	shortcut: // It is a call of a library function, with index arguments.
		{
			result, x := r.at(in.a), r.after(in.a, 1)
			switch shortcut := result.function().native.shortcut; {
			case shortcut >= pairsOf:
				if in.wanted() != forVariables || index == 0 || !x.isTable() {
					goto slow
				}
				if shortcut == pairsOf {
					*result, *r.after(in.a, forControl) = t.machine.library.next, Value{}
				} else {
					*result, *r.after(in.a, forControl) = t.machine.library.nextIndex, number(0)
				}
			case in.wanted() > 1 || index == 0:
				goto slow
			case shortcut == Type:
				*result = t.machine.typeNames[x.kind()]
			case !x.isNumber():
				goto slow
			case shortcut == Floor && isModest(x.float()):
				if *result = *x; x.float() != 0 {
					result.changeNumber(floorOfModest(x.float()))
				}
			case shortcut == Abs:
				*result = number(math.Abs(x.float()))
			case shortcut == Sqrt:
				*result = number(math.Sqrt(x.float()))
			case shortcut >= Min && index == 2 && r.after(in.a, 2).isNumber():
				if y := r.after(in.a, 2); shortcut == Min && y.float() < x.float() || shortcut == Max && y.float() > x.float() {
					x = y
				}
				*result = *x
			default:
				goto slow
			}
			t.top, steps = f.place(in.a)+1, steps-objectSteps
			continue
		}

	getField: // It is table[k], or what that inherits.
		if table.flags&sealed != 0 {
			goto slow
		}
		if table.keyBits&nameBit(in.hash) != 0 {
			if index = int(in.hint); index >= len(table.entries) || table.entries[index].key != in.k {
				if table.flags&bucketed == 0 {
					index = table.searchAll(in.hash)
				} else {
					index = table.searchBucket(in.hash)
				}
				if index >= 0 {
					if table.entries[index].key != in.k {
						goto slow
					}
					in.hint = uint16(index)
				}
			}
			if index >= 0 {
				if v := table.entries[index].value; v.isLink() {
					*r.at(in.a) = Number(*v.link())
					continue
				} else if !v.isNil() {
					*r.at(in.a) = v
					continue
				}
			}
		}
		if table.flags&hosted != 0 {
			if table.indexEntry != 0 {
				goto slow
			}
			if table.flags&indexed != 0 {
				if table = table.metatable; in.when || table == nil || table.extras == nil || table.extras.defaults == nil {
					goto slow
				}
				table = table.extras.defaults
				goto getField
			}
		}
		if table = table.metatable; table == nil || table.indexEntry == 0 {
			*r.at(in.a) = Value{}
			continue
		}

	inherit: // It is k in the __index of the metatable, if that is a table.
		if table == nil || table.flags&sealed != 0 || depth == maxIndexChain-1 {
			goto slow
		}
		if index = int(table.indexEntry) - 1; uint(index) < uint(len(table.entries)) && index != farEntry-1 {
			if v := table.entries[index].value; v.isTable() {
				table, depth = v.table(), depth+1
				goto getField
			}
		}
		goto slow

	getElement: // It is table[index].
		if uint(index-1) < uint(len(table.array)) && table.flags&sealed == 0 {
			if v := table.array[index-1].value; Truthy(v) || v.bits != 0 || table.metatable == nil && table.flags&hosted == 0 {
				*r.at(in.a) = v
				continue
			}
		} else if table.live == 0 && table.metatable == nil && table.flags&hosted == 0 {
			*r.at(in.a) = Value{}
			continue
		} else if index = table.placeInRun(index); index >= 0 && table.flags&sealed == 0 && !table.entries[index].value.isNil() {
			*r.at(in.a) = table.entries[index].value
			continue
		}
		goto slow

	setField: // It is table[k] = c.
		if index = int(in.hint); index >= len(table.entries) || table.entries[index].key != in.k {
			if table.keyBits&nameBit(in.hash) == 0 {
				goto addField
			}
			if table.flags&bucketed == 0 {
				index = table.searchAll(in.hash)
			} else {
				index = table.searchBucket(in.hash)
			}
			if index < 0 {
				goto addField
			}
			if table.entries[index].key != in.k {
				goto slow
			}
			in.hint = uint16(index)
		}
		if c, v := &table.entries[index].cell, *r.at(in.c); !c.value.isNil() && !v.isNil() {
			if table.flags&(sealed|linked|watchAll) != 0 {
				if table.flags&sealed == 0 && c.writeThrough(v) {
					continue
				}
				if table.flags&(sealed|watchAll) != 0 || c.value.isLink() {
					goto slow
				}
			}
			if v.needsSite() {
				if !f.hasSiteFor(in) || t.machine.heap.Marking() {
					goto slow
				}
				c.site = in.site
			}
			c.value = v
			continue
		}
		goto slow

	addField: // The same, where the table has no entry for k.
		index = len(table.entries)
		if v := *r.at(in.c); index < cap(table.entries) && int(table.live) == index && table.takesNewKeys() && !v.isNil() &&
			f.hasSiteFor(in) && (!v.isReference() || !t.machine.heap.Marking()) {
			table.entries = table.entries[:index+1]
			e := &table.entries[index]
			e.key, e.value, e.site, e.hash = in.k, v, in.site, in.hash
			table.chain(index)
			table.live, table.flags = table.live+1, table.flags&^(traversed|emptied)
			continue
		}
		goto slow

	setElement: // It is table[index] = c.
		if v := *r.at(in.c); uint(index-1) < uint(len(table.array)) {
			c := &table.array[index-1]
			if c.value.isNil() || v.isNil() || table.flags&(sealed|watchAll) != 0 {
				goto slow
			}
			if v.needsSite() {
				if !f.hasSiteFor(in) || table.flags&(lent|robbed) != 0 || t.machine.heap.Marking() {
					goto slow
				}
				c.site = in.site
			}
			c.value = v
			continue
		} else if index == len(table.array)+1 && index <= cap(table.array) && len(table.entries) == 0 && table.takesNewKeys() &&
			!v.isNil() && f.hasSiteFor(in) && (!v.isReference() || table.flags&lent == 0 && !t.machine.heap.Marking()) {
			table.array = table.array[:index]
			table.array[index-1].value, table.array[index-1].site = v, in.site
			continue
		} else if index = table.placeInRun(index); index >= 0 && table.flags&(sealed|watchAll) == 0 && !v.isNil() && !v.needsSite() &&
			!table.entries[index].value.isNil() {
			table.entries[index].value = v
			continue
		}
		goto slow

	nextEntry: // It is a turn of pairs that has come to the entry at index.
		if index == len(table.entries) {
			in = in.moved(1)
			continue
		}
		if e := &table.entries[index]; !e.value.isNil() {
			table.cursor, table.flags = int32(index+1), table.flags|traversed
			*r.after(in.a, forControl), *r.after(in.a, forVariables), *r.after(in.a, forVariables+1) = e.key, e.key, e.value
			in = in.moved(in.n)
			continue
		}
		goto slow
	}
}
