package stdlib

import "sandbox/scripting/internal/lua/vm"

// stringMetatables gives each mod a string metatable of its own. The machine has only one, which
// scripts never see: it forwards each event to the metatable of the mod whose code is running.
type stringMetatables struct {
	m          *vm.Machine
	forwarder  *vm.Table
	byGlobals  *vm.Table // has weak keys, so that it keeps no unloaded mod alive
	allForward bool
}

func newStringMetatables(m *vm.Machine) *stringMetatables {
	s := &stringMetatables{m: m, forwarder: m.NewTable(0, 2), byGlobals: m.NewTable(0, 0)}
	weakKeys := m.NewTable(0, 1)
	m.Poke(weakKeys, vm.String("__mode"), vm.String("k"))
	m.SetMetatable(s.byGlobals, weakKeys)
	m.Poke(s.forwarder, vm.String("__index"), m.NewFunction("__index", s.index, s.byGlobals.Value()).Value())
	m.Poke(s.forwarder, vm.String("__metatable"), vm.False)
	m.SetStringMetatable(s.forwarder)
	return s
}

func (s *stringMetatables) add(globals, methods *vm.Table) {
	metatable := s.m.NewTable(0, 1)
	s.m.Poke(metatable, vm.String("__index"), methods.Value())
	s.m.Poke(s.byGlobals, globals.Value(), metatable.Value())
}

// current returns the running mod's metatable, or nil if no mod's code is running.
func (s *stringMetatables) current() *vm.Table {
	globals, _ := s.m.CallerGlobals()
	if globals == nil {
		return nil
	}
	metatable, _ := vm.AsTable(s.byGlobals.Get(globals.Value()))
	return metatable
}

// replace sets the running mod's metatable, or with nil removes it.
func (s *stringMetatables) replace(metatable *vm.Table) {
	s.reveal()
	value := vm.Nil
	if metatable != nil {
		value = metatable.Value()
	}
	if globals, _ := s.m.CallerGlobals(); globals != nil {
		s.m.Set(s.byGlobals, globals.Value(), value)
	}
}

func (s *stringMetatables) handler(event string) vm.Value {
	if metatable := s.current(); metatable != nil {
		return metatable.GetString(event)
	}
	return vm.Nil
}

func (s *stringMetatables) index(c *vm.Call) int {
	handler := s.handler("__index")
	if handler == vm.Nil {
		c.Errorf("attempt to index a string value")
	}
	if _, isFunction := vm.AsFunction(handler); isFunction {
		return c.Return(s.m.Call1(handler, c.Arg(1), c.Arg(2)))
	}
	return c.Return(s.m.Index(handler, c.Arg(2)))
}

// reveal returns the running mod's metatable for a script to change, as in `"%d" % 1`. Only from
// then on are operators forwarded, since the machine's own errors for them name the variable.
func (s *stringMetatables) reveal() *vm.Table {
	if !s.allForward {
		s.allForward = true
		s.forward("__call", "call")
		s.forward("__newindex", "index")
		for _, event := range []string{"__add", "__sub", "__mul", "__div", "__mod", "__pow", "__unm"} {
			s.forward(event, "perform arithmetic on")
		}
	}
	return s.current()
}

func (s *stringMetatables) forward(event, action string) {
	s.m.Poke(s.forwarder, vm.String(event), s.m.NewFunction(event, func(c *vm.Call) int {
		handler, culprit := s.handler(event), c.Arg(1)
		if isOperator := event != "__call" && event != "__newindex"; isOperator && handler == vm.Nil {
			// Lua would have gone on to the second operand.
			_, secondIsString := c.Arg(2).(vm.String)
			if metatable := s.m.Metatable(c.Arg(2)); metatable != nil && !secondIsString {
				handler = metatable.GetString(event)
			}
			if _, numeric := vm.ToNumber(culprit); numeric {
				culprit = c.Arg(2)
			}
		}
		if handler == vm.Nil {
			c.Errorf("attempt to %s a %s value", action, vm.TypeName(culprit))
		}
		return c.Return(s.m.Call(handler, c.Args(1)...)...)
	}).Value())
}
