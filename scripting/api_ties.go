package scripting

import (
	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

func (e *Engine) defineTies() {
	e.defineMethods(e.classes.object, []method{
		{"after", live, func(c *vm.Call, o *instance) int {
			return e.returnToken(c, o.base.After(secondsArg(c, 2), e.handlerArg(c, 3, true)))
		}},
		{"every", live, func(c *vm.Call, o *instance) int {
			return e.returnToken(c, o.base.Every(secondsArg(c, 2), e.handlerArg(c, 3, true)))
		}},
		{"start_task", live, e.luaStartTask},
		{"on", live, func(c *vm.Call, o *instance) int {
			return e.returnToken(c, o.base.Listen(o.base, c.String(2), e.handlerArg(c, 3, false)))
		}},
		{"listen", live, func(c *vm.Call, o *instance) int {
			return e.returnToken(c, o.base.Listen(objectArg(c, 2).base, c.String(3), e.handlerArg(c, 4, true)))
		}},
		{"emit", unsealed, func(c *vm.Call, o *instance) int {
			if event := c.String(2); o.base.HasListeners(event) {
				args := make([]actors.Value, 0, c.Count()-2)
				for i := 3; i <= c.Count(); i++ {
					args = append(args, c.Arg(i))
				}
				o.base.Emit(event, args...)
			}
			return 0
		}},
	})
	e.addFunctions(e.api, []function{{"wait", e.luaWait}, {"wait_for", e.luaWaitFor}})
}

// tieBytes is about what a timer, task or subscription takes on the engine's side.
const tieBytes = 256

func (e *Engine) returnToken(c *vm.Call, tie *actors.Tie) int {
	e.m.Charge(tieBytes)
	return c.Return(e.newToken(tie.Cancel))
}

// A handler is the function of a timer or subscription.
type handler struct {
	engine      *Engine
	fn          vm.Value
	passesOwner bool
}

func (e *Engine) handlerArg(c *vm.Call, i int, passesOwner bool) *handler {
	return &handler{e, e.callableArg(c, i), passesOwner}
}

func (h *handler) Node() lifetime.Node { return vm.NodeOf(h.fn) }

func (h *handler) Call(tie *actors.Tie, args []actors.Value) {
	owner := tie.Owner().Entity()
	values := make([]vm.Value, 0, 4)
	if h.passesOwner {
		values = append(values, valueOf(owner))
	}
	if !h.engine.callBack(owner, h.fn, appendValues(values, args)...) {
		tie.Cancel()
	}
}

func appendValues(values []vm.Value, args []actors.Value) []vm.Value {
	for _, arg := range args {
		switch arg := arg.(type) {
		case vm.Value:
			values = append(values, arg)
		case actors.Entity:
			values = append(values, valueOf(arg))
		case actors.Flag:
			values = append(values, vm.Bool(arg))
		default:
			values = append(values, vm.String(arg.String()))
		}
	}
	return values
}
