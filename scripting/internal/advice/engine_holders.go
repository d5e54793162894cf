package advice

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// engineRemedies are for what the engine holds because a script asked it to.
func engineRemedies() []remedy {
	via := func(via lifetime.Via, words string) func(*problem) string {
		return func(c *problem) string { return sayIf(c.cut().via == via, words) }
	}
	viaWhen := func(via lifetime.Via, words string) func(*problem) string {
		return func(c *problem) string { return sayIf(c.cut().via == via, words+" "+c.when()) }
	}
	return []remedy{
		{name: "destroy-widget", say: viaWhen(lifetime.ViaViewport, "call the widget's destroy()"), edits: destroyWidget},
		{name: "remove-from-root", say: viaWhen(lifetime.ViaRootSet, "call remove_from_root()"), edits: removeFromRoot},
		{name: "keep-permanent", say: via(lifetime.ViaPermanent, "do not destroy it, or make it without permanent = true")},
		{name: "weaken-handle", say: via(lifetime.ViaHandle, "use ref.weak"), edits: weakenHandle},
		{name: "reset-handle", say: viaWhen(lifetime.ViaHandle, "reset() it")},
		{name: "filter-referencer", edits: filterReferencer, say: func(c *problem) string {
			if !c.isDead() {
				return viaWhen(lifetime.ViaReferencer, "stop returning it, or cancel() the referencer,")(c)
			}
			return via(lifetime.ViaReferencer, "return only the objects for which is_valid is true")(c)
		}},
		{name: "end-it", say: func(c *problem) string { return sayIf(c.isInPlay(), "end it "+c.when()) }},
	}
}

// isInPlay reports whether the thing is held because it is in a level, world or actor.
func (c *problem) isInPlay() bool {
	return slices.Contains([]lifetime.Via{lifetime.ViaActor, lifetime.ViaComponent, lifetime.ViaLevel, lifetime.ViaWorld}, c.cut().via)
}

func (c *problem) whyTheEngineHolds() string {
	switch c.cut().via {
	case lifetime.ViaViewport:
		return "The viewport outlasts the widget's outer."
	case lifetime.ViaRootSet:
		return "The root set keeps an object even when it is dead."
	case lifetime.ViaPermanent:
		return "A permanent object is never collected."
	case lifetime.ViaHandle:
		return fmt.Sprintf("A ref.strong keeps the %s even when it is dead.", c.Class)
	case lifetime.ViaReferencer:
		return "A referencer keeps whatever its function returns."
	default:
		return sayIf(c.isInPlay(), "It is still in play, and the engine holds it until it is destroyed, unloaded or torn down.")
	}
}

// destroyWidget has the widget's outer take ownership of it where it is made.
func destroyWidget(c *problem) []change {
	f := c.file(c.held.origin.File)
	call := f.CallOn(c.held.origin.Line, "new")
	if call == nil || len(call.Arguments) != 1 || f.TableIs(call.Arguments[0]) == nil {
		return nil
	}
	items := f.TableIs(call.Arguments[0]).Items
	i := slices.IndexFunc(items, func(item outline.Item) bool { return item.Name == "outer" })
	if i < 0 || !f.IsPath(items[i].Value) {
		return nil
	}
	return only(fmt.Sprintf("the %s is destroyed with its outer", c.Class), f.Wrap(call.Span, f.Source(items[i].Value)+":take_ownership(", ")")...)
}

func removeFromRoot(c *problem) []change {
	f := c.file(c.Site.File)
	call := f.CallOn(c.Site.Line, "add_to_root")
	if call == nil || !f.IsPath(call.Receiver) || c.event() == "" {
		return nil
	}
	reason, rooted := fmt.Sprintf("the %s leaves the root set when it ends", c.Class), f.Source(call.Receiver)
	if method := methodAround(f, call.From); rooted == "self" && method != nil && c.event() == "end_play" {
		return only(reason, atEndPlay(f, method, "self:remove_from_root()")...)
	}
	return only(reason, f.After(call.Statement, fmt.Sprintf("%s:on(%q, %[1]s.remove_from_root)", rooted, c.event())))
}

func weakenHandle(c *problem) []change {
	f := c.file(c.Site.File)
	call := f.CallOn(c.Site.Line, "strong")
	// Only an object that is in play has another holder while it lives.
	if call == nil || !c.held.endsPlay || c.held.outlivedOuter {
		return nil
	}
	return only(fmt.Sprintf("the reference to the %s is weak", c.Class), f.Replace(outline.Span{From: call.Open - 1, To: call.Open}, "weak"))
}

// filterReferencer puts a test before each statement by which a referencer's function lists one object.
func filterReferencer(c *problem) []change {
	f := c.file(c.Site.File)
	call := f.CallOn(c.Site.Line, "referencer")
	if call == nil || len(call.Arguments) != 2 || !c.isDead() {
		return nil
	}
	var edits []report.Edit
	for _, store := range f.Stores() {
		isAlone := store.Constructor == nil || len(store.Constructor.Items) == 1 && store.Statement.Kind == outline.Return
		if !store.Appends || !isAlone || !call.Arguments[1].Has(store.Statement.From) {
			continue
		}
		// Reading a raw reference is a finding once its target has been collected, and testing it is not.
		tested := store.Value
		if read := f.CallIs(tested); read != nil && read.Name == "get" {
			tested = read.Receiver
		}
		edits = append(edits, f.Wrap(store.Statement.Span, "if is_valid("+f.Source(tested)+") then ", " end")...)
	}
	return only("the referencer keeps only live objects", edits...)
}
