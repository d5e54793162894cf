package swap

import (
	"iter"
	"slices"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A registration is what a main chunk adds to a list or set of another file's, as bus.on("hit", fn) does:
// a function, a record with one in it, or plain data. A second run must not add it a second time.

// mergeRegistrations drops what the fresh run has registered again, and what the file registers no more.
func (g *merge) mergeRegistrations(changes []change) {
	for _, c := range changes {
		if g.base.tables[c.table] == nil && c.table.Host() == nil {
			g.dropRepeats(c.table)
		}
	}
	g.dropAbandoned()
}

// member returns what an entry of a list or a set stands for. An entry under a name is neither.
func member(e entry) (vm.Value, bool) {
	if vm.NodeOf(e.key) != nil {
		return e.key, true
	}
	_, isNumbered := vm.AsNumber(e.key)
	return e.value, isNumbered
}

func (g *merge) dropRepeats(t *vm.Table) {
	// Members are compared and not places, since a list may have been sorted again.
	unseen := map[identity]int{}
	for _, e := range g.tables[t].entries {
		if v, ok := member(e); ok {
			unseen[identityOf(v)]++
		}
	}
	var old, added []entry
	for _, e := range contentsOf(t).entries {
		if v, ok := member(e); ok && unseen[identityOf(v)] > 0 {
			unseen[identityOf(v)]--
			old = append(old, e)
		} else if ok && (vm.NodeOf(v) != nil || g.tables[t].find(e.key).value == vm.Nil) {
			added = append(added, e)
		}
	}
	var repeats []vm.Value
	for _, e := range added {
		fresh, _ := member(e)
		i := slices.IndexFunc(old, func(candidate entry) bool {
			was, _ := member(candidate)
			return g.isRepeat(was, fresh)
		})
		if i >= 0 {
			g.succeed(t, old[i], fresh)
			// Most repeats match in order, so what is left to search stays short.
			old, repeats = append(old[i+1:], old[:i]...), append(repeats, e.key)
		}
	}
	g.remove(t, repeats, g.tables[t].length)
}

func (g *merge) isRepeat(was, fresh vm.Value) bool {
	if same(g.current(was), g.current(fresh)) {
		return true
	}
	wasTable, _ := object.PlainTable(was)
	freshTable, _ := object.PlainTable(fresh)
	if isFunction(was) != isFunction(fresh) || (wasTable == nil) != (freshTable == nil) || wasTable != nil && !g.isFresh(fresh) {
		return false
	}
	old, successor := g.firstCarried(was, g.base), g.firstCarried(fresh, g.fresh)
	switch {
	case old != nil && successor != nil && g.paired[old]:
		return vm.RawEqual(g.current(old.Value()), successor.Value()) && agreeIn("string", wasTable, freshTable)
	case old != nil && successor != nil:
		return !g.paired[successor] && agreeIn("string", wasTable, freshTable)
	case old != nil || successor != nil || wasTable == nil:
		return false
	}
	for _, field := range []string{"id", "name"} {
		if name, ok := vm.AsString(freshTable.GetString(field)); ok {
			return object.IsText(wasTable.GetString(field), name)
		}
	}
	return len(contentsOf(freshTable).entries) > 0 && agreeIn("string", wasTable, freshTable) && agreeIn("number", wasTable, freshTable)
}

// agreeIn reports whether two records have the same in each field of a type. Without records it is true.
func agreeIn(kind string, was, fresh *vm.Table) bool {
	if fresh != nil {
		for key, value := range fresh.All() {
			if vm.TypeName(value) == kind && !same(was.Get(key), value) {
				return false
			}
		}
	}
	return true
}

// carried visits a value and what is directly in it: a record's fields, or what a wrapper has captured.
func carried(v vm.Value) iter.Seq[vm.Value] {
	const mostFields = 64
	return func(yield func(vm.Value) bool) {
		if !yield(v) {
			return
		}
		if f, ok := vm.AsFunction(v); ok {
			for _, variable := range f.Variables() {
				if !yield(variable.Get()) {
					return
				}
			}
		} else if t, ok := object.PlainTable(v); ok {
			fields := 0
			for _, value := range t.All() {
				if fields++; fields > mostFields || !yield(value) {
					return
				}
			}
		}
	}
}

func (g *merge) carries(v vm.Value, wanted func(vm.Value) bool) bool {
	for inner := range carried(v) {
		if wanted(inner) {
			return true
		}
	}
	return false
}

// firstCarried returns the first of a run's top-level functions that a value is or carries, or nil.
func (g *merge) firstCarried(v vm.Value, run *Outcome) *vm.Function {
	for inner := range carried(v) {
		if f, ok := vm.AsFunction(inner); ok && run.made[f] {
			return f
		} else if g.isOwnFunction(inner) && vm.RawEqual(inner, v) {
			return nil // the game made it later, in one of the file's functions
		}
	}
	return nil
}

// succeed gives an old registration what its repeat has.
func (g *merge) succeed(t *vm.Table, old entry, fresh vm.Value) {
	was, _ := member(old)
	if g.adoptRecord(was, fresh) || !isFunction(was) {
		return
	}
	if f, successor := g.firstCarried(was, g.base), g.firstCarried(fresh, g.fresh); f != nil && successor != nil {
		g.pair(f.Value(), successor.Value())
	}
	g.pair(was, fresh)
}

// adoptRecord copies a new record into the old one, which others may hold, and reports whether it did.
func (g *merge) adoptRecord(was, fresh vm.Value) bool {
	old, wasTable := object.PlainTable(was)
	record, isTable := object.PlainTable(fresh)
	if !wasTable || !isTable || !g.pair(fresh, was) {
		return false
	}
	for key, value := range record.All() {
		if before := old.Get(key); g.isOwnFunction(before) && g.isOwnFunction(value) {
			g.pair(before, value)
		}
		if _, isSerial := vm.AsNumber(value); !isSerial || !object.IsText(key, "id") {
			g.m.Restore(old, key, value, record.SiteOf(key))
		}
	}
	return true
}
