package advice

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// callbackRemedies are for an object that a function or coroutine has captured.
func callbackRemedies() []remedy {
	return []remedy{
		{name: "remove-listed-function", final: true, edits: undoTheCall, say: func(c *problem) string {
			_, ok := c.listedClosure()
			return sayIf(ok, c.sayRemove())
		}},
		{name: "capture-data", final: true, edits: captureData, say: func(c *problem) string {
			owned, ok := c.ownedCallback()
			return sayIf(ok && c.hasWorkAfterDeath(owned), "capture the data that it needs, in locals, and not the "+c.Class+" itself")
		}},
		{name: "own-callback", edits: ownCallback, say: sayOwnCallback},
		{name: "capture-data", edits: captureData, say: func(c *problem) string {
			_, ok := c.ownedCallback()
			return sayIf(ok, "if it must still run after that, capture only the data that it needs")
		}},
		{name: "capture-weakly", final: true, edits: captureWeakly, say: func(c *problem) string {
			_, ok := c.ownedCallback()
			if c.cut().via == lifetime.ViaLocal {
				return sayIf(ok && c.canBeWeak(), "keep a ref.weak across the wait")
			}
			return sayIf(ok && c.canBeWeak(), "capture a ref.weak")
		}},
		{name: "cancel-callback", final: true, say: func(c *problem) string {
			_, ok := c.ownedCallback()
			return sayIf(ok, "cancel it "+c.when())
		}},
		{name: "cancel-referencer", final: true, edits: cancelReferencer, say: func(c *problem) string {
			_, call := c.capturingReferencer()
			return sayIf(call != nil, "keep the referencer's token, and cancel() it "+c.when())
		}},
		{name: "cancel-callback", edits: func(c *problem) []change { return c.cancelThroughHelper(c.callbackWithArguments()) }, say: func(c *problem) string {
			owned := c.callbackWithArguments()
			return sayIf(owned.isOwnedCallback(), fmt.Sprintf("cancel the %s that these arguments are for %s", callbackNoun(owned), c.when()))
		}},
		{name: "clear-function", edits: clearFunction, say: func(c *problem) string {
			return sayIf(c.isClosureInSlot(), "clear "+c.fromEnd(1).name+" "+c.when())
		}},
		{name: "capture-data", edits: captureData, say: func(c *problem) string {
			return sayIf(c.isClosureInSlot(), "capture only the data that it needs")
		}},
		{name: "capture-weakly", final: true, edits: captureWeakly, say: func(c *problem) string {
			return sayIf(c.isClosureInSlot() && c.canBeWeak(), "capture a ref.weak")
		}},
		{name: "capture-data", edits: captureData, say: func(c *problem) string {
			return sayIf(c.cut().via == lifetime.ViaLocal, "copy what it needs into locals before the yield")
		}},
		{name: "capture-weakly", say: func(c *problem) string {
			return sayIf(c.cut().via == lifetime.ViaLocal && c.canBeWeak(), "keep a ref.weak across the yield")
		}},
		{name: "drop-coroutine", final: true, say: func(c *problem) string {
			return sayIf(c.cut().via == lifetime.ViaLocal, "drop the coroutine "+c.when())
		}},
	}
}

// callbackStarters names the methods that start a callback and return its token.
func callbackStarters() []string { return []string{"on", "listen", "after", "every", "start_task"} }

func callbackNoun(l link) string {
	switch l.via {
	case lifetime.ViaSubscription:
		return "handler"
	case lifetime.ViaAsset:
		return "pending load's callback"
	default:
		return string(l.via)
	}
}

func (c *problem) localName() string {
	if name := c.cut().name; name != "" && name[0] != '(' && name != "..." {
		return name
	}
	return "the " + c.Class
}

func (c *problem) whyTheCallbackHolds(owned link) string {
	holds := "captures the " + c.Class
	if c.cut().via == lifetime.ViaLocal {
		holds = "can still read " + c.localName()
	}
	switch owner := strings.Replace(owned.class.name, "Game", "game", 1); {
	case c.hasWorkAfterDeath(owned):
		return fmt.Sprintf("This %s %s, and has work to do after the %s dies, so giving it to the %[3]s would cancel that.", callbackNoun(owned), holds, c.Class)
	case owner != "":
		return fmt.Sprintf("This %s belongs to %s, and %s.", callbackNoun(owned), owner, holds)
	}
	return fmt.Sprintf("This %s %s.", callbackNoun(owned), holds)
}

// capturer returns the function that captured the object, or that is suspended with it.
func (c *problem) capturer() (*outline.File, *outline.Function) {
	f, name := c.file(c.Site.File), c.cut().name
	var found *outline.Function
	for _, fn := range f.Functions {
		body := outline.Span{From: fn.Open, To: fn.To}
		if c.cut().via == lifetime.ViaLocal && f.Touches(fn.Span, c.Site.Line) {
			found = fn
		} else if f.Tokens[fn.From].Line == c.Site.Line && len(f.Uses(body, name, f.Declaration(name, fn.From))) > 0 {
			return f, fn
		}
	}
	return f, found
}

