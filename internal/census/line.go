// Package census counts what each line of script has put in a heap and still holds there, and
// tells from a series of such counts which lines keep gaining.
//
// A [Watch] follows a first run cheaply and names suspects. A [Series] follows a second run, and
// says which of them level off. [Piles] then sorts what is left by cause.
package census

import (
	"cmp"

	"sandbox/lifetime"
)

// A Line is one sort of thing that one line of script makes or stores.
type Line struct {
	File   string
	Number int
	Sort   Sort
}

// Sort is the way in which a thing is held. Where two lines hold the same things, the earlier sort
// is the one to blame.
type Sort uint8

// The sorts.
const (
	Worlds Sort = iota
	Levels
	Actors
	Widgets
	Rooted
	Components
	Timers
	Tasks
	Subscriptions
	// Registered is whatever else the engine keeps for a script, such as a listener.
	Registered
	// Entries are under keys that the line computes.
	Entries
	// Links are named fields and variables, which gain only as part of something else or as a chain.
	Links
	// Text counts the bytes of the longest string that the line has stored.
	Text
)

func compareLines(a, b Line) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Number, b.Number), cmp.Compare(a.Sort, b.Sort))
}

func lineOf(site *lifetime.Site, sort Sort) Line { return Line{site.File, site.Line, sort} }

// A container is a node that scripts store values in, some of which are not nodes.
type container interface {
	// Entries visits each entry. Target may be nil, and length is a string's, or else negative.
	Entries(visit func(site *lifetime.Site, target lifetime.Node, slot, length int))
}

// A shorter string is never counted as Text.
const shortestText = 16

// sortOfEntry is not ok for a number under a name, of which a table has only so many.
func sortOfEntry(site *lifetime.Site, target lifetime.Node) (sort Sort, ok bool) {
	if site.ComputedKey {
		return Entries, true
	}
	return Links, target != nil
}

// classify returns the line that is answerable for a reference of something other than a container.
// The site is nil if no line is.
func classify(holder, target lifetime.Node, slot int) (*lifetime.Site, Sort) {
	if _, isReferencer := holder.(*lifetime.Referencer); isReferencer && slot == lifetime.SourceSlot {
		return holder.Describe(slot).Site, Registered
	}
	if slot < 0 { // a class, an outer, a part
		return nil, 0
	}
	reference, sort := holder.Describe(slot), Registered
	switch reference.Via {
	case lifetime.ViaWorld:
		return originOf(target), Worlds
	case lifetime.ViaLevel:
		if _, isWorld := holder.(lifetime.Managed); isWorld {
			return nil, 0 // A world's first level is in its list of levels too.
		}
		return originOf(target), Levels
	case lifetime.ViaActor:
		return originOf(target), Actors
	case lifetime.ViaComponent:
		return originOf(target), Components
	case lifetime.ViaViewport:
		sort = Widgets
	case lifetime.ViaRootSet, lifetime.ViaPermanent:
		sort = Rooted
	case lifetime.ViaTimer:
		sort = Timers
	case lifetime.ViaTask:
		sort = Tasks
	case lifetime.ViaSubscription:
		sort = Subscriptions
	case lifetime.ViaCapture, lifetime.ViaUpvalue:
		sort = Links
	case lifetime.ViaLocal, lifetime.ViaFunction, lifetime.ViaPart, lifetime.ViaHandle, lifetime.ViaReferencer:
		return nil, 0
	default:
	}
	return reference.Site, sort
}

func originOf(n lifetime.Node) *lifetime.Site {
	if object, ok := n.(lifetime.Managed); ok {
		return object.Lifetime().Origin().Site
	}
	return nil
}

// Class returns the most that a sort tells of the class of its things.
func (s Sort) Class() string {
	return [...]string{
		Worlds: "World", Levels: "Level", Actors: "Actor", Widgets: "Widget", Rooted: "Object", Components: "Component",
		Timers: "timer", Tasks: "task", Subscriptions: "subscription", Registered: "function", Entries: "value", Links: "table", Text: "string",
	}[s]
}
