package advice

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// capturedUses returns where the capturing function reads the object, and the statement before which
// the object can still be read.
func (c *problem) capturedUses() (f *outline.File, uses []int, before *outline.Statement) {
	f, fn := c.capturer()
	if fn == nil {
		return f, nil, nil
	}
	name := c.cut().name
	if c.cut().via != lifetime.ViaLocal {
		return f, f.Uses(fn.Span, name, f.Declaration(name, fn.From)), fn.Statement
	}
	for _, s := range fn.Body {
		if f.Touches(s.Span, c.Site.Line) {
			return f, f.Uses(outline.Span{From: s.From, To: fn.To}, name, f.Declaration(name, s.From)), s
		}
	}
	return f, nil, nil
}

// captureData reads the fields that a callback needs beforehand. It proposes nothing if the callback
// needs the object itself.
func captureData(c *problem) []change {
	f, uses, before := c.capturedUses()
	if len(uses) == 0 {
		return nil
	}
	scope := f.All()
	if before.Function != nil {
		scope = before.Function.Span
	}
	var edits []report.Edit
	var reads, names []string
	for _, use := range uses {
		if f.Word(use-2) == "wait_for" {
			continue // a task does not hold what it has finished waiting for
		}
		read, name := dataRead(f, use)
		if name == "" {
			return nil
		}
		if name == "world" {
			edits = append(edits, f.Replace(read, "game.world")) // a local would keep the world through travel
			continue
		}
		i := slices.Index(reads, f.Source(read))
		if i < 0 {
			if isVariableIn(f, scope, name) || f.Declaration(name, use) >= 0 {
				name = unusedName(f, scope, snakeCase(c.Class)+"_"+name)
			}
			i, reads, names = len(reads), append(reads, f.Source(read)), append(names, name)
		}
		edits = append(edits, f.Replace(read, names[i]))
	}
	if reads != nil {
		edits = append(edits, f.Before(before, fmt.Sprintf("local %s = %s", list(names), list(reads))))
	}
	return only(fmt.Sprintf("the callback captures the data that it needs, and not the %s", c.Class), edits...)
}

// dataRead returns the expression by which a use of an object reads data, and a name for that data.
func dataRead(f *outline.File, use int) (read outline.Span, name string) {
	if f.Word(use-2) == "class_of" && f.Word(use+1) == ")" {
		return outline.Span{From: use - 2, To: use + 2}, "class"
	}
	read = outline.Span{From: use, To: use + 3}
	isAssigned := slices.Contains(f.StatementOf(use).Targets, read)
	if f.Word(use+1) != "." || isAssigned || slices.Contains([]string{"outer", "owner"}, f.Word(use+2)) || f.Word(use+3) == "(" {
		return read, ""
	}
	return read, f.Word(use + 2)
}

func isVariableIn(f *outline.File, scope outline.Span, name string) bool {
	for i := scope.From; i < scope.To; i++ {
		if f.Word(i) == name && f.IsVariable(i) {
			return true
		}
	}
	return false
}

// captureWeakly suits a callback that already asks whether the object lives.
func captureWeakly(c *problem) []change {
	f, fn := c.capturer()
	if fn == nil || c.cut().via == lifetime.ViaLocal || !f.Mentions(fn.Span, "is_valid") || f.Mentions(fn.Span, "wait") {
		return nil
	}
	name := c.cut().name
	weak := unusedName(f, f.All(), "weak_"+name)
	return only(fmt.Sprintf("the callback captures a weak reference to the %s", c.Class),
		f.Before(fn.Statement, fmt.Sprintf("local %s = ref.weak(%s)", weak, name)), f.Prepend(fn, fmt.Sprintf("local %s = %s:get()", name, weak)))
}
