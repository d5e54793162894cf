package scripting

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

type replacedFunction struct {
	table    *vm.Table
	key, old vm.Value
}

// rememberTable notes a table's functions, and how to put back all of its contents.
func (top *topLevel) rememberTable(e *Engine, t *vm.Table) {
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
			e.m.Poke(t, key, vm.Nil)
		}
		for _, entry := range entries {
			e.m.Restore(t, entry.key, entry.value, entry.site)
		}
	})
}

// defined reports whether a value is a function of this file.
func (top *topLevel) defined(v vm.Value) bool { return firstLine(v).File == top.module.shownAs() }

// reuseClass empties the class of that name which the previous run defined, and returns it.
func (top *topLevel) reuseClass(name string, super *class) *class {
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

	e, before := c.engine, *c
	top.undo = append(top.undo, func() {
		c.setSuper(before.super)
		c.declared, c.defaultName = before.declared, before.defaultName
	})
	top.rememberTable(e, c.table)
	for _, key := range keys {
		value := c.table.Get(key)
		if _, isFunction := vm.AsFunction(value); key != vm.String("name") && (!isFunction || top.defined(value)) {
			e.m.Poke(c.table, key, vm.Nil) // but not a method that another file has put there
		}
	}
	c.setSuper(super)
	c.Site, c.declared, c.defaultName = e.m.Here(), nil, super.defaultName
	e.classes.revision++
	return c
}

func (c *class) setSuper(super *class) {
	c.super, c.Super = super, &super.Class
	c.engine.m.Poke(c.table, vm.String("super"), super.table.Value())
	c.engine.m.Poke(c.table.Metatable(), vm.String("__index"), super.table.Value())
}

// swapIn makes everything that holds the file's old functions or its old result use the new ones.
func (e *Engine) swapIn(top *topLevel, oldResult, newResult vm.Value) {
	with := map[vm.Value]vm.Value{}
	oldTable, wasTable := plainTable(oldResult)
	if newTable, isTable := plainTable(newResult); wasTable && isTable && oldTable != newTable {
		// The old table stays, since objects may have it as their metatable and others may have added to it.
		top.rememberTable(e, oldTable)
		for key, value := range oldTable.All() {
			if top.defined(value) {
				e.m.Poke(oldTable, key, vm.Nil)
			}
		}
		for key, value := range newTable.All() {
			e.m.Restore(oldTable, key, value, newTable.SiteOf(key))
		}
		e.m.SetMetatable(oldTable, newTable.Metatable())
		with[newResult] = oldResult
	} else if !top.driver {
		if top.defined(oldResult) && top.defined(newResult) {
			with[oldResult] = newResult
		}
		top.module.realm.remember(top.module.name(), newResult)
	}
	for _, r := range top.replaced {
		if successor := r.table.Get(r.key); successor != r.old && e.isCallable(successor) {
			with[r.old] = successor
		}
	}

	graph := e.heap.Graph()
	for v := range lifetime.Vertex(graph.Len()) {
		if tie, ok := graph.Node(v).(*actors.Tie); ok {
			if h, ok := tie.Handler().(*handler); ok && with[h.fn] != nil {
				h.fn = with[h.fn]
				e.heap.Barrier(h.Node())
			}
		}
	}
	e.m.Replace(graph, with)

	// The new code gets its chance where the old hit a limit.
	e.calls.strikes = strikes{}
	for object := range e.heap.Objects() {
		instanceFor(object.(actors.Entity)).stopped = 0
	}
}

// Loaded reports whether Reload would run a file.
func (e *Engine) Loaded(file string) bool { return e.topLevels.byFile[file] != nil }
