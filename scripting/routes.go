package scripting

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// routes remembers how scripts last opened each level. A level may count on its fields and on the
// actors that come along, so a travel that no script asked for must bring the same. It holds
// nothing: a route ends when something that it needs is collected.
type routes struct {
	lifetime.Header
	all []*route
}

type route struct {
	level  string
	class  *class
	site   *lifetime.Site
	fields []savedField
	keep   []keptActor
	// needs has the nodes that the class and the fields refer to.
	needs []lifetime.Node
	saved int
}

// A savedField is a copy, since a level may use up the tables that it is given.
type savedField struct {
	key vm.Value
	// value is Go's nil for a plain table, which inner then describes.
	value vm.Value
	inner []savedField
}

type keptActor struct {
	actor lifetime.Weak[*actors.Actor]
	class string
}

const (
	maxRoutes      = 64
	maxSavedFields = 1024
)

func (rs *routes) remember(level *world.Level, keep []*actors.Actor, fields *vm.Table) {
	class := instanceFor(level).class
	r := &route{level: level.Name(), class: class, site: class.engine.m.Here(), needs: []lifetime.Node{vm.NodeOf(class.table.Value())}}
	for _, a := range keep {
		r.keep = append(r.keep, keptActor{lifetime.NewWeak(a), a.Class().Name})
	}
	if fields != nil {
		r.fields = r.save(fields)
	}
	rs.all = slices.DeleteFunc(rs.all, func(old *route) bool { return old.level == r.level })
	if r.saved <= maxSavedFields {
		rs.all = append(rs.all[max(len(rs.all)+1-maxRoutes, 0):], r)
	}
}

func (r *route) save(t *vm.Table) (fields []savedField) {
	for key, value := range t.All() {
		if r.saved++; r.saved > maxSavedFields {
			break // which also ends a cycle
		}
		field := savedField{key: r.need(key)}
		if inner, plain := plainTable(value); plain && inner.Metatable() == nil {
			field.inner = r.save(inner)
		} else {
			field.value = r.need(value)
		}
		fields = append(fields, field)
	}
	return fields
}

func (r *route) need(v vm.Value) vm.Value {
	if node := vm.NodeOf(v); node != nil {
		r.needs = append(r.needs, node)
	}
	return v
}

func (r *route) restore(m *vm.Machine, fields []savedField) *vm.Table {
	t := m.NewTable(0, 0)
	for _, field := range fields {
		if field.value == nil {
			field.value = r.restore(m, field.inner).Value()
		}
		m.SetAt(t, field.key, field.value, r.site)
	}
	return t
}

// party returns the actors to take along: the same ones, or else others of their classes. It is not
// ok if one is missing, or if a field names an object that is doomed.
func (r *route) party(from *world.World) (party []*actors.Actor, ok bool) {
	for _, kept := range r.keep {
		actor, live := kept.actor.Get()
		if !live {
			present := from.Scene().Actors()
			i := slices.IndexFunc(present, func(a *actors.Actor) bool { return a.Class().Name == kept.class && !slices.Contains(party, a) })
			if i < 0 {
				return nil, false
			}
			actor = present[i]
		}
		party = append(party, actor)
	}
	return party, !slices.ContainsFunc(r.needs, func(n lifetime.Node) bool {
		object, isObject := n.(actors.Entity)
		return isObject && (object.Lifetime().Doom() != nil || isLeftBehind(object.Base(), from, party))
	})
}

func isLeftBehind(o *actors.Object, from *world.World, party []*actors.Actor) bool {
	if w := o.Enclosing(actors.KindWorld); w == nil || w.Base() != from.Base() {
		return false
	}
	actor := o.Enclosing(actors.KindActor)
	return actor == nil || !slices.ContainsFunc(party, func(a *actors.Actor) bool { return a.Base() == actor.Base() })
}

// Destinations names the levels to which [Engine.Travel] can go now, the latest opened last.
func (e *Engine) Destinations() (levels []string) {
	for _, r := range e.routes.all {
		if from := e.game.World(); from != nil {
			if _, ok := r.party(from); ok {
				levels = append(levels, r.level)
			}
		}
	}
	return levels
}

// Travel opens a level as a script last did, with the same fields and kept actors. It reports
// whether that is one of the [Engine.Destinations].
func (e *Engine) Travel(level string) bool {
	i := slices.IndexFunc(e.routes.all, func(r *route) bool { return r.level == level })
	if i < 0 || e.game.World() == nil {
		return false
	}
	r := e.routes.all[i]
	party, ok := r.party(e.game.World())
	if !ok {
		return false
	}
	e.callBack(e.game, e.m.NewFunction("open", func(*vm.Call) int {
		first := &world.Level{}
		e.prepare(first, r.class, r.restore(e.m, r.fields))
		_, err := e.game.Open(first, party)
		e.check(err)
		return 0
	}).Value())
	return true
}

func (rs *routes) Trace(t *lifetime.Tracer) { t.ClearLater(rs) }

func (*routes) Weakness() uint8 { return 1 }

func (rs *routes) ClearWeak(gone func(lifetime.Node) bool) {
	rs.all = slices.DeleteFunc(rs.all, func(r *route) bool { return slices.ContainsFunc(r.needs, gone) })
}

func (*routes) Describe(int) lifetime.Reference { return lifetime.Reference{Via: lifetime.ViaWeak} }

func (*routes) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "routes"}
}
