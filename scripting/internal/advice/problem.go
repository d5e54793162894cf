package advice

import (
	"fmt"
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// A problem is a finding as it stands now, with the facts that were noted when it was raised.
type problem struct {
	*Adviser
	*facts
	*report.Finding
}

// fromEnd returns the link that is so many before the last. Beyond the first it is the zero link.
func (c *problem) fromEnd(n int) link {
	if n >= len(c.links) {
		return link{}
	}
	return c.links[len(c.links)-1-n]
}

// cut is the link that the guilty line made.
func (c *problem) cut() link { return c.fromEnd(0) }

func (c *problem) guilty() audit.Line { return audit.Line{File: c.Site.File, Line: c.Site.Line} }

func (c *problem) isPile() bool {
	return c.Kind == report.PileUp || c.Kind == report.Growth || c.Kind == report.DataGrowth
}

// isLove reports whether the game has LÖVE's API, and so no properties, weak references or end_play.
func (c *problem) isLove() bool { return c.rt.Options.IsLove() }

// canBeWeak reports whether ref.weak takes what is held.
func (c *problem) canBeWeak() bool { return c.held.isObject && !c.isLove() }

// isDead reports whether what is held is an object that has died, which a property would let go of.
func (c *problem) isDead() bool {
	return c.canBeWeak() && !c.held.outlivedOuter && c.held.reason != lifetime.ExpectedGone
}

func (c *problem) diedWithWorld() bool {
	return slices.Contains([]string{actors.Travel, actors.Teardown, actors.Quit}, c.held.reason)
}

// event names the event of the held object itself that comes as it dies, if there is one.
func (c *problem) event() string {
	switch {
	case !c.isDead():
		return ""
	case c.held.endsPlay:
		return "end_play"
	case c.held.reason == actors.Destroyed:
		return "destroyed"
	}
	return ""
}

// lastChance names an event that comes as the held thing is doomed.
func (c *problem) lastChance() string {
	switch {
	case c.held.endsPlay:
		return "the " + c.held.dying + `'s "end_play"`
	case c.diedWithWorld():
		return `"world_end"`
	case c.held.reason == actors.Unloaded:
		return `its level's "end_play"`
	}
	return "the " + c.held.dying + `'s "destroyed"`
}

// when says at what moment a script should let go.
func (c *problem) when() string {
	switch {
	case c.isPile():
		return "when whatever added it ends"
	case c.held.reason == lifetime.ExpectedGone:
		return "when you have finished with the " + c.Class
	case c.isLove():
		return "where you destroy or release the " + c.Class
	}
	return "on " + c.lastChance()
}

// isEntry reports whether a link is one of the many in a list, set or map.
func (l link) isEntry() bool {
	return l.via == lifetime.ViaElement || l.via == lifetime.ViaKey || l.via == lifetime.ViaField && l.computed
}

// isSlot reports whether a link is a field or variable with a name that the source spells out.
func (l link) isSlot() bool {
	return (l.via == lifetime.ViaField || l.via == lifetime.ViaGlobal || l.via == lifetime.ViaUpvalue) && !l.isEntry()
}

func (l link) isOwnedCallback() bool {
	return slices.Contains([]lifetime.Via{lifetime.ViaSubscription, lifetime.ViaTimer, lifetime.ViaTask, lifetime.ViaAsset}, l.via)
}

// captureHolder returns the link that holds the function or coroutine which captured what is held.
// There is none if the variable was assigned, since that assignment is then to blame.
func (c *problem) captureHolder() (holder link, back int, ok bool) {
	if cut := c.cut(); cut.via != lifetime.ViaLocal && (cut.via != lifetime.ViaUpvalue || cut.at.Line > 0) {
		return link{}, 0, false
	}
	for back = 1; back < len(c.links); back++ {
		if l := c.fromEnd(back); l.via != lifetime.ViaUpvalue && l.via != lifetime.ViaLocal && l.via != lifetime.ViaFunction {
			return l, back, true
		}
	}
	return link{}, 0, false
}

// ownedCallback returns the timer, task, handler or load that captured what is held, if ending it would let go.
func (c *problem) ownedCallback() (link, bool) {
	l, _, ok := c.captureHolder()
	return l, ok && l.isOwnedCallback() && !c.sharedVariable
}

// listedClosure returns the entry of a script's own list, bus or library that holds the capturing function.
func (c *problem) listedClosure() (link, bool) {
	l, back, ok := c.captureHolder()
	// A function that several entries call, such as a module's own, is not ended by removing one.
	if !ok || len(c.Closures) > 1 && back > 1 {
		return link{}, false
	}
	switch {
	case l.isEntry():
		return l, true
	case l.holder != lifetime.KindTable:
	case c.fromEnd(back + 1).isEntry():
		return c.fromEnd(back + 1), true // the function is in a record
	case l.at.Line > 0 && l.at.File != c.Site.File && c.fromEnd(back+1).at.File == l.at.File && c.fromEnd(back+1).holder == lifetime.KindTable:
		return l, true // it is in a library's linked list
	}
	return link{}, false
}

// isClosureInSlot reports whether one function, which another made for the object, captures it and is in a field or variable.
func (c *problem) isClosureInSlot() bool {
	_, back, ok := c.captureHolder()
	if !ok || back != 1 || c.cut().via != lifetime.ViaUpvalue || !c.fromEnd(1).isSlot() || len(c.Closures) > 1 {
		return false
	}
	f, fn := c.capturer()
	return fn != nil && fn.Statement.Function != nil && fn.Statement.Function.Has(f.Declaration(c.cut().name, fn.From))
}

// isRecord reports whether the holder is one of a list of plain tables.
func (c *problem) isRecord() bool {
	return c.cut().via == lifetime.ViaField && c.cut().isSlot() && c.cut().holder == lifetime.KindTable && c.fromEnd(1).isEntry()
}

// isPickup reports whether the object was put in a list by the code that destroyed it, so that the
// list is meant to outlast it.
func (c *problem) isPickup() bool {
	if c.Died == nil || c.held.reason != actors.Destroyed || c.held.outlivedOuter || !c.cut().isEntry() && !c.isRecord() {
		return false
	}
	destroyer := c.file(c.Died.File).FunctionAt(c.Died.Line)
	return destroyer != nil && slices.ContainsFunc(append([]report.Location{c.Site}, c.Callers...), func(at report.Location) bool {
		return at.File == c.Died.File && c.file(at.File).FunctionAt(at.Line) == destroyer
	}) && !slices.ContainsFunc(c.History, func(m report.Moment) bool { return m.Event == report.Stored && m.Frame < c.Died.Frame })
}

// defaultTable returns the link from a class to the table among its defaults that holds the thing.
func (c *problem) defaultTable() (link, bool) {
	l := c.fromEnd(1)
	if c.isRecord() {
		l = c.fromEnd(2)
	}
	if l.holder != lifetime.KindClass || l.via != lifetime.ViaField || c.cut().holder != lifetime.KindTable {
		return link{}, false
	}
	// A table that is reached through its class, as in Enemy.all, is shared on purpose.
	f := c.file(c.Site.File)
	for on := f.OnLine(c.Site.Line); on.From < on.To; on.From++ {
		if f.Word(on.From) == l.name && f.Word(on.From-1) == "." && f.Word(on.From-2) != l.class.name {
			return l, true
		}
	}
	return link{}, false
}

func (c *problem) functionAt(at audit.Line) (*outline.File, *outline.Function) {
	f := c.file(at.File)
	return f, f.FunctionAt(at.Line)
}

func place(at audit.Line) string { return fmt.Sprintf("%s:%d", at.File, at.Line) }

// isDelegation reports whether Lua itself follows the reference, to look a name up.
func (c *problem) isDelegation() bool {
	cut := c.cut()
	return cut.via == lifetime.ViaMetatable || cut.via == lifetime.ViaEnvironment ||
		cut.via == lifetime.ViaField && (cut.name == "__index" || cut.name == "__newindex")
}
