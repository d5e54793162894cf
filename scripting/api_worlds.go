package scripting

import (
	"math"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

func (e *Engine) defineWorlds() {
	e.defineGame()
	worldOf := func(o *instance) *world.World { return o.Entity.(*world.World) }
	e.defineMethods(e.classes.world, []method{
		{"spawn", live, func(c *vm.Call, o *instance) int { return e.spawn(c, worldOf(o).Level()) }},
		{"actors", unsealed, func(c *vm.Call, o *instance) int {
			return c.Return(listOf(e, worldOf(o).Scene().Actors(), optClassArg(c, 2, e.classes.actor)))
		}},
		{"find", unsealed, func(c *vm.Call, o *instance) int { return c.Return(e.find(worldOf(o), c.String(2))) }},
		{"load_level", live, func(c *vm.Call, o *instance) int {
			e.check(worldOf(o).CheckInPlay())
			level := e.prepareLevel(c, fieldsArg(c, 3))
			worldOf(o).LoadLevel(level)
			return c.Return(valueOf(level))
		}},
		{"subsystem", unsealed, func(c *vm.Call, o *instance) int { return e.subsystem(c, o, &worldOf(o).Subsystems) }},
		{"set_time_scale", unsealed, func(c *vm.Call, o *instance) int {
			scale := c.Number(2)
			if !(scale >= 0) || math.IsInf(scale, 1) {
				c.ArgError(2, "a finite scale of 0 or more expected, got "+vm.FormatNumber(scale))
			}
			worldOf(o).Scene().Clock.SetScale(scale)
			return 0
		}},
		{"teardown", unsealed, func(_ *vm.Call, o *instance) int {
			e.chargeCollections(worldOf(o).Teardown)
			return 0
		}},
	})
	e.offerMethods(e.classes.world, []method{
		{"time_scale", unsealed, func(c *vm.Call, o *instance) int { return c.Return(vm.Number(worldOf(o).Scene().Clock.Scale())) }},
		{"levels", unsealed, func(c *vm.Call, o *instance) int { return c.Return(listOf(e, worldOf(o).Levels(), e.classes.level)) }},
	})
	e.defineMethods(e.classes.level, []method{
		{"spawn", live, func(c *vm.Call, o *instance) int { return e.spawn(c, o.Entity.(*world.Level)) }},
		{"actors", unsealed, func(c *vm.Call, o *instance) int {
			return c.Return(listOf(e, o.Entity.(*world.Level).Actors(), optClassArg(c, 2, e.classes.actor)))
		}},
		{"unload", unsealed, func(_ *vm.Call, o *instance) int {
			if o.base.IsLive() {
				e.check(o.Entity.(*world.Level).Unload())
			}
			return 0
		}},
	})
}

// prepareLevel prepares a level of the class or file in argument 2.
func (e *Engine) prepareLevel(c *vm.Call, fields *vm.Table) *world.Level {
	level := &world.Level{}
	e.prepare(level, e.levelArg(c, 2), fields)
	return level
}

func (e *Engine) spawn(c *vm.Call, level *world.Level) int {
	class, fields := classArg(c, 2, e.classes.actor), fieldsArg(c, 3)
	if level == nil { // a create listener has the world before its level exists
		c.Fail(world.ErrNotInPlay)
	}
	e.check(level.World().CheckInPlay())
	actor := &actors.Actor{}
	e.prepare(actor, class, fields)
	level.Spawn(actor)
	return c.Return(valueOf(actor))
}

func (e *Engine) find(w *world.World, name string) vm.Value {
	actor, searched := w.Scene().Find(name)
	if e.m.Spend(objectCost * searched); actor == nil {
		return vm.Nil
	}
	return valueOf(actor)
}
