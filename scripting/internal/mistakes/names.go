package mistakes

import (
	"bytes"
	"fmt"
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/advice"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// names notes each name that is near one of the engine's. When the run ends, it warns of those that
// neither the run nor the source has any use for.
type names struct {
	rt       *object.Runtime
	suspects []*suspect
	// judged remembers what each name was found to be a slip for, since most come again and again.
	judged map[judgedName]slip
	// unused has the suspect events and properties that have not been emitted or stored.
	unused map[usedName]bool
	noted  map[notedName]bool
}

// role is what a script takes a name for.
type role string

const (
	callback role = "callback"
	event    role = "event"
	field    role = "field"
	property role = "property"
)

type usedName struct {
	role role
	name string
}

type judgedName struct {
	usedName
	// among is the engine's class whose names it was compared with.
	among *object.Class
}

type notedName struct {
	usedName
	line audit.Line
}

type slip struct {
	meant   string
	isHabit bool
}

type suspect struct {
	usedName
	slip
	class *object.Class
	site  *lifetime.Site
	frame int
	// function is a callback's.
	function *vm.Function
}

func (w *names) start(rt *object.Runtime) {
	w.rt, w.judged, w.unused, w.noted = rt, map[judgedName]slip{}, map[usedName]bool{}, map[notedName]bool{}
	rt.OnUnknownName = w.stored
	rt.Game.Audit().OnCheck(func(check audit.Check) {
		if check.Quit {
			w.warn()
		}
	})
}

func (w *names) judge(key judgedName, known func() []string, habits func(string) string) slip {
	// Scripts can make names without end, so the memory of them is bounded.
	const mostJudged, longestName = 4096, 40
	if len(key.name) > longestName {
		return slip{}
	}
	found, ok := w.judged[key]
	if !ok && len(w.judged) < mostJudged {
		found.meant, found.isHabit = meant(key.name, known(), habits)
		w.judged[key] = found
	}
	return found
}

func (w *names) note(s suspect) {
	if s.site == nil {
		return
	}
	key := notedName{s.usedName, audit.Line{File: s.site.File, Line: s.site.Line}}
	if w.noted[key] {
		return
	}
	if _, known := w.unused[s.usedName]; !known {
		w.unused[s.usedName] = true
	}
	s.frame = w.rt.Game.Stage.Frame
	w.noted[key], w.suspects = true, append(w.suspects, &s)
}

// stored is told of a function, or a field of a built-in component, that the engine does not know.
func (w *names) stored(class *object.Class, name string, value vm.Value) {
	base := class
	for base.Site != nil && base.Parent != nil {
		base = base.Parent
	}
	fn, isFunction := vm.AsFunction(value)
	s := suspect{usedName: usedName{field, name}, class: class}
	switch {
	case isFunction && fn.Site() != nil:
		s.role, s.function = callback, fn
		s.slip = w.judge(judgedName{s.usedName, base}, func() []string { return callbacksOf(base) }, callbackHabits)
	case !isFunction && value != vm.Nil && class.PartFields() != nil:
		s.slip = w.judge(judgedName{s.usedName, base}, class.PartFields, fieldHabits)
	}
	if s.meant == "" {
		return
	}
	if s.site = w.rt.M.Here(); isFunction && s.site != nil && fn.Site().File == s.site.File && fn.Site().Line > s.site.Line {
		s.site = fn.Site() // it is an item of a constructor
	}
	w.note(s)
}

func callbacksOf(c *object.Class) (names []string) {
	for callback := range actors.Callbacks {
		if c.LookUp(vm.String(callback.String())) != vm.Nil {
			names = append(names, callback.String())
		}
	}
	return names
}

// Listening is told of each event that an object subscribes to or waits for.
func (w *names) Listening(owner *object.Class, name string) {
	if w.rt == nil {
		return
	}
	s := suspect{usedName: usedName{event, name}, class: owner}
	if s.slip = w.judge(judgedName{usedName: s.usedName}, engineEvents, eventHabits); s.meant != "" {
		s.site = w.rt.M.Here()
		w.note(s)
	}
}

// Emitting is told of each event that a script emits.
func (w *names) Emitting(name string) { w.used(usedName{event, name}) }

func (w *names) used(name usedName) {
	if len(w.unused) > 0 && w.unused[name] {
		w.unused[name] = false
	}
}

// Declaring is told of each property that a script declares.
func (w *names) Declaring(class *object.Class, name string) {
	if w.rt == nil {
		return
	}
	// Nearly every property is used in the file that declares it, and this finds that out cheaply.
	site := w.rt.M.Here()
	if site == nil || mentions(w.rt.Sources.Bytes(site.File), name) != 1 {
		return
	}
	w.note(suspect{usedName: usedName{property, name}, class: class, site: site})
	w.rt.OnPropertyStore = func(name string) { w.used(usedName{property, name}) }
}

// mentions counts, up to two, the places where a text has a name as a whole word.
func mentions(text []byte, name string) (count int) {
	isInWord := func(i int) bool {
		return i >= 0 && i < len(text) && (text[i] == '_' || text[i] >= '0' && text[i] <= '9' || text[i]|' ' >= 'a' && text[i]|' ' <= 'z')
	}
	for from := 0; count < 2 && name != ""; {
		i := bytes.Index(text[from:], []byte(name))
		if i < 0 {
			break
		}
		if from += i + len(name); !isInWord(from-len(name)-1) && !isInWord(from) {
			count++
		}
	}
	return count
}

func (w *names) warn() {
	suspects := slices.DeleteFunc(w.suspects, w.isExplained)
	if w.suspects = nil; len(suspects) == 0 {
		return
	}
	source := readSource(w.rt)
	for _, s := range suspects {
		if source.uses(s.usedName) {
			continue
		}
		if s.role == property {
			s.meant, _ = meant(s.name, source.fieldNames(), func(string) string { return "" })
		}
		if s.meant != "" {
			w.rt.Game.Audit().Record(audit.Fault{
				Kind: report.Misspelt, Site: s.site, Frame: s.frame, Class: s.class.Name, Name: s.name,
				Message: s.message(), Advice: advice.Rename(w.rt, s.name, s.meant),
			})
		}
	}
}

// isExplained reports whether the run showed a name to be meant as it is.
func (w *names) isExplained(s *suspect) bool {
	if f := w.rt.Outline(s.site.File); len(f.Tokens) == 0 || mentions([]byte(f.Text), s.name) == 0 || !w.unused[s.usedName] {
		return true // it was computed, used, or mended by a reload
	}
	if s.role != callback {
		return false
	}
	// Beside the real callback, another engine's word for it is only a method that nothing calls yet.
	return s.function.HasRun() || s.isHabit && s.class.Site != nil && s.class.Table.GetString(s.meant) != vm.Nil
}

func (s *suspect) message() string {
	switch s.role {
	case callback:
		return fmt.Sprintf("nothing calls %s:%s; the engine's callback is %s", s.class.Name, s.name, s.meant)
	case event:
		return fmt.Sprintf("nothing emits %q; the engine's event is %q", s.name, s.meant)
	case field:
		return fmt.Sprintf("nothing reads the field %s of %s; the engine's field is %s", s.name, s.class.Name, s.meant)
	default:
		return fmt.Sprintf("nothing uses the property %s of %s; the field that scripts use is %s", s.name, s.class.Name, s.meant)
	}
}
