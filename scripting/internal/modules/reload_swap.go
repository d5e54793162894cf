package modules

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/calls"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

type replacedFunction struct {
	table    *vm.Table
	key, old vm.Value
}

// rememberTable notes a table's functions, and how to put back all of its contents.
func (top *topLevel) rememberTable(l *Loader, t *vm.Table) {
	type entry struct {
		key, value vm.Value
		site       *lifetime.Site
	}
	var entries []entry
	for key, value := range t.All() {
		entries = append(entries, entry{key, value, t.SiteOf(key)})
		if top.defined(value) {
			top.replaced = append(top.replaced, replacedFunction{t, key, value})
		}
	}
	top.undo = append(top.undo, func() {
		for key := range t.All() {
			l.M.Poke(t, key, vm.Nil)
		}
		for _, entry := range entries {
			l.M.Restore(t, entry.key, entry.value, entry.site)
		}
	})
}

// defined reports whether a value is a function of this file.
func (top *topLevel) defined(v vm.Value) bool { return calls.FirstLine(v).File == top.module.shownAs() }

// reuseClass empties the class of that name which the previous run defined, and returns it.
func (top *topLevel) reuseClass(name string, super *object.Class) *object.Class {
	if top.previous == nil {
		return nil
	}
	classes := &top.previous.classes
	i := slices.IndexFunc(*classes, func(d definedClass) bool {
		return d.name == name && d.class.Kind == super.Kind && !super.IsA(&d.class.Class)
	})
	if i < 0 {
		return nil
	}
	c, keys := (*classes)[i].class, (*classes)[i].keys
	*classes = slices.Delete(*classes, i, i+1)

	l := top.module.Realm.loader
	top.rememberTable(l, c.Table)
	for _, key := range keys {
		value := c.Table.Get(key)
		if _, isFunction := vm.AsFunction(value); !object.IsText(key, "name") && (!isFunction || top.defined(value)) {
			l.M.Poke(c.Table, key, vm.Nil) // but not a method that another file has put there
		}
	}
	top.undo = append(top.undo, c.Redefine(super))
	return c
}

// swapIn makes everything that holds the file's old functions or its old result use the new ones.
func (l *Loader) swapIn(top *topLevel, oldResult, newResult vm.Value) {
	with := map[vm.Value]vm.Value{}
	oldTable, wasTable := object.PlainTable(oldResult)
	if newTable, isTable := object.PlainTable(newResult); wasTable && isTable && oldTable != newTable {
		// The old table stays, since objects may have it as their metatable and others may have added to it.
		top.rememberTable(l, oldTable)
		for key, value := range oldTable.All() {
			if top.defined(value) {
				l.M.Poke(oldTable, key, vm.Nil)
			}
		}
		for key, value := range newTable.All() {
			l.M.Restore(oldTable, key, value, newTable.SiteOf(key))
		}
		l.M.SetMetatable(oldTable, newTable.Metatable())
		with[newResult] = oldResult
	} else if !top.driver {
		if top.defined(oldResult) && top.defined(newResult) {
			with[oldResult] = newResult
		}
		top.module.Realm.remember(top.name, newResult)
	}
	for _, r := range top.replaced {
		if successor := r.table.Get(r.key); !vm.RawEqual(successor, r.old) && l.IsCallable(successor) {
			with[r.old] = successor
		}
	}

	graph := l.Heap.Graph()
	for v := range lifetime.Vertex(graph.Len()) {
		if tie, ok := graph.Node(v).(*actors.Tie); ok {
			if h, ok := tie.Handler().(*object.Handler); ok {
				if successor, ok := with[h.Fn]; ok {
					h.Fn = successor
					l.Heap.Barrier(h.Node())
				}
			}
		}
	}
	l.M.Replace(graph, with)

	// The new code gets its chance where the old hit a limit.
	l.ForgetLimits()
}

// Loaded reports whether Reload would run a file.
func (l *Loader) Loaded(file string) bool { return l.topLevels.byFile[file] != nil }
