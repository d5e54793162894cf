package audit

import (
	"fmt"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// advise returns the first advice that fits. Every fix that it offers must work for this holder.
func advise(s situation) string {
	for _, rule := range []func(situation) string{forEngineHolder, forCallback, forCoroutine, forDelegation} {
		if help := rule(s); help != "" {
			return help
		}
	}
	for _, rule := range []func(situation) string{forProperty, forTable} {
		if help := rule(s); help != "" {
			return skippedCleanup(s) + help + inLibrary(s)
		}
	}
	return skippedCleanup(s) + forAnyHolder(s) + inLibrary(s)
}

func forEngineHolder(s situation) string {
	switch s.culprit().Via {
	case lifetime.ViaViewport:
		return fmt.Sprintf("The viewport outlasts the widget's outer. Call the widget's destroy() on %s.", s.lastChance())
	case lifetime.ViaRootSet:
		help := fmt.Sprintf("The root set keeps an object even when it is dead. Call remove_from_root() on %s.", s.lastChance())
		if target, ok := s.target.Self().(advisable); ok && target.IsActor() {
			help += " An actor needs no root, since its level holds it."
		}
		return help
	case lifetime.ViaPermanent:
		return "A permanent object is never collected. Do not destroy it, or make it without permanent = true."
	case lifetime.ViaHandle:
		return fmt.Sprintf("A ref.strong keeps the %s even when it is dead. Use ref.weak, or reset() it on %s.", s.class(), s.lastChance())
	case lifetime.ViaReferencer:
		if s.outlivedOuter() {
			return fmt.Sprintf("A referencer keeps whatever its function returns, and the %s stays valid when its outer dies. "+
				"Stop returning it, or cancel() the referencer, on %s.", s.class(), s.lastChance())
		}
		return "A referencer keeps whatever its function returns. Return only the objects for which is_valid is true."
	default:
		return ""
	}
}

func forCallback(s situation) string {
	owned, ok := s.callback()
	if !ok {
		return ""
	}
	var what, call string
	switch owned.Via {
	case lifetime.ViaSubscription:
		what, call = "handler", fmt.Sprintf("obj:listen(source, %q, function(obj) ... end)", owned.Name)
	case lifetime.ViaTimer:
		what, call = "timer", fmt.Sprintf("obj:%s(seconds, function(obj) ... end)", owned.Name)
	case lifetime.ViaTask:
		what, call = "task", "obj:start_task(function(obj) ... end)"
	default:
		return fmt.Sprintf("The load is still pending, and its callback captures the %s. Let the %[1]s own it: "+
			"obj:load_assets(softs, function(obj, assets) ... end) ends when obj dies. Or capture a ref.weak.", s.class())
	}
	holds, weak := "captures the "+s.class(), "capture a ref.weak"
	if s.culprit().Via == lifetime.ViaLocal {
		holds, weak = "can still read "+s.localName(), "keep a ref.weak across the wait"
	}
	return fmt.Sprintf("This %s belongs to %s, and %s. Let the %s own it: %s ends with obj. Or %s.",
		what, holderName(s.identify(owned.holder)), holds, s.class(), call, weak)
}

func (s situation) localName() string {
	if name := s.culprit().Name; name != "" && name[0] != '(' && name != "..." {
		return name
	}
	return "the " + s.class()
}

func forCoroutine(s situation) string {
	if s.culprit().Via != lifetime.ViaLocal {
		return ""
	}
	return fmt.Sprintf("The coroutine is suspended here and can still read %s. Keep a ref.weak across the yield, "+
		"or drop the coroutine on %s.", s.localName(), s.lastChance())
}

// forDelegation is for references that Lua itself follows, so that a ref.weak cannot stand in.
func forDelegation(s situation) string {
	c := s.culprit()
	isEvent := c.Via == lifetime.ViaField && (c.Name == "__index" || c.Name == "__newindex")
	if !isEvent && c.Via != lifetime.ViaMetatable && c.Via != lifetime.ViaEnvironment {
		return ""
	}
	return fmt.Sprintf("Look-ups are passed on to the %s, which that keeps. Pass them on with a function that reads a ref.weak, "+
		"as in __index = function(_, key) return weak:get()[key] end, or drop the %s on %s.",
		s.class(), s.droppable(isEvent), s.lastChance())
}

func (s situation) droppable(isEvent bool) string {
	if isEvent {
		return "table that has this metatable"
	}
	return holderName(s.identify(s.culprit().holder))
}

// skippedCleanup cannot tell whether the handler is the one that was meant to clear this reference.
func skippedCleanup(s situation) string {
	target, ok := s.target.Self().(advisable)
	if !ok || !target.AwaitedDestroyed() || s.target.Doom().Reason == "destroyed" {
		return ""
	}
	return fmt.Sprintf(`Unloading and travel fire no "destroyed" event. If a cleanup waits for that, subscribe to %s instead.`+"\n", s.lastChance())
}

func inLibrary(s situation) string {
	site := s.culprit().Site
	if site == nil || site.Caller == nil {
		return ""
	}
	return fmt.Sprintf("\nTo leave the library as it is, undo the call at %s:%d on %s.", site.Caller.File, site.Caller.Line, s.lastChance())
}

func forProperty(s situation) string {
	field := s.culprit()
	// A table that is directly in a field becomes a reflected container.
	if len(s.hops) > 1 && s.identify(field.holder).Kind == lifetime.KindTable {
		field = s.hops[len(s.hops)-2]
	}
	object := s.graph.Object(field.holder)
	if object == nil {
		return ""
	}
	holder, ok := object.Self().(advisable)
	if !ok || field.Via != lifetime.ViaField || field.Site != nil && field.Site.ComputedKey {
		return ""
	}
	if !holder.EliminatesGarbage() || s.outlivedOuter() {
		return ""
	}
	class := s.identify(field.holder).Class
	declare := fmt.Sprintf(`Declare %s:property(%q)`, class, field.Name)
	switch {
	case s.culprit().Via == lifetime.ViaKey && s.hasMetatable(s.culprit().holder):
		return declare + ", so that the collector removes dead keys."
	case s.culprit().Via == lifetime.ViaKey:
		return declare + `, so that the collector removes dead keys, or give the table a metatable with __mode = "k".`
	case field != s.culprit():
		return declare + ", so that the collector clears dead entries (in a list they become false), or store a ref.weak in it."
	case s.diedWithWorld():
		return fmt.Sprintf(`%s outlives the world. %s, so that the field is cleared, or store a ref.weak, `+
			`or clear the field on "world_end".`, class, declare)
	}
	return fmt.Sprintf("%s, so that the field is cleared when the %s dies, or store a ref.weak.", declare, s.class())
}

func forTable(s situation) string {
	c := s.culprit()
	computed := c.Via == lifetime.ViaField && c.Site != nil && c.Site.ComputedKey
	canBeWeak := s.identify(c.holder).Kind == lifetime.KindTable && !s.hasMetatable(c.holder)
	remove := "remove the entry on " + s.lastChance()
	switch {
	case c.Via == lifetime.ViaKey && canBeWeak:
		return `A table holds its keys. Make this side table weak, with setmetatable(t, { __mode = "k" }), or ` + remove + "."
	case c.Via == lifetime.ViaKey:
		return "A table holds its keys. Use object_id(obj) as the key, or " + remove + "."
	case computed && canBeWeak:
		return `Make this side table weak, with setmetatable(t, { __mode = "v" }), store a ref.weak in it, or ` + remove + "."
	case c.Via == lifetime.ViaElement && canBeWeak:
		return "Store a ref.weak in this table, or " + remove + `. If it is a side table and not a list, __mode = "v" does that for you.`
	case c.Via == lifetime.ViaElement || computed:
		return "Store a ref.weak in this table, or " + remove + "."
	}
	return ""
}

func forAnyHolder(s situation) string {
	const weak = "Store a ref.weak and read it with :get()"
	c, outlived := s.culprit(), s.class()
	if s.diedWithWorld() {
		outlived = "world"
	}
	switch {
	case s.outlivedOuter():
		return fmt.Sprintf("The %s stays live when its outer dies, and keeps that outer, so even a property holds it. %s.", s.class(), weak)
	case c.Via == lifetime.ViaUpvalue:
		return fmt.Sprintf("A function that outlives the %s captures the variable %s. %s, or set the variable to nil on %s.",
			outlived, c.Name, weak, s.lastChance())
	case c.Via == lifetime.ViaGlobal || c.Via == lifetime.ViaField:
		return fmt.Sprintf("The %s %s outlives the %s. %s, or clear it on %s.", c.Via, c.Name, outlived, weak, s.lastChance())
	}
	return fmt.Sprintf("This reference outlives the %s. %s, or clear it on %s.", outlived, weak, s.lastChance())
}

// plainHelp is the help of an auditor that has no adviser.
func plainHelp(e *entry, s *Situation) string {
	reference, via := "the last reference of the cycle", lifetime.Via("")
	if len(e.Path) > 0 {
		reference, via = referenceInWords(&e.Path[len(e.Path)-1]), lifetime.Via(e.Path[len(e.Path)-1].Via)
	}
	switch {
	case e.Kind == report.Churn:
		return "Do this once, and keep the result."
	case e.Kind == report.WeakPinnedMemory:
		return "ptr.make_shared puts the value in the block that weak pointers hold. " +
			"Use ptr.make_shareable, or reset a weak pointer when pin() fails."
	case e.Kind == report.RunawayStrong:
		return fmt.Sprintf("A ref.strong is a root wherever it is stored. Put the object itself or a ref.weak in %s, "+
			"or have an owner outside the object keep the handle and reset it.", reference)
	case e.Kind != report.SharedCycle:
		return adviseOnGrowth(via)
	case s.Handle == lifetime.LoadHandle:
		return fmt.Sprintf("Take the handle out of %s, and keep it in something that can reset it.", reference)
	case s.Handle == lifetime.UniqueHandle:
		return fmt.Sprintf("A value cannot be its own owner. Put the value itself, from u:get(), in %s.", reference)
	}
	return fmt.Sprintf("Weaken %s: store p:weak() there, and pin() it for each use.", reference)
}

func adviseOnGrowth(via lifetime.Via) string {
	switch via {
	case lifetime.ViaSubscription:
		return "The subscription's owner outlives the level. Let the level or an actor own it, with self:listen(source, event, fn), or subscribe only once."
	case lifetime.ViaTimer, lifetime.ViaTask:
		return "Its owner outlives the level. Let the level or an actor own it, as in self:every(seconds, fn), or cancel it in end_play."
	case lifetime.ViaViewport:
		return "The viewport outlasts travel. Give the widget the level as its outer, or remove it from the viewport in end_play."
	case lifetime.ViaRootSet, lifetime.ViaPermanent:
		return "The root set outlasts travel. Make the object once, or call remove_from_root in end_play."
	case lifetime.ViaWorld:
		return "Travel leaves a second world alone. Call its teardown in end_play."
	case lifetime.ViaListener, lifetime.ViaReferencer, lifetime.ViaFunction:
		return "It lasts until it is cancelled. Register it once, or call its cancel in end_play."
	default:
		return "The holder outlives the level. Remove the entry in end_play, keep the list on the level, or give it a limit."
	}
}

func referenceInWords(step *report.Step) string {
	words := fmt.Sprintf("the %s '%s'", step.Via, step.Name)
	switch {
	case step.Name == "":
		words = "the " + step.Via
	case step.Via == string(lifetime.ViaElement):
		words = "the element " + step.Name
	}
	if step.Line != 0 {
		words += fmt.Sprintf(" (%s:%d)", step.File, step.Line)
	}
	return words
}
