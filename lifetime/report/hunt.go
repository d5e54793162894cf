package report

import (
	"fmt"
	"strings"
)

// A Hunt is the search whose findings a report gathers.
type Hunt struct {
	Seed int64 `json:"seed"`
	Runs int   `json:"runs"`
	// Lines counts the lines of script that some run reached.
	Lines int `json:"lines"`
	// Interrupted is set if the hunt was stopped early.
	Interrupted bool `json:"interrupted"`
}

// A Replay says how to make a finding of a hunt happen again.
type Replay struct {
	// File is empty if the replay could not be written.
	File string `json:"file"`
	// Command repeats it.
	Command string `json:"command"`
	// Steps are in words, and Story is the sentence that they make.
	Steps []string `json:"steps"`
	Story string   `json:"story"`
	// NeedsFault is false if input alone is enough.
	NeedsFault bool `json:"needs_fault"`
	// Fault names the injected faults without their frames, as in "destroy a Player".
	Fault string `json:"fault,omitempty"`
}

func (r *Replay) notes() []string {
	if r == nil {
		return nil
	}
	needs := "needs only input: "
	switch {
	case r.NeedsFault:
		needs = "needs an injected fault: "
	case len(r.Steps) == 0:
		needs = "needs no input: "
	}
	return present(needs+shownText(r.Story, longestMessage), prefixed("replay: ", Printable(r.Command)), prefixed("fix: ", Printable(r.fixCommand())))
}

// fixCommand is the command that repeats the finding, with fix in place of check.
func (r *Replay) fixCommand() string {
	if arguments, ok := strings.CutPrefix(r.Command, "sandbox check "); ok {
		return "sandbox fix " + arguments
	}
	return ""
}

func (r *Report) command() string {
	if r.Hunt != nil {
		return "hunt"
	}
	return "check"
}

func (r *Report) huntVerdict() string {
	if r.Hunt.Runs == 0 {
		return "the hunt was interrupted before its first run ended"
	}
	if len(r.Findings)+len(r.Warnings) == 0 && len(r.Suspects) > 0 {
		return "the hunt confirmed nothing, and left " + counted(len(r.Suspects), "suspect")
	}
	if len(r.Findings)+len(r.Warnings) == 0 {
		return "the hunt found nothing"
	}
	faults := 0
	for _, f := range r.all() {
		if f.Replay != nil && f.Replay.NeedsFault {
			faults++
		}
	}
	return fmt.Sprintf("the hunt found %s and %s: %s with input alone, %s with an injected fault",
		counted(len(r.Findings), "bug"), counted(len(r.Warnings), "warning"), number(len(r.all())-faults), number(faults))
}

func (h *Hunt) extent(frames int) string {
	extent := fmt.Sprintf("%s with seed %d, %s, %s reached", counted(h.Runs, "run"), h.Seed, counted(frames, "frame"), counted(h.Lines, "line"))
	if h.Interrupted {
		return "interrupted after " + extent
	}
	return extent
}
