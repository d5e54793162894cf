package advice

import (
	"fmt"
	"strings"

	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/scripting/internal/outline"
)

// storeRemedies are for an object that a script stored in a variable, a field or a table.
func storeRemedies() []remedy {
	return []remedy{
		// Lua itself follows these references, so a ref.weak cannot stand in.
		{name: "delegate-weakly", edits: delegateWeakly, say: func(c *problem) string {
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
		{name: "copy-data", edits: copyNameOfRecord, say: func(c *problem) string {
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
		{name: "sweep-list", edits: sweep, say: saySweep},
		{name: "declare-property", edits: declareProperty, say: func(c *problem) string {
			return sayIf(c.isLoopedOver() && c.loopsTestEntries(), sayDeclare(c))
		}},
		{name: "clear-in-end-play", edits: clearInEndPlay, say: func(c *problem) string {
			if _, _, method := c.storedAsPlayBegins(); method != nil {
				return fmt.Sprintf("clear it in %s:end_play", method.Owner)
			}
			return ""
		}},
		{name: "store-weakly", edits: storeWeakly, say: func(c *problem) string {
			return sayIf(c.canBeWeak() && c.cut().via != lifetime.ViaKey, "store a ref.weak"+sayIf(sayProperty(c) == "", " and read it with :get()"))
		}},
		{name: "weak-table", say: func(c *problem) string {
			return sayIf(c.canBeWeakTable() && c.isList(), `if this is a side table and not a list, give it __mode = "v"`)
		}},
		{name: "clear-slot", edits: letGoAtTheEnd, say: sayClear},
		{name: "copy-data", edits: copyName, say: func(c *problem) string {
			onlyName, _ := c.readsOnlyName()
			return sayIf(onlyName && !c.isRecord(), "copy its name, which is all that is read")
		}},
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
	return c.storeOf(c.cut(), c.guilty())
}

// storeOf returns the code on a line that could make a link.
func (c *problem) storeOf(l link, at audit.Line) (*outline.File, outline.Store, bool) {
	f := c.file(at.File)
	for _, store := range f.StoresOn(at.Line) {
		makesEntry := (store.Name == "" || store.Key.Len() > 0) && (l.via != lifetime.ViaKey || !store.Appends)
		if l.isEntry() && makesEntry || !l.isEntry() && store.Name == l.name {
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
	if c.isPile() && c.loopsOver(c.fromEnd(1).name) != nil {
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
