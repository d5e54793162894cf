package api

import (
	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/mistakes"
	"sandbox/scripting/internal/object"
)

// timerAPI binds timers, tasks and events.
type timerAPI struct {
	*object.Runtime
	// running is the innermost task that is running, or nil.
	running  *task
	mistakes *mistakes.Watch
}

func (b *timerAPI) define() {
	b.mistakes = mistakes.Of(b.Runtime)
	b.DefineMethods(b.Classes.Object, []object.Method{
		{Name: "after", Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int {
			return b.ReturnToken(c, o.Object.After(object.SecondsArg(c, 2), b.HandlerArg(c, 3, true)))
		}},
		{Name: "every", Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int {
			return b.ReturnToken(c, o.Object.Every(object.SecondsArg(c, 2), b.HandlerArg(c, 3, true)))
		}},
		{Name: "start_task", Needs: object.Live, Call: b.luaStartTask},
		{Name: "on", Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int {
			b.mistakes.Listening(o.Class, c.String(2))
			return b.ReturnToken(c, o.Object.Listen(o.Object, c.String(2), b.HandlerArg(c, 3, false)))
		}},
		{Name: "listen", Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int {
			source, event := object.ObjectArg(c, 2), c.String(3)
			b.mistakes.Listening(o.Class, event)
			return b.ReturnToken(c, o.Object.Listen(source.Object, event, b.HandlerArg(c, 4, true)))
		}},
		{Name: "emit", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			event := c.String(2)
			if b.mistakes.Emitting(event); o.Object.HasListeners(event) {
				args := make([]actors.Value, 0, c.Count()-2)
				for i := 3; i <= c.Count(); i++ {
					args = append(args, c.Arg(i))
				}
				o.Object.Emit(event, args...)
			}
			return 0
		}},
	})
	b.AddFunctions(b.Globals, []object.Function{{Name: "wait", Call: b.luaWait}, {Name: "wait_for", Call: b.luaWaitFor}})
}
