package scripting

import (
	"math"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

func (e *Engine) defineActors() {
	e.defineMethods(e.classes.actor, []method{
		{"add_component", live, func(c *vm.Call, o *instance) int {
			component := &actors.Component{}
			e.prepare(component, classArg(c, 2, e.classes.component), fieldsArg(c, 3))
			e.fitPart(instanceFor(component), o)
			o.Entity.(*actors.Actor).AddComponent(component)
			return c.Return(valueOf(component))
		}},
		{"component", unsealed, func(c *vm.Call, o *instance) int {
			if component := o.Entity.(*actors.Actor).Component(&classArg(c, 2, e.classes.component).Class); component != nil {
				return c.Return(valueOf(component))
			}
			return c.Return(vm.Nil)
		}},
		{"components", unsealed, func(c *vm.Call, o *instance) int {
			return c.Return(listOf(e, o.Entity.(*actors.Actor).Components(), optClassArg(c, 2, e.classes.component)))
		}},
	})
	e.defineMethods(e.classes.widget, []method{
		{"add_to_viewport", live, func(c *vm.Call, o *instance) int {
			z := c.OptNumber(2, 0)
			if math.IsNaN(z) {
				c.ArgError(2, "number expected, got nan")
			}
			e.game.Viewport.Show(o.Entity.(*actors.Widget), z)
			return c.Return(c.Arg(1))
		}},
		{"remove_from_viewport", unsealed, func(_ *vm.Call, o *instance) int {
			o.Entity.(*actors.Widget).Hide()
			return 0
		}},
		{"is_in_viewport", unsealed, func(c *vm.Call, o *instance) int {
			return c.Return(vm.Bool(o.Entity.(*actors.Widget).IsInViewport()))
		}},
	})
}

// subsystem returns the one of a class for a game or world, which it makes on first use.
func (e *Engine) subsystem(c *vm.Call, outer *instance, all *actors.Subsystems) int {
	class := classArg(c, 2, e.classes.subsystem)
	subsystem := all.Find(&class.Class)
	if subsystem == nil {
		if !outer.base.IsLive() {
			e.failDead(outer, "call", "subsystem")
		}
		subsystem = &actors.Subsystem{}
		e.prepare(subsystem, class, nil)
		all.Start(subsystem, outer.Entity)
	}
	return c.Return(valueOf(subsystem))
}
