package threads

import (
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A channel keeps its messages in a table, each under its id.
type channel struct {
	core.Thing
	sent, received int
	// misses counts the times in a row that a thread found the channel empty.
	misses int
}

func (s *scheduler) openChannels() []core.Function {
	s.channels = core.NewType[*channel](s.Game, "Channel").Methods([]core.Method[*channel]{
		{Name: "push", Call: func(c *vm.Call, ch *channel) int {
			message := s.copyArg(c, 2)
			ch.sent++
			s.M.Set(ch.Table("messages"), vm.Number(float64(ch.sent)), message)
			return core.ReturnNumbers(c, ch.sent)
		}},
		{Name: "pop", Call: func(c *vm.Call, ch *channel) int { return s.read(c, ch, true) }},
		{Name: "peek", Call: func(c *vm.Call, ch *channel) int { return s.read(c, ch, false) }},
		{Name: "getCount", Call: func(c *vm.Call, ch *channel) int { return core.ReturnNumbers(c, ch.sent-ch.received) }},
		{Name: "hasRead", Call: func(c *vm.Call, ch *channel) int { return c.Return(vm.Bool(ch.received >= c.Int(2))) }},
		{Name: "clear", Call: func(_ *vm.Call, ch *channel) int {
			ch.Drop("messages")
			ch.received = ch.sent
			return 0
		}},
	})
	return []core.Function{
		{Name: "newChannel", Call: func(c *vm.Call) int { return c.Return(s.channels.New(&channel{})) }},
		{Name: "getChannel", Call: func(c *vm.Call) int {
			named := s.Held.Table("channels")
			if named.GetString(c.String(1)) == vm.Nil {
				s.M.SetString(named, c.String(1), core.ToHeld(s.channels.New(&channel{})))
			}
			return c.Return(core.FromHeld(named.GetString(c.String(1))))
		}},
	}
}

func (s *scheduler) read(c *vm.Call, ch *channel, remove bool) int {
	if ch.sent == ch.received {
		// A thread may look for a message now and then as it works. One that keeps looking is waiting.
		const patience = 100
		if ch.misses++; ch.misses >= patience && s.canYield(c) {
			ch.misses = 0
			return c.Yield()
		}
		return c.Return(vm.Nil)
	}
	messages, id := ch.Table("messages"), vm.Number(float64(ch.received+1))
	message := s.receive(messages.Get(id))
	if remove {
		ch.received, ch.misses = ch.received+1, 0
		s.M.Set(messages, id, vm.Nil)
	}
	return c.Return(message)
}

// copyArg returns an argument as it travels to another thread: tables are copied, and objects shared.
func (s *scheduler) copyArg(c *vm.Call, i int) vm.Value {
	const deepest = 100
	return s.copy(c.Arg(i), 0, func(v vm.Value, depth int) vm.Value {
		_, isTable := vm.AsTable(v)
		_, isObject := core.As[core.Object](v)
		if depth > deepest {
			c.Errorf("Cycle detected in table")
		} else if vm.NodeOf(v) != nil && !isTable && !isObject {
			c.ArgError(i, "boolean, number, string, love type, or table expected")
		}
		return core.ToHeld(v)
	})
}

// receive undoes copyArg.
func (s *scheduler) receive(v vm.Value) vm.Value {
	return s.copy(v, 0, func(v vm.Value, _ int) vm.Value { return core.FromHeld(v) })
}

func (s *scheduler) copy(v vm.Value, depth int, convert func(v vm.Value, depth int) vm.Value) vm.Value {
	const costOfValue = 4
	s.M.Spend(costOfValue)
	v = convert(v, depth)
	original, isTable := vm.AsTable(v)
	if !isTable {
		return v
	}
	duplicate := s.M.NewTable(0, 0)
	for key, value := range original.All() {
		s.M.Set(duplicate, s.copy(key, depth+1, convert), s.copy(value, depth+1, convert))
	}
	return duplicate.Value()
}
