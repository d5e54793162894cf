package object

import (
	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// registrationBytes is about what a timer, task or subscription takes on the engine's side.
const registrationBytes = 640

// ReturnToken returns to the script the token that cancels a timer, task or subscription.
func (rt *Runtime) ReturnToken(c *vm.Call, registration *actors.Registration) int {
	rt.M.Charge(registrationBytes)
	return c.Return(rt.NewToken(registration.Cancel))
}

// A Handler is the function of a timer or subscription.
type Handler struct {
	rt          *Runtime
	Fn          vm.Value
	passesOwner bool
}

// HandlerArg returns a function for a timer or subscription. With passesOwner, the owner is its first argument.
func (rt *Runtime) HandlerArg(c *vm.Call, i int, passesOwner bool) *Handler {
	return &Handler{rt, rt.CallableArg(c, i), passesOwner}
}

func (h *Handler) Node() lifetime.Node { return vm.NodeOf(h.Fn) }

func (h *Handler) Call(registration *actors.Registration, args []actors.Value) {
	owner := registration.Owner().Entity()
	values := make([]vm.Value, 0, 4)
	if h.passesOwner {
		values = append(values, ValueOf(owner))
	}
	if !h.rt.CallBack(owner, h.Fn, AppendValues(values, args)...) {
		registration.Cancel()
	}
}

// AppendValues adds the arguments of an event to a list of Lua values.
func AppendValues(values []vm.Value, args []actors.Value) []vm.Value {
	for _, arg := range args {
		switch arg := arg.(type) {
		case vm.Value:
			values = append(values, arg)
		case actors.Entity:
			values = append(values, ValueOf(arg))
		case actors.Number:
			values = append(values, vm.Number(float64(arg)))
		case actors.Flag:
			values = append(values, vm.Bool(arg))
		default:
			values = append(values, vm.String(arg.String()))
		}
	}
	return values
}
