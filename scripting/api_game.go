package scripting

import (
	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

func (e *Engine) defineGame() {
	e.defineMethods(e.classes.game, []method{
		{"open", live, e.luaOpen},
		{"create_world", live, func(c *vm.Call, _ *instance) int {
			w, err := e.game.CreateWorld(e.prepareLevel(c, fieldsArg(c, 3)))
			e.check(err)
			return c.Return(valueOf(w))
		}},
		{"worlds", live, func(c *vm.Call, _ *instance) int { return c.Return(listOf(e, e.game.Worlds(), e.classes.world)) }},
		{"subsystem", live, func(c *vm.Call, o *instance) int { return e.subsystem(c, o, &e.game.Subsystems) }},
		{"step", live, e.luaStep},
		{"quit", live, func(*vm.Call, *instance) int {
			e.game.Quit()
			return 0
		}},
	})
}

func (e *Engine) luaOpen(c *vm.Call, _ *instance) int {
	var keep []*actors.Actor
	var fields *vm.Table
	if options := fieldsArg(c, 3); options != nil {
		for key, value := range options.All() {
			t, isTable := plainTable(value)
			switch {
			case key != vm.String("keep") && key != vm.String("fields"):
				c.ArgError(3, "unknown option "+quoteKey(key)+"; the options are 'keep' and 'fields', which holds the level's fields")
			case !isTable:
				c.ArgError(3, "option "+quoteKey(key)+": table expected, got "+describe(value))
			case key == vm.String("keep"):
				keep = actorsToKeep(c, t)
			default:
				fields = t
			}
		}
	}
	level := e.prepareLevel(c, fields)
	e.routes.remember(level, keep, fields)
	var w *world.World
	var err error
	e.chargeCollections(func() { w, err = e.game.Open(level, keep) })
	e.check(err)
	return c.Return(valueOf(w))
}

func actorsToKeep(c *vm.Call, list *vm.Table) (keep []*actors.Actor) {
	for _, value := range list.All() {
		if value == vm.False {
			continue // where a reflected container had a dead actor
		}
		o := instanceOf(value)
		if o == nil || o.class.Kind != actors.KindActor {
			c.ArgError(3, "option 'keep': a list of actors expected, but it has "+describe(value))
		}
		keep = append(keep, o.Entity.(*actors.Actor))
	}
	return keep
}

// stepCost is what a call of game:step spends of the driver's budget, so that an endless loop of
// them ends. The frames themselves are free.
const stepCost = 200

func (e *Engine) luaStep(c *vm.Call, _ *instance) int {
	frames := c.OptInt(2, 1)
	if frames < 0 || float64(frames) != c.OptNumber(2, 1) {
		c.ArgError(2, "a whole number of frames expected, got "+vm.FormatNumber(c.Number(2)))
	}
	if !e.calls.driving || e.calls.depth > 0 || !e.game.CanStep() {
		c.Errorf("only a driver may call game:step: a single script's main chunk, or a spec; in a task, use wait")
	}
	e.m.Spend(stepCost)
	e.m.Unmetered(func() {
		for range frames {
			if e.game.QuitRequested() {
				return
			}
			e.game.Step()
		}
	})
	return 0
}
