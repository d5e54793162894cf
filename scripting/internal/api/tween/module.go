// Package tween binds require("sandbox.tween"), which moves numbers smoothly over time.
package tween

import (
	"fmt"
	"math"

	"sandbox/internal/easing"
	"sandbox/internal/spelling"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

type tweenAPI struct {
	*object.Runtime
	// moving finds the track that moves a field, so that a newer one can take over. It holds nothing that
	// a running tween does not.
	moving map[place]*track
	// step is the function in which each tween takes its step, as a callback does; stepping is that tween.
	step     vm.Value
	stepping *tween
}

// Module makes the module's table.
func Module(rt *object.Runtime) vm.Value {
	b := &tweenAPI{Runtime: rt, moving: map[place]*track{}}
	b.step = rt.M.NewFunction("tween", func(*vm.Call) int {
		b.stepping.step()
		return 0
	}).Value()
	rt.Keep(b.step)
	return rt.NewFunctions([]object.Function{
		{Name: "to", Call: func(c *vm.Call) int { return b.start(c, "tween.to") }},
		{Name: "from", Call: func(c *vm.Call) int { return b.start(c, "tween.from") }},
		{Name: "ease", Call: func(c *vm.Call) int { return c.Return(vm.Number(curveNamed(c, 1, c.Arg(1))(c.Number(2)))) }},
	}).Value()
}

func (b *tweenAPI) start(c *vm.Call, call string) int {
	owner := object.InstanceOf(c.Arg(1))
	if owner == nil {
		c.ArgError(1, fmt.Sprintf("the tween's owner expected, got %s; for a plain table write %s(self, seconds, fields, { target = t })", object.Describe(c.Arg(1)), call))
	}
	if !owner.Object.IsLive() {
		b.FailDead(owner, "call", call)
	}
	t := &tween{api: b, site: b.M.Here(), target: owner.Table, seconds: object.SecondsArg(c, 2), turns: 1, done: vm.Nil, reversed: call == "tween.from"}
	t.curve = easing.Named("out_quad")
	b.readOptions(c, t)
	if target := object.InstanceOf(t.target.Value()); target != nil && !target.Object.IsLive() {
		b.FailDead(target, "call", call)
	}
	b.readGoals(c, t)
	b.M.Spend(object.CallCost * (5 + len(t.tracks)))
	b.M.Charge(t.ExtraBytes())
	if t.reversed || t.delay == 0 { // what comes from elsewhere must not show at its goal first
		t.begin()
	}
	t.timer = owner.Object.EachFrame(call, t)
	return b.ReturnToken(c, t.timer)
}

func (b *tweenAPI) readOptions(c *vm.Call, t *tween) {
	options := object.FieldsArg(c, 4)
	if options == nil {
		return
	}
	for key, value := range options.All() {
		n, isNumber := vm.AsNumber(value)
		want := ""
		switch name, _ := vm.AsString(key); name {
		case "ease":
			t.curve = curveNamed(c, 4, value)
		case "delay":
			if t.delay = max(n, 0); !isNumber || math.IsNaN(n) {
				want = "seconds"
			}
		case "times":
			if t.turns = n; !(n >= 1) || n != math.Floor(n) {
				want = "a whole number from 1 up, or math.huge,"
			}
		case "yoyo":
			t.yoyo = vm.Truthy(value)
		case "done":
			if t.done = value; !b.IsCallable(value) {
				want = "function"
			}
		case "target":
			var ok bool
			if t.target, ok = vm.AsTable(value); !ok || object.ClassOf(value) != nil {
				want = "table or object"
			}
		default:
			c.ArgError(4, "unknown option "+object.QuoteKey(key)+"; the options are ease, delay, times, yoyo, target and done")
		}
		if want != "" {
			c.ArgError(4, "option "+object.QuoteKey(key)+": "+want+" expected, got "+object.Describe(value))
		}
	}
}

func curveNamed(c *vm.Call, i int, v vm.Value) easing.Curve {
	name, isName := vm.AsString(v)
	if !isName {
		c.ArgError(i, "the name of a curve expected, got "+object.Describe(v))
	}
	curve := easing.Named(name)
	if curve == nil {
		hint := `the curves have names such as "linear", "in_quad", "out_back" and "in_out_sine"`
		if meant := spelling.Slip(name, easing.Names()); meant != "" {
			hint = fmt.Sprintf("did you mean %q?", meant)
		}
		c.ArgError(i, fmt.Sprintf("unknown curve %.40q; %s", name, hint))
	}
	return curve
}

// readGoals makes a track for each number in argument 3, and in the tables that it has.
func (b *tweenAPI) readGoals(c *vm.Call, t *tween) {
	goals, ok := object.PlainTable(c.Arg(3))
	if !ok {
		object.Expected(c, 3, "a table of fields and their goals")
	}
	add := func(field, inner, value vm.Value) {
		tr := &track{tween: t, field: field, inner: inner}
		goal, ok := vm.AsNumber(value)
		if vm.NodeOf(field) != nil || vm.NodeOf(inner) != nil || !ok || math.IsNaN(goal) || math.IsInf(goal, 0) {
			c.ArgError(3, tr.name()+": a finite number, or a table of them, expected, got "+object.Describe(value))
		}
		tr.to = goal
		tr.read()
		t.tracks = append(t.tracks, tr)
	}
	for field, goal := range goals.All() {
		if parts, ok := object.PlainTable(goal); ok {
			for inner, part := range parts.All() {
				add(field, inner, part)
			}
		} else {
			add(field, vm.Nil, goal)
		}
	}
}
