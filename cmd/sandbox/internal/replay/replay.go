// Package replay records what happens to a game from outside, stores it, and makes it happen again.
package replay

import (
	"slices"

	"sandbox/internal/audit"
	"sandbox/internal/saves"
	"sandbox/world"
)

// Version is the version of the file format. Version 1 has only keys, the pointer and faults.
const Version = 2

// A Replay is all that decides a run, besides the mods' files.
type Replay struct {
	Setup
	Seed int64
	// Saves has as much of the game's saves as the run saw at its start.
	Saves saves.Snapshot
	// Frames is the last frame that is played before the run ends.
	Frames int
	// Steps are in the order of their frames.
	Steps []Step
	// Loads is nil if every load finishes as it does without a window.
	Loads []world.Arrival
	// Trips, if set, is what happens after the last frame.
	Trips *Trips
	// Ties makes fingerprints those of the hunt that wrote the replay.
	Ties []audit.Namesake
}

// A Step is one thing that happens at the start of a frame. The tags are its keys in the file.
type Step struct {
	Frame int `toml:"frame"`

	// Mouse is where the pointer goes, alone or before a Press or a Wheel.
	Mouse []float64 `toml:"mouse"`
	// Press has keys that go down in order, and up again For frames later. That happens Times times,
	// Every frames apart. Zero stands for one.
	Press []string `toml:"press"`
	For   int      `toml:"for"`
	Times int      `toml:"times"`
	Every int      `toml:"every"`
	Down  string   `toml:"down"`
	Up    string   `toml:"up"`
	// Scancode is the place of a Down key on a US keyboard, if that is not its name.
	Scancode string `toml:"scancode"`
	// Text is typed, alone or just after a Press.
	Text  string    `toml:"text"`
	Wheel []float64 `toml:"wheel"`

	// Axis goes to Value. With For, it goes back to 0 that many frames later.
	Axis  string  `toml:"axis"`
	Value float64 `toml:"value"`
	// Pad is the gamepad of an axis or of buttons. Zero stands for one.
	Pad    int `toml:"pad"`
	Plug   int `toml:"plug"`
	Unplug int `toml:"unplug"`
	// Touch is the number of a touch that begins At a place, or moves there. With For, it is lifted
	// that many frames later.
	Touch int       `toml:"touch"`
	At    []float64 `toml:"at"`
	Lift  int       `toml:"lift"`
	// Focus is FocusLost or FocusGained. With For, one that is lost comes back that many frames later.
	Focus string `toml:"focus"`

	// Destroy is an actor's class and Unload a streamed level's name. Nth counts the live ones from
	// the oldest, and stops at the newest, so a step keeps a target when earlier steps are cut.
	Destroy string `toml:"destroy"`
	Unload  string `toml:"unload"`
	Nth     int    `toml:"nth"`
	// Travel is the name of a level that a script has opened.
	Travel  string `toml:"travel"`
	Collect bool   `toml:"collect"`
	// Stall is a number of frames in which no load finishes.
	Stall int `toml:"stall"`
}

// IsFault reports whether the step is something other than input.
func (s Step) IsFault() bool {
	return s.Destroy != "" || s.Unload != "" || s.Travel != "" || s.Collect || s.Stall > 0
}

// Trips are round trips to a level, made by playing the end of a replay over and over.
type Trips struct {
	Level string `toml:"level"`
	// From is the first frame of the lap that is repeated.
	From int `toml:"from"`
	// Rest is the frames to wait between two trips, once, for whatever expires by itself.
	Rest int `toml:"rest"`
}

// NeedsFault reports whether any step is something other than input.
func (r *Replay) NeedsFault() bool { return slices.ContainsFunc(r.Steps, Step.IsFault) }

// Clone returns a copy whose Steps and Trips can be changed. The lists inside a step are shared.
func (r *Replay) Clone() *Replay {
	clone := *r
	clone.Steps = slices.Clone(r.Steps)
	if r.Trips != nil {
		clone.Trips = new(*r.Trips)
	}
	return &clone
}

// Until returns a copy that ends with a frame, and makes no trips.
func (r *Replay) Until(frame int) *Replay {
	cut := *r
	cut.Steps, cut.Frames, cut.Trips = slices.Clone(r.Steps[:r.firstStepFrom(frame+1)]), frame, nil
	return &cut
}

// Lap returns the steps that the trips repeat.
func (r *Replay) Lap() []Step { return r.Steps[r.firstStepFrom(r.Trips.From):] }

func (r *Replay) firstStepFrom(frame int) int {
	i, _ := slices.BinarySearchFunc(r.Steps, frame, func(s Step, frame int) int { return s.Frame - frame })
	return i
}
