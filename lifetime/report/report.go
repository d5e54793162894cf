// Package report holds what a run found, as plain data, and writes it in each output format.
package report

// Version is the version of the JSON format.
const Version = 1

// A Report is the result of one run. Its lists are never nil.
type Report struct {
	Version  int       `json:"version"`
	Frames   int       `json:"frames"`
	Worlds   []World   `json:"worlds"`
	Findings []Finding `json:"findings"`
	Warnings []Finding `json:"warnings"`
	// ObjectsCreated counts every object that the run made.
	ObjectsCreated int `json:"objects_created"`
	// Hunt is set if the findings come from the many runs of a hunt, which Frames and ObjectsCreated add up.
	Hunt *Hunt `json:"hunt,omitempty"`
	// Interrupted is set if the run was stopped early, and this is the report so far.
	Interrupted bool `json:"interrupted,omitempty"`
	// SecondRun is set if the game was played again to settle a doubt.
	SecondRun *SecondRun `json:"second_run,omitempty"`
	// Suspects are what might have been warnings, had there been time to confirm them.
	Suspects []Finding `json:"suspects,omitempty"`
	// Unreached lists the functions that no run of a hunt called.
	Unreached []Call `json:"unreached,omitempty"`
	// Timeline samples the object counts, in frame order. A long run's is thinned out.
	Timeline []Sample `json:"-"`
}

// A World is one world of the run and its fate.
type World struct {
	Name   string      `json:"name"`
	Status WorldStatus `json:"status"`
	// Began and Ended are frames. Reason is "travel", "teardown" or "quit".
	Began  int    `json:"began"`
	Ended  int    `json:"ended"`
	Reason string `json:"reason,omitempty"`
}

// WorldStatus is a world's fate.
type WorldStatus string

// The fates of a world.
const (
	InPlay      WorldStatus = "in-play" // only while the run lasts
	TornDown    WorldStatus = "torn-down"
	Leaked      WorldStatus = "leaked"
	HeldAtClose WorldStatus = "held-at-quit"
)

// A Finding is one cause: every fault with the same site and class. Fields that describe one
// object describe the first that was found.
type Finding struct {
	Kind        Kind   `json:"kind"`
	Class       string `json:"class"`
	Count       int    `json:"count"`
	Fingerprint string `json:"fingerprint"`
	// Message says what is wrong, in one line; a script-error's is the error, which may be longer.
	Message string `json:"message"`
	// Site is the line to change.
	Site Location `json:"site"`
	// Caller is the nearest line of a mod, when Site is inside a library.
	Caller *Location `json:"caller,omitempty"`
	// Callers are the distinct lines that called the function with Site for these objects, and on up
	// to the first line outside its file.
	Callers []Location `json:"callers,omitempty"`
	// Callees has, for each of Callers, the index of the earlier one that it led to, or -1 for Site.
	// Without it, Callers are shown as one stack.
	Callees []int `json:"-"`
	// Closures are the first lines of all the functions that hold the guilty variable, if several do.
	Closures []Location `json:"closures,omitempty"`
	// Frame is when the finding was first raised.
	Frame int `json:"frame"`

	// Object is the name of the object that is held or was used.
	Object  string `json:"object,omitempty"`
	Created *Event `json:"created,omitempty"`
	Died    *Event `json:"died,omitempty"`
	// DeadOuter names the outer whose death Died describes, when the object itself is live.
	DeadOuter string `json:"dead_outer,omitempty"`

	// History is what happened to the object, oldest first.
	History []Moment `json:"history,omitempty"`
	// Pile measures a pile-up, and Release says how a slow-release's hold ended.
	Pile    *Pile    `json:"pile,omitempty"`
	Release *Release `json:"release,omitempty"`

	// Path leads from a root to the object, or once round a cycle, or along the hard references
	// of a blocking load. The step to change has Cut set.
	Path []Step `json:"path"`
	// Onward leads on from the object to the world or dead outer that it keeps alive.
	Onward []Step `json:"onward,omitempty"`
	// Blocks names the worlds that could not be torn down because of it.
	Blocks   []string `json:"blocks"`
	Retained Retained `json:"retained"`
	// BlockedMS is how long a sync-load's loads took in all. It is a timing, so it differs from run to run.
	BlockedMS float64 `json:"blocked_ms,omitempty"`

	// HeldBy and MadeBy are the mods that hold the object and that made it.
	HeldBy string `json:"held_by,omitempty"`
	MadeBy string `json:"made_by,omitempty"`
	// Traceback is the script's stack at an error, innermost first.
	Traceback []Call `json:"traceback,omitempty"`
	// Notes are further facts, a sentence each.
	Notes []string `json:"notes,omitempty"`
	Help  string   `json:"help"`
	// Proposals are edits that may mend it, best first, if they were asked for. Nothing has tried them.
	Proposals []Fix `json:"-"`
	// Fixes are the edits that `sandbox fix` has proved.
	Fixes []Fix `json:"fixes,omitempty"`
	// Replay is set in a hunt's report.
	Replay *Replay `json:"replay,omitempty"`
	// LongFingerprint also tells holders apart. It is the form to list in report.allow.
	LongFingerprint string `json:"long_fingerprint,omitempty"`
	// Allowed is set when report.allow lists either fingerprint, or a comment allows the finding.
	Allowed bool `json:"allowed"`
	// Excuse is that comment.
	Excuse *Excuse `json:"allowed_by,omitempty"`
}

// A Location is a line of a script. File is relative to the project, with forward slashes. Line is
// 0 when no script is involved.
type Location struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Source is the text of the line. Before and After are up to three lines on either side.
	Source string   `json:"source,omitempty"`
	Before []string `json:"-"`
	After  []string `json:"-"`
}

// An Event is an object's creation or death.
type Event struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	Frame int    `json:"frame"`
	// Reason is a death's: "destroyed", "unloaded", "travel", "teardown" or "quit". A creation's
	// is "spawned" for an actor, and otherwise empty.
	Reason string `json:"reason,omitempty"`
}

// A Step is one reference on a path.
type Step struct {
	// Holder is short: "game", an object's class, "globals of killcam", "table", "function".
	Holder string `json:"holder"`
	// Via is a lifetime.Via, or "omitted" for the middle of a long path.
	Via  string `json:"via"`
	Name string `json:"name"`
	// Target is what the reference leads to: `Enemy "grunt_7"`, "table", "function at init.lua:4".
	Target string `json:"target,omitempty"`
	// File and Line are where the reference was made, if a script made it.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	Cut  bool   `json:"cut,omitempty"`
	// Omitted is how many references an "omitted" step stands for.
	Omitted int `json:"omitted,omitempty"`
}

// Retained is what a finding keeps alive. Nothing is counted under two findings of one check.
type Retained struct {
	Objects int `json:"objects"`
	Tables  int `json:"tables"`
	Bytes   int `json:"bytes"`
}

// A Call is one frame of a traceback.
type Call struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Function string `json:"function"`
}

// A Sample is the object counts at the end of a frame. Collection and Travel say whether one
// happened since the sample before.
type Sample struct {
	Frame      int
	Live, Dead int
	Collection bool
	Travel     bool
}

// Failed reports whether the run fails: on a finding that is not allowed or, if strict, on such
// a warning.
func (r *Report) Failed(strict bool) bool {
	return anyRefused(r.Findings) || strict && anyRefused(r.Warnings)
}

func anyRefused(findings []Finding) bool {
	for _, f := range findings {
		if !f.Allowed {
			return true
		}
	}
	return false
}
