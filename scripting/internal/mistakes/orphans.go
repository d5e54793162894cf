package mistakes

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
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
	// endedEarlier has the last few of earlier frames too, but for those that destroyed themselves.
	endedEarlier map[*actors.Object][]parting
	// left has the helpers whose owners have been destroyed, oldest first, until their grace is over.
	left   []*parting
	isLeft map[*actors.Object]*parting
	lines  map[spawnLine]*verdict
	// destroysOnce remembers whether a line has just one call of destroy.
	destroysOnce map[audit.Line]bool
	// fieldUses and putOff remember the answers of wasSeenTo and putsOff.
	fieldUses map[fieldUse]bool
	putOff    map[[2]audit.Line]bool
}

// A parting is the destroy of a helper or of its owner while the other was live.
type parting struct {
	helper, owner *actors.Object
	// field is the owner's field that kept the helper, if the owner went first.
	field string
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
	// faded is the first that ended a moment before or after its owner, by design.
	faded *fade
}

func (w *orphans) start(rt *object.Runtime) {
	w.runtime, w.owners, w.lines = rt, map[*actors.Object]*actors.Object{}, map[spawnLine]*verdict{}
	w.justEnded, w.isLeft = map[*actors.Object][]parting{}, map[*actors.Object]*parting{}
	w.endedEarlier = map[*actors.Object][]parting{}
	w.destroysOnce, w.fieldUses, w.putOff = map[audit.Line]bool{}, map[fieldUse]bool{}, map[[2]audit.Line]bool{}
	rt.Game.Audit().OnCheck(w.postpone)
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
	owner, left, earlier := w.owners[o], w.isLeft[o], w.endedEarlier[o]
	delete(w.owners, o)
	delete(w.isLeft, o)
	delete(w.endedEarlier, o)
	if o.Death().Reason != actors.Destroyed || !o.IsActor() {
		return
	}
	w.helperEnded(parting{helper: o, owner: owner, by: w.runtime.Owner, frame: o.Death().Frame}, left)
	w.ownerEnded(parting{owner: o, by: w.runtime.Owner, frame: o.Death().Frame}, earlier)
}

// helperEnded is told of any actor's destroy. Left is the end of its owner, if that came first.
func (w *orphans) helperEnded(now parting, left *parting) {
	switch owner := now.owner; {
	case left != nil && w.isTidying(now, *left):
		w.tidied(now.helper)
	case left != nil && now.by == now.helper.Entity() && w.isWithinGrace(left) && w.wasSeenTo(left):
		w.faded(now.helper, left.owner)
	case owner != nil && owner.IsLive():
		w.justEnded[owner] = append(w.justEnded[owner], now)
		if now.by != now.helper.Entity() {
			const mostKept = 8
			earlier := w.endedEarlier[owner]
			w.endedEarlier[owner] = append(earlier[max(len(earlier)+1-mostKept, 0):], now)
		}
	}
}

// ownerEnded is told of any actor's destroy, with the helpers that ended before it.
func (w *orphans) ownerEnded(now parting, earlier []parting) {
	owner := now.owner
	for _, ended := range w.justEnded[owner] {
		if w.isTidying(ended, now) {
			w.tidied(ended.helper)
		}
	}
	for _, ended := range earlier {
		if now.by == owner.Entity() && w.isWithinGrace(&ended) && w.putsOff(lineOf(ended.helper.Death().Site), lineOf(owner.Death().Site)) {
			w.faded(ended.helper, owner)
		}
	}
	eachKept(owner, func(field string, kept *actors.Object) {
		if w.owners[kept] == owner && w.isLeft[kept] == nil {
			w.isLeft[kept] = &parting{helper: kept, owner: owner, field: field, by: now.by, frame: now.frame, waitsSince: now.frame}
			w.left = append(w.left, w.isLeft[kept])
		}
	})
}

func (w *orphans) grace() int { return max(w.runtime.Game.Grace(), 1) }

// isWithinGrace reports whether less than a grace has passed since a parting, on the clock of the helper's world.
func (w *orphans) isWithinGrace(p *parting) bool {
	return math.Round(w.runtime.Game.FramesSince(p.helper.Entity(), p.frame)) < float64(w.grace())
}

// eachKept visits the objects in an actor's fields, and among the first entries of the tables there.
func eachKept(owner *actors.Object, visit func(field string, kept *actors.Object)) {
	const mostFields, mostEntries = 256, 64
	fields := 0
	for name, value := range object.InstanceFor(owner.Entity()).Table.All() {
		if fields++; fields > mostFields {
			return
		}
		field, _ := vm.AsString(name)
		if o := object.InstanceOf(value); o != nil {
			visit(field, o.Object)
		} else if table, ok := object.PlainTable(value); ok {
			entries := 0
			for key, entry := range table.All() {
				if o := cmp.Or(object.InstanceOf(entry), object.InstanceOf(key)); o != nil {
					visit(field, o.Object)
				}
				if entries++; entries == mostEntries {
					break
				}
			}
		}
	}
}

func (w *orphans) verdictOn(helper *actors.Object) *verdict {
	key := spawnLine{lineOf(helper.Origin().Site), helper.Class().Name}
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

func (w *orphans) faded(helper, owner *actors.Object) {
	if v := w.verdictOn(helper); v.faded == nil {
		v.faded = &fade{helper.Death(), lineOf(owner.Death().Site)}
		w.raise(v)
	}
}

// counterpart returns the death of another helper which shows that one was forgotten, or nil. A fade
// shows that only of an owner which ended in another way.
func (w *orphans) counterpart(v *verdict, p *parting) *lifetime.Death {
	if v.tidied == nil && v.faded != nil && v.faded.ownerEnd != lineOf(p.owner.Death().Site) && !w.wasSeenTo(p) {
		return v.faded.helper
	}
	return v.tidied
}

// postpone tells the audit of the first helper that will be an orphan if it outlasts its grace.
func (w *orphans) postpone(check audit.Check) {
	for _, p := range w.left {
		if !check.Quit && p.helper.IsLive() && w.counterpart(w.verdictOn(p.helper), p) != nil {
			w.runtime.Game.Audit().Postpone(p.frame)
			return
		}
	}
}

func (w *orphans) endFrame() {
	clear(w.justEnded)
	stage := w.runtime.Game.Stage
	for len(w.left) > 0 && stage.Frame-w.left[0].waitsSince >= w.grace() {
		p := w.left[0]
		if w.left[0], w.left = nil, w.left[1:]; !p.helper.IsLive() {
			continue
		}
		if w.isWithinGrace(p) { // its world is paused or slowed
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
	v.outlived = slices.DeleteFunc(v.outlived, func(p *parting) bool {
		other := w.counterpart(v, p)
		if other == nil {
			return false
		}
		w.runtime.Game.Audit().Record(audit.Fault{
			Kind: report.Orphan, Site: p.helper.Origin().Site, Frame: w.runtime.Game.Stage.Frame, Object: p.helper.Entity(),
			Message: fmt.Sprintf("%s is still live, though %s, which spawned and kept it, was destroyed", p.helper, p.owner),
			Notes: []string{
				fmt.Sprintf("its owner was destroyed%s in frame %d", at(p.owner.Death().Site), p.frame),
				"another from this line ended with its owner" + at(other.Site),
			},
		})
		return true
	})
}

func at(site *lifetime.Site) string {
	if site == nil {
		return ""
	}
	return fmt.Sprintf(" at %s:%d", site.File, site.Line)
}
