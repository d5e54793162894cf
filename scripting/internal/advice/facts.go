package advice

import (
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// facts are what the heap showed when a finding was raised. They refer to none of its nodes.
type facts struct {
	// links leads from a root to what is held. Only the last few are kept.
	links []link
	held  held
	// handle is the kind of handle that closes a cycle.
	handle lifetime.HandleKind
	// sharedVariable is set if more than the engine's callbacks capture the guilty variable.
	sharedVariable bool
	// cleanup is the line that took other objects out of the same holder.
	cleanup audit.Line
}

// A link is one reference, with what is known of its holder.
type link struct {
	via  lifetime.Via
	name string
	// at is the line that made it. Computed is set if that line does not spell out its name.
	at       audit.Line
	computed bool

	holder lifetime.NodeKind
	// class is the holder's, or the holder itself if that is a class.
	class class
	// bases are the classes that an object's own extends.
	bases []class
	// made is the line that made the table, or the first line of the function, that has the reference.
	made audit.Line
	// mode is a table's __mode.
	mode                   string
	hasMetatable, isStruct bool
	// isProperty is set for a declared field, and canBeProperty if declaring it would have it cleared.
	isProperty, canBeProperty bool
}

type class struct {
	name string
	// defined is the line of its extend. It is zero for the engine's own classes.
	defined audit.Line
}

// held describes the thing at the end of the links.
type held struct {
	class class
	kind  actors.Kind
	// isObject is false for a plain value. Origin is the line that made it.
	isObject, hasOuter bool
	origin             audit.Line
	// reason is why it is doomed, if it is.
	reason string
	// outlivedOuter is set if it stayed live when its outer died.
	outlivedOuter bool
	// dying is the class of the object whose death doomed it, and endsPlay says whether that gets "end_play".
	dying    string
	endsPlay bool
	// awaitedDestroyed is set if anything had subscribed to its "destroyed" event.
	awaitedDestroyed bool
	// endPlays has the end_play functions of its class and of its bases, nearest first.
	endPlays []method
}

type method struct {
	class string
	at    audit.Line
}

func lineOf(site *lifetime.Site) audit.Line {
	if site == nil {
		return audit.Line{}
	}
	return audit.Line{File: site.File, Line: site.Line}
}

func (a *Adviser) gather(s audit.Situation) *facts {
	const mostLinks = 12
	known := &facts{handle: s.Handle, sharedVariable: s.SharedVariable}
	path := s.Path[max(len(s.Path)-mostLinks, 0):]
	for _, l := range path {
		known.links = append(known.links, a.linkOf(l))
	}
	if len(path) > 0 {
		known.held = heldOf(path[len(path)-1].Target, s.Object)
	}
	for i, l := range slices.Backward(path) {
		if a.CleanupOf == nil {
			break
		}
		// What holds a closure or a record is what a cleanup would change.
		if at := lineOf(a.CleanupOf(l)); i == 0 || !a.cleansAnother(at, known.links[i], known.links[i-1].name) {
			known.cleanup = at
		}
		if known.cleanup.Line > 0 || l.Via == lifetime.ViaElement || l.Via == lifetime.ViaKey {
			break
		}
	}
	return known
}

// cleansAnother reports whether a cleanup is that of another table from the same line, as in
// "local all, visible = {}, {}". The run tells tables apart only by their lines.
func (a *Adviser) cleansAnother(cleanup audit.Line, l link, tableName string) bool {
	f, cleans := a.file(l.made.File), a.file(cleanup.File)
	var names []string
	for _, store := range f.StoresOn(l.made.Line) {
		if f.TableIs(store.Value) != nil && store.Name != "" {
			names = append(names, store.Name)
		}
	}
	mentions := func(name string) bool { return cleans.Mentions(cleans.OnLine(cleanup.Line), name) }
	return slices.Contains(names, tableName) && !mentions(tableName) && slices.ContainsFunc(names, mentions)
}

func (a *Adviser) linkOf(l audit.Link) link {
	noted := link{via: l.Via, name: l.Name, at: lineOf(l.Site), computed: l.Site != nil && l.Site.ComputedKey}
	noted.holder = l.Holder.Identify().Kind
	if l.Container != nil {
		noted.made = lineOf(l.Container.Identify().Site)
	}
	if o := instanceOf(l.Holder); o != nil {
		noted.class, noted.isProperty = classOf(o.Class), o.Class.HasProperty(l.Name)
		noted.canBeProperty = o.Object.EliminatesGarbage()
		for base := o.Class.Parent; base != nil; base = base.Parent {
			noted.bases = append(noted.bases, classOf(base))
		}
	}
	t, isTable := l.Container.(*vm.Table)
	if !isTable {
		return noted
	}
	if c := object.ClassOf(t.Value()); c != nil {
		noted.class, noted.isProperty = classOf(c), c.HasProperty(l.Name)
	}
	if noted.isStruct = a.rt.IsStruct(t); t.Metatable() != nil {
		noted.hasMetatable = true
		noted.mode, _ = vm.AsString(t.Metatable().GetString("__mode"))
	}
	return noted
}

func instanceOf(n lifetime.Node) *object.Instance {
	if entity, ok := n.(actors.Entity); ok {
		return object.InstanceFor(entity)
	}
	return nil
}

func classOf(c *object.Class) class { return class{c.Name, lineOf(c.Site)} }

func heldOf(n lifetime.Node, doomed *lifetime.Object) (h held) {
	if doomed != nil {
		n = doomed.Subject()
	}
	if doomed != nil && doomed.Doom() != nil {
		h.reason, h.outlivedOuter = doomed.Doom().Reason, doomed.Death() != doomed.Doom()
		dying := doomed
		for dying.Death() != doomed.Doom() && dying.Outer() != nil && dying.Outer().Lifetime().Doom() != nil {
			dying = dying.Outer().Lifetime()
		}
		h.dying, h.endsPlay = dying.Self().Identify().Class, endsPlay(instanceOf(dying.Self()))
	}
	o := instanceOf(n)
	if o == nil {
		if n != nil {
			h.origin = lineOf(n.Identify().Site)
		}
		return h
	}
	h.isObject, h.class, h.kind, h.hasOuter = true, classOf(o.Class), o.Class.Kind, o.Object.Outer() != nil
	h.origin, h.awaitedDestroyed = lineOf(o.Object.Origin().Site), o.Object.AwaitedDestroyed()
	for c := o.Class; c != nil; c = c.Parent {
		if fn, ok := vm.AsFunction(c.Table.GetString("end_play")); ok && fn.Site() != nil {
			h.endPlays = append(h.endPlays, method{c.Name, lineOf(fn.Site())})
		}
	}
	return h
}

// endsPlay reports whether an object is sure to get "end_play". A plain object and a world never
// do, and a widget only while it is in the viewport.
func endsPlay(o *object.Instance) bool {
	return o != nil && slices.Contains([]actors.Kind{actors.KindActor, actors.KindComponent, actors.KindLevel, actors.KindSubsystem}, o.Class.Kind)
}
