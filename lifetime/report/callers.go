package report

import "slices"

// otherCallers returns the callers that Caller does not already give.
func (f *Finding) otherCallers() []Location {
	return slices.DeleteFunc(slices.Clone(f.Callers), func(at Location) bool {
		return f.Caller != nil && at.File == f.Caller.File && at.Line == f.Caller.Line
	})
}

// A shownCaller is a line that led to the site. Its words say whether it called the line that is shown
// before it, or is another way to an earlier one.
type shownCaller struct {
	Location
	words string
}

// shownCallers returns the first few lines that led to the site, a stack at a time, and words for the rest.
func (f *Finding) shownCallers(o Options) (shown []shownCaller, rest string) {
	const mostShown = 4
	lines, callees, nearest := f.callerTree()
	// The nearest line of a mod is always shown, and so may take the last place.
	count := min(len(lines), mostShown)
	if nearest >= count {
		count--
	}
	var hidden []Location
	for i := count; i < len(lines); i++ {
		if i != nearest {
			hidden = append(hidden, lines[i])
		}
	}
	for nearest >= 0 && callees[nearest] >= count {
		callees[nearest] = callees[callees[nearest]]
	}
	var showCallersOf func(callee int)
	showCallersOf = func(callee int) {
		words := "called from"
		for i, line := range lines {
			if callees[i] != callee || i >= count && i != nearest {
				continue
			}
			shown = append(shown, shownCaller{line, words})
			showCallersOf(i)
			if words = "also called from"; callee >= 0 {
				words = o.place(lines[callee].File, lines[callee].Line) + " is " + words
			}
		}
	}
	showCallersOf(-1)
	switch {
	case hidden == nil:
		return shown, ""
	case f.hasOneStack():
		return shown, "the same stack also has " + o.places(hidden)
	}
	return shown, "also called from " + o.places(hidden)
}

// callerTree returns Callers with Caller among them, the index of the line that each led to, and the
// index of Caller. That is -1 if there is none.
func (f *Finding) callerTree() (lines []Location, callees []int, nearest int) {
	lines, nearest = slices.Clone(f.Callers), -1
	for i, at := range lines {
		callees = append(callees, f.calleeOf(i))
		if f.Caller != nil && at.File == f.Caller.File && at.Line == f.Caller.Line {
			lines[i], nearest = *f.Caller, i
		}
	}
	if f.Caller == nil || nearest >= 0 {
		return lines, callees, nearest
	}
	// It lies beyond the end of the first stack.
	end := -1
	for i, callee := range callees {
		if callee == end {
			end = i
		}
	}
	return append(lines, *f.Caller), append(callees, end), len(lines)
}

func (f *Finding) calleeOf(i int) int {
	if i < len(f.Callees) && -1 <= f.Callees[i] && f.Callees[i] < i {
		return f.Callees[i]
	}
	return i - 1
}

func (f *Finding) hasOneStack() bool {
	for i := range f.Callers {
		if f.calleeOf(i) != i-1 {
			return false
		}
	}
	return true
}
