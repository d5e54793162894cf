package vm

import "iter"

// These are for swapping code under a running game.

// A closureWatch collects the closures that one function makes.
type closureWatch struct {
	maker *Function
	made  []*Function
	outer *closureWatch
}

// WatchClosures starts listing the closures that maker itself makes, and stop returns them in order.
// Watches nest. The list does not keep them from the collector.
func (m *Machine) WatchClosures(maker *Function) (stop func() []*Function) {
	watch := &closureWatch{maker: maker, outer: m.closureWatch}
	m.closureWatch = watch
	return func() []*Function {
		for link := &m.closureWatch; *link != nil; link = &(*link).outer {
			if *link == watch {
				*link = watch.outer
				break
			}
		}
		return watch.made
	}
}

// Variables lists a closure's upvalues, with their names.
func (f *Function) Variables() iter.Seq2[string, *Variable] {
	return func(yield func(string, *Variable) bool) {
		for i, v := range f.upvalues {
			if !yield(f.prototype.compiled.Proto.DbgUpvalues[i], v) {
				return
			}
		}
	}
}

// Get returns the variable's value.
func (v *Variable) Get() Value { return *v.value }

// SetVariable is the engine's own assignment. The variable's site stays.
func (m *Machine) SetVariable(v *Variable, value Value) {
	*v.value = value
	m.barrier(value)
}

// Rebind has a closure share another variable in place of one of its own.
func (m *Machine) Rebind(f *Function, from, to *Variable) {
	for i, v := range f.upvalues {
		if v == from {
			f.upvalues[i] = to
			m.heap.Barrier(to)
		}
	}
}
