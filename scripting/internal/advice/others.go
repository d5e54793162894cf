package advice

import (
	"fmt"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// otherRemedies are for cycles of handles, and for the warnings that are not about a holder.
func otherRemedies() []remedy {
	kind := func(kind report.Kind, words string) func(*problem) string {
		return func(c *problem) string { return sayIf(c.Kind == kind, words) }
	}
	return []remedy{
		{name: "store-the-object", say: func(c *problem) string {
			return sayIf(c.Kind == report.RunawayStrong, "put the object itself or a ref.weak in "+c.lastOfCycle())
		}},
		{name: "keep-handle-outside", say: kind(report.RunawayStrong, "have an owner outside the object keep the handle and reset it")},
		{name: "break-cycle", say: sayBreakCycle},
		{name: "make-shareable", say: kind(report.WeakPinnedMemory, "use ptr.make_shareable, or reset a weak pointer when pin() fails")},
		{name: "take-ownership", say: kind(report.Orphan,
			"wrap the spawn in self:take_ownership(...), or destroy it in its owner's end_play, so that it ends however its owner does")},
		{name: "collect-once", final: true, say: func(c *problem) string {
			return sayIf(c.Kind == report.Churn && c.Class == "Game", "remove the call, since the collector runs by itself, or collect once after the loop")
		}},
		{name: "make-once", say: func(c *problem) string {
			where := "in init or at the top of the file"
			if c.isLove() {
				where = "in love.load"
			}
			return sayIf(c.Kind == report.Churn, fmt.Sprintf("make the %s once, %s, and keep it in a variable", c.Class, where))
		}},
	}
}

func sayBreakCycle(c *problem) string {
	switch {
	case c.Kind != report.SharedCycle:
		return ""
	case c.handle == lifetime.LoadHandle:
		return "take the handle out of " + c.lastOfCycle() + ", and keep it in something that can reset it"
	case c.handle == lifetime.UniqueHandle:
		return "put the value itself, from u:get(), in " + c.lastOfCycle() + ", since a value cannot be its own owner"
	}
	return "weaken " + c.lastOfCycle() + ": store p:weak() there, and pin() it for each use"
}

func (c *problem) lastOfCycle() string {
	l := c.cut()
	words := fmt.Sprintf("the %s '%s'", l.via, l.name)
	switch {
	case l.via == "":
		return "the last reference of the cycle"
	case l.name == "":
		words = "the " + string(l.via)
	case l.via == lifetime.ViaElement:
		words = "the element " + l.name
	}
	if l.at.Line != 0 {
		words += " (" + place(l.at) + ")"
	}
	return words
}
