package swap

import (
	"cmp"
	"maps"
	"slices"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// An Outcome is what one run of a file's main chunk left behind, as of the moment that it ended.
type Outcome struct {
	// Result is what the chunk returned.
	Result vm.Value
	// Locals are the chunk's own that some function has captured. The others are gone.
	Locals []Local

	// functions are those written at the top level, in the order made.
	functions []*vm.Function
	made      map[*vm.Function]bool
	// tables has those that the run has made and that it reaches, and the shared ones that it stores into.
	tables map[*vm.Table]*contents
	// nested marks the tables that are in another of them, and kept the functions that are in one or in a local.
	nested map[*vm.Table]bool
	kept   map[*vm.Function]bool
}

// A Local is a top-level local variable.
type Local struct {
	Name     string
	Variable *vm.Variable
	value    vm.Value
}

// Owners says which file's latest run has made each table.
type Owners map[*vm.Table]string

// NewOutcome copies what a run has left. Shared are the tables that it stores into but has not made: its
// globals and its classes. Given are the fields that it made objects with. It takes for the file's own whatever
// it reaches that has no other owner.
func NewOutcome(file string, owners Owners, functions []*vm.Function, result vm.Value, shared, given []*vm.Table) *Outcome {
	o := &Outcome{
		Result: result, functions: functions,
		tables: map[*vm.Table]*contents{}, nested: map[*vm.Table]bool{}, kept: map[*vm.Function]bool{}, made: map[*vm.Function]bool{},
	}
	var queue []*vm.Table
	reach := func(v vm.Value, from *vm.Table) {
		if f, ok := vm.AsFunction(v); ok {
			o.kept[f] = true
		}
		t, ok := object.PlainTable(v)
		if !ok || cmp.Or(owners[t], file) != file {
			return
		}
		if from != nil && from != t && !slices.Contains(shared, from) {
			o.nested[t] = true
		}
		if o.tables[t] == nil {
			o.tables[t], queue = contentsOf(t), append(queue, t)
		}
	}
	for _, t := range shared {
		o.tables[t], queue = contentsOf(t), append(queue, t)
	}
	reach(result, nil)
	for _, t := range given {
		reach(t.Value(), nil)
	}
	seen := map[*vm.Variable]bool{}
	for _, f := range functions {
		o.made[f] = true
		for name, variable := range f.Variables() {
			if !seen[variable] {
				seen[variable], o.Locals = true, append(o.Locals, Local{name, variable, variable.Get()})
				reach(variable.Get(), nil)
			}
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, e := range o.tables[queue[i]].entries {
			reach(e.value, queue[i])
		}
		reach(valueOf(queue[i].Metatable()), nil)
	}
	for _, t := range queue[len(shared):] {
		owners[t] = file
	}
	return o
}

// Settle has a file own the tables of one outcome, and no others.
func (owners Owners) Settle(file string, standing *Outcome) {
	maps.DeleteFunc(owners, func(t *vm.Table, owner string) bool { return owner == file && standing.tables[t] == nil })
}