// hasWorkAfterDeath reports whether a callback is meant to run once the object has gone: it was
// started as the object died, or waits for that, or changes the game without asking whether it lives.
func (c *problem) hasWorkAfterDeath(owned link) bool {
	if starts, starter := c.functionAt(owned.at); starter != nil && owned.via != lifetime.ViaAsset {
		if named := starts.NamedFunctionAt(owned.at.Line); named != nil && named.Name == "end_play" {
			return true
		}
		if owned.name == "after" && c.Died != nil && c.Died.File == starts.Name && starts.FunctionAt(c.Died.Line) == starter && starter.IsMethod {
			return true
		}
	}
	f, fn := c.capturer()
	if fn == nil {
		return false
	}
	if f.Mentions(fn.Span, `"destroyed"`) || f.Mentions(fn.Span, `'destroyed'`) || f.Mentions(fn.Span, `"end_play"`) {
		return true
	}
	// What an object does again and again, such as spawning its shots, ends with it.
	once := owned.via == lifetime.ViaTask && !f.Mentions(fn.Span, "while") || owned.name == "after"
	return once && !f.Mentions(fn.Span, "is_valid") && slices.ContainsFunc(f.Calls, func(call *outline.Call) bool {
		return fn.Has(call.From) && slices.Contains([]string{"spawn", "open", "emit", "load_level", "create_world", "quit", "add_to_viewport"}, call.Name)
	})
}

func sayOwnCallback(c *problem) string {
	owned, ok := c.ownedCallback()
	if !ok || !c.isDead() {
		return ""
	}
	call := "obj:load_assets(softs, function(obj, assets) ... end)"
	switch owned.via {
	case lifetime.ViaSubscription:
		call = fmt.Sprintf("obj:listen(source, %q, function(obj) ... end)", owned.name)
	case lifetime.ViaTimer:
		call = fmt.Sprintf("obj:%s(seconds, function(obj) ... end)", owned.name)
	case lifetime.ViaTask:
		call = "obj:start_task(function(obj) ... end)"
	default:
	}
	return fmt.Sprintf("let the %s own it: %s ends with obj", c.Class, call)
}

func ownCallback(c *problem) (changes []change) {
	owned, _ := c.ownedCallback()
	at := owned.at
	if owned.via == lifetime.ViaAsset {
		at = c.guilty()
	}
	f := c.file(at.File)
	call := f.CallOn(at.Line, append(callbackStarters(), "request")...)
	if call == nil || len(call.Arguments) == 0 {
		return nil
	}
	reason := fmt.Sprintf("the %s belongs to the %s, and ends with it", callbackNoun(owned), c.Class)
	// The call has the object under the same name, unless a helper made the function.
	owner, handler := c.cut().name, call.Arguments[len(call.Arguments)-1]
	if _, fn := c.capturer(); at.File != c.Site.File || fn == nil || !handler.Has(fn.From) {
		owner = "self"
	}
	if f.Declaration(owner, call.From) >= 0 {
		changes = only(reason, giveTo(f, call, owner)...)
	}
	if call.Name == "request" {
		return changes
	}
	return slices.Concat(changes, c.cancelToken(f, call, tokenNoun(call)), c.cancelThroughHelper(owned))
}

// giveTo rewrites a call that starts a callback, so that another object owns the callback.
func giveTo(f *outline.File, call *outline.Call, owner string) []report.Edit {
	handler := call.Arguments[len(call.Arguments)-1]
	fn := f.FunctionIs(handler)
	if fn == nil {
		fn = functionNamed(f, handler)
	}
	if fn == nil || f.Source(call.Receiver) == owner || f.Word(call.Open) != "(" {
		return nil
	}
	if call.Name != "on" && call.Name != "request" {
		// Such a callback is given its owner, which must not matter to it.
		if len(fn.Parameters) > 0 && len(f.Uses(fn.Span, fn.Parameters[0], fn.Open+1)) > 0 {
			return nil
		}
		return []report.Edit{f.Replace(call.Receiver, owner)}
	}
	head := owner + ":load_assets("
	if call.Name == "on" {
		head = fmt.Sprintf("%s:listen(%s, ", owner, f.Source(call.Receiver))
	}
	edits := []report.Edit{f.Replace(outline.Span{From: call.From, To: call.Open + 1}, head)}
	switch {
	case len(fn.Parameters) == 0:
	case fn.Span == handler:
		edits = append(edits, f.Suffix(fn.Open, "_, "))
	default:
		edits = append(edits, f.Wrap(handler, "function(_, ...) ", "(...) end")...)
	}
	return edits
}

// capturingReferencer returns the call of gc.referencer whose function captured the object, if there is one.
func (c *problem) capturingReferencer() (*outline.File, *outline.Call) {
	f := c.file(c.Site.File)
	if c.fromEnd(1).via != lifetime.ViaFunction || c.cut().via != lifetime.ViaUpvalue {
		return f, nil
	}
	return f, f.CallOn(c.Site.Line, "referencer")
}

func cancelReferencer(c *problem) []change {
	f, call := c.capturingReferencer()
	return c.cancelToken(f, call, "referencer")
}

// callbackWithArguments returns the link to a function that has the object in a table made by {...}, or the zero link.
func (c *problem) callbackWithArguments() link {
	if f, store, found := c.store(); !found || f.Source(store.Value) != "..." || c.fromEnd(1).via != lifetime.ViaUpvalue {
		return link{}
	}
	if c.fromEnd(2).via == lifetime.ViaFunction {
		return c.fromEnd(3)
	}
	return c.fromEnd(2)
}
