package busted_test

import (
	"testing"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// object stands in for an engine object.
type object struct{ lifetime.Object }

func (*object) Store(_, value vm.Value) (vm.Value, bool) { return value, true }

func (s *spec) newObject() (*object, *vm.Table) {
	host := &object{}
	s.heap.Add(host, nil, lifetime.Origin{})
	return host, s.m.NewHostedTable(host, 0)
}

func TestOnlyRecordsHoldWhatSpiesSee(t *testing.T) {
	s := newSpec(t)
	s.heap.AddRoot(vm.NodeOf(s.globals.Value()))
	s.heap.AddRoot(s.m.Roots())
	enemy, table := s.newObject()
	if err := s.run(t, `
		local enemy = ...
		module = { echo = function(...) return ... end }
		snapshot = assert:snapshot()
		spy.on(module, "echo")
		module.echo(enemy, { nested = enemy, [enemy] = true }, function() return enemy end)
		stub(module, "find", enemy).on_call_with(enemy).returns(enemy)
		module.find(enemy)
		module.method = stub(enemy, "method")
		assert.spy(module.find).was.called_with(match.is_ref(enemy))
		assert.has_error(function() assert.spy(module.find).returned_with(1) end)`, table.Value()); err != nil {
		t.Fatal(err)
	}
	if _, held := s.heap.Graph().Find(enemy); held {
		t.Error("the globals hold the object")
	}
	s.heap.AddRoot(vm.NodeOf(s.assertions.Records()))
	if _, held := s.heap.Graph().Find(enemy); !held {
		t.Error("the records do not hold the object")
	}
}

func TestSealedObjectsAreNotTouched(t *testing.T) {
	s := newSpec(t)
	_, first := s.newObject()
	_, second := s.newObject()
	if err := s.run(t, `watcher = stub(..., "method")`, first.Value()); err != nil {
		t.Fatal(err)
	}
	touch := s.m.NewFunction("touch", func(c *vm.Call) int {
		t.Errorf("field %v was used", c.Arg(2))
		return 0
	})
	guard := s.m.NewTable(0, 2)
	s.m.SetString(guard, "__index", touch.Value())
	s.m.SetString(guard, "__newindex", touch.Value())
	for _, table := range []*vm.Table{first, second} {
		table.Seal()
		s.m.SetMetatable(table, guard)
	}
	if err := s.run(t, `
		local first, second = ...
		watcher({ first })
		assert.spy(watcher).was.called_with({ first })
		assert.spy(watcher).was_not.called_with({ second })
		assert.has_error(function() assert.same({ x = 1 }, first) end)
		mock({ first })
		watcher:revert()`, first.Value(), second.Value()); err != nil {
		t.Fatal(err)
	}
}
