package advice

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// giveLifetime is only for an actor that moves. One that stays where it is may be waiting for the player.
func giveLifetime(c *problem) (changes []change) {
	f, extend, variable := c.definition(c.held.class)
	moves := func(fn *outline.Function) bool {
		return fn.Owner == variable && (f.Mentions(fn.Span, "Mover") || fn.Name == "tick" && axesChanged(f, fn.Span, "self") != nil)
	}
	if variable == "" || !slices.ContainsFunc(f.Functions, moves) {
		return nil
	}
	for _, seconds := range []int{10, 30} {
		line := fmt.Sprintf("self:after(%d, self.destroy)", seconds)
		changes = append(changes, only(fmt.Sprintf("a %s ends after %d seconds, when it is out of sight", c.Class, seconds),
			atCallback(f, variable, lastDeclaration(f, extend.Statement), "begin_play", "", []string{line})...)...)
	}
	return changes
}

// startOnce moves a call out of the code for every frame, or else has it made only the first time.
func startOnce(c *problem) (changes []change) {
	f, call := c.repeatedCall()
	if call == nil || call.Statement.Span != call.Span || call.Name == "after" || isInLoop(f, call.Statement) || !isAlikeEachTime(f, call.Statement) {
		return nil
	}
	s, fn, what := call.Statement, call.Statement.Function, f.Callee(call)
	if s.Parent == nil {
		removal, comment := f.Remove(s.Span)
		lines := f.Lines(s.Span)
		lines[len(lines)-1] += comment
		switch load := f.Method("love", "load"); {
		case c.isLove() && fn.Owner == "love" && load != nil && meansTheSameAt(f, load.From, namesOutside(f, s)...):
			changes = only(what+" is called once, in love.load", f.Append(load, lines...), removal)
		case c.isLove() || !fn.IsMethod:
		case len(fn.Body) == 1 && f.Method(fn.Owner, "begin_play") == nil && isEngineClass(baseOf(f, fn.Owner)):
			head := outline.Span{From: fn.Open - 1, To: s.From} // the call is all that the method does
			changes = only(what+" is called once, in begin_play", f.Replace(head, "begin_play()"))
		default:
			previous := cmp.Or(f.StatementOf(fn.From-1), fn.Statement)
			if begins := atCallback(f, fn.Owner, outermost(previous), "begin_play", "", lines); begins != nil {
				changes = only(what+" is called once, in begin_play", append(begins, removal)...)
			}
		}
	}
	return append(changes, startOnlyTheFirst(c)...)
}

// startOnlyTheFirst keeps a callback's token, and starts no other while there is one.
func startOnlyTheFirst(c *problem) []change {
	f, call := c.file(c.Site.File), c.startingCall()
	if !c.cut().isOwnedCallback() || call == nil || call.Name == "after" || methodAround(f, call.From) == nil {
		return nil
	}
	s, reason := call.Statement, f.Callee(call)+" is called only the first time"
	switch {
	case isInLoop(f, s) || !isAlikeEachTime(f, s) || !c.repeatsTooSoon(f, s):
	case s.Span == call.Span:
		return only(reason, f.Prefix(s.From, fmt.Sprintf("self.%s = self.%[1]s or ", nameFor(f, call, tokenNoun(call)))))
	case s.Kind == outline.Assignment && s.Values[0] == call.Span && f.IsPath(s.Targets[0]) && !f.Mentions(f.All(), "cancel"):
		return only(reason, f.Prefix(call.From, f.Source(s.Targets[0])+" or "))
	}
	return nil
}

