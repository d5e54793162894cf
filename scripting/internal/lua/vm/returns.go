package vm

// A destination says what is to become of a call's results.
type destination struct {
	// result is the place in the stack for the first, and wanted is how many, or open.
	result int32
	wanted int16
	then   continuation
}

// A continuation is what happens once the results are in place.
type continuation uint8

const (
	toLua           continuation = iota // the caller goes on with its next instruction
	toGo                                // the loop returns
	toCatcher                           // the caller is a pcall or an xpcall, which returns true and the results
	toReturn                            // the caller is a Go function, which returns this result
	toTest                              // the caller is at a comparison, and this is its outcome
	toOppositeTest                      // likewise, but it is the opposite
	toConcatenation                     // the caller is in the middle of a concatenation
)

// leave returns from the running function, with the values from a place on.
func (t *thread) leave(first, count int) {
	to := t.topFrame().destination
	t.frames = t.frames[:len(t.frames)-1]
	t.deliver(to, first, count)
}

// deliver moves results down to their destination, once the frame that made them is gone.
func (t *thread) deliver(to destination, first, count int) {
	wanted := int(to.wanted)
	if wanted == open {
		wanted = count
	}
	results := t.stack[to.result:][:wanted]
	for i := range results {
		if i < count {
			results[i] = t.stack[first+i]
		} else {
			results[i] = Value{}
		}
	}
	t.top = int(to.result) + wanted
	if to.then != toLua {
		t.carryOn(to)
	}
}

func (t *thread) carryOn(to destination) {
	switch to.then {
	case toLua:
	case toGo:
		t.leaving = true
	case toCatcher:
		t.leaveCatcher(True, int(to.result))
	case toReturn:
		t.leave(int(to.result), 1)
	case toTest, toOppositeTest:
		t.branch(t.topFrame(), Truthy(t.stack[to.result]) == (to.then == toTest))
	case toConcatenation:
		f := t.topFrame()
		t.concatenate(f, f.at, int(to.result))
	}
}
