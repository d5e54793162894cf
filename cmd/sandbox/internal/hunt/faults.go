package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
)

// fault chooses something that any game must survive, among those that have a target now.
func (im *improviser) fault() replay.Step {
	game := im.engine.Game()
	choices := []replay.Step{{Collect: true}}
	if im.loads || im.run.loads {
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
		names = append(names, actor.Class().Name)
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
