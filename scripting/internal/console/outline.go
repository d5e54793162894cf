package console

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/swap"
)

// An Entry is one line of an outline of values. It is text, and holds nothing.
type Entry struct {
	Field
	Depth int
	// Path names the entry from one outline to the next.
	Path string
	// Opens is set if there is more inside, and Open if that follows.
	Opens, Open bool
}

// An outline lists values, and what is inside those that are open. It runs no script.
type outline struct {
	isOpen  map[string]bool
	entries []Entry
}

// A member is a field, an item or a captured variable.
type member struct {
	key vm.Value
	// label is set in place of the key for what is not in a table.
	label string
	value vm.Value
}

// OutlineOf lists an object's fields, with what is in those whose paths are open.
func OutlineOf(entity actors.Entity, open map[string]bool) []Entry {
	o := &outline{isOpen: open}
	o.add(entriesOf(object.InstanceFor(entity).Table.Sealed()), "", 0)
	return o.entries
}

// Scripts names the places outside any object in which scripts keep values: each mod's globals, and each file
// with top-level locals or a table as its result.
func (con *Console) Scripts() (names []string) {
	for name, members := range con.scripts() {
		if !isEmpty(members) {
			names = append(names, name)
		}
	}
	return names
}

// OutlineOfScript is OutlineOf for one of the [Console.Scripts].
func (con *Console) OutlineOfScript(script string, open map[string]bool) []Entry {
	o := &outline{isOpen: open}
	for name, members := range con.scripts() {
		if name == script {
			o.add(members, "", 0)
		}
	}
	return o.entries
}

func (con *Console) scripts() iter.Seq2[string, iter.Seq[member]] {
	return func(yield func(string, iter.Seq[member]) bool) {
		for _, r := range con.Realms {
			if r.Globals != con.globals && !yield(strings.TrimSuffix("globals of "+r.Mod.Name, " of "), ownGlobals(r.Globals)) {
				return
			}
		}
		for file, outcome := range con.Outcomes() {
			if !yield(file, slices.Values(stateOf(outcome))) {
				return
			}
		}
	}
}

// ownGlobals leaves out Lua's and the engine's, which no line has stored.
func ownGlobals(globals *vm.Table) iter.Seq[member] {
	return func(yield func(member) bool) {
		for key, value := range globals.All() {
			builtIn := vm.NodeOf(value) != nil && globals.SiteOf(key) == nil || object.IsText(key, "_VERSION")
			if !builtIn && !yield(member{key: key, value: value}) {
				return
			}
		}
	}
}

// stateOf lists a file's data first, and then its functions.
func stateOf(outcome *swap.Outcome) []member {
	var data, functions []member
	for _, local := range outcome.Locals {
		if m := (member{label: local.Name, value: local.Variable.Get()}); vm.TypeName(m.value) == "function" {
			functions = append(functions, m)
		} else {
			data = append(data, m)
		}
	}
	isResult := func(m member) bool { return vm.RawEqual(m.value, outcome.Result) }
	if _, isTable := vm.AsTable(outcome.Result); isTable && !slices.ContainsFunc(data, isResult) {
		data = append(data, member{label: "(returned)", value: outcome.Result})
	}
	return append(data, functions...)
}

func entriesOf(pairs iter.Seq2[vm.Value, vm.Value]) iter.Seq[member] {
	return func(yield func(member) bool) {
		for key, value := range pairs {
			if !yield(member{key: key, value: value}) {
				return
			}
		}
	}
}

// membersOf lists what is inside a value. An object has an outline of its own.
func membersOf(v vm.Value) iter.Seq[member] {
	return func(yield func(member) bool) {
		if f, ok := vm.AsFunction(v); ok {
			for name, variable := range f.Variables() {
				if !yield(member{label: name, value: variable.Get()}) {
					return
				}
			}
		} else if t, ok := vm.AsTable(v); ok && object.InstanceOf(v) == nil {
			for m := range entriesOf(t.All()) {
				if !yield(m) {
					return
				}
			}
			if t.Host() == nil && t.Metatable() != nil {
				yield(member{label: "(metatable)", value: t.Metatable().Value()})
			}
		}
	}
}

func isEmpty(members iter.Seq[member]) bool {
	for range members {
		return false
	}
	return true
}

// add lists members a page at a time. The line after a page opens the next.
func (o *outline) add(members iter.Seq[member], path string, depth int) {
	const page = 100
	count, shown, namesakes := 0, page, map[string]int{}
	more := func() string { return fmt.Sprintf("%s/more than %d", path, shown) }
	for m := range members {
		if count++; count == shown+1 && o.isOpen[more()] {
			shown += page
		}
		if count > shown {
			continue
		}
		name := m.label
		if name == "" {
			name = previewKey(m.key)
		}
		namesakes[name]++
		e := Entry{Field: fieldOf(name, m.value), Depth: depth, Path: fmt.Sprintf("%s/%q%d", path, name, namesakes[name])}
		e.Opens = !isEmpty(membersOf(m.value))
		e.Open = e.Opens && o.isOpen[e.Path]
		if o.entries = append(o.entries, e); e.Open {
			o.add(membersOf(m.value), e.Path, depth+1)
		}
	}
	if count > shown {
		o.entries = append(o.entries, Entry{Field: Field{Name: "...", Value: fmt.Sprintf("%d more", count-shown)}, Depth: depth, Path: more(), Opens: true})
	}
}
