package vm

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"testing"
)

func TestResumeFromGo(t *testing.T) {
	h := newHarness(t, smallLimits())
	body, _ := AsFunction(h.run(`return function(n)
		for turn = 1, 3 do for i = 1, 600000 do end n = n + coroutine.yield(n) end
		while true do end end`)[0])
	co := h.NewCoroutine(body)
	for turn := range 3 { // each resume has a budget of its own
		if results, err := h.Resume(co, Number(1)); err != nil || !slices.Equal(results, []Value{Number(turn + 1)}) || co.Status() != Suspended {
			t.Fatal(results, err, co.Status())
		}
	}
	if _, err := h.Resume(co, Number(1)); err == nil || err.Limit != LimitInstructions || err.Traceback[0].Line != 3 || co.Status() != Dead {
		t.Fatal(err, co.Status())
	}
	if _, err := h.Resume(co); err == nil || err.Message != "cannot resume dead coroutine" {
		t.Error(err)
	}
	h.run("")
}

func TestIndexingFromGo(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	h.define("copy", func(c *Call) int {
		h.Set(c.Table(1), c.Arg(3), h.Index(c.Arg(2), c.Arg(3)))
		return 0
	})
	table, _ := AsTable(h.run(`local t = {7}
		copy(t, setmetatable({}, {__index = function(_, k) return k .. k end}), 'a')
		return t`)[0])
	const want = "map[1:7 a:aa]"
	if got := fmt.Sprint(asText(table.All())); got != want || table.SiteOf(String("a")).Line != 2 {
		t.Errorf("the table has %v", got)
	}
	table.Seal()
	if len(maps.Collect(table.All())) != 0 || fmt.Sprint(asText(table.Sealed())) != want {
		t.Error("only Sealed should list a sealed table")
	}
	if table.Clear(); len(maps.Collect(table.Sealed())) != 0 {
		t.Error("Clear left something")
	}
}

func asText(pairs iter.Seq2[Value, Value]) map[string]string {
	texts := map[string]string{}
	for key, value := range pairs {
		texts[key.String()] = value.String()
	}
	return texts
}

func TestEveryKindOfNodeHasASize(t *testing.T) {
	h := newHarness(t, DefaultLimits())
	for _, v := range h.run("return {}, print, function() end, newproxy(), coroutine.create(print)") {
		if node := NodeOf(v); node.Identify().Bytes == 0 {
			t.Errorf("the node of a %s is %+v", TypeName(v), node.Identify())
		}
	}
}
