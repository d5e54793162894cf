package swap

import (
	"math"
	"slices"
	"strings"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// dropAbandoned removes each registration whose function has no successor and no other holder.
func (g *merge) dropAbandoned() {
	skipped := g.skippedLines()
	abandoned := func(v vm.Value) bool {
		f, ok := vm.AsFunction(v)
		return ok && g.base.made[f] && !g.base.kept[f] && !g.paired[f] && !skipped[lineOf(f, g.edit.BaseLines)]
	}
	places, uses := map[*vm.Table][]entry{}, map[identity]int{}
	for _, t := range g.order {
		for key, value := range t.All() {
			e := entry{key: key, value: value}
			if v, ok := member(e); ok && t.Host() == nil && g.carries(v, abandoned) && (abandoned(v) || !g.isOwnFunction(v)) && !isListOfFunctions(v) {
				places[t] = append(places[t], e)
				uses[identityOf(v)]++
			}
		}
	}
	for _, t := range g.order {
		var keys []vm.Value
		for _, e := range places[t] {
			if v, _ := member(e); uses[identityOf(v)] == 1 {
				keys = append(keys, e.key)
			}
		}
		g.remove(t, keys, t.Len())
	}
}

// isListOfFunctions tells a list of functions, of which only one may have to go, from a record of one.
func isListOfFunctions(v vm.Value) bool {
	t, ok := object.PlainTable(v)
	return ok && t.Len() > 0 && isFunction(t.GetInt(1)) && isFunction(t.GetInt(t.Len()))
}

// remove takes entries out of a list or set. A count that rose with a list in this run, from the length that
// it had before, falls with it.
func (g *merge) remove(t *vm.Table, keys []vm.Value, lengthBefore int) {
	length := t.Len()
	for _, key := range slices.Backward(keys) {
		if n, ok := vm.AsNumber(key); ok && n >= 1 && n <= float64(t.Len()) && n == math.Trunc(n) {
			g.m.Remove(t, int(n))
		} else {
			g.m.SetByEngine(t, key, vm.Nil)
		}
	}
	if removed := length - t.Len(); removed > 0 {
		g.lowerCounts(t, float64(lengthBefore), float64(length), float64(removed))
	}
}

// lowerCounts lowers each number that went from one length of a list to another, or from the place after it.
// It looks in the list, in the tables that hold it, and in other files' variables.
func (g *merge) lowerCounts(list *vm.Table, from, to, by float64) {
	counts := func(was, now vm.Value) bool {
		before, wasNumber := vm.AsNumber(was)
		after, isNumber := vm.AsNumber(now)
		return wasNumber && isNumber && before-from == after-to && (before == from || before == from+1 && from != to)
	}
	lowered := func(v vm.Value) vm.Value {
		n, _ := vm.AsNumber(v)
		return vm.Number(n - by)
	}
	isList := func(v vm.Value) bool { return vm.RawEqual(v, list.Value()) }
	for _, t := range g.order {
		if g.base.tables[t] != nil || !g.carries(t.Value(), isList) {
			continue
		}
		for _, e := range g.tables[t].entries {
			// If the list has not grown, only its name tells a count from another number.
			name, _ := vm.AsString(e.key)
			if counts(e.value, t.Get(e.key)) && name != "" && (from != to || name == "n" || name == "count") {
				g.m.Restore(t, e.key, lowered(t.Get(e.key)), e.site)
			}
		}
	}
	for variable, was := range g.variables {
		isOwn := func(local Local) bool { return local.Variable == variable }
		if from != to && counts(was, variable.Get()) && !slices.ContainsFunc(g.base.Locals, isOwn) {
			g.m.SetVariable(variable, lowered(variable.Get()))
		}
	}
}

// skippedLines has the lines of the file that made no function in the fresh run. A registration whose line is
// among them has not been deleted, but stands behind a guard such as `if not started then`.
func (g *merge) skippedLines() map[string]bool {
	skipped := map[string]bool{}
	for _, line := range g.edit.FreshLines {
		skipped[strings.TrimSpace(line)] = true
	}
	for _, f := range g.fresh.functions {
		delete(skipped, lineOf(f, g.edit.FreshLines))
	}
	return skipped
}

func lineOf(f *vm.Function, lines []string) string {
	if site := f.Site(); site != nil && site.Line >= 1 && site.Line <= len(lines) {
		return strings.TrimSpace(lines[site.Line-1])
	}
	return ""
}
