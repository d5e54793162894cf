package advice

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// diagnosis says why the problem came about, as far as the finding itself does not.
func (c *problem) diagnosis() []string {
	switch c.Kind {
	case report.PileUp, report.Growth, report.DataGrowth:
		return []string{c.sharedDefault(), c.wrongSide(), c.whyItPiles(), c.idleRemoval()}
	case report.Zombie, report.WorldLeak, report.LevelLeak, report.HeldAtQuit, report.SlowRelease:
		if why := c.whyTheEngineHolds(); why != "" {
			return []string{why}
		}
		particular := []string{c.missedCleanup(), c.sharedDefault(), c.wrongSide(), c.tooDeep()}
		if slices.ContainsFunc(particular, func(why string) bool { return why != "" }) {
			return particular
		}
		return []string{c.whyItIsHeld()}
	case report.RunawayStrong:
		return []string{"A ref.strong is a root wherever it is stored."}
	case report.WeakPinnedMemory:
		return []string{"ptr.make_shared puts the value in the block that weak pointers hold."}
	default:
		return nil
	}
}

func (c *problem) lastWord() string {
	switch {
	case c.Kind == report.SlowRelease:
		return "The hold ends by itself, so if the delay is meant, put `-- sandbox: allow slow-release (why)` on this line."
	case c.cut().via == lifetime.ViaRootSet && c.held.kind == actors.KindActor:
		return "An actor needs no root, since its level holds it."
	case c.Caller != nil && !c.isPile() && c.Kind != report.Churn && c.remover() == "":
		return fmt.Sprintf("To leave the library as it is, undo the call at %s:%d %s.", c.Caller.File, c.Caller.Line, c.when())
	}
	return ""
}

func (c *problem) missedCleanup() string {
	if own, base, skips := c.skippedBase(); skips {
		return fmt.Sprintf("%s:end_play (%s) overrides %s:end_play (%s) and does not call it.", own.class, place(own.at), base.class, place(base.at))
	}
	switch {
	case c.missedDestroyed():
		return `Unloading and travel fire no "destroyed" event.`
	case c.cleanup.Line > 0:
		return fmt.Sprintf("Others were taken out at %s, but that did not run for this %s.", place(c.cleanup), c.Class)
	}
	return ""
}

func (c *problem) sharedDefault() string {
	l, ok := c.defaultTable()
	return sayIf(ok, fmt.Sprintf("The table %s is among the defaults of %s, so all its objects share it, and it lasts as long as the class.", l.name, l.class.name))
}

// weakSide returns the letter that __mode needs if the table is not to hold the thing.
func (c *problem) weakSide() string {
	if c.cut().via == lifetime.ViaKey {
		return "k"
	}
	return "v"
}

func (c *problem) wrongSide() string {
	switch mode := c.cut().mode; {
	case strings.Contains(mode, c.weakSide()) || !c.cut().isEntry() || c.isPile() && c.cut().via != lifetime.ViaKey:
	case mode == "k":
		return fmt.Sprintf("This table has weak keys, but the %s is one of its values.", c.Class)
	case mode == "v":
		return fmt.Sprintf("This table has weak values, but the %s is one of its keys.", c.Class)
	}
	return ""
}

// deepProperty returns the property that leads to the thing through more tables than it cleans.
func (c *problem) deepProperty() (property link, depth int, ok bool) {
	for depth < len(c.links) && c.fromEnd(depth).holder == lifetime.KindTable {
		depth++
	}
	property = c.fromEnd(depth)
	return property, depth, depth > 1 && property.isProperty && c.isDead()
}

func (c *problem) tooDeep() string {
	property, depth, ok := c.deepProperty()
	return sayIf(ok, fmt.Sprintf("The property %s is cleaned only one table deep, and this reference is %d tables deep.", property.name, depth))
}

func (c *problem) whyItIsHeld() string {
	cut, outlived := c.cut(), c.Class
	if c.diedWithWorld() {
		outlived = "world"
	}
	if owned, ok := c.ownedCallback(); ok {
		return c.whyTheCallbackHolds(owned)
	}
	if _, ok := c.listedClosure(); ok {
		return fmt.Sprintf("A function that captures the %s is still listed. A weak capture would leave its entry there for ever.", c.Class)
	}
	switch {
	case c.isPickup():
		return fmt.Sprintf("The %s is stored as it is destroyed, and a dead object's fields cannot be read.", c.Class)
	case cut.via == lifetime.ViaLocal:
		return fmt.Sprintf("The coroutine is suspended here and can still read %s.", c.localName())
	case c.isClosureInSlot():
		return fmt.Sprintf("The function in %s captures the %s, and outlives it.", c.fromEnd(1).name, c.Class)
	case c.isDelegation():
		return fmt.Sprintf("Look-ups are passed on to the %s, which that keeps.", c.Class)
	case c.held.outlivedOuter:
		return fmt.Sprintf("The %s stays live when its outer dies, and keeps that outer, so even a property holds it.", c.Class)
	case cut.via == lifetime.ViaKey:
		return "A table holds its keys."
	case cut.via == lifetime.ViaUpvalue:
		return fmt.Sprintf("A function that outlives the %s captures the variable %s.", outlived, cut.name)
	case cut.isSlot() && cut.holder == lifetime.KindObject:
		return fmt.Sprintf("%s outlives the %s.", cut.class.name, outlived)
	case cut.isSlot():
		return fmt.Sprintf("The %s %s outlives the %s.", cut.via, cut.name, outlived)
	case sayProperty(c) != "":
		return fmt.Sprintf("This table outlives the %s.", outlived)
	}
	return fmt.Sprintf("This table outlives the %s, so", outlived)
}
