package hunt

import (
	"fmt"
	"slices"

	"sandbox/actors"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
)

// sortOf names the actors that a game treats alike: a class, or the bare Actors that one line spawns,
// which may be anything from a spark to the camera.
func sortOf(o *actors.Object) string {
	if site := o.Origin().Site; o.Class().Site == nil && site != nil {
		return fmt.Sprintf("%s:%d", site.File, site.Line)
	}
	return o.Class().Name
}

// mayDestroy is true of a sort that the game itself has destroyed, since no script need be ready for
// the end of what never ends. A setting covers subclasses too, and the nearest class named decides.
func mayDestroy(actor *actors.Actor, config project.Hunt, destroyed []string) bool {
	for c := actor.Class(); c != nil; c = c.Super {
		if slices.Contains(config.Spare, c.Name) {
			return false
		} else if slices.Contains(config.Destroy, c.Name) {
			return true
		}
	}
	return slices.Contains(destroyed, sortOf(actor.Base()))
}

func ofClass(all []*actors.Actor, class string) []*actors.Actor {
	return slices.DeleteFunc(slices.Clone(all), func(a *actors.Actor) bool { return a.Class().Name != class })
}

// watchDestroys learns what the game destroys until the first fault, after which that may be the
// fault's doing. It also sees a step destroy what it may not, as one can once earlier steps have changed.
func (h *hunter) watchDestroys(p plan, o *outcome) {
	stage := o.engine.Game().Stage
	stage.OnDestroy = func(e actors.Entity) {
		actor, isActor := e.(*actors.Actor)
		if !isActor || o.engine == nil {
			return
		}
		if !o.hadFault {
			o.noteDestroy(e)
		}
		isAimedAt := func(s replay.Step) bool { return s.Destroy == actor.Class().Name }
		if slices.ContainsFunc(o.due, isAimedAt) && !mayDestroy(actor, h.project.Config.Hunt, with(p.destroyed, o.controls.destroyed...)) {
			o.isUnfair = true
		}
	}
}

// A destroy is one that the game has made in the latest frame.
type destroy struct {
	class *actors.Class
	sort  string
	level actors.Entity
	frame int
}

func (t *trail) noteDestroy(e actors.Entity) {
	if o := e.Base(); !slices.Contains(t.controls.destroyed, sortOf(o)) {
		t.destroys = append(t.destroys, destroy{o.Class(), sortOf(o), o.Enclosing(actors.KindLevel), t.engine.Game().Stage.Frame})
	}
}

// lookAtDestroys does not count an actor whose level ended in the same frame. Tidying up at the end,
// or a death that starts the level again, does not show that play can go on without it.
func (t *trail) lookAtDestroys() {
	for _, d := range t.destroys {
		t.noteClass(d.class)
		if d.level == nil || d.level.Lifetime().Doom() == nil || d.level.Lifetime().Doom().Frame > d.frame {
			t.controls.destroyed = with(t.controls.destroyed, d.sort)
		}
	}
	t.destroys = t.destroys[:0]
}

func (t *trail) noteClasses() {
	for _, actor := range replay.Actors(t.engine.Game()) {
		t.noteClass(actor.Class())
	}
}

func (t *trail) noteClass(class *actors.Class) {
	for ; class != nil && !slices.Contains(t.controls.classes, class.Name); class = class.Super {
		t.controls.classes = with(t.controls.classes, class.Name)
	}
}
