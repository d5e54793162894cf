package tween

import (
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A track is one number that a tween moves: a field of its target or, as for a colour, the entry inner of
// the table in that field.
type track struct {
	tween *tween
	// inner is nil if the field is the number. Neither key is a table or a function.
	field, inner vm.Value
	from, to     float64
	// replaced is set once a newer tween moves the same number.
	replaced bool
	// label is what name returns.
	label string
}

// A place is the number that a track moves.
type place struct {
	target *vm.Table
	name   string
}

func (tr *track) place() place { return place{tr.tween.target, tr.name()} }

func (tr *track) name() string {
	if tr.label == "" {
		if tr.label = "field " + object.QuoteKey(tr.field); tr.inner != vm.Nil {
			tr.label += object.QuoteKey(tr.inner)
		}
	}
	return tr.label
}

// holder returns the table that has the number, and its key there.
func (tr *track) holder() (*vm.Table, vm.Value) {
	m, target := tr.tween.api.M, tr.tween.target
	if tr.inner == vm.Nil {
		return target, tr.field
	}
	value := m.Index(target.Value(), tr.field)
	t, ok := object.PlainTable(value)
	if !ok {
		m.Errorf("cannot tween field %s of %s: it is %s, not a table", object.QuoteKey(tr.field), object.Describe(target.Value()), object.Describe(value))
	}
	return t, tr.inner
}

func (tr *track) read() float64 {
	m := tr.tween.api.M
	holder, key := tr.holder()
	value := m.Index(holder.Value(), key)
	n, ok := vm.AsNumber(value)
	if isAlpha := tr.inner != vm.Nil && holder.Len() == 3 && vm.RawEqual(key, vm.Number(4)); isAlpha {
		return 1 // a colour without one is opaque
	}
	if !ok {
		m.Errorf("cannot tween %s of %s: it is %s, not a number", tr.name(), object.Describe(tr.tween.target.Value()), object.Describe(value))
	}
	return n
}

func (tr *track) write(n float64) {
	holder, key := tr.holder()
	tr.tween.api.M.SetAt(holder, key, vm.Number(n), tr.tween.site)
}

// ownTable puts a copy in place of the field's table, which may be a class's default or a constant.
func (tr *track) ownTable() {
	m := tr.tween.api.M
	shared, _ := tr.holder()
	own := m.NewTable(shared.Len(), 0)
	for key, value := range shared.All() {
		m.Spend(object.ObjectCost)
		m.Restore(own, key, value, shared.SiteOf(key))
	}
	m.SetMetatable(own, shared.Metatable())
	m.SetAt(tr.tween.target, tr.field, own.Value(), tr.tween.site)
}
