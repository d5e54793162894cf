package audit

import (
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// A Fault is a finding that is seen as it happens, not in the heap: a use after destroy, say.
type Fault struct {
	Kind  report.Kind
	Site  *lifetime.Site
	Frame int
	// Object is the object concerned, in any state. Without one, Class names what is, and every
	// fault counts.
	Object lifetime.Managed
	Class  string
	// Name is the field or function involved. It goes into the fingerprint.
	Name    string
	Message string
	// Help, if empty, comes from the adviser.
	Help      string
	Path      []report.Step
	Traceback []report.Call
	// Callers are the lines that led to Site, innermost first, if they are known without a traced run.
	Callers []*lifetime.Site
	Notes   []string
	// Advice, if not nil, gives the help.
	Advice Advice
}

// Record adds a fault to the finding for its kind, site and class, which it raises if there is none.
func (a *Auditor) Record(f Fault) {
	if f.Object != nil {
		f.Class = f.Object.Identify().Class
	}
	key := causeOf(f.Kind, f.Site, f.Class)
	e := a.byCause[key]
	if e == nil {
		e = newEntry(f.Kind, f.Site)
		e.Class, e.Message, e.Help, e.Traceback = f.Class, f.Message, f.Help, f.Traceback
		e.Path, e.identity = append(e.Path, f.Path...), []string{string(f.Kind), f.Name}
		if f.Object != nil {
			e.describeObject(f.Object)
		}
		if e.Notes, e.advice = f.Notes, f.Advice; f.Help == "" && f.Advice == nil {
			e.situation = &Situation{}
		}
		a.raise(key, e, f.Frame)
	}
	a.noteCallers(e, f)
	if f.Object != nil {
		e.count(f.Object)
	} else {
		e.Count++
	}
}

func (a *Auditor) noteCallers(e *entry, f Fault) {
	if f.Callers != nil {
		e.addChain(f.Callers)
	}
	if a.witness == nil || !e.wantsTrace() {
		return
	}
	e.addChain(a.witness.Callers(f.Site, nil))
	if e.stores == nil && f.Object != nil {
		stores := a.witness.Stores(f.Object, f.Site, nil)
		e.stores = &stores
	}
}

// OnCheck has a function called at the start of each check, so that it can record the faults that are due.
func (a *Auditor) OnCheck(watcher func(Check)) { a.watchers = append(a.watchers, watcher) }

func (a *Auditor) tellWatchers(check Check) {
	a.checks++
	for _, watcher := range a.watchers {
		watcher(check)
	}
}
