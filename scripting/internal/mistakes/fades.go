package mistakes

import (
	"cmp"
	"slices"

	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/scripting/internal/outline"
)

// A helper and its owner may end together and yet a moment apart, because one of them fades out. The
// run cannot tell that from chance, so the source must show that one function saw to both.

// A fade is such an end of a helper.
type fade struct {
	helper *lifetime.Death
	// ownerEnd is the line that destroyed the owner.
	ownerEnd audit.Line
}

type fieldUse struct {
	near  audit.Line
	field string
}

func lineOf(site *lifetime.Site) audit.Line {
	if site == nil {
		return audit.Line{}
	}
	return audit.Line{File: site.File, Line: site.Line}
}

// wasSeenTo reports whether the function that destroyed a helper's owner does anything with the field
// that kept the helper, other than to spawn it.
func (w *orphans) wasSeenTo(p *parting) bool {
	key := fieldUse{lineOf(p.owner.Death().Site), p.field}
	uses, known := w.fieldUses[key]
	if !known && key.near.Line > 0 {
		f := w.runtime.Outline(key.near.File)
		if fn := cmp.Or(f.NamedFunctionAt(key.near.Line), f.FunctionAt(key.near.Line)); fn != nil {
			for i := fn.From; i < fn.To && !uses; i++ {
				at := audit.Line{File: key.near.File, Line: f.Tokens[i].Line}
				uses = f.Word(i) == p.field && f.Word(i-1) == "." && at != lineOf(p.helper.Origin().Site)
			}
		}
		w.fieldUses[key] = uses
	}
	return uses
}

// putsOff reports whether the function that destroyed a helper goes on to destroy the owner a little
// later: from a timer or a tween that it starts, or after a wait.
func (w *orphans) putsOff(helperEnd, ownerEnd audit.Line) bool {
	if helperEnd.File != ownerEnd.File || helperEnd.Line == 0 {
		return false
	}
	key := [2]audit.Line{helperEnd, ownerEnd}
	if _, known := w.putOff[key]; !known {
		f := w.runtime.Outline(helperEnd.File)
		fn := f.FunctionAt(helperEnd.Line)
		w.putOff[key] = fn != nil && f.Touches(fn.Span, ownerEnd.Line) && slices.ContainsFunc(f.Calls, func(c *outline.Call) bool {
			switch line := f.Tokens[c.From].Line; c.Name {
			case "after", "to", "from", "start_task":
				return fn.Has(c.From) && f.Touches(c.Span, ownerEnd.Line)
			case "wait", "wait_for":
				return helperEnd.Line <= line && line <= ownerEnd.Line
			}
			return false
		})
	}
	return w.putOff[key]
}
