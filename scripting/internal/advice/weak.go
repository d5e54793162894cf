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
	if !found || !c.cut().isSlot() || isNew || c.Caller != nil {
		return nil
	}
	reason := fmt.Sprintf("%s holds a weak reference to the %s", c.cut().name, c.Class)
	edits := f.Wrap(store.Value, "ref.weak(", ")")
	var others []report.Edit
	for _, m := range c.mentions(f, store) {
		value, isStore := m.storedValue()
		switch {
		case m.File == f && value == store.Value:
		case isStore && m.Mentions(value, "weak"):
			return only(reason, edits...) // its readers know weak references already
		case isStore && m.Source(value) != "nil" && m.Source(value) != "false":
			others = append(others, m.Wrap(value, "ref.weak(", ")")...)
		case !isStore:
			others = append(others, m.readWeakly()...)
		}
	}
	return only(reason, append(edits, others...)...)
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
	classFile, _, variable := c.definition(c.cut().class)
	for _, f := range []*outline.File{home, classFile} {
		for token := range f.Tokens {
			if f.Word(token) != name || f.Word(token-1) != "." {
				continue
			}
			m := mention{f, outline.Span{From: token, To: token + 1}}
			for f.Word(m.From-1) == "." && f.IsName(m.From-2) {
				m.From -= 2
			}
			// Another class's self has a field of its own by that name.
			if method := methodAround(f, token); m.Len() != 3 || f.Word(m.From) != "self" || method == nil || method.Owner == variable || variable == "" {
				found = append(found, m)
			}
		}
		if classFile == home {
			break
		}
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
	case slices.Contains([]string{".", ":", "["}, after) || before == ".":
		return []report.Edit{m.Suffix(m.To-1, ":get()")}
	case slices.Contains([]string{"if", "elseif", "while", "not"}, before) && !isOperator(after):
		return m.Wrap(m.Span, "is_valid(", ")")
	case isOperator(before) || isOperator(after):
		return m.Wrap(m.Span, "(", " and "+m.Source(m.Span)+":get())")
	}
	return []report.Edit{m.Suffix(m.To-1, " and "+m.Source(m.Span)+":get()")}
}