// repeatsTooSoon reports whether a statement runs so often that a timer which it started afresh each time
// would never fire. A run need not show that, since the timer may be slow or its work unseen.
func (c *problem) repeatsTooSoon(f *outline.File, s *outline.Statement) bool {
	if c.Pile == nil || c.Pile.Per != "second" {
		return runsEveryFrame(s) && s.Parent == nil
	}
	return c.Pile.Rate >= float64(c.rt.Game.Stage.TickRate)/4 || slices.ContainsFunc(f.Calls, func(call *outline.Call) bool {
		if call.Statement != s || len(call.Arguments) < 2 {
			return false
		}
		seconds, err := strconv.ParseFloat(f.Source(call.Arguments[0]), 64)
		return err == nil && seconds*c.Pile.Rate >= 1
	})
}

// namesOutside returns the variables in a statement that it does not declare itself.
func namesOutside(f *outline.File, s *outline.Statement) (names []outline.Span) {
	for i := s.From; i < s.To; i++ {
		if f.IsVariable(i) && f.Declaration(f.Word(i), i) < s.From {
			names = append(names, outline.Span{From: i, To: i + 1})
		}
	}
	return names
}

// repeatedCall returns the call that starts or lists what piles up, if that is in the code for every frame.
func (c *problem) repeatedCall() (*outline.File, *outline.Call) {
	f, call := c.file(c.Site.File), c.startingCall()
	if !c.cut().isOwnedCallback() {
		f, call = c.addingCall()
	}
	if call == nil || !runsEveryFrame(call.Statement) {
		return nil, nil
	}
	return f, call
}

func (c *problem) startingCall() *outline.Call {
	return c.file(c.Site.File).CallOn(c.Site.Line, callbackStarters()...)
}

func ownPiledCallback(c *problem) (changes []change) {
	f, call := c.file(c.Site.File), c.startingCall()
	if call == nil || len(call.Arguments) == 0 {
		return nil
	}
	if method := methodAround(f, call.From); method != nil {
		changes = only(fmt.Sprintf("the %s belongs to the %s that starts it, and ends with it", callbackNoun(c.cut()), method.Owner), giveTo(f, call, "self")...)
	}
	return slices.Concat(changes, c.cancelToken(f, call, tokenNoun(call)), c.cancelThroughHelper(c.cut()))
}

// giveOuter also proposes ownership, since an actor's destroy leaves its widgets in the viewport.
func giveOuter(c *problem) []change {
	f := c.file(c.held.origin.File)
	call := f.CallOn(c.held.origin.Line, "new")
	if call == nil || methodAround(f, call.From) == nil {
		return nil
	}
	var outer []report.Edit
	if len(call.Arguments) == 0 {
		outer = append(outer, f.Suffix(call.Open, "{ outer = self }"))
	} else if t := f.TableIs(call.Arguments[0]); t != nil {
		outer = append(outer, f.PrependItem(t, "outer = self"))
	}
	return append(only(fmt.Sprintf("the %s has an outer, and ends with it", c.Class), outer...),
		only(fmt.Sprintf("the %s ends with what makes it", c.Class), f.Wrap(call.Span, "self:take_ownership(", ")")...)...)
}

// endPrevious is for a line that puts each new thing in the same field, and so forgets the last.
func endPrevious(c *problem) []change {
	noun, method := c.ending()
	at := c.guilty()
	if c.held.isObject {
		at = c.held.origin
	}
	f := c.file(at.File)
	for _, store := range f.StoresOn(at.Line) {
		if store.Statement.Kind != outline.Assignment || !f.IsPath(store.Slot) || f.CallIs(store.Value) == nil {
			continue
		}
		test := "is_valid(%s)"
		if method == "cancel" || method == "stop" {
			test = "%s"
		}
		if method == "cancel" && c.repeatsTooSoon(f, store.Statement) {
			return nil
		}
		line := fmt.Sprintf("if "+test+" then %[1]s:%s() end", f.Source(store.Slot), method)
		return only(fmt.Sprintf("the last %s ends before the next is made", noun), f.Before(store.Statement, line))
	}
	if call := c.startingCall(); call != nil && method == "cancel" && !c.isInEveryFrame() {
		return c.cancelToken(f, call, tokenNoun(call))
	}
	return nil
}
