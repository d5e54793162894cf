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
	all := replay.Actors(game)
	allowed := slices.DeleteFunc(slices.Clone(all), func(a *actors.Actor) bool { return !mayDestroy(a, im.config, im.destroyed) })
	names = nil
	for _, actor := range allowed {
		names = append(names, actor.Class().Name)
	}
	for range 4 {
		if class, nth := im.target(names); class != "" {
			// A step counts every actor of the class, and some may not be allowed.
			if nth = 1 + slices.Index(ofClass(all, class), ofClass(allowed, class)[max(nth, 1)-1]); nth == 1 {
				nth = 0
			}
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
