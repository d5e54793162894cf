package advice

import (
	"fmt"
	"regexp"
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/outline"
)

// A loop goes through the list that has the guilty entry, as in "for _, entry in ipairs(list)".
type loop struct {
	*outline.File
	*outline.Statement
	list, entry string
}

func (c *problem) loopsOver(name string) (loops []loop) {
	for _, f := range c.rt.LoadedOutlines() {
		for _, s := range f.Statements {
			if s.Kind != outline.Other || len(s.Targets) != 2 || !f.Mentions(s.Values[0], name) {
				continue
			}
			if call := f.CallIs(s.Values[0]); call != nil && len(call.Arguments) == 1 {
				loops = append(loops, loop{f, s, f.Source(call.Arguments[0]), f.Source(s.Targets[1])})
			}
		}
	}
	return loops
}

// sweepPlace returns the loop after which to take entries out of the guilty list, with all the loops over it.
func (c *problem) sweepPlace() (place loop, loops []loop, ok bool) {
	table := c.fromEnd(1)
	if c.isRecord() {
		table = c.fromEnd(2)
	}
	if _, store, found := c.storeOf(c.entry(), c.entry().at); c.entry().via != lifetime.ViaElement || found && !store.Appends || !table.isSlot() {
		return loop{}, nil, false
	}
	loops = c.loopsOver(table.name)
	for _, l := range loops {
		canFollow := l.Function != nil && l.Function.Name != "draw" && l.IsPath(l.CallIs(l.Values[0]).Arguments[0])
		if canFollow && (!ok || runsEveryFrame(l.Statement) && !runsEveryFrame(place.Statement)) {
			place, ok = l, true
		}
	}
	return place, loops, ok
}

var lifeLeft = regexp.MustCompile(`^(?i:life|life_?time|ttl|hp|health|alpha|time_?left)$`)

// testsOfDeath returns conditions, with %[1]s for an entry, by which the script itself tells that one is finished.
func (c *problem) testsOfDeath(loops []loop) (tests []string) {
	add := func(fits bool, test string) {
		if fits && !slices.Contains(tests, test) {
			tests = append(tests, test)
		}
	}
	for _, l := range loops {
		for _, use := range l.Uses(l.Span, l.entry, l.Targets[1].From) {
			sign, name, after := l.Word(use+1), l.Word(use+2), l.Word(use+3)
			add(l.Word(use-2) == "is_valid" && sign == ")" || sign == ":" && name == "is_valid", "not is_valid(%[1]s)")
			add(l.Word(use-2) == "is_valid" && sign == "." && after == ")", "not is_valid(%[1]s."+name+")")
			if !c.isDead() && (sign == "." || sign == ":") {
				read := "%[1]s" + sign + name + sayIf(sign == ":", "()")
				add(deadFlag.MatchString(name) && (sign == "." || name[0] == 'i'), read)
				add(liveFlag.MatchString(name), "not "+read)
				add(lifeLeft.MatchString(name) && (after == ">" || after == "<=") && l.Word(use+4) == "0", read+" <= 0")
			}
		}
	}
	if made := c.file(c.held.origin.File); !c.isDead() {
		for _, mark := range deathMarks(made) {
			add(made.Source(mark.Table) == "self", sayIf(liveFlag.MatchString(mark.Name), "not ")+"%[1]s."+mark.Name)
		}
	}
	return tests
}

func saySweep(c *problem) string {
	after, loops, ok := c.sweepPlace()
	if !ok || c.testsOfDeath(loops) == nil {
		return ""
	}
	return fmt.Sprintf("take the finished entries out after the loop at %s:%d", after.Name, after.Tokens[after.From].Line)
}

// sweep also suits a list whose entries end while a loop is going through it, where a removal would make that skip one.
func sweep(c *problem) (changes []change) {
	after, loops, _ := c.sweepPlace()
	for _, test := range c.testsOfDeath(loops) {
		changes = append(changes, only("finished entries are taken out of "+after.list, after.After(after.Statement,
			fmt.Sprintf("for i = #%s, 1, -1 do", after.list),
			fmt.Sprintf("\tif %s then table.remove(%s, i) end", fmt.Sprintf(test, after.list+"[i]"), after.list),
			"end"))...)
	}
	return changes
}

// movingLoop returns a loop of a LÖVE game that moves the guilty list's entries, with the fields that it
// changes. In a game that scrolls, a place says nothing about the screen.
func (c *problem) movingLoop() (moves loop, axes []string) {
	moves, _, ok := c.sweepPlace()
	scrolls := func(f *outline.File) bool {
		return slices.ContainsFunc(f.Calls, func(call *outline.Call) bool {
			return slices.Contains([]string{"translate", "scale", "applyTransform", "replaceTransform", "setCanvas"}, call.Name)
		})
	}
	if !ok || !c.isLove() || slices.ContainsFunc(c.rt.LoadedOutlines(), scrolls) {
		return loop{}, nil
	}
	if axes = axesChanged(moves.File, moves.Span, moves.entry); axes == nil && moves.Mentions(moves.Span, "update") {
		made := c.file(c.held.origin.File)
		if maker := made.NamedFunctionAt(c.held.origin.Line); maker != nil && made.Method(maker.Owner, "update") != nil {
			axes = axesChanged(made, made.Method(maker.Owner, "update").Span, "self")
		}
	}
	return moves, axes
}

// axesChanged returns which of x and y some code assigns in the table that a variable has.
func axesChanged(f *outline.File, code outline.Span, variable string) (axes []string) {
	for _, axis := range []string{"x", "y"} {
		if slices.ContainsFunc(f.Stores(), func(s outline.Store) bool { return code.Has(s.Statement.From) && f.Source(s.Slot) == variable+"."+axis }) {
			axes = append(axes, axis)
		}
	}
	return axes
}

func sweepOffScreen(c *problem) []change {
	const margin = 100
	l, axes := c.movingLoop()
	body := []string{fmt.Sprintf("local %s = %s[i]", l.entry, l.list)}
	condition := ""
	for _, axis := range axes {
		size := map[string]string{"x": "Width", "y": "Height"}[axis]
		condition += sayIf(condition != "", " or ") + fmt.Sprintf("%s.%s < -%d or %[1]s.%[2]s > love.graphics.get%[4]s() + %[3]d", l.entry, axis, margin, size)
	}
	body = append(body, outline.Block("if "+condition+" then", []string{fmt.Sprintf("table.remove(%s, i)", l.list)}, "end")...)
	return only("what has left the screen is taken out of "+l.list, l.After(l.Statement, outline.Block(fmt.Sprintf("for i = #%s, 1, -1 do", l.list), body, "end")...))
}
