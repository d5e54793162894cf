package advice

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/lifetime"
	"sandbox/lifetime/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// storeRemedies are for an object that a script stored in a variable, a field or a table.
func storeRemedies() []remedy {
	return []remedy{
		// Lua itself follows these references, so a ref.weak cannot stand in.
		{name: "delegate-weakly", say: func(c *problem) string {
			return sayIf(c.isDelegation() && c.canBeWeak(),
				"pass them on with a function that reads a ref.weak, as in __index = function(_, key) return weak:get()[key] end")
		}},
		{name: "drop-proxy", final: true, say: func(c *problem) string {
			holder := string(c.cut().holder)
			if c.cut().via == lifetime.ViaField {
				holder = "table that has this metatable"
			}
			return sayIf(c.isDelegation(), "drop the "+holder+" "+c.when())
		}},
		{name: "copy-data", final: true, edits: copyData, say: func(c *problem) string {
			return sayIf(c.isPickup(), "copy the data that you need into a plain table, and store that")
		}},
		{name: "call-remover", edits: callRemover, say: func(c *problem) string { return sayIf(c.remover() != "", c.sayRemove()) }},
		{name: "copy-data", say: func(c *problem) string {
			return sayIf(c.isRecord(), fmt.Sprintf("copy the data that the record needs, and not the %s itself", c.Class))
		}},
		{name: "weak-table", edits: weakTable, say: func(c *problem) string {
			if c.rightMode() == "kv" {
				return sayIf(c.wrongSide() != "", `make its values weak too, with the mode "kv"`)
			}
			return sayIf(c.wrongSide() != "", fmt.Sprintf("set its __mode to %q", c.rightMode()))
		}},
		{name: "clear-where-it-ends", edits: clearWhereItEnds, say: func(c *problem) string {
			f, _, ended := c.endingCall()
			_, store, found := c.store()
			if !found || ended.Len() == 0 || f.Name != c.Site.File || f.Source(ended) != f.Source(store.Slot) || f.StatementOf(ended.From).Function == nil {
				return ""
			}
			return fmt.Sprintf("set %s to nil after %s:%d, which ends it", f.Source(ended), c.Died.File, c.Died.Line)
		}},
		{name: "declare-property", edits: declareProperty, say: sayProperty},
		{name: "mark-struct", edits: markStruct, say: sayStruct},
		{name: "weak-table", edits: weakTable, say: func(c *problem) string {
			return sayIf(c.canBeWeakTable() && !c.isList(), fmt.Sprintf("make this side table weak, with setmetatable(t, { __mode = %q })", c.weakSide()))
		}},
		{name: "key-by-id", say: func(c *problem) string {
			return sayIf(c.cut().via == lifetime.ViaKey && !c.canBeWeakTable() && c.canBeWeak() && c.wrongSide() == "", "use object_id(obj) as the key")
		}},
		{name: "remove-entry", edits: letGoAtTheEnd, say: func(c *problem) string { return sayIf(c.cut().isEntry() && c.remover() == "", c.sayRemove()) }},
		{name: "store-weakly", edits: storeWeakly, say: func(c *problem) string {
			return sayIf(c.canBeWeak() && c.cut().via != lifetime.ViaKey, "store a ref.weak"+sayIf(sayProperty(c) == "", " and read it with :get()"))
		}},
		{name: "weak-table", say: func(c *problem) string {
			return sayIf(c.canBeWeakTable() && c.isList(), `if this is a side table and not a list, give it __mode = "v"`)
		}},
		{name: "clear-slot", edits: letGoAtTheEnd, say: sayClear},
	}
}

func sayClear(c *problem) string {
	switch cut := c.cut(); {
	case cut.isEntry():
		return ""
	case cut.via == lifetime.ViaUpvalue:
		return "set the variable to nil " + c.when()
	case cut.holder == lifetime.KindObject && c.diedWithWorld() && !c.isLove():
		return `clear the field on "world_end"`
	}
	return "clear it " + c.when()
}

// store returns the code on the guilty line that made the reference.
func (c *problem) store() (*outline.File, outline.Store, bool) {
	return c.storeAt(c.guilty())
}

func (c *problem) storeAt(at audit.Line) (*outline.File, outline.Store, bool) {
	f, cut := c.file(at.File), c.cut()
	for _, store := range f.StoresOn(at.Line) {
		if cut.isEntry() && store.Name == "" && (cut.via != lifetime.ViaKey || !store.Appends) || !cut.isEntry() && store.Name == cut.name {
			return f, store, true
		}
	}
	return f, outline.Store{}, false
}

// isList reports whether the holder looks like a list, whose order a hole would break.
func (c *problem) isList() bool {
	_, store, found := c.store()
	return c.cut().via == lifetime.ViaElement && (!found || store.Appends || store.Key.Len() == 1 && strings.Trim(c.cut().name, "[0123456789]") == "")
}

func (c *problem) canBeWeakTable() bool {
	return c.cut().isEntry() && c.cut().holder == lifetime.KindTable && !c.cut().hasMetatable
}

// rightMode keeps weak keys weak, since a table with objects on both sides needs both.
func (c *problem) rightMode() string {
	if c.cut().mode == "k" && c.cut().via == lifetime.ViaElement && strings.Trim(c.cut().name, "[0123456789]") != "" {
		return "kv"
	}
	return c.weakSide()
}

