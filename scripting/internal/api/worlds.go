package api

import (
	"math"

	"sandbox/actors"
	"sandbox/scripting/internal/api/assets"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/mistakes"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// worldAPI binds the methods of World and Level.
type worldAPI struct{ *object.Runtime }

func (b *worldAPI) define() {
	worldOf := func(o *object.Instance) *world.World { return o.Entity.(*world.World) }
	b.DefineMethods(b.Classes.World, []object.Method{
		{Name: "spawn", Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int { return b.spawn(c, worldOf(o).Level()) }},
		{Name: "actors", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			return c.Return(object.ListOf(b.Runtime, worldOf(o).Scene().Actors(), object.OptClassArg(c, 2, b.Classes.Actor)))
		}},
		{Name: "find", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int { return c.Return(b.find(worldOf(o), c.String(2))) }},
		{Name: "load_level", Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int {
			b.Check(worldOf(o).CheckInPlay())
			level := prepareLevel(b.Runtime, c, object.FieldsArg(c, 3))
			worldOf(o).LoadLevel(level)
			return c.Return(object.ValueOf(level))
		}},
		{Name: "subsystem", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int { return subsystem(b.Runtime, c, o, &worldOf(o).Subsystems) }},
		{Name: "set_time_scale", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			scale := c.Number(2)
			if !(scale >= 0) || math.IsInf(scale, 1) {
				c.ArgError(2, "a finite scale of 0 or more expected, got "+vm.FormatNumber(scale))
			}
			worldOf(o).Scene().Clock.SetScale(scale)
			return 0
		}},
		{Name: "teardown", Needs: object.Unsealed, Call: func(_ *vm.Call, o *object.Instance) int {
			b.ChargeCollections(worldOf(o).Teardown)
			return 0
		}},
	})
	b.OfferMethods(b.Classes.World, []object.Method{
		{Name: "time_scale", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int { return c.Return(vm.Number(worldOf(o).Scene().Clock.Scale())) }},
		{Name: "levels", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			return c.Return(object.ListOf(b.Runtime, worldOf(o).Levels(), b.Classes.Level))
		}},
	})
	b.DefineMethods(b.Classes.Level, []object.Method{
		{Name: "spawn", Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int { return b.spawn(c, o.Entity.(*world.Level)) }},
		{Name: "actors", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			return c.Return(object.ListOf(b.Runtime, o.Entity.(*world.Level).Actors(), object.OptClassArg(c, 2, b.Classes.Actor)))
		}},
		{Name: "unload", Needs: object.Unsealed, Call: func(_ *vm.Call, o *object.Instance) int {
			if o.Object.IsLive() {
				b.Check(o.Entity.(*world.Level).Unload())
			}
			return 0
		}},
	})
}

// prepareLevel prepares a level of the class or file in argument 2.
func prepareLevel(rt *object.Runtime, c *vm.Call, fields *vm.Table) *world.Level {
	level := &world.Level{}
	rt.Prepare(level, assets.Of(rt).LevelArg(c, 2), fields)
	return level
}

func (b *worldAPI) spawn(c *vm.Call, level *world.Level) int {
	class, fields := object.ClassArg(c, 2, b.Classes.Actor), object.FieldsArg(c, 3)
	if level == nil { // a create listener has the world before its level exists
		c.Fail(world.ErrNotInPlay)
	}
	b.Check(level.World().CheckInPlay())
	actor := &actors.Actor{}
	b.Prepare(actor, class, fields)
	mistakes.Of(b.Runtime).Spawning(actor)
	level.Spawn(actor)
	return c.Return(object.ValueOf(actor))
}

func (b *worldAPI) find(w *world.World, name string) vm.Value {
	actor, searched := w.Scene().Find(name)
	if b.M.Spend(object.ObjectCost * searched); actor == nil {
		return vm.Nil
	}
	return object.ValueOf(actor)
}
