package replay

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"sandbox/internal/input"
	"sandbox/world/tomlfile"
)

// maxFrames bounds every number in a file, so that no sum of them overflows.
const maxFrames = math.MaxInt32

func inRange(n, least, most int) bool { return least <= n && n <= most }

func (f *file) check(document *tomlfile.Document) *tomlfile.Error {
	if !inRange(f.Frames, 0, maxFrames) {
		return damaged(document.Line("frames"), "frames must be from 0 to %d", maxFrames)
	}
	if t := f.Trips; t != nil && (t.Level == "" || !inRange(t.From, 1, f.Frames) || !inRange(t.Rest, 0, maxFrames)) {
		return damaged(document.Line("trips"), "trips needs a level, a first frame from 1 to %d, and a rest of 0 or more", f.Frames)
	}
	earliest := 1
	for i, load := range f.Loads {
		if !inRange(load.Frame, earliest, f.Frames) || load.File == "" {
			return damaged(entryLine(document, "loads", i), "load %d needs a file, and a frame from %d to %d", i+1, earliest, f.Frames)
		}
		earliest = load.Frame
	}
	earliest = 1
	for i, step := range f.Steps {
		err := step.check()
		if !inRange(step.Frame, earliest, f.Frames) {
			err = fmt.Errorf("its frame must be from %d to %d, since steps are in order and within the replay's frames", earliest, f.Frames)
		}
		if err != nil {
			return damaged(entryLine(document, "steps", i), "step %d: %v", i+1, err)
		}
		earliest = step.Frame
	}
	return nil
}

// entryLine returns the line of a list's entry if each has its own, and otherwise the list's.
func entryLine(document *tomlfile.Document, list string, index int) int {
	first := document.Line(list)
	for i, line := range strings.Split(document.Text, "\n")[first:] {
		if strings.HasPrefix(strings.TrimSpace(line), "{") {
			if index--; index < 0 {
				return first + i + 1
			}
		}
	}
	return first
}

func (s Step) check() error {
	actions := 0
	for _, has := range []bool{
		s.Press != nil || s.Text != "" || s.Mouse != nil && s.Wheel == nil, s.Down != "", s.Up != "", s.Wheel != nil,
		s.Axis != "", s.Plug != 0, s.Unplug != 0, s.Touch != 0, s.Lift != 0, s.Focus != "",
		s.Destroy != "", s.Unload != "", s.Travel != "", s.Collect, s.Stall != 0,
	} {
		if has {
			actions++
		}
	}
	switch {
	case actions != 1:
		return errors.New("it must have exactly one of press, mouse, down, up, text, wheel, axis, plug, unplug, touch, lift, focus, " +
			"destroy, unload, travel, collect and stall")
	case min(s.For, s.Times, s.Every, s.Nth, s.Stall) < 0 || max(s.For, s.Times, s.Every, s.Nth, s.Stall) > maxFrames:
		return fmt.Errorf("for, times, every, nth and stall must be from 1 to %d", maxFrames)
	}
	return errors.Join(s.checkKeys(), s.checkDevices())
}

func (s Step) checkKeys() error {
	if s.Press != nil && len(s.Press) == 0 {
		return errors.New("press names no key")
	}
	named := slices.DeleteFunc([]string{s.Down, s.Up, s.Scancode}, func(key string) bool { return key == "" })
	for _, key := range append(named, s.Press...) {
		if !input.IsKey(key) {
			return fmt.Errorf("unknown key %q", key)
		}
	}
	return nil
}

func (s Step) checkDevices() error {
	switch {
	case s.Mouse != nil && !isPair(s.Mouse):
		return errors.New("mouse must be [x, y]")
	case s.Wheel != nil && !isPair(s.Wheel):
		return errors.New("wheel must be [x, y]")
	case s.Touch != 0 && !isPair(s.At):
		return errors.New("a touch needs its place, as at = [x, y]")
	case s.Axis != "" && !input.IsAxis(s.Axis):
		return fmt.Errorf("unknown axis %q", s.Axis)
	case !(s.Value >= -1 && s.Value <= 1):
		return errors.New("value must be from -1 to 1")
	case min(s.Pad, s.Plug, s.Unplug) < 0 || max(s.Pad, s.Plug, s.Unplug) > input.MostPads:
		return fmt.Errorf("pad, plug and unplug must be from 1 to %d", input.MostPads)
	case min(s.Touch, s.Lift) < 0 || max(s.Touch, s.Lift) > input.MostTouches:
		return fmt.Errorf("touch and lift must be from 1 to %d", input.MostTouches)
	case s.Focus != "" && s.Focus != FocusLost && s.Focus != FocusGained:
		return fmt.Errorf("focus must be %q or %q", FocusLost, FocusGained)
	}
	return nil
}

func isPair(numbers []float64) bool {
	return len(numbers) == 2 && !math.IsNaN(numbers[0]+numbers[1]) && !math.IsInf(numbers[0]+numbers[1], 0)
}