func weakTable(c *problem) []change {
	made := c.cut().made
	f := c.file(made.File)
	// A weak table would also drop a live object that nothing else holds.
	if c.weakSide() == "v" && c.held.isObject && !c.isLove() && !c.held.endsPlay {
		return nil
	}
	if c.isPile() && c.isRead(c.fromEnd(1).name) {
		return nil // a set that is gone through is meant to hold its members
	}
	var changes []change
	reason := fmt.Sprintf("the table is weak, so an entry goes with its %s", map[string]string{"k": "key", "v": "value"}[c.weakSide()])
	for _, store := range f.StoresOn(made.Line) {
		if store.Name == "__mode" {
			return only(reason, f.Replace(store.Value, fmt.Sprintf("%q", c.rightMode())))
		}
		if t := f.TableIs(store.Value); t != nil && len(t.Items) == 0 && !c.cut().hasMetatable && store.Name == c.fromEnd(1).name {
			changes = append(changes, only(reason, f.Wrap(t.Span, "setmetatable(", fmt.Sprintf(", { __mode = %q })", c.weakSide()))...)...)
		}
	}
	return changes
}

// field returns the field of an object that holds the thing, itself or through that many tables.
func (c *problem) field(tables int) (link, bool) {
	for i := range tables {
		if c.fromEnd(i).holder != lifetime.KindTable {
			return link{}, false
		}
	}
	l := c.fromEnd(tables)
	return l, c.isDead() && l.canBeProperty && l.via == lifetime.ViaField && !l.computed
}

func (c *problem) undeclaredField() (link, bool) {
	l, ok := c.field(0)
	if !ok {
		l, ok = c.field(1)
	}
	return l, ok && !l.isProperty
}

func sayProperty(c *problem) string {
	l, ok := c.undeclaredField()
	declare := fmt.Sprintf("declare %s:property(%q), so that the ", l.class.name, l.name)
	switch {
	case !ok:
		return ""
	case c.cut().via == lifetime.ViaKey:
		return declare + "collector removes dead keys"
	case l != c.cut():
		return declare + "collector clears dead entries (in a list they become false)"
	case c.diedWithWorld():
		return declare + "field is cleared"
	}
	return declare + "field is cleared when the " + c.Class + " dies"
}

func declareProperty(c *problem) []change {
	l, _ := c.undeclaredField()
	if l != c.cut() && c.isList() && c.cut().isEntry() && c.isRead(l.name) {
		return nil // its readers would meet false, and a run may not show that
	}
	return only(fmt.Sprintf("%s.%s is a property, so the engine clears it", l.class.name, l.name), c.declaration(l)...)
}

// isRead reports whether any loop goes through a field.
func (c *problem) isRead(field string) bool {
	return slices.ContainsFunc(c.rt.LoadedOutlines(), func(f *outline.File) bool {
		return slices.ContainsFunc(f.Statements, func(s *outline.Statement) bool {
			return s.Kind == outline.Other && slices.ContainsFunc(s.Values, func(v outline.Span) bool { return f.Mentions(v, field) })
		})
	})
}

// declaration returns the edit that declares a field, beside its class's other properties if it has any.
func (c *problem) declaration(l link) []report.Edit {
	f, extend, variable := c.definition(l.class)
	switch {
	case extend == nil && l.class == class{name: "Game"}:
		if f = c.file(l.at.File); len(f.Statements) > 0 {
			return []report.Edit{f.Before(f.Statements[0], fmt.Sprintf("Game:property(%q)", l.name))}
		}
		return nil
	case extend == nil:
		return nil
	case variable == "":
		return []report.Edit{f.Suffix(extend.To-1, fmt.Sprintf(":property(%q)", l.name))}
	}
	for _, call := range f.Calls {
		if call.Name == "property" && f.Source(call.Receiver) == variable && f.Word(call.Open) == "(" {
			return []report.Edit{f.Suffix(call.To-2, fmt.Sprintf(", %q", l.name))}
		}
	}
	return []report.Edit{f.After(extend.Statement, fmt.Sprintf("%s:property(%q)", variable, l.name))}
}

// structField returns the field whose list or map has the table that holds the thing.
func (c *problem) structField() (link, bool) {
	l, ok := c.field(2)
	return l, ok && !c.cut().isStruct && c.cut().isSlot()
}

func sayStruct(c *problem) string {
	l, ok := c.structField()
	declare := sayIf(!l.isProperty, fmt.Sprintf(" and declare %s:property(%q)", l.class.name, l.name))
	return sayIf(ok, fmt.Sprintf("wrap the inner table in ref.struct%s, so that its field %s is cleared", declare, c.cut().name))
}

func markStruct(c *problem) []change {
	l, _ := c.structField()
	f, store, found := c.store()
	if !found || store.Constructor == nil {
		return nil
	}
	edits := f.Wrap(store.Constructor.Span, "ref.struct(", ")")
	if !l.isProperty {
		edits = append(edits, c.declaration(l)...)
	}
	return only(fmt.Sprintf("the records in %s.%s are structs, so the engine clears their dead fields", l.class.name, l.name), edits...)
}
