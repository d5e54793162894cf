package hunt

import (
	"slices"
	"strings"

	"sandbox/actors"
	"sandbox/cmd/sandbox/internal/replay"
)

// fault chooses something that any game must survive, among those that have a target now.
func (im *improviser) fault() replay.Step {
	game := im.engine.Game()
	choices := []replay.Step{{Collect: true}}
	if im.loads {
		choices = append(choices, replay.Step{Stall: 4 + im.upTo(256)})
	}
	if levels := im.engine.Destinations(); levels != nil {
		choices = append(choices, replay.Step{Travel: pick(im.dice, levels)}, replay.Step{Travel: levels[len(levels)-1]})
	}
	var names []string
	for _, level := range replay.StreamedLevels(game) {
		names = append(names, level.Name())
	}
	if name, nth := im.target(names); name != "" {
		choices = append(choices, replay.Step{Unload: name, Nth: nth}, replay.Step{Unload: name, Nth: nth})
	}
	names = nil
	for _, actor := range replay.Actors(game) {
		if im.mayDestroy(actor.Class()) {
			names = append(names, actor.Class().Name)
		}
	}
	for range 4 {
		if class, nth := im.target(names); class != "" {
			choices = append(choices, replay.Step{Destroy: class, Nth: nth})
		}
	}
	return pick(im.dice, choices)
}

// target picks a name first, so that one boss is as likely as a hundred bullets, and then one of
// those that have it.
func (im *improviser) target(names []string) (name string, nth int) {
	if len(names) == 0 {
		return "", 0
	}
	name = pick(im.dice, slices.Compact(slices.Sorted(slices.Values(names))))
	count := 0
	for _, other := range names {
		if other == name {
			count++
		}
	}
	if nth = pick(im.dice, []int{1, count, 1 + im.IntN(count), 1 + im.IntN(count)}); nth == 1 {
		return name, 0
	}
	return name, nth
}

// mayDestroy is true of a class that the game itself destroys, since no script need be ready for the
// end of what never ends. A setting covers subclasses too, and the nearest class that one names decides.
func (im *improviser) mayDestroy(class *actors.Class) bool {
	for c := class; c != nil; c = c.Super {
		if slices.Contains(im.config.Spare, c.Name) {
			return false
		} else if slices.Contains(im.config.Destroy, c.Name) {
			return true
		}
	}
	return slices.Contains(im.destroyed, class.Name)
}

// A destroy is one that the game has made in the latest frame.
type destroy struct {
	class *actors.Class
	level actors.Entity
	frame int
}

func (t *trail) noteDestroy(e actors.Entity) {
	if o := e.Base(); o.IsActor() && !slices.Contains(t.controls.destroyed, o.Class().Name) {
		t.destroys = append(t.destroys, destroy{o.Class(), o.Enclosing(actors.KindLevel), t.engine.Game().Stage.Frame})
	}
}

// lookAtDestroys does not count an actor whose level ended in the same frame. Tidying up at the end,
// or a death that starts the level again, does not show that play can go on without it.
func (t *trail) lookAtDestroys() {
	for _, d := range t.destroys {
		t.noteClass(d.class)
		if d.level == nil || d.level.Lifetime().Doom() == nil || d.level.Lifetime().Doom().Frame > d.frame {
			t.controls.destroyed = with(t.controls.destroyed, d.class.Name)
		}
	}
	t.destroys = t.destroys[:0]
}

func (t *trail) noteClasses() {
	for _, actor := range replay.Actors(t.engine.Game()) {
		t.noteClass(actor.Class())
	}
}

func (t *trail) noteClass(class *actors.Class) {
	for ; class != nil && !slices.Contains(t.controls.classes, class.Name); class = class.Super {
		t.controls.classes = with(t.controls.classes, class.Name)
	}
}

// Fault names the faults that the replay injects, in words that are the same for any frame and any
// actor of a class. It is empty if there are none.
func (c Catch) Fault() string {
	var faults []string
	for _, step := range c.Replay.Steps {
		switch {
		case step.Destroy != "":
			faults = with(faults, "destroy one "+step.Destroy)
		case step.Unload != "":
			faults = with(faults, "unload "+step.Unload)
		case step.Travel != "":
			faults = with(faults, "travel to "+step.Travel)
		case step.Collect:
			faults = with(faults, "collect")
		case step.Stall > 0:
			faults = with(faults, "stall loads")
		}
	}
	return strings.Join(faults, ", ")
}
