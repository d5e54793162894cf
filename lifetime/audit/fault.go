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
		if f.Help == "" {
			e.situation = &Situation{}
		}
		a.raise(key, e, f.Frame)
	}
	if f.Object != nil {
		e.count(f.Object)
	} else {
		e.Count++
	}
}
