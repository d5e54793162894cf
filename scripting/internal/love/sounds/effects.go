package sounds

import (
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// Effects and filters are kept, so that a game can read them again, but are not heard. The window says so once.

const mostSceneEffects, mostSourceEffects = 64, 16

func (m *module) noteUnheard() {
	m.Game.Game.Screen.Requests.Notify("This game's sound effects and filters are not applied")
}

// copyOf returns a new table with the numbers, names and booleans of one, or nil for what is no table.
func (m *module) copyOf(v vm.Value) vm.Value {
	from, isTable := vm.AsTable(v)
	if !isTable {
		return vm.Nil
	}
	to := m.M.NewTable(0, 4)
	for key, value := range from.All() {
		if m.M.Spend(4); vm.NodeOf(key) == nil && vm.NodeOf(value) == nil {
			m.M.Set(to, key, value)
		}
	}
	return to.Value()
}

// settingsArg returns a copy of the settings of an effect or a filter.
func (m *module) settingsArg(c *vm.Call, i int, missing string, types core.Enum) vm.Value {
	name, isNamed := vm.AsString(c.Table(i).GetString("type"))
	if !isNamed {
		c.Errorf("%s type not specificed.", missing) //nolint:misspell // LÖVE spells it so
	}
	types.Find(c, name)
	return m.copyOf(c.Arg(i))
}

func (m *module) filterArg(c *vm.Call, i int) vm.Value {
	return m.settingsArg(c, i, "Filter", core.Enum{What: "filter type", Names: []string{"lowpass", "highpass", "bandpass"}})
}

func keysOf(t *vm.Table) (keys []vm.Value) {
	for key := range t.All() {
		keys = append(keys, key)
	}
	return keys
}

// setNamed stores a value among at most so many, or with nil removes it. It reports whether it could.
func (m *module) setNamed(all *vm.Table, name string, value vm.Value, most int) bool {
	isNew := all.GetString(name) == vm.Nil
	if isNew && (value == vm.Nil || len(keysOf(all)) == most) {
		return false
	}
	m.M.SetString(all, name, value)
	return true
}

func (m *module) effectFunctions() []core.Function {
	effects := m.Held.Table("audio effects")
	types := core.Enum{What: "effect type", Names: []string{
		"reverb", "chorus", "distortion", "echo", "flanger", "ringmodulator", "compressor", "equalizer",
	}}
	return []core.Function{
		{Name: "isEffectsSupported", Call: func(c *vm.Call) int { return c.Return(vm.True) }},
		{Name: "getMaxSceneEffects", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, mostSceneEffects) }},
		{Name: "getMaxSourceEffects", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, mostSourceEffects) }},
		{Name: "getActiveEffects", Call: func(c *vm.Call) int { return c.Return(m.NewList(keysOf(effects)...)) }},
		{Name: "getEffect", Call: func(c *vm.Call) int { return returnIfAny(c, m.copyOf(effects.GetString(c.String(1)))) }},
		{Name: "setEffect", Call: func(c *vm.Call) int {
			settings := vm.Nil
			if vm.Truthy(c.Arg(2)) {
				settings = m.settingsArg(c, 2, "Effect", types)
			}
			return c.Return(vm.Bool(m.setNamed(effects, c.String(1), settings, mostSceneEffects)))
		}},
	}
}

func returnIfAny(c *vm.Call, v vm.Value) int {
	if v == vm.Nil {
		return 0
	}
	return c.Return(v)
}

// A source's table "effects" has true or a filter for each effect that it uses.
func (m *module) effectMethods() []core.Method[*source] {
	return []core.Method[*source]{
		{Name: "getFilter", Call: func(c *vm.Call, s *source) int { return returnIfAny(c, m.copyOf(s.KeptValue("filter"))) }},
		getter("setFilter", func(c *vm.Call, s *source) vm.Value {
			if c.Arg(2) == vm.Nil {
				s.Drop("filter")
			} else {
				s.KeepValue("filter", m.filterArg(c, 2))
				m.noteUnheard()
			}
			return vm.True
		}),
		getter("getActiveEffects", func(_ *vm.Call, s *source) vm.Value { return m.NewList(keysOf(s.Table("effects"))...) }),
		{Name: "getEffect", Call: func(c *vm.Call, s *source) int {
			use := s.Table("effects").GetString(c.String(2))
			c.Push(vm.Bool(use != vm.Nil))
			return 1 + returnIfAny(c, m.copyOf(use))
		}},
		getter("setEffect", func(c *vm.Call, s *source) vm.Value {
			name, use := c.String(2), vm.True
			if _, hasFilter := vm.AsTable(c.Arg(3)); hasFilter {
				use = m.filterArg(c, 3)
			} else if c.Arg(3) == vm.False {
				use = vm.Nil
			}
			if use != vm.Nil {
				if m.Held.Table("audio effects").GetString(name) == vm.Nil {
					return vm.False
				}
				m.noteUnheard()
			}
			return vm.Bool(m.setNamed(s.Table("effects"), name, use, mostSourceEffects))
		}),
	}
}

// copyEffects shares the filters, which are replaced and never changed.
func (s *source) copyEffects(from *source) {
	s.KeepValue("filter", from.KeptValue("filter"))
	if effects, ok := vm.AsTable(from.KeptValue("effects")); ok {
		for name, use := range effects.All() {
			s.module.M.Set(s.Table("effects"), name, use)
		}
	}
}
