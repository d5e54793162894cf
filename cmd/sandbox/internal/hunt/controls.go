package hunt

import (
	"maps"
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/input"
)

// controls is what is known of the input that a game heeds, and of the faults that it must survive.
// Runs get copies, so its lists and maps are replaced and never changed.
type controls struct {
	input.Interest
	// named has the keys that loaded scripts or settings name at all, quoted those that are in quotes,
	// and proven those that have led to new lines.
	named, quoted, proven []string
	// doors are the steps that have led to the most new lines, best first, as a title screen's key does.
	doors []door
	// presses counts each key's presses, and how many of them quit the game.
	presses map[string]pressCount
	// words are what scripts have compared typed text with, and edges the pointer's x and y.
	words []string
	edges [2][]float64

	// destroyed has the sorts of actor that the game itself has destroyed, and classes all that it has had.
	destroyed, classes []string
	loads              bool
}

type door struct {
	replay.Step
	opened int
}

type pressCount struct{ all, quits int }

func (k *controls) merge(run controls) {
	in, more := &k.Interest, run.Interest
	in.Keys, in.Axes = with(in.Keys, more.Keys...), with(in.Axes, more.Axes...)
	in.AnyKey, in.AnyMouseButton, in.AnyPadButton = in.AnyKey || more.AnyKey, in.AnyMouseButton || more.AnyMouseButton, in.AnyPadButton || more.AnyPadButton
	in.Pointer, in.Wheel, in.Text = in.Pointer || more.Pointer, in.Wheel || more.Wheel, in.Text || more.Text
	in.Pads, in.Touch, in.Focus = in.Pads || more.Pads, in.Touch || more.Touch, in.Focus || more.Focus
	k.named, k.quoted = with(k.named, run.named...), with(k.quoted, run.quoted...)
	k.words = latest(with(k.words, run.words...))
	for axis := range k.edges {
		k.edges[axis] = latest(with(k.edges[axis], run.edges[axis]...))
	}
	k.destroyed, k.classes = with(k.destroyed, run.destroyed...), with(k.classes, run.classes...)
	k.loads = k.loads || run.loads
}

// latest bounds a list of hints, since what moves on the screen gives new ones without end.
func latest[T any](hints []T) []T {
	const most = 48
	return hints[max(len(hints)-most, 0):]
}

func (k *controls) heedsKeys() bool {
	return k.AnyKey || k.AnyPadButton || len(k.Keys)+len(k.named) > 0
}

func (k *controls) heedsInput() bool {
	return k.heedsKeys() || k.AnyMouseButton || k.Pointer || k.Wheel || k.Text || k.Pads || k.Touch || k.Focus || len(k.Axes) > 0
}

// learnDoor takes a step that was followed by new blocks.
func (k *controls) learnDoor(step replay.Step, opened int, o *outcome) {
	const mostDoors = 8
	k.proven = with(k.proven, step.Press...)
	if step.IsFault() || o.quitAfter(step) {
		return
	}
	k.doors = append(slices.Clip(k.doors), door{step, opened})
	slices.SortStableFunc(k.doors, func(a, b door) int { return b.opened - a.opened })
	k.doors = k.doors[:min(len(k.doors), mostDoors)]
}

func (k *controls) learnQuits(o *outcome) {
	counts := map[string]pressCount{}
	maps.Copy(counts, k.presses)
	for _, step := range o.replay.Steps {
		for _, key := range step.Press {
			count := counts[key]
			if count.all++; o.quitAfter(step) {
				count.quits++
			}
			counts[key] = count
		}
	}
	k.presses = counts
}

// oftenQuits reports whether a key is likely to end the game, as escape does in many.
func (k *controls) oftenQuits(key string) bool {
	count := k.presses[key]
	return 8*count.quits > count.all || key == "escape" && count.all < 8
}

// with returns a list that has the items too. It never changes what another holder of the list sees.
func with[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(slices.Clip(list), item)
		}
	}
	return list
}
