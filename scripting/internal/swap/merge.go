package swap

import (
	"cmp"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// An Edit is a file's two runs.
type Edit struct {
	File        string
	Base, Fresh *Outcome
	// BaseLines and FreshLines are the file's text in each.
	BaseLines, FreshLines []string
	// Result is what stands for the file's result in the game.
	Result vm.Value
	// Reused are the objects that the fresh run was given in place of new ones.
	Reused []Reused
}

// A Reused object has the table of fields that each run gave it, or nil.
type Reused struct {
	Fields, Base, Fresh *vm.Table
	// Set stores as a script does.
	Set func(key, value vm.Value)
}

// A merge makes one state of a file's two runs and of what the game has done between them.
type merge struct {
	*Before
	file        string
	edit        Edit
	base, fresh *Outcome
	// successor has the old table for each new one, and the new function for each old one. paired marks both.
	successor map[lifetime.Node]vm.Value
	paired    map[lifetime.Node]bool
	// oldVariable has the old variable for each new one.
	oldVariable map[*vm.Variable]*vm.Variable
}

// Merge makes the game go on with a file's fresh run in place of its base, and readies fresh to be the base
// of the next. It returns what stands for the file's result.
func (b *Before) Merge(edit Edit) vm.Value {
	base, fresh, result := edit.Base, edit.Fresh, edit.Result
	g := &merge{
		Before: b, file: edit.File, edit: edit, base: base, fresh: fresh,
		successor: map[lifetime.Node]vm.Value{}, paired: map[lifetime.Node]bool{}, oldVariable: map[*vm.Variable]*vm.Variable{},
	}
	changes := g.changes()
	g.pairNamedFunctions()
	result = g.merged(base.Result, result, fresh.Result)
	// A local that only points into another table, as in `level = levels.easy`, says nothing of which is which.
	g.mergeLocals(false)
	for _, change := range changes {
		g.mergeInPlace(change)
	}
	for _, reused := range edit.Reused {
		g.mergeFields(reused)
	}
	g.mergeLocals(true)
	g.mergeRegistrations(changes)
	g.replaceEverywhere()
	g.rebase()
	return g.current(result)
}

// A change is an older table that the fresh run has stored into.
type change struct {
	table *vm.Table
	keys  []vm.Value
}

func (g *merge) changes() (changes []change) {
	for _, t := range g.order {
		if keys := g.tables[t].changedKeys(t); keys != nil {
			changes = append(changes, change{t, keys})
		}
	}
	return changes
}

// current returns what stands for a value once the merge is over.
func (g *merge) current(v vm.Value) vm.Value {
	if successor, ok := g.successor[vm.NodeOf(v)]; ok {
		return successor
	}
	return v
}

// pair notes that one value gives way to another, unless either is paired already.
func (g *merge) pair(leaves, stays vm.Value) bool {
	a, b := vm.NodeOf(leaves), vm.NodeOf(stays)
	if a == b || g.paired[a] || g.paired[b] {
		return false
	}
	g.successor[a], g.paired[a], g.paired[b] = stays, true, true
	return true
}

// pairNamedFunctions pairs the functions of a name in their order, if both runs have as many.
func (g *merge) pairNamedFunctions() {
	byName := func(o *Outcome) map[string][]*vm.Function {
		named := map[string][]*vm.Function{}
		for _, f := range o.functions {
			named[f.Identify().Name] = append(named[f.Identify().Name], f)
		}
		return named
	}
	fresh := byName(g.fresh)
	for name, old := range byName(g.base) {
		if name != "" && len(old) == len(fresh[name]) {
			for i := range old {
				g.pair(old[i].Value(), fresh[name][i].Value())
			}
		}
	}
}

func (g *merge) isOwnFunction(v vm.Value) bool {
	f, ok := vm.AsFunction(v)
	return ok && f.Site() != nil && f.Site().File == g.file
}

// isFresh reports whether a value is a plain table that did not exist before the fresh run.
func (g *merge) isFresh(v vm.Value) bool {
	t, ok := object.PlainTable(v)
	return ok && g.tables[t] == nil
}

// merged returns what a place is to hold, given what it held after each run, and what it holds in the game.
func (g *merge) merged(base, now, fresh vm.Value) vm.Value {
	baseTable, _ := object.PlainTable(base)
	freshTable, _ := object.PlainTable(fresh)
	switch {
	case g.isOwnFunction(base) && g.isOwnFunction(fresh):
		g.pair(base, fresh)
	case g.isFresh(fresh) && g.base.tables[baseTable] != nil && g.fresh.tables[freshTable] != nil && !g.paired[freshTable]:
		target := baseTable
		if g.tables[target] == nil { // the game has let go of it, perhaps for another
			if target, _ = object.PlainTable(now); g.tables[target] == nil {
				return now
			}
		}
		if g.pair(fresh, target.Value()) {
			g.mergeTable(g.base.tables[baseTable], target, freshTable)
			return now
		}
	}
	if same(g.current(base), g.current(fresh)) {
		return now
	}
	return fresh
}

func (g *merge) mergeTable(base *contents, target, freshTable *vm.Table) {
	fresh := g.fresh.tables[freshTable]
	// What the game has appended to a list goes after the file's own entries, however many those have become.
	var appended []entry
	if fresh.length != base.length {
		for i := base.length + 1; i <= g.tables[target].length; i++ {
			appended = append(appended, g.tables[target].find(vm.Number(float64(i))))
			g.m.SetByEngine(target, vm.Number(float64(i)), vm.Nil)
		}
	}
	for _, e := range fresh.entries {
		now := target.Get(e.key)
		if value := g.merged(base.find(e.key).value, now, e.value); !same(value, now) {
			g.m.Restore(target, e.key, value, e.site)
		}
	}
	for _, e := range base.entries {
		if fresh.find(e.key).value == vm.Nil {
			g.m.SetByEngine(target, e.key, vm.Nil)
		}
	}
	for i, e := range appended {
		g.m.Restore(target, vm.Number(float64(fresh.length+1+i)), e.value, e.site)
	}
	metatable, _ := vm.AsTable(g.merged(valueOf(base.metatable), valueOf(target.Metatable()), valueOf(fresh.metatable)))
	if metatable != target.Metatable() {
		g.m.SetMetatable(target, metatable)
	}
}

// mergeInPlace is for a table that both runs have stored into, such as the globals or a class.
func (g *merge) mergeInPlace(c change) {
	base := g.base.tables[c.table]
	for _, key := range c.keys {
		was, fresh := g.tables[c.table].find(key), c.table.Get(key)
		switch {
		case fresh == vm.Nil:
		case base != nil:
			if value := g.merged(base.find(key).value, was.value, fresh); !same(value, fresh) {
				g.m.Restore(c.table, key, value, was.site)
			}
		case vm.TypeName(key) == "string": // in another file's table, where the base is not known
			if value := g.merged(was.value, was.value, fresh); !same(value, fresh) {
				g.m.Restore(c.table, key, value, was.site)
			} else if g.isFresh(fresh) && g.carries(was.value, g.isOwnFunction) && g.adoptRecord(was.value, fresh) {
				g.m.Restore(c.table, key, was.value, was.site)
			}
		}
	}
}

// mergeFields applies to an object an edit of the fields that it was made with.
func (g *merge) mergeFields(o Reused) {
	base, fresh := cmp.Or(g.base.tables[o.Base], &contents{}), cmp.Or(g.fresh.tables[o.Fresh], &contents{})
	if o.Base == o.Fresh || o.Base != nil && g.base.tables[o.Base] == nil || o.Fresh != nil && g.fresh.tables[o.Fresh] == nil {
		return // it is another file's table
	}
	for _, e := range fresh.entries {
		now := o.Fields.Get(e.key)
		if value := g.merged(base.find(e.key).value, now, e.value); !same(value, now) {
			o.Set(e.key, value)
		}
	}
	for _, e := range base.entries {
		if fresh.find(e.key).value == vm.Nil {
			o.Set(e.key, vm.Nil)
		}
	}
}

// mergeLocals pairs the locals by name, those of one name in their order.
func (g *merge) mergeLocals(nested bool) {
	old := map[string][]Local{}
	for _, local := range g.base.Locals {
		old[local.Name] = append(old[local.Name], local)
	}
	for _, local := range g.fresh.Locals {
		namesakes := old[local.Name]
		if len(namesakes) == 0 {
			continue
		}
		base := namesakes[0]
		old[local.Name] = namesakes[1:]
		now, isInUse := g.variables[base.Variable]
		if t, _ := vm.AsTable(local.value); g.fresh.nested[t] != nested {
			continue
		}
		if !isInUse { // but its table may be, as a class is by its objects
			if t, _ := vm.AsTable(base.value); g.tables[t] != nil {
				g.merged(base.value, base.value, local.value)
			}
			continue
		}
		g.m.SetVariable(base.Variable, g.merged(base.value, now, local.value))
		g.oldVariable[local.Variable] = base.Variable
	}
}

// rebase has the fresh outcome speak of the tables and variables that have stayed.
func (g *merge) rebase() {
	tables := make(map[*vm.Table]*contents, len(g.fresh.tables))
	for t, c := range g.fresh.tables {
		for i, e := range c.entries {
			c.entries[i].key, c.entries[i].value = g.current(e.key), g.current(e.value)
		}
		c.metatable, _ = vm.AsTable(g.current(valueOf(c.metatable)))
		c.index = nil
		// If the fresh run reaches the old table as well as its double, the double is what the file says.
		if stays, _ := vm.AsTable(g.current(t.Value())); stays != t || tables[t] == nil {
			tables[stays] = c
		}
	}
	g.fresh.tables, g.fresh.Result = tables, g.current(g.fresh.Result)
	for i, local := range g.fresh.Locals {
		g.fresh.Locals[i].Variable, g.fresh.Locals[i].value = cmp.Or(g.oldVariable[local.Variable], local.Variable), g.current(local.value)
	}
}
