package advice

import (
	"slices"

	"sandbox/internal/audit"
	"sandbox/scripting/internal/outline"
)

// GroundsOf reads from the loops and conditions around a line why it removes what the guilty line stored.
func (a *Adviser) GroundsOf(removal, guilty audit.Line) audit.Grounds {
	f := a.file(removal.File)
	on := f.OnLine(removal.Line)
	if on.Len() == 0 {
		return audit.UnknownGrounds
	}
	// On a line such as "if ... then remove() end", the removal comes just before the ends.
	token := on.To - 1
	for token > on.From && f.Word(token) == "end" {
		token--
	}
	grounds := groundsFor(f, f.StatementOf(token), guilty)
	fn := f.NamedFunctionAt(removal.Line)
	if grounds != audit.UnknownGrounds || fn == nil || !removalName.MatchString(fn.Name) {
		return grounds
	}
	// A function that only removes has the grounds of its callers, if they agree.
	for _, call := range f.Calls {
		if call.Name != fn.Name || fn.Has(call.From) {
			continue
		}
		if found := groundsFor(f, call.Statement, guilty); grounds == audit.UnknownGrounds {
			grounds = found
		} else if found != audit.UnknownGrounds && found != grounds {
			return audit.UnknownGrounds
		}
	}
	return grounds
}

func groundsFor(f *outline.File, removal *outline.Statement, guilty audit.Line) audit.Grounds {
	if removal == nil || removal.Parent == nil {
		return audit.UnknownGrounds
	}
	if isLengthLimit(f, conditionFor(f, removal)) {
		return audit.ForRoom
	}
	outermost := removal
	for outermost.Parent != nil {
		outermost = outermost.Parent
	}
	isLoop := slices.Contains([]string{"for", "while"}, f.Word(outermost.From))
	alsoStores := guilty.File == f.Name && f.Touches(outermost.Span, guilty.Line)
	if isLoop && !alsoStores && runsEveryFrame(outermost) {
		return audit.ByExpiry
	}
	return audit.UnknownGrounds
}

// conditionFor returns the test of the "if" or "while" that a statement is directly in. It is empty
// for any other parent, and in a later branch.
func conditionFor(f *outline.File, s *outline.Statement) outline.Span {
	before := outline.Span{From: s.Parent.From, To: s.From}
	if word := f.Word(before.From); word != "if" && word != "while" || f.Mentions(before, "else") || f.Mentions(before, "elseif") {
		return outline.Span{}
	}
	end := before.From
	for end < before.To && f.Word(end) != "then" && f.Word(end) != "do" {
		end++
	}
	return outline.Span{From: before.From + 1, To: end}
}

// isLengthLimit reports whether a condition is like "#list > limit", and does not just ask whether the list is empty.
func isLengthLimit(f *outline.File, condition outline.Span) bool {
	if condition.Len() == 0 || f.Word(condition.From) != "#" {
		return false
	}
	for i := condition.From; i < condition.To; i++ {
		if operator := f.Word(i); operator == ">" || operator == ">=" {
			limit := outline.Span{From: i + 1, To: condition.To}
			asksIfEmpty := f.Word(i+1) == "0" || operator == ">=" && f.Word(i+1) == "1"
			return !asksIfEmpty && (limit.Len() == 1 || f.IsPath(limit))
		}
	}
	return false
}
