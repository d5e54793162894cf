package advice

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sandbox/lifetime"
	"sandbox/scripting/internal/outline"
)

// A loop goes through a list, as in "for _, entry in ipairs(list)" or "for i = 1, #list".
type loop struct {
	*outline.File
	*outline.Statement
	list outline.Span
	// entry is the variable that has each entry, if there is one, and uses are its tokens.
	entry string
	uses  []int
}

func (c *problem) loopsOver(name string) (loops []loop) {
	for _, f := range c.rt.LoadedOutlines() {
		for _, s := range f.Statements {
			i := slices.IndexFunc(s.Values, func(value outline.Span) bool { return f.Mentions(value, name) })
			if s.Kind != outline.Other || i < 0 {
				continue
			}
			l, variable := loop{File: f, Statement: s}, outline.Span{}
			if call := f.CallIs(s.Values[i]); call != nil && len(call.Arguments) == 1 && len(s.Targets) == 2 {
				l.list, variable = call.Arguments[0], s.Targets[1]
			} else if do := s.Values[len(s.Values)-1].To; f.Word(s.Values[i].From) == "#" && len(s.Targets) == 1 {
				l.list = outline.Span{From: s.Values[i].From + 1, To: s.Values[i].To}
				if first := f.StatementOf(do + 1); first.Kind == outline.Local && len(first.Values) == 1 && f.Mentions(first.Values[0], name) {
					variable = first.Targets[0]
				}
			}
			if l.entry = f.Source(variable); l.entry != "" {
				l.uses = f.Uses(s.Span, l.entry, variable.From)
			}
			loops = append(loops, l)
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
		canFollow := l.Function != nil && l.Function.Name != "draw" && l.IsPath(l.list)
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
		for _, use := range l.uses {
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
	table := after.Source(after.list)
	for _, test := range c.testsOfDeath(loops) {
		changes = append(changes, only("finished entries are taken out of "+table, after.After(after.Statement,
			fmt.Sprintf("for i = #%s, 1, -1 do", table),
			fmt.Sprintf("\tif %s then table.remove(%s, i) end", fmt.Sprintf(test, table+"[i]"), table),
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
	table, entry := l.Source(l.list), cmp.Or(l.entry, "entry")
	var tests []string
	for _, axis := range axes {
		size := map[string]string{"x": "Width", "y": "Height"}[axis]
		tests = append(tests, fmt.Sprintf("%s.%s < -%d or %[1]s.%[2]s > love.graphics.get%[4]s() + %[3]d", entry, axis, margin, size))
	}
	return only("what has left the screen is taken out of "+table, l.After(l.Statement,
		fmt.Sprintf("for i = #%s, 1, -1 do", table),
		fmt.Sprintf("\tlocal %s = %s[i]", entry, table),
		fmt.Sprintf("\tif %s then", strings.Join(tests, " or ")),
		fmt.Sprintf("\t\ttable.remove(%s, i)", table),
		"\tend",
		"end"))
}
