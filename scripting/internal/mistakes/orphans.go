package mistakes

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/lifetime/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/outline"
	"sandbox/world"
)

// orphans follows the actors that other actors spawn and keep in a field. Call those helpers and owners.
type orphans struct {
	runtime *object.Runtime
	// owners gives the actor that spawned each live helper.
	owners map[*actors.Object]*actors.Object
	// justEnded has, by owner, the helpers that were destroyed in this frame while it was live.
	justEnded map[*actors.Object][]parting
	// left has the helpers whose owners have been destroyed, oldest first, until their grace is over.
	left   []*parting
	isLeft map[*actors.Object]*parting
	lines  map[spawnLine]*verdict
	// destroysOnce remembers whether a line has just one call of destroy.
	destroysOnce map[audit.Line]bool
}

// A parting is the destroy of a helper or of its owner while the other was live.
type parting struct {
	helper, owner *actors.Object
	// by is the object in whose callback it happened. Two destroys in one callback belong together.
	by    actors.Entity
	frame int
	// waitsSince is the frame in which it last joined the queue of those that are left.
	waitsSince int
}

// isTidying reports whether a helper was destroyed as part of its owner's end. One call that destroys
// both from outside, as a bomb that clears the screen does, shows nothing of what the owner means to do.
func (w *orphans) isTidying(helperEnd, ownerEnd parting) bool {
	owner := ownerEnd.owner
	switch {
	case helperEnd.frame != ownerEnd.frame:
		return false
	case helperEnd.by == owner.Entity():
		return true
	}
	return helperEnd.by == ownerEnd.by && !w.isOneCall(helperEnd.helper.Death().Site, owner.Death().Site)
}

func (w *orphans) isOneCall(a, b *lifetime.Site) bool {
	if a == nil || b == nil || a.File != b.File || a.Line != b.Line {
		return false
	}
	key := audit.Line{File: a.File, Line: a.Line}
	if _, known := w.destroysOnce[key]; !known {
		calls := w.runtime.Outline(a.File).CallsOn(a.Line)
		w.destroysOnce[key] = len(slices.DeleteFunc(calls, func(c *outline.Call) bool { return c.Name != "destroy" })) == 1
	}
	return w.destroysOnce[key]
}

type spawnLine struct {
	audit.Line
	class string
}

// A verdict is what has become of one line's helpers.
type verdict struct {
	// tidied is the death of one that ended with its owner, and outlived has those not yet reported that did not.
	tidied   *lifetime.Death
	outlived []*parting
}

func (w *orphans) start(rt *object.Runtime) {
	w.runtime, w.owners, w.lines = rt, map[*actors.Object]*actors.Object{}, map[spawnLine]*verdict{}
	w.justEnded, w.isLeft = map[*actors.Object][]parting{}, map[*actors.Object]*parting{}
	w.destroysOnce = map[audit.Line]bool{}
	rt.Game.Stage.OnWatchedDeath(w.died)
	rt.Game.Observe(world.Observer{Frame: w.endFrame})
}

// Spawning is called with an actor that the running script is about to spawn.
func (w *orphans) Spawning(helper *actors.Actor) {
	if w.runtime == nil {
		return
	}
	if owner, ok := w.spawner().(*actors.Actor); ok && owner != helper {
		w.owners[helper.Base()] = owner.Base()
		helper.WatchDeath()
		owner.WatchDeath()
	}
}

// spawner returns the object that the running function is about: its first argument, as a method's
// self is, or else the one whose callback is running.
func (w *orphans) spawner() actors.Entity {
	for first := range w.runtime.M.RunningValues() {
		if o := object.InstanceOf(first); o != nil && o.Class.Kind == actors.KindActor {
			return o.Entity
		}
		break
	}
	return w.runtime.Owner
}

