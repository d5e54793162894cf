package audit

import (
	"maps"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// A cause is what makes faults one finding. Culprits of every kind share the empty kind, since a
// finding keeps the kind under which it was first raised.
type cause struct {
	kind  report.Kind
	file  string
	line  int
	class string
}

func causeOf(kind report.Kind, site *lifetime.Site, class string) cause {
	at := locationOf(site)
	return cause{kind, at.File, at.Line, clipped(class)}
}

// An entry is a finding while the run lasts.
type entry struct {
	report.Finding
	cause cause
	// identity is what the fingerprint is made from, besides the file and the class.
	identity []string
	// counted has the objects in Count that may be met again; pruneAt bounds its growth.
	counted map[lifetime.Weak[lifetime.Managed]]struct{}
	pruneAt int
	// measured is the Count at which Retained was last worked out.
	measured int
	blocked  map[WorldID]bool
	// situation is set until the entry is raised, and advice from then on.
	situation *Situation
	advice    Advice

	// firstObject is the ID of the object that the finding describes.
	firstObject uint64
	// plainMade is the line that made it, if it is a plain table or function, which has no ID.
	plainMade *lifetime.Site
	// holders tells apart the holders of the objects.
	holders []string
	// sampled counts the holds that were looked at. The other two are Count and the check's number at the last.
	sampled, sampledCount, sampledCheck int
	// chains has each distinct list of callers, and stores what stored the first object. A traced run gives them.
	chains [][]Line
	stores *Stores
	traced bool
}

func newEntry(kind report.Kind, site *lifetime.Site) *entry {
	e := &entry{Finding: report.Finding{Kind: kind, Site: locationOf(site), Path: []report.Step{}, Blocks: []string{}}}
	if site != nil && site.Caller != nil {
		caller := locationOf(site.Caller)
		e.Caller = &caller
	}
	return e
}

func locationOf(site *lifetime.Site) report.Location {
	if site == nil {
		return report.Location{}
	}
	return report.Location{File: site.File, Line: site.Line}
}

func eventAt(site *lifetime.Site, frame int, reason string) *report.Event {
	at := locationOf(site)
	return &report.Event{File: at.File, Line: at.Line, Frame: frame, Reason: reason}
}

func (e *entry) describeObject(object lifetime.Managed) {
	o, identity := object.Lifetime(), object.Identify()
	e.Class, e.Object, e.firstObject = identity.Class, identity.Name, o.ID()
	if e.MadeBy = modOf(identity.Site); identity.Kind == lifetime.KindObject {
		e.Created, e.MadeBy = eventAt(o.Origin().Site, o.Origin().Frame, ""), modOf(o.Origin().Site)
	} else {
		e.plainMade = identity.Site
	}
	if actor, ok := o.Subject().(interface{ IsActor() bool }); ok && actor.IsActor() {
		e.Created.Reason = "spawned"
	}
	if o.Doom() == nil {
		return
	}
	dead := firstDead(o)
	e.Died = eventAt(dead.Death().Site, dead.Death().Frame, dead.Death().Reason)
	if dead != o {
		e.DeadOuter = Label(dead.Self().Identify())
	}
}

// count adds an object to Count, unless it is there already.
func (e *entry) count(object lifetime.Managed) {
	if e.counted == nil {
		e.counted = map[lifetime.Weak[lifetime.Managed]]struct{}{}
	}
	key := lifetime.NewWeak(object)
	if _, counted := e.counted[key]; counted {
		return
	}
	if len(e.counted) >= e.pruneAt {
		maps.DeleteFunc(e.counted, func(w lifetime.Weak[lifetime.Managed], _ struct{}) bool {
			_, exists := w.GetEvenIfDead()
			return !exists
		})
		e.pruneAt = 2*len(e.counted) + 64
	}
	e.counted[key] = struct{}{}
	e.Count++
}

func (e *entry) addBlocked(world WorldID) (isNew bool) {
	if e.blocked == nil {
		e.blocked = map[WorldID]bool{}
	}
	isNew = !e.blocked[world]
	e.blocked[world] = true
	return isNew
}

func (a *Auditor) raise(key cause, e *entry, frame int) *entry {
	e.cause, e.Frame = key, frame
	a.consult(e)
	e.clipTexts()
	if excerpt := a.options.Excerpt; excerpt != nil {
		excerpt(&e.Site)
		if e.Caller != nil {
			excerpt(e.Caller)
		}
	}
	a.add(e)
	return e
}

func (a *Auditor) add(e *entry) { a.byCause[e.cause], a.entries = e, append(a.entries, e) }
