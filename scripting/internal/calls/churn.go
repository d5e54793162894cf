package calls

import (
	"fmt"
	"math/bits"

	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/witness"
)

const (
	// A line churns once it has made something in most of the last churnFrames frames.
	churnFrames = 120
	// Collecting twice is a common way to run finalizers, so only a third time in a frame is churn.
	churnCollections = 3
)

type churnKey struct {
	line  audit.Line
	class string
}

// A churn is what one line has lately made of one class.
type churn struct {
	// recent has a bit for each of the last frames in which it made one. The lowest is for frame.
	recent [2]uint64
	frame  int
	// inFrame counts those made in that frame.
	inFrame int
	// files has those that the line has loaded.
	files  map[string]bool
	raised bool
}

// NoteMade says that the running line has really loaded or made an image, font, canvas or sound, and
// not found it in a cache. Class is what reports call it, and file is its file if it has one.
func (r *Runner) NoteMade(class, file string) {
	c, site := r.churnHere(class)
	if c == nil {
		return
	}
	if file != "" && !c.files[file] {
		c.files[file] = true
		return // a loading screen loads another file in each frame
	}
	c.note(r.Game.Stage.Frame)
	if frames := bits.OnesCount64(c.recent[0]) + bits.OnesCount64(c.recent[1]); c.raised || frames > churnFrames/2 {
		r.raiseChurn(c, site, class, fmt.Sprintf("this line makes a new %s in most frames", class))
	}
}

func (r *Runner) noteCollection() {
	c, site := r.churnHere("Game")
	if c == nil || !r.Game.InFrame() {
		return // what a driver or a loading mod sets off stalls no frame
	}
	if c.note(r.Game.Stage.Frame); c.inFrame >= churnCollections {
		r.raiseChurn(c, site, "Game", "this line forces several full collections in one frame")
	}
}

// churnHere returns nil for a driver or the console, which may do as they like.
func (r *Runner) churnHere(class string) (*churn, *lifetime.Site) {
	site := r.M.Here()
	if site == nil || (r.Driving || r.Typing) && r.Depth == 0 {
		return nil, nil
	}
	key := churnKey{audit.Line{File: site.File, Line: site.Line}, class}
	if r.churns[key] == nil {
		if r.churns == nil {
			r.churns = map[churnKey]*churn{}
		}
		r.churns[key] = &churn{files: map[string]bool{}}
	}
	return r.churns[key], site
}

func (c *churn) note(frame int) {
	if frame != c.frame {
		c.inFrame = 0
	}
	for range min(frame-c.frame, churnFrames) {
		c.recent[1] = (c.recent[1]<<1 | c.recent[0]>>63) & (1<<(churnFrames-64) - 1)
		c.recent[0] <<= 1
	}
	c.recent[0] |= 1
	c.frame, c.inFrame = frame, c.inFrame+1
}

func (r *Runner) raiseChurn(c *churn, site *lifetime.Site, class, message string) {
	c.raised = true
	r.Game.Audit().Record(audit.Fault{
		Kind: report.Churn, Site: site, Frame: r.Game.Stage.Frame, Class: class, Message: message,
		Callers: witness.Callers(r.M.Stack()),
	})
}
