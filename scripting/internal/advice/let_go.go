package advice

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// letGoAtTheEnd clears the reference when its object ends. If the guilty line only copies the object
// from another holder, the line that first stored it is the one to undo.
func letGoAtTheEnd(c *problem) (changes []change) {
	if !c.isDead() || c.held.kind == actors.KindWorld {
		return clearWhereItEnds(c)
	}
	lines := []audit.Line{c.guilty()}
	if i := slices.IndexFunc(c.History, func(m report.Moment) bool { return m.Event == report.Stored }); i >= 0 && c.cut().isEntry() {
		lines = slices.Compact([]audit.Line{{File: c.History[i].File, Line: c.History[i].Line}, c.guilty()})
	}
	for _, at := range lines {
		f, store, found := c.storeOf(c.cut(), at)
		switch {
		case !found && c.cut().via == lifetime.ViaUpvalue:
			changes = append(changes, c.clearDeclaredVariable()...)
		case found && store.Constructor == nil && c.event() != "":
			changes = append(changes, c.undoStore(f, store)...)
		}
	}
	return append(changes, clearWhereItEnds(c)...)
}

// storedAsPlayBegins returns the store, and the begin_play or init that made it, if that method's object is
// the one that is held or ended with its world.
func (c *problem) storedAsPlayBegins() (*outline.File, outline.Store, *outline.Function) {
	f, store, found := c.store()
	if !found || !c.isDead() || !f.IsPath(store.Slot) || f.Word(store.Slot.From) == "self" || store.Statement.Kind != outline.Assignment {
		return f, store, nil
	}
	method := store.Statement.Function
	if method == nil || !method.HasSelf() || method.Name != "begin_play" && method.Name != "init" || !meansTheSameAtEndPlay(f, method, store.Slot) ||
		f.Source(store.Value) != "self" && (!c.diedWithWorld() || baseOf(f, method.Owner) != "Level") {
		return f, store, nil
	}
	return f, store, method
}

func clearInEndPlay(c *problem) []change {
	f, store, method := c.storedAsPlayBegins()
	lines := []string{f.Source(store.Slot) + " = nil"}
	if f.Source(store.Value) == "self" {
		lines = removal(f, store, "self")
	}
	return only(fmt.Sprintf("%s:end_play clears %s", method.Owner, f.Source(store.Slot)), atEndPlay(f, method, lines...)...)
}

// callRemover calls the script's own function that takes an object out again.
func callRemover(c *problem) []change {
	changes := undoTheCall(c)
	f, store, found := c.store()
	remover, method := c.removerFunction(), methodAround(f, store.Value.From)
	if found && method != nil && c.event() == "end_play" && f.Source(store.Value) == "self" &&
		f.Name == c.entry().at.File && len(remover.Parameters) == 1 && remover.From < method.From {
		reason := fmt.Sprintf("%s:end_play calls %s", method.Owner, remover.FullName())
		changes = append(changes, only(reason, atEndPlay(f, method, remover.FullName()+"(self)")...)...)
	}
	return append(changes, letGoAtTheEnd(c)...)
}

// endingCall returns the statement that ended the held thing, and how that names it.
func (c *problem) endingCall() (f *outline.File, s *outline.Statement, ended outline.Span) {
	if c.Died == nil || c.held.outlivedOuter {
		return c.file(""), nil, ended
	}
	f = c.file(c.Died.File)
	call := f.CallOn(c.Died.Line, "destroy", "release", "teardown", "unload", "expect_collected")
	if call == nil || call.Statement.Span != call.Span {
		return f, nil, ended
	}
	if ended = call.Receiver; call.Name == "expect_collected" && len(call.Arguments) > 0 {
		ended = call.Arguments[0]
	}
	if !f.IsPath(ended) {
		return f, nil, outline.Span{}
	}
	return f, call.Statement, ended
}

// clearWhereItEnds undoes the store beside the call that ends what was stored, if the holder can be named there.
func clearWhereItEnds(c *problem) []change {
	f, end, ended := c.endingCall()
	reason := fmt.Sprintf("the %s is let go where it ends", c.Class)
	if end != nil && ended.Len() > 1 && c.cut().isSlot() && f.Word(ended.To-1) == c.cut().name {
		return only(reason, f.After(end, f.Source(ended)+" = nil"))
	}
	home, store, found := c.store()
	if end == nil || !found || home.Name != f.Name || store.Constructor != nil || store.Statement.Kind == outline.Local {
		return nil
	}
	name := f.Source(ended)
	if !c.held.isObject && f.CallIs(end.Span).Name != "expect_collected" {
		// What ended is its owner, through which the store may have named it.
		if !f.IsPath(store.Value) || f.Word(store.Value.From) != name {
			return nil
		}
		name = f.Source(store.Value)
	}
	if name == f.Source(store.Slot) {
		return only(reason, f.After(end, name+" = nil"))
	}
	for _, span := range []outline.Span{store.Table, store.Slot} {
		for i := span.From; i < span.To && !store.Key.Has(i); i++ {
			here, there := methodAround(f, i), methodAround(f, end.From)
			sameSelf := f.Word(i) == "self" && here != nil && there != nil && here.Owner == there.Owner
			if f.IsVariable(i) && !sameSelf && f.Declaration(f.Word(i), i) != f.Declaration(f.Word(i), end.From) {
				return nil
			}
		}
	}
	lines := removal(f, store, name)
	if c.cut().via == lifetime.ViaKey {
		lines = []string{fmt.Sprintf("%s[%s] = nil", f.Source(store.Table), name)}
	} else if store.Key.Len() > 0 && !store.Appends {
		lines = removalFromMap(f.Source(store.Table), name)
	}
	return only(reason, f.After(end, lines...))
}

// undoStore clears a reference in the object's own end_play if the object stored itself, and
// otherwise in a handler that is added beside the store.
func (c *problem) undoStore(f *outline.File, store outline.Store) (changes []change) {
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
	if depth := store.Table.Len() / 2; f.IsPath(store.Table) && c.fromEnd(depth).holder == lifetime.KindObject && holder != name && holder != "game" {
		head = fmt.Sprintf("%s:listen(%s, %q, function()", holder, name, c.event())
	}
	return append(changes, only(reason, append(edits, f.After(store.Statement, outline.Block(head, removal(f, store, name), "end)")...))...)...)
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
		return removalFromMap(f.Source(store.Table), name) // the key may be another by then
	}
	return []string{fmt.Sprintf("if %s == %s then %[1]s = nil end", slot, name)}
}

func removalFromMap(table, value string) []string {
	return []string{
		fmt.Sprintf("for key, entry in pairs(%s) do", table), fmt.Sprintf("\tif entry == %s then %s[key] = nil end", value, table), "end",
	}
}

func removalFromList(list, value string) []string {
	var lines []string
	if strings.Contains(list, "(") {
		lines, list = []string{"local list = " + list}, "list"
	}
	return append(lines, fmt.Sprintf("for i = #%s, 1, -1 do", list), fmt.Sprintf("\tif %s[i] == %s then table.remove(%[1]s, i) end", list, value), "end")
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
