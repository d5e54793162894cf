package advice

import (
	"fmt"
	"regexp"
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/outline"
)

// afterDeathRemedies are for a callback that must go on once the object has died. Ending it with the
// object, which is the usual help, would silence the report and break the game.
func afterDeathRemedies() []remedy {
	return []remedy{
		{name: "capture-data", final: true, edits: captureData, say: func(c *problem) string {
			return sayIf(c.isListedForAfterDeath(), fmt.Sprintf(
				"keep the entry, which has work to do after the %s dies, but capture the data that it needs, in locals, and not the %[1]s itself", c.Class))
		}},
		{name: "capture-weakly", final: true, edits: func(c *problem) []change { return append(captureWeakly(c), captureData(c)...) }, say: func(c *problem) string {
			return sayIf(c.watchesForDeath(), fmt.Sprintf(
				"keep it running, since it watches for the %s's death, but capture a ref.weak, which is_valid takes too, and copy the data that it needs", c.Class))
		}},
	}
}

var delayName = regexp.MustCompile(`(?i)after|delay|later|once|timeout|complete|schedule|defer`)

// isListedForAfterDeath reports whether a library was given the function to call later, by the code
// that ends the object.
func (c *problem) isListedForAfterDeath() bool {
	if _, listed := c.listedClosure(); !listed || !c.isDead() {
		return false
	}
	f, fn := c.capturer()
	if fn == nil || fn.Statement.Function == nil || !slices.ContainsFunc(f.Calls, func(call *outline.Call) bool {
		return slices.Contains(call.Arguments, fn.Span) && delayName.MatchString(call.Name)
	}) {
		return false
	}
	starter := fn.Statement.Function
	return starter.Name == "end_play" || c.Died != nil && c.Died.File == f.Name && f.FunctionAt(c.Died.Line) == starter && starter.Name != "begin_play"
}

// watchesForDeath reports whether a timer or task asks if the object lives, and does more than give up if not.
func (c *problem) watchesForDeath() bool {
	owned, ok := c.ownedCallback()
	if !ok || !c.isDead() || owned.via == lifetime.ViaAsset {
		return false
	}
	f, fn := c.capturer()
	return fn != nil && slices.ContainsFunc(f.Calls, func(call *outline.Call) bool {
		subject := call.Receiver
		if len(call.Arguments) == 1 {
			subject = call.Arguments[0]
		}
		return call.Name == "is_valid" && fn.Has(call.From) && subject.Len() > 0 && f.Source(subject) == c.cut().name && goesOnIfFalse(f, call)
	})
}

// goesOnIfFalse reports whether something is done once a test of validity fails.
func goesOnIfFalse(f *outline.File, test *outline.Call) bool {
	s, isNegated := test.Statement, f.Word(test.From-1) == "not"
	switch word := f.Word(s.From); {
	case word == "while" && !isNegated, word == "repeat" && isNegated:
		return f.Word(s.To) != "end"
	case word != "if":
		return false
	}
	inElse := false
	for _, inner := range f.Statements {
		if inner.Parent != s {
			continue
		}
		inElse = inElse || f.Word(inner.From-1) == "else"
		if inElse != isNegated && !givesUp(f, inner) {
			return true
		}
	}
	return false
}

func givesUp(f *outline.File, s *outline.Statement) bool {
	return s.Kind == outline.Return && len(s.Values) == 0 || f.Word(s.From) == "break" || f.Mentions(s.Span, "cancel") ||
		s.Kind == outline.Assignment && f.Word(s.To-1) == "nil"
}
