package advice

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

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

// isLoopedOver reports whether the holder is a list that a loop goes through. In a property the loop would
// meet false, and a run may not show that.
func (c *problem) isLoopedOver() bool { return c.isList() && c.loopsOver(c.fromEnd(1).name) != nil }

// loopsTestEntries reports whether every loop over the holder asks if an entry is valid, which false is not.
func (c *problem) loopsTestEntries() bool {
	loops := c.loopsOver(c.fromEnd(1).name)
	return loops != nil && !slices.ContainsFunc(loops, func(l loop) bool {
		return l.uses == nil || l.Word(l.uses[0]-2) != "is_valid" || l.Word(l.uses[0]+1) != ")"
	})
}

func sayProperty(c *problem) string { return sayIf(!c.isLoopedOver(), sayDeclare(c)) }

func sayDeclare(c *problem) string {
	l, ok := c.undeclaredField()
	declare := fmt.Sprintf("declare %s:property(%q), so that the ", l.class.name, l.name)
	switch {
	case !ok:
		return ""
	case c.cut().via == lifetime.ViaKey:
		return declare + "collector removes dead keys"
	case c.cut().holder == lifetime.KindTable:
		return declare + "collector clears dead entries" + sayIf(c.isList(), " (in a list they become false)")
	case c.diedWithWorld():
		return declare + "field is cleared"
	}
	return declare + "field is cleared when the " + c.Class + " dies"
}

func declareProperty(c *problem) []change {
	l, _ := c.undeclaredField()
	l.class = c.classThatStores(l)
	return only(fmt.Sprintf("%s.%s is a property, so the engine clears it", l.class.name, l.name), c.declaration(l)...)
}

// classThatStores returns the class whose method fills a field, which may be a base of the holder's.
func (c *problem) classThatStores(l link) class {
	f, store, found := c.storeOf(l, l.at)
	if !found || f.Source(store.Table) != "self" {
		return l.class
	}
	method := methodAround(f, store.Slot.From)
	for _, base := range l.bases {
		if home, _, variable := c.definition(base); home == f && method != nil && variable == method.Owner {
			return base
		}
	}
	return l.class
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
