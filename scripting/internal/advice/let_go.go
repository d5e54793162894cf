package advice

import (
	"fmt"
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// letGoAtTheEnd clears the reference when its object ends: in the object's own end_play if the object
// stored itself, and otherwise in a handler that is added beside the store.
func letGoAtTheEnd(c *problem) (changes []change) {
	f, store, found := c.store()
	switch {
	case !c.isDead() || c.held.kind == actors.KindWorld:
		return nil
	case !found && c.cut().via == lifetime.ViaUpvalue:
		return c.clearDeclaredVariable()
	case !found || store.Constructor != nil || c.event() == "":
		return nil
	}
	subject := store.Value
	if c.cut().via == lifetime.ViaKey {
		subject = store.Key
	}
	name, reason := f.Source(subject), fmt.Sprintf("the %s is let go when it ends", c.Class)
	method := methodAround(f, subject.From)
	if name == "self" && method != nil && c.event() == "end_play" && meansTheSameAtEndPlay(f, method, store.Table, store.Key, store.Slot) {
		changes = only(reason, atEndPlay(f, method, removal(f, store, name)...)...)
	}
	if runsEveryFrame(store.Statement) || store.Statement.Kind == outline.Return {
		return changes // it would subscribe again in every frame
	}
	var edits []report.Edit
	if subject.Len() != 1 {
		if subject != store.Value || f.Tokens[subject.From].Line != f.Tokens[subject.To-1].Line {
			return changes
		}
		name = unusedName(f, f.All(), snakeCase(c.Class), "new_"+snakeCase(c.Class))
		edits = append(edits, f.Before(store.Statement, fmt.Sprintf("local %s = %s", name, f.Source(subject))), f.Replace(subject, name))
	}
	// If the holder is an object it owns the handler, which would otherwise keep it for as long as the other lives.
	head := fmt.Sprintf("%s:on(%q, function()", name, c.event())
	holder := f.Word(max(store.Table.From, store.Slot.From))
	if (c.cut().holder == lifetime.KindObject || c.fromEnd(1).holder == lifetime.KindObject) && store.Table.Len() > 0 && holder != name && holder != "game" {
		head = fmt.Sprintf("%s:listen(%s, %q, function()", holder, name, c.event())
	}
	return append(changes, only(reason, append(edits, f.After(store.Statement, block(head, removal(f, store, name), "end)")...))...)...)
}

// removal returns the lines that undo a store of the value with that name.
func removal(f *outline.File, store outline.Store, name string) []string {
	slot := f.Source(store.Slot)
	if slot == "" {
		slot = fmt.Sprintf("%s[%s]", f.Source(store.Table), f.Source(store.Key))
	}
	switch {
	case store.Appends:
		return removalFromList(f.Source(store.Table), name)
	case f.Mentions(store.Key, name):
		return []string{slot + " = nil"}
	case store.Key.Len() > 1 && store.Name == "":
		// The key may be another by then.
		return []string{
			fmt.Sprintf("for key, value in pairs(%s) do", f.Source(store.Table)),
			fmt.Sprintf("\tif value == %s then %s[key] = nil end", name, f.Source(store.Table)), "end",
		}
	}
	return []string{fmt.Sprintf("if %s == %s then %[1]s = nil end", slot, name)}
}

func block(head string, body []string, tail string) []string {
	lines := []string{head}
	for _, line := range body {
		lines = append(lines, "\t"+line)
	}
	return append(lines, tail)
}

// clearDeclaredVariable is for a captured local that has had one value since it was declared.
func (c *problem) clearDeclaredVariable() []change {
	f, fn := c.capturer()
	if fn == nil || c.event() == "" {
		return nil
	}
	name := c.cut().name
	declaration := f.Declaration(name, fn.From)
	s := f.StatementOf(declaration)
	if s == nil || s.Kind != outline.Local || !slices.Contains(s.Targets, outline.Span{From: declaration, To: declaration + 1}) || len(s.Values) == 0 {
		return nil
	}
	return only(fmt.Sprintf("the variable %s is cleared when the %s ends", name, c.Class),
		f.After(s, fmt.Sprintf("%s:on(%q, function() %[1]s = nil end)", name, c.event())))
}
