package advice

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/outline"
)

// copyData stores the fields that readers of a list want, in place of the object. It proposes nothing
// if any reader needs more of an entry than its fields.
func copyData(c *problem) []change {
	f, store, found := c.store()
	if !found || store.Value.Len() != 1 || c.cut().via == lifetime.ViaKey || !c.isRecord() && !f.IsName(store.Table.To-1) {
		return nil
	}
	holder, reads := f.Word(store.Table.To-1), entryReads
	if c.isRecord() {
		holder, reads = store.Name, fieldReads
	}
	fields := []string{"name"}
	for _, reader := range c.rt.LoadedOutlines() {
		for _, after := range reads(reader, holder) {
			switch field := reader.Word(after + 1); {
			case slices.Contains([]string{"then", "do", "and", "or"}, reader.Word(after)):
			case reader.Word(after) != "." || reader.Word(after+2) == "(":
				return nil
			case !slices.Contains(fields, field):
				fields = append(fields, field)
			}
		}
	}
	for i, field := range fields {
		fields[i] = fmt.Sprintf("%s = %s.%[1]s", field, f.Source(store.Value))
	}
	return only(fmt.Sprintf("%s keeps a copy of the data, and not the %s", holder, c.Class), f.Replace(store.Value, "{ "+list(fields)+" }"))
}

// readsOnlyName reports whether the guilty slot is read for its object's name, which even a dead one
// gives, and otherwise only to test whether it is empty.
func (c *problem) readsOnlyName() (onlyName, isTested bool) {
	f, store, found := c.store()
	if !found || !c.isDead() || !c.cut().isSlot() || !f.IsPath(store.Value) {
		return false, false
	}
	for _, m := range c.mentions(f, store) {
		switch _, isStore := m.storedValue(); {
		case isStore:
		case m.Word(m.To) == "." && m.Word(m.To+1) == "name":
			onlyName = true
		case m.Word(m.To) == "then" && m.Word(m.From-1) == "if" || m.Word(m.To) == "and":
			isTested = true
		default:
			return false, false
		}
	}
	return onlyName, isTested
}

func copyName(c *problem) []change {
	f, store, _ := c.store()
	_, isTested := c.readsOnlyName()
	value := f.Source(store.Value)
	mayBeNil := isTested && value != "self"
	return only(fmt.Sprintf("%s keeps the name, and not the %s", c.cut().name, c.Class),
		f.Replace(store.Value, sayIf(mayBeNil, value+" and ")+"{ name = "+value+".name }"))
}

// copyNameOfRecord comes before the edits that clear the field, on which its readers would fail.
func copyNameOfRecord(c *problem) []change {
	if onlyName, _ := c.readsOnlyName(); !onlyName {
		return nil
	}
	return copyName(c)
}

// fieldReads returns the token after each read of a field.
func fieldReads(f *outline.File, name string) (after []int) {
	for _, m := range fieldMentions(f, name) {
		if _, isStore := m.storedValue(); !isStore {
			after = append(after, m.To)
		}
	}
	return after
}

// entryReads returns the token after each read of an entry of the lists that have a name.
func entryReads(f *outline.File, name string) (after []int) {
	variable := func(s *outline.Statement, target outline.Span) {
		for _, use := range f.Uses(outline.Span{From: s.From, To: len(f.Tokens)}, f.Source(target), target.From) {
			after = append(after, use+1)
		}
	}
	for _, s := range f.Statements {
		if s.Kind == outline.Other && len(s.Targets) == 2 && f.Mentions(s.Values[0], name) {
			variable(s, s.Targets[1])
		}
	}
	for i := range f.Tokens {
		end := i + 1
		switch {
		case f.Word(i) != name:
			continue
		case f.Word(i+1) == "[":
			for end < len(f.Tokens) && f.Word(end-1) != "]" {
				end++
			}
		case !slices.ContainsFunc(f.Calls, func(call *outline.Call) bool {
			end = call.To
			return call.Name == "remove" && call.Has(i) && call.Span != call.Statement.Span
		}):
			continue
		}
		if s := f.StatementOf(i); s.Kind == outline.Local && len(s.Values) == 1 && s.To == end {
			variable(s, s.Targets[0])
		} else if !slices.ContainsFunc(s.Targets, func(target outline.Span) bool { return target.To == end }) {
			after = append(after, end)
		}
	}
	return after
}