func (w *orphans) died(o *actors.Object) {
	owner, left := w.owners[o], w.isLeft[o]
	delete(w.owners, o)
	delete(w.isLeft, o)
	if o.Death().Reason != actors.Destroyed || !o.IsActor() {
		return
	}
	now := parting{helper: o, owner: owner, by: w.runtime.Owner, frame: o.Death().Frame}
	switch {
	case left != nil && w.isTidying(now, *left):
		w.tidied(o)
	case owner != nil && owner.IsLive():
		w.justEnded[owner] = append(w.justEnded[owner], now)
	}
	for _, ended := range w.justEnded[o] {
		if w.isTidying(ended, parting{owner: o, by: now.by, frame: now.frame}) {
			w.tidied(ended.helper)
		}
	}
	eachKept(o, func(kept *actors.Object) {
		if w.owners[kept] == o && w.isLeft[kept] == nil {
			w.isLeft[kept] = &parting{helper: kept, owner: o, by: now.by, frame: now.frame, waitsSince: now.frame}
			w.left = append(w.left, w.isLeft[kept])
		}
	})
}

// eachKept visits the objects in an actor's fields, and among the first entries of the tables there.
func eachKept(owner *actors.Object, visit func(*actors.Object)) {
	const mostFields, mostEntries = 256, 64
	fields := 0
	for _, value := range object.InstanceFor(owner.Entity()).Table.All() {
		if fields++; fields > mostFields {
			return
		}
		if o := object.InstanceOf(value); o != nil {
			visit(o.Object)
		} else if table, ok := object.PlainTable(value); ok {
			entries := 0
			for key, entry := range table.All() {
				if o := cmp.Or(object.InstanceOf(entry), object.InstanceOf(key)); o != nil {
					visit(o.Object)
				}
				if entries++; entries == mostEntries {
					break
				}
			}
		}
	}
}

func (w *orphans) verdictOn(helper *actors.Object) *verdict {
	key := spawnLine{class: helper.Class().Name}
	if site := helper.Origin().Site; site != nil {
		key.Line = audit.Line{File: site.File, Line: site.Line}
	}
	if w.lines[key] == nil {
		w.lines[key] = &verdict{}
	}
	return w.lines[key]
}

func (w *orphans) tidied(helper *actors.Object) {
	v := w.verdictOn(helper)
	v.tidied = helper.Death()
	w.raise(v)
}

func (w *orphans) endFrame() {
	clear(w.justEnded)
	stage := w.runtime.Game.Stage
	grace := max(math.Round(w.runtime.Options.Game.Grace*float64(stage.TickRate)), 1)
	for len(w.left) > 0 && float64(stage.Frame-w.left[0].waitsSince) >= grace {
		p := w.left[0]
		if w.left[0], w.left = nil, w.left[1:]; !p.helper.IsLive() {
			continue
		}
		if math.Round(w.runtime.Game.FramesSince(p.helper.Entity(), p.frame)) < grace { // its world is paused or slowed
			p.waitsSince, w.left = stage.Frame, append(w.left, p)
			continue
		}
		// A line may leave its helpers on purpose, so only so many are remembered.
		const mostRemembered = 256
		if v := w.verdictOn(p.helper); len(v.outlived) < mostRemembered {
			v.outlived = append(v.outlived, p)
			w.raise(v)
		}
	}
}

func (w *orphans) raise(v *verdict) {
	if v.tidied == nil {
		return
	}
	for _, p := range v.outlived {
		w.runtime.Game.Auditor.Record(audit.Fault{
			Kind: report.Orphan, Site: p.helper.Origin().Site, Frame: w.runtime.Game.Stage.Frame, Object: p.helper.Entity(),
			Message: fmt.Sprintf("%s is still live, though %s, which spawned and kept it, was destroyed", p.helper, p.owner),
			Notes: []string{
				fmt.Sprintf("its owner was destroyed%s in frame %d", at(p.owner.Death().Site), p.frame),
				"another from this line ended with its owner" + at(v.tidied.Site),
			},
		})
	}
	v.outlived = nil
}

func at(site *lifetime.Site) string {
	if site == nil {
		return ""
	}
	return fmt.Sprintf(" at %s:%d", site.File, site.Line)
}
