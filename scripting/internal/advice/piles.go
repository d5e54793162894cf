package advice

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/outline"
)

// pileRemedies are for a line whose things keep gaining.
func pileRemedies() []remedy {
	via := func(words string, vias ...lifetime.Via) func(*problem) string {
		return func(c *problem) string { return sayIf(slices.Contains(vias, c.cut().via) && !c.isLove(), words) }
	}
	return []remedy{
		{name: "end-in-love", final: true, say: func(c *problem) string {
			_, remedy := c.heldByLove()
			return remedy
		}},
		{name: "destroy-when-done", final: true, edits: giveLifetime, say: via("destroy each one when it has done its work or has left the field, "+
			"or give it a lifetime, as in self:after(10, self.destroy)", lifetime.ViaActor)},
		{name: "end-when-done", say: sayEndWhenDone},
		{name: "give-outer", edits: giveOuter, say: func(c *problem) string {
			return sayIf(c.cut().via == lifetime.ViaViewport && !c.held.hasOuter,
				"have it end with what shows it: make it with outer = self in a level, or wrap it in self:take_ownership(...) in an actor")
		}},
		{name: "own-sound", say: via("let the actor or level that it is about own it, as in audio.play(self, ...)", actors.ViaSound)},
		{name: "start-once", edits: startOnce, say: func(c *problem) string {
			return sayIf(c.cut().isOwnedCallback() && c.isInEveryFrame(), "start it once, in begin_play")
		}},
		{name: "own-callback", edits: ownPiledCallback, say: sayOwnPiledCallback},
		{name: "end-previous", edits: endPrevious, say: func(c *problem) string {
			noun, call := c.ending()
			return sayIf(call != "" && !c.isLove(), fmt.Sprintf("keep the last %s, and call its %s() before making the next", noun, call))
		}},
		{name: "make-once", final: true, edits: startOnlyTheFirst, say: func(c *problem) string {
			_, call := c.ending()
			return sayIf(call != "", "make it only once, and use that one again")
		}},
		{name: "remove-from-root", final: true, say: via("make the object once, or call remove_from_root() when you have finished with it",
			lifetime.ViaRootSet, lifetime.ViaPermanent)},
		{name: "own-table", edits: ownTable, say: sayOwnTable},
		{name: "trim-text", final: true, say: func(c *problem) string {
			return sayIf(c.isText(), "keep only its end, as in text = text:sub(-1000), or start it afresh")
		}},
		{name: "sweep-list", edits: sweep, say: saySweep},
		{name: "sweep-off-screen", edits: sweepOffScreen, say: func(c *problem) string {
			_, axes := c.movingLoop()
			return sayIf(axes != nil, "remove each entry once it has left the screen")
		}},
		{name: "add-once", edits: startOnce, say: func(c *problem) string {
			_, call := c.repeatedCall()
			return sayIf(call != nil && call.Statement.Parent == nil && (c.Class == "function" || c.remover() != ""), "make the call once, and not in every frame")
		}},
		{name: "remove-listed-function", final: true, edits: undoTheCall, say: func(c *problem) string {
			return sayIf(c.Class == "function", c.sayRemove()+", or add it only once")
		}},
		{name: "call-remover", final: true, edits: undoTheCall, say: func(c *problem) string { return sayIf(c.remover() != "", c.sayRemove()) }},
		{name: "weak-table", edits: weakTable, say: func(c *problem) string {
			return sayIf(c.cut().via == lifetime.ViaKey && (c.canBeWeakTable() && c.isSideTable() || c.wrongSide() != ""), `give the table __mode = "k", so that an entry goes with its key`)
		}},
		{name: "remove-entry", say: func(c *problem) string {
			return sayIf(c.remover() == "", "remove each entry when you have finished with it")
		}},
		{name: "set-limit", say: func(c *problem) string {
			if _, store, found := c.store(); found && store.Appends {
				return "drop the oldest past a limit, as in if #list > 100 then table.remove(list, 1) end"
			}
			return "set a limit, and evict the oldest entries past it"
		}},
	}
}

// isSideTable is false for a set, which may be all that holds its members, as a timer library's is.
func (c *problem) isSideTable() bool {
	f, store, found := c.store()
	return found && !slices.Contains([]string{"true", f.Source(store.Key)}, f.Source(store.Value))
}

func (c *problem) isText() bool { return c.Class == "string" && !c.cut().isEntry() }

// isInEveryFrame is false for a line of tick that only a key or some other condition leads to.
func (c *problem) isInEveryFrame() bool {
	if c.Pile != nil && c.Pile.Rate < float64(c.rt.Game.Stage.TickRate)/4 {
		return false
	}
	return slices.ContainsFunc(c.file(c.Site.File).CallsOn(c.Site.Line), func(call *outline.Call) bool {
		return runsEveryFrame(call.Statement) && (c.Pile != nil || call.Statement.Parent == nil)
	})
}

// sayEndWhenDone is for things of which several may be wanted at a time, such as damage numbers or
// streamed ground. What is made as its maker begins play is meant to last as long as that.
func sayEndWhenDone(c *problem) string {
	if fn := c.file(c.Site.File).FunctionAt(c.Site.Line); fn != nil && (fn.Name == "begin_play" || fn.Name == "init") {
		return ""
	}
	noun, method := c.ending()
	return sayIf(method == "destroy" || method == "unload", fmt.Sprintf("call %s() on each %s when it has done its work", method, noun))
}

// isTween tells a tween from the timer that runs it.
func (c *problem) isTween() bool {
	return c.cut().via == lifetime.ViaTimer && strings.HasPrefix(c.cut().name, "tween.")
}

// ending names what piles up and the method that ends one, if the engine holds it until then.
func (c *problem) ending() (noun, method string) {
	if c.isTween() {
		return "tween's token", "cancel"
	}
	switch via := c.cut().via; via {
	case actors.ViaSound:
		return "sound", "stop"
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
	if why, _ := c.heldByLove(); why != "" {
		return why
	}
	switch cut := c.cut(); {
	case c.isLove() && cut.isEntry() || cut.isEntry() && c.sharedDefault() == "":
		return "Entries are added faster than any are removed."
	case cut.via == lifetime.ViaActor:
		return "A level holds its actors until they are destroyed, however far they go."
	case cut.via == lifetime.ViaViewport && !c.held.hasOuter:
		return "The viewport holds a widget that has no outer, even through travel."
	case cut.via == lifetime.ViaWorld:
		return "A second world lasts until its teardown(), and travel leaves it alone."
	case cut.via == actors.ViaSound:
		return fmt.Sprintf("A sound that loops or is paused lasts as long as its owner, the %s.", cut.class.name)
	case c.isTween():
		return fmt.Sprintf("A tween that goes on for ever lasts as long as its owner, the %s.", cut.class.name)
	case cut.isOwnedCallback() && c.isInEveryFrame():
		return fmt.Sprintf("This line runs in every frame, and starts another %s each time.", callbackNoun(cut))
	case cut.isOwnedCallback():
		return fmt.Sprintf("Each %s lasts as long as its owner, the %s.", callbackNoun(cut), cut.class.name)
	}
	return ""
}

func sayOwnPiledCallback(c *problem) string {
	f := c.file(c.Site.File)
	if call := c.startingCall(); !c.cut().isOwnedCallback() || c.isInEveryFrame() || c.isTween() || call != nil && f.Source(call.Receiver) == "self" {
		return ""
	}
	if c.cut().via == lifetime.ViaSubscription {
		return "let the level or an actor own it, with self:listen(source, event, fn)"
	}
	return fmt.Sprintf("let the level or an actor own it, with self:%s", c.cut().name)
}
