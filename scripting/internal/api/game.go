package api

import (
	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// gameAPI binds the methods of game.
type gameAPI struct {
	*object.Runtime
	routes *Routes
}

func (b *gameAPI) define() {
	b.DefineMethods(b.Classes.Game, []object.Method{
		{Name: "open", Needs: object.Live, Call: b.luaOpen},
		{Name: "create_world", Needs: object.Live, Call: func(c *vm.Call, _ *object.Instance) int {
			w, err := b.Game.CreateWorld(prepareLevel(b.Runtime, c, object.FieldsArg(c, 3)))
			b.Check(err)
			return c.Return(object.ValueOf(w))
		}},
		{Name: "worlds", Needs: object.Live, Call: func(c *vm.Call, _ *object.Instance) int {
			return c.Return(object.ListOf(b.Runtime, b.Game.Worlds(), b.Classes.World))
		}},
		{Name: "subsystem", Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int { return subsystem(b.Runtime, c, o, &b.Game.Subsystems) }},
		{Name: "step", Needs: object.Live, Call: b.luaStep},
		{Name: "quit", Needs: object.Live, Call: func(*vm.Call, *object.Instance) int {
			b.Game.Quit()
			return 0
		}},
	})
}

func (b *gameAPI) luaOpen(c *vm.Call, _ *object.Instance) int {
	var keep []*actors.Actor
	var fields *vm.Table
	if options := object.FieldsArg(c, 3); options != nil {
		for key, value := range options.All() {
			t, isTable := object.PlainTable(value)
			switch {
			case !object.IsText(key, "keep") && !object.IsText(key, "fields"):
				c.ArgError(3, "unknown option "+object.QuoteKey(key)+"; the options are 'keep' and 'fields', which holds the level's fields")
			case !isTable:
				c.ArgError(3, "option "+object.QuoteKey(key)+": table expected, got "+object.Describe(value))
			case object.IsText(key, "keep"):
				keep = actorsToKeep(c, t)
			default:
				fields = t
			}
		}
	}
	level := prepareLevel(b.Runtime, c, fields)
	b.routes.remember(level, keep, fields)
	var w *world.World
	var err error
	b.ChargeCollections(func() { w, err = b.Game.Open(level, keep) })
	b.Check(err)
	return c.Return(object.ValueOf(w))
}

func actorsToKeep(c *vm.Call, list *vm.Table) (keep []*actors.Actor) {
	for _, value := range list.All() {
		if value == vm.False {
			continue // where a reflected container had a dead actor
		}
		o := object.InstanceOf(value)
		if o == nil || o.Class.Kind != actors.KindActor {
			c.ArgError(3, "option 'keep': a list of actors expected, but it has "+object.Describe(value))
		}
		keep = append(keep, o.Entity.(*actors.Actor))
	}
	return keep
}

// stepCost is what a call of game:step spends of the driver's budget, so that an endless loop of
// them ends. The frames themselves are free.
const stepCost = 200

func (b *gameAPI) luaStep(c *vm.Call, _ *object.Instance) int {
	frames := c.OptInt(2, 1)
	if frames < 0 || float64(frames) != c.OptNumber(2, 1) {
		c.ArgError(2, "a whole number of frames expected, got "+vm.FormatNumber(c.Number(2)))
	}
	if !b.Driving || b.Depth > 0 || !b.Game.CanStep() {
		c.Errorf("only a driver may call game:step: a single script's main chunk, or a spec; in a task, use wait")
	}
	b.M.Spend(stepCost)
	b.M.Unmetered(func() {
		for range frames {
			if b.Game.QuitRequested() {
				return
			}
			if b.Options.Pulse != nil {
				b.Options.Pulse()
			}
			b.Game.Step()
		}
	})
	return 0
}
