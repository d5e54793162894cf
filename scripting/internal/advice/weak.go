package advice

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// A mention is a place where the source names the guilty variable or field.
type mention struct {
	*outline.File
	outline.Span
}

// storeWeakly stores a weak reference, and mends every other store and read of the same slot.
func storeWeakly(c *problem) []change {
	f, store, found := c.store()
	// A weak reference would also drop a live object that nothing else holds.
	isNew := f.CallIs(store.Value) != nil && f.CallIs(store.Value).Name == "new"
	// Lua itself reads an environment and package.loaded, and would not call get.
	isLuas := c.fromEnd(1).via == lifetime.ViaEnvironment && c.cut().via != lifetime.ViaGlobal || f.Word(store.Slot.From) == "package"
	if !found || f.Source(store.Value) == "..." || isNew || isLuas || c.Caller != nil {
		return nil
	}
	if c.cut().isEntry() {
		return c.storeEntryWeakly(f, store)
	}
	reason := fmt.Sprintf("%s holds a weak reference to the %s", c.cut().name, c.Class)
	edits := f.Wrap(store.Value, "ref.weak(", ")")
	var others []report.Edit
	if slices.ContainsFunc(f.Stores(), func(s outline.Store) bool {
		return s.Slot.Len() > 0 && f.Source(s.Slot) == f.Source(store.Slot) && f.Word(s.Value.From+2) == "weak"
	}) {
		return only(reason, edits...) // its readers know weak references already
	}
	for _, m := range c.mentions(f, store) {
		value, isStore := m.storedValue()
		switch {
		case m.File == f && value == store.Value:
		case isStore && m.Source(value) != "nil" && m.Source(value) != "false":
			others = append(others, m.Wrap(value, "ref.weak(", ")")...)
		case !isStore:
			others = append(others, m.readWeakly()...)
		}
	}
	return only(reason, append(edits, others...)...)
}

// storeEntryWeakly is only for a table whose entries nothing reads, since its readers cannot all be found.
func (c *problem) storeEntryWeakly(f *outline.File, store outline.Store) []change {
	table := c.fromEnd(1)
	isRead := func(reader *outline.File) bool {
		return entryReads(reader, table.name) != nil || store.Name != "" && fieldReads(reader, store.Name) != nil
	}
	if !table.isSlot() || slices.ContainsFunc(c.rt.LoadedOutlines(), isRead) {
		return nil
	}
	return only(fmt.Sprintf("%s holds a weak reference to the %s", table.name, c.Class), f.Wrap(store.Value, "ref.weak(", ")")...)
}

func delegateWeakly(c *problem) []change {
	f, store, found := c.store()
	if !found || store.Name != "__index" || !c.held.endsPlay {
		return nil
	}
	weak := unusedName(f, f.All(), "weak", "weak_"+snakeCase(c.Class))
	return only(fmt.Sprintf("look-ups reach the %s through a weak reference", c.Class),
		f.Before(store.Statement, fmt.Sprintf("local %s = ref.weak(%s)", weak, f.Source(store.Value))),
		f.Replace(store.Value, fmt.Sprintf("function(_, key) return %s:get()[key] end", weak)))
}

func (c *problem) mentions(home *outline.File, store outline.Store) (found []mention) {
	name := c.cut().name
	if c.cut().via != lifetime.ViaField {
		declaration := home.Declaration(name, store.Value.From)
		for _, f := range c.rt.LoadedOutlines() {
			if f != home && (declaration >= 0 || !c.rt.ShareGlobals(f.Name, home.Name)) {
				continue
			}
			for _, token := range f.Uses(f.All(), name, declaration) {
				found = append(found, mention{f, outline.Span{From: token, To: token + 1}})
			}
		}
		return found
	}
	// If other classes have a field of that name, only what is surely this one is touched.
	_, _, class := c.definition(c.cut().class)
	var all []mention
	isShared := slices.Contains([]string{"world", "level", "owner", "outer"}, name) // the engine's classes have these
	for _, f := range c.rt.LoadedOutlines() {
		for _, m := range fieldMentions(f, name) {
			method := methodAround(f, m.From)
			_, isStore := m.storedValue()
			isOwn := f == home && f.Source(m.Span) == f.Source(store.Slot)
			if m.Len() == 3 && f.Word(m.From) == "self" && method != nil && class != "" {
				if isOwn = method.Owner == class; !isOwn {
					isShared = true
					continue
				}
			}
			if isShared = isShared || isStore && !isOwn && f != home; isOwn {
				found = append(found, m)
			}
			if f != home || !store.Value.Has(m.From) || isOwn {
				all = append(all, m)
			}
		}
	}
	if isShared {
		return found
	}
	return all
}

func fieldMentions(f *outline.File, name string) (found []mention) {
	for token := range f.Tokens {
		if f.Word(token) != name || f.Word(token-1) != "." {
			continue
		}
		m := mention{f, outline.Span{From: token, To: token + 1}}
		for f.Word(m.From-1) == "." && f.IsName(m.From-2) {
			m.From -= 2
		}
		found = append(found, m)
	}
	return found
}

func (m mention) storedValue() (value outline.Span, isStore bool) {
	s := m.StatementOf(m.From)
	for i, target := range s.Targets {
		if target.To == m.To && s.Kind == outline.Assignment && i < len(s.Values) {
			return s.Values[i], true
		}
	}
	return outline.Span{}, false
}

// readWeakly rewrites a read of a slot that may hold a weak reference or nothing.
func (m mention) readWeakly() []report.Edit {
	before, after := m.Word(m.From-1), m.Word(m.To)
	isOperator := func(word string) bool { return slices.Contains([]string{"==", "~=", "..", "not", "#"}, word) }
	switch {
	case m.Word(m.From-2) == "is_valid" && after == ")" || after == ":" && m.Word(m.To+1) == "is_valid":
		return nil
	case after == "and" && (m.Word(m.To+1) == "is_valid" || m.Word(m.To+m.Len()+2) == "is_valid"):
		return nil // the test that follows takes a weak reference too
	case slices.Contains([]string{".", ":", "["}, after) || before == ".":
		return []report.Edit{m.Suffix(m.To-1, ":get()")}
	case slices.Contains([]string{"if", "elseif", "while", "not"}, before) && !isOperator(after),
		after == "and" && m.To+1+m.Len() <= len(m.Tokens) && m.Source(outline.Span{From: m.To + 1, To: m.To + 1 + m.Len()}) == m.Source(m.Span):
		return m.Wrap(m.Span, "is_valid(", ")")
	case isOperator(before) || isOperator(after):
		return m.Wrap(m.Span, "(", " and "+m.Source(m.Span)+":get())")
	}
	return []report.Edit{m.Suffix(m.To-1, " and "+m.Source(m.Span)+":get()")}
}
