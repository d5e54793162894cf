package advice

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/outline"
)

// pileRemedies are for a line whose things keep gaining.
func pileRemedies() []remedy {
	via := func(words string, vias ...lifetime.Via) func(*problem) string {
		return func(c *problem) string { return sayIf(slices.Contains(vias, c.cut().via) && !c.isLove(), words) }
	}
	return []remedy{
		{name: "destroy-when-done", final: true, say: via("destroy each one when it has done its work or has left the field, "+
			"or give it a lifetime, as in self:after(10, self.destroy)", lifetime.ViaActor)},
		{name: "give-outer", edits: giveOuter, say: func(c *problem) string {
			return sayIf(c.cut().via == lifetime.ViaViewport && !c.held.hasOuter, "make it with outer = self, so that it ends with the level or actor that shows it")
		}},
		{name: "start-once", say: func(c *problem) string {
			return sayIf(c.cut().isOwnedCallback() && c.isInEveryFrame(), "start it once, in begin_play")
		}},
		{name: "own-callback", edits: ownPiledCallback, say: sayOwnPiledCallback},
		{name: "end-previous", edits: endPrevious, say: func(c *problem) string {
			noun, call := c.ending()
			return sayIf(call != "" && !c.isLove(), fmt.Sprintf("keep the last %s, and call its %s() before making the next", noun, call))
		}},
		{name: "make-once", final: true, say: func(c *problem) string {
			_, call := c.ending()
			return sayIf(call != "", "make it only once, and use that one again")
		}},
		{name: "remove-from-root", final: true, say: via("make the object once, or call remove_from_root() when you have finished with it",
			lifetime.ViaRootSet, lifetime.ViaPermanent)},
		{name: "own-table", edits: ownTable, say: sayOwnTable},
		{name: "trim-text", final: true, say: func(c *problem) string {
			return sayIf(c.isText(), "keep only its end, as in text = text:sub(-1000), or start it afresh")
		}},
		{name: "remove-listed-function", final: true, edits: undoTheCall, say: func(c *problem) string {
			return sayIf(c.Class == "function", c.sayRemove()+", or add it only once")
		}},
		{name: "call-remover", edits: undoTheCall, say: func(c *problem) string { return sayIf(c.remover() != "", c.sayRemove()) }},
		{name: "weak-table", edits: weakTable, say: func(c *problem) string {
			return sayIf(c.cut().via == lifetime.ViaKey && (c.canBeWeakTable() || c.wrongSide() != ""), `give the table __mode = "k", so that an entry goes with its key`)
		}},
		{name: "remove-entry", say: func(c *problem) string {
			return sayIf(c.remover() == "", "remove each entry when you have finished with it")
		}},
		{name: "set-limit", say: func(c *problem) string {
			if c.isList() {
				return "drop the oldest past a limit, as in if #list > 100 then table.remove(list, 1) end"
			}
			return "set a limit, and evict the oldest entries past it"
		}},
	}
}

func (c *problem) isText() bool { return c.Class == "string" && !c.cut().isEntry() }

func (c *problem) isInEveryFrame() bool {
	f := c.file(c.Site.File)
	on := f.OnLine(c.Site.Line)
	return on.Len() > 0 && slices.ContainsFunc(f.CallsOn(c.Site.Line), func(call *outline.Call) bool { return runsEveryFrame(call.Statement) })
}

// ending names what piles up and the method that ends one, if the engine holds it until then.
func (c *problem) ending() (noun, method string) {
	switch via := c.cut().via; via {
	case lifetime.ViaViewport:
		return "widget", "destroy"
	case lifetime.ViaComponent:
		return "component", "destroy"
	case lifetime.ViaWorld:
		return "world", "teardown"
	case lifetime.ViaLevel:
		return "level", "unload"
	case lifetime.ViaTimer, lifetime.ViaTask, lifetime.ViaSubscription, lifetime.ViaListener, lifetime.ViaReferencer:
		return string(via) + "'s token", "cancel"
	default:
		return "", ""
	}
}

func (c *problem) whyItPiles() string {
	switch cut := c.cut(); {
	case c.isLove() && cut.isEntry() || cut.isEntry() && c.sharedDefault() == "":
		return "Entries are added faster than any are removed."
	case cut.via == lifetime.ViaActor:
		return "A level holds its actors until they are destroyed, however far they go."
	case cut.via == lifetime.ViaViewport && !c.held.hasOuter:
		return "The viewport holds a widget that has no outer, even through travel."
	case cut.via == lifetime.ViaWorld:
		return "A second world lasts until its teardown(), and travel leaves it alone."
	case cut.isOwnedCallback() && c.isInEveryFrame():
		return fmt.Sprintf("This line runs in every frame, and starts another %s each time.", callbackNoun(cut))
	case cut.isOwnedCallback():
		return fmt.Sprintf("Each %s lasts as long as its owner, the %s.", callbackNoun(cut), cut.class.name)
	}
	return ""
}

func sayOwnPiledCallback(c *problem) string {
	f := c.file(c.Site.File)
	if call := c.startingCall(); !c.cut().isOwnedCallback() || c.isInEveryFrame() || call != nil && f.Source(call.Receiver) == "self" {
		return ""
	}
	if c.cut().via == lifetime.ViaSubscription {
		return "let the level or an actor own it, with self:listen(source, event, fn)"
	}
	return fmt.Sprintf("let the level or an actor own it, with self:%s", c.cut().name)
}

func (c *problem) startingCall() *outline.Call {
	return c.file(c.Site.File).CallOn(c.Site.Line, "on", "listen", "after", "every", "start_task")
}

func ownPiledCallback(c *problem) []change {
	f, call := c.file(c.Site.File), c.startingCall()
	if call == nil || len(call.Arguments) == 0 || methodAround(f, call.From) == nil {
		return nil
	}
	reason := fmt.Sprintf("the %s belongs to the %s that starts it, and ends with it", callbackNoun(c.cut()), methodAround(f, call.From).Owner)
	return append(only(reason, giveTo(f, call, "self")...), cancelToken(f, call)...)
}

func giveOuter(c *problem) []change {
	f := c.file(c.held.origin.File)
	call := f.CallOn(c.held.origin.Line, "new")
	if call == nil || methodAround(f, call.From) == nil {
		return nil
	}
	reason := fmt.Sprintf("the %s has an outer, and ends with it", c.Class)
	if len(call.Arguments) == 0 {
		return only(reason, f.Suffix(call.Open, "{ outer = self }"))
	}
	switch t := f.TableIs(call.Arguments[0]); {
	case t == nil:
		return nil
	case len(t.Items) == 0:
		return only(reason, f.Replace(t.Span, "{ outer = self }"))
	default:
		return only(reason, f.Prefix(t.Items[0].From, "outer = self, "))
	}
}

// endPrevious is for a line that puts each new thing in the same field, and so forgets the last.
func endPrevious(c *problem) []change {
	noun, method := c.ending()
	at := c.guilty()
	if c.held.isObject {
		at = c.held.origin
	}
	f := c.file(at.File)
	for _, store := range f.StoresOn(at.Line) {
		if store.Statement.Kind != outline.Assignment || !f.IsPath(store.Slot) || f.CallIs(store.Value) == nil {
			continue
		}
		test := "is_valid(%s)"
		if method == "cancel" {
			test = "%s"
		}
		line := fmt.Sprintf("if "+test+" then %[1]s:%s() end", f.Source(store.Slot), method)
		return only(fmt.Sprintf("the last %s ends before the next is made", noun), f.Before(store.Statement, line))
	}
	return nil
}
