package playtest

import (
	"slices"
	"strings"
)

// A Problem is an error to show in the window.
type Problem struct {
	Title string
	// Err is a *scripting.Error if a script is at fault.
	Err error
	// Count is how often it has happened, and Step the frame since loading in which it last did.
	Count, Step int
	// Passing is set if it stops being news once it stops happening. Others last until they are mended.
	Passing bool
	// Dismissed is set once the player has seen enough of it.
	Dismissed bool
	// file is the one that failed to reload, if any.
	file string
}

// addProblem reports whether it lists a problem that was not listed.
func (r *Run) addProblem(p Problem) (isNew bool) {
	i := slices.IndexFunc(r.Problems, p.isLike)
	const mostPassing = 20
	p.Count, p.Step = 1, r.Steps
	switch {
	case i >= 0 && p.Passing:
		p.Count, p.Dismissed = r.Problems[i].Count+1, r.Problems[i].Dismissed
		fallthrough
	case i >= 0:
		r.Problems[i] = p
	case !p.Passing || len(r.Problems) < mostPassing:
		r.Problems = append(r.Problems, p)
		return true
	}
	return false
}

// placeOf is an error's file and line. Its message may differ from one frame to the next.
func placeOf(err error) string {
	place, _, _ := strings.Cut(err.Error(), ": ")
	return place
}

func (s *Playtest) fail(file, title string, err error) {
	s.addProblem(Problem{Title: title, Err: err, file: file})
	s.Log.Add(Failure, err.Error())
	s.options.OnReloadError(err)
}

// ForgetPassed drops the passing problems that have not happened for a few seconds of game time.
func (r *Run) ForgetPassed() {
	const seconds = 6
	oldest := r.Steps - seconds*r.Project.Config.Game.TickRate
	r.Problems = slices.DeleteFunc(r.Problems, func(p Problem) bool { return p.Passing && p.Step < oldest })
}

// Dismiss hides a problem until it has passed, or its file is saved again.
func (r *Run) Dismiss(p Problem) {
	if i := slices.IndexFunc(r.Problems, p.isLike); i >= 0 {
		r.Problems[i].Dismissed = true
	}
}

func (p Problem) isLike(other Problem) bool {
	return p.file == other.file && (p.file != "" || placeOf(p.Err) == placeOf(other.Err))
}
