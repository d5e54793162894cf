package object

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// A Handle is a payload that keeps something alive until it lets go.
type Handle interface {
	vm.Payload
	LifetimeHandle() *lifetime.Handle
}

// ResetMethod is the :reset() of every handle.
func ResetMethod[H Handle](rt *Runtime) UserMethod[H] {
	return UserMethod[H]{"reset", func(_ *vm.Call, h H) int {
		rt.CheckDepth()
		h.LifetimeHandle().Reset()
		rt.Game.Audit().Observe(rt.Game.Stage.Frame) // a driver's reset is between frames
		return 0
	}}
}

// A Reference is a payload for which the global is_valid answers.
type Reference interface{ RefersToLive() bool }

// A Releaser is a payload whose :reset() lets go of something, though it is no [Handle] itself.
type Releaser interface{ Release() }

// A token cancels a timer, task, subscription, listener or referencer. It holds nothing.
type token struct{ cancel func() }

func (*token) TypeName() string { return "token" }

// NewToken returns the token that a script cancels something with.
func (rt *Runtime) NewToken(cancel func()) vm.Value {
	if rt.Recorder != nil {
		rt.Recorder.Started(cancel)
	}
	return NewUserdata(rt, &token{cancel}, func() *vm.Table {
		return DefineType(rt, "token", "it has only :cancel()", []UserMethod[*token]{
			{"cancel", func(_ *vm.Call, t *token) int {
				t.cancel()
				return 0
			}},
		})
	})
}
