package hunt

import (
	"slices"
	"strings"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/input"
)

// move makes up one step of input, on a device that the game heeds.
func (im *improviser) move() (step replay.Step, ok bool) {
	var moves []func() replay.Step
	add := func(heeded bool, weight int, move func() replay.Step) {
		if heeded {
			moves = append(moves, slices.Repeat([]func() replay.Step{move}, weight)...)
		}
	}
	add(im.heedsKeys(), 8, im.press)
	add(im.Pointer, 4, im.click)
	add(im.Touch, 4, im.touch)
	add(im.Text, 3, im.typeText)
	add(len(im.Axes) > 0, 2, im.pushAxis)
	add(im.Wheel, 1, im.turnWheel)
	add(im.Pads && !im.isLong, 1, im.plug)
	add(im.Focus && !im.isLong, 1, func() replay.Step { return replay.Step{Focus: replay.FocusLost, For: im.upTo(64)} })
	add(im.isLong && len(im.doors) > 0, 1, func() replay.Step { return pick(im.dice, im.doors).Step })
	if moves == nil {
		return step, false
	}
	if step = pick(im.dice, moves)(); step.Times == 0 && step.For <= 1 && im.oneIn(10) {
		step.Times, step.Every = 1+im.upTo(32), 1+im.upTo(16)
	}
	return step, step.Press != nil || step.Mouse != nil || step.Text != "" || step.Wheel != nil || step.Axis != "" ||
		step.Touch+step.Plug+step.Unplug > 0 || step.Focus != ""
}

func (im *improviser) press() (step replay.Step) {
	for chord := pick(im.dice, []int{1, 1, 1, 1, 1, 1, 2, 2, 2, 3}); chord > 0; chord-- {
		step.Press = with(step.Press, im.key()...)
	}
	if step.Press = im.notHeld(step.Press); step.Press == nil {
		return step
	}
	last := step.Press[len(step.Press)-1]
	if im.Pointer && (slices.ContainsFunc(step.Press, input.IsMouseButton) || im.oneIn(4)) {
		step.Mouse = im.place()
	}
	if im.Text && len(last) == 1 {
		step.Text = last // as on a real keyboard
	}
	if im.oneIn(4) || im.holdsKeys && slices.Contains(im.Keys, last) && !im.oneIn(3) {
		step.For = 1 + pick(im.dice, []int{im.upTo(64), im.IntN(200)})
	}
	return step
}

// notHeld leaves out the keys of a hold that is still going on, which a tap would cut short.
func (im *improviser) notHeld(keys []string) []string {
	const recent = 32
	steps := im.run.replay.Steps
	for _, earlier := range steps[max(len(steps)-recent, 0):] {
		if earlier.Frame+earlier.For > im.next {
			keys = slices.DeleteFunc(keys, func(key string) bool { return slices.Contains(earlier.Press, key) })
		}
	}
	return with(nil, keys...)
}

// key returns one key, or none if scripts heed none.
func (im *improviser) key() []string {
	lists := [][]string{im.Keys, im.proven, im.named, im.favourites, im.favourites}
	if im.AnyKey || im.AnyPadButton {
		lists = append(lists, im.quoted)
	}
	if im.run != nil {
		// What this run was asked last, and what its running lines name, is what its present screen heeds.
		asked, screen := im.run.controls.Keys, im.run.screenKeys()
		lists = append(lists, asked[max(len(asked)-3, 0):], screen, screen, screen)
	}
	for i, list := range lists {
		lists[i] = slices.DeleteFunc(slices.Clone(list), im.avoids)
	}
	lists = slices.DeleteFunc(lists, func(list []string) bool { return len(list) == 0 })
	// A handler may work its key out, as tonumber(key) does.
	if (im.AnyKey || im.AnyPadButton) && (len(lists) == 0 || im.oneIn(6) && (!im.isLong || im.oneIn(4))) {
		lists = im.allKeys()
	}
	if len(lists) > 0 {
		if key := pick(im.dice, pick(im.dice, lists)); !im.avoids(key) {
			return []string{key}
		}
	}
	return nil
}

func (im *improviser) allKeys() (lists [][]string) {
	const letters, digits = 26, 10
	if all := input.KeyboardKeys(); im.AnyKey {
		lists = [][]string{input.Keys(), all[:letters+digits], all[letters : letters+digits]}
	}
	if im.AnyPadButton {
		lists = append(lists, input.PadButtons())
	}
	return lists
}

func (im *improviser) avoids(key string) bool {
	isUnheard := input.IsPadButton(key) && !im.AnyPadButton && !slices.Contains(im.Keys, key) && !slices.Contains(im.named, key)
	return isUnheard || slices.Contains(im.config.SkipKeys, key) || slices.Contains(im.shunned, key) || im.isLong && im.oftenQuits(key)
}

// click moves the pointer, and mostly presses a button there. A held button makes the next move a drag.
func (im *improviser) click() replay.Step {
	step := replay.Step{Mouse: im.place()}
	buttons := slices.DeleteFunc(slices.Clone(im.Keys), func(key string) bool { return !input.IsMouseButton(key) })
	if im.AnyMouseButton {
		buttons = append(buttons, "mouse1", "mouse1", "mouse1", "mouse1", "mouse2", "mouse2", "mouse3")
	}
	if buttons = im.notHeld(slices.DeleteFunc(buttons, im.avoids)); buttons != nil && !im.oneIn(6) {
		// The first is the commonest.
		if step.Press = []string{buttons[im.upTo(len(buttons))-1]}; im.oneIn(5) {
			step.For = 1 + im.upTo(64)
		}
	}
	return step
}

func (im *improviser) touch() replay.Step {
	return replay.Step{Touch: pick(im.dice, []int{1, 1, 1, 2, 3}), At: im.place(), For: pick(im.dice, []int{1, 1, im.upTo(128)})}
}

func (im *improviser) typeText() replay.Step {
	if len(im.words) > 0 && im.oneIn(2) {
		return replay.Step{Text: pick(im.dice, im.words)}
	}
	// Text that games forget: digits, spaces, letters of several bytes, Lua's pattern signs, and plenty.
	return replay.Step{Text: pick(im.dice, []string{"a", "z", "Sam", "7", "-1", " ", "é", "名前", "🙂", "%", "[", strings.Repeat("w", 40)})}
}

func (im *improviser) pushAxis() replay.Step {
	step := replay.Step{Axis: pick(im.dice, im.Axes), Value: pick(im.dice, []float64{1, 1, -1, -1, 0.5, -0.5, 0.1}), For: im.upTo(200)}
	if strings.HasPrefix(step.Axis, "trigger") {
		step.Value = max(step.Value, -step.Value)
	}
	return step
}

func (im *improviser) turnWheel() replay.Step {
	step := replay.Step{Wheel: pick(im.dice, [][]float64{{0, 1}, {0, -1}, {0, 1}, {0, -1}, {0, 5}, {0, -5}, {1, 0}, {-1, 0}})}
	if im.Pointer && im.oneIn(2) {
		step.Mouse = im.place()
	}
	return step
}

func (im *improviser) plug() replay.Step {
	pad := im.upTo(2)
	if im.engine.Game().Input.State().HasPad(pad) {
		return replay.Step{Unplug: pad}
	}
	return replay.Step{Plug: pad}
}
