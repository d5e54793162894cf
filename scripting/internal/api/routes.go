package api

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// Routes remembers how scripts last opened each level. A level may count on its fields and on the
// actors that come along, so a travel that no script asked for must bring the same. It holds
// nothing: a route ends when something that it needs is collected.
type Routes struct {
	lifetime.Header
	rt  *object.Runtime
	all []*route
}

type route struct {
	level  string
	class  *object.Class
	site   *lifetime.Site
	fields []savedField
	keep   []keptActor
	// keepsAll has the classes of which several actors came along, and none stayed behind.
	keepsAll map[string]bool
	// needs has the nodes that the class and the fields refer to.
	needs []lifetime.Node
	saved int
}

// A savedField is a copy, since a level may use up the tables that it is given.
type savedField struct {
	key vm.Value
	// value is nil for a plain table, which inner then describes.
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
	// No limit counts what a route keeps, so each of this many bytes of text count as a field.
	textPerField = 256
)

func (rs *Routes) remember(level *world.Level, keep []*actors.Actor, fields *vm.Table) {
	class := object.InstanceFor(level).Class
	r := &route{level: level.Name(), class: class, site: rs.rt.M.Here(), needs: []lifetime.Node{vm.NodeOf(class.Table.Value())}}
	for _, a := range keep {
		r.keep = append(r.keep, keptActor{lifetime.NewWeak(a), a.Class().Name})
	}
	r.keepsAll = classesKeptWhole(rs.rt.Game.World(), keep)
	if fields != nil {
		r.fields = r.save(fields)
	}
	rs.all = slices.DeleteFunc(rs.all, func(old *route) bool { return old.level == r.level })
	if r.saved+len(r.level)/textPerField <= maxSavedFields {
		rs.all = append(rs.all[max(len(rs.all)+1-maxRoutes, 0):], r)
	}
}

func classesKeptWhole(from *world.World, keep []*actors.Actor) map[string]bool {
	if from == nil || len(keep) < 2 {
		return nil
	}
	kept, present := map[string]int{}, map[string]int{}
	for _, a := range keep {
		kept[a.Class().Name]++
	}
	for _, a := range from.Scene().Actors() {
		present[a.Class().Name]++
	}
	whole := map[string]bool{}
	for class, count := range kept {
		whole[class] = count > 1 && count == present[class]
	}
	return whole
}

func (r *route) save(t *vm.Table) (fields []savedField) {
	for key, value := range t.All() {
		if r.saved++; r.saved > maxSavedFields {
			break // which also ends a cycle
		}
		field := savedField{key: r.need(key), value: vm.Nil}
		if inner, plain := object.PlainTable(value); plain && inner.Metatable() == nil {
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
	} else if text, isText := vm.AsString(v); isText {
		r.saved += len(text) / textPerField
	}
	return v
}

func (r *route) restore(m *vm.Machine, fields []savedField) *vm.Table {
	t := m.NewTable(0, 0)
	for _, field := range fields {
		if field.value == vm.Nil {
			field.value = r.restore(m, field.inner).Value()
		}
		m.SetAt(t, field.key, field.value, r.site)
	}
	return t
}

// party returns the actors to take along: the same ones, or else others of their classes, and the
// newcomers to a class that was kept whole. It is not ok if one is missing, or if a field names an
// object that is doomed.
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
	if r.keepsAll != nil {
		named := party
		for _, a := range from.Scene().Actors() {
			if r.keepsAll[a.Class().Name] && !slices.Contains(named, a) {
				party = append(party, a)
			}
		}
	}
	return party, !slices.ContainsFunc(r.needs, func(n lifetime.Node) bool {
		entity, isObject := n.(actors.Entity)
		return isObject && (entity.Lifetime().Doom() != nil || isLeftBehind(entity.Base(), from, party))
	})
}

func isLeftBehind(o *actors.Object, from *world.World, party []*actors.Actor) bool {
	if w := o.Enclosing(actors.KindWorld); w == nil || w.Base() != from.Base() {
		return false
	}
	actor := o.Enclosing(actors.KindActor)
	return actor == nil || !slices.ContainsFunc(party, func(a *actors.Actor) bool { return a.Base() == actor.Base() })
}

// Destinations names the levels to which [Routes.Travel] can go now, the latest opened last.
func (rs *Routes) Destinations() (levels []string) {
	rt := rs.rt
	for _, r := range rs.all {
		if from := rt.Game.World(); from != nil {
			if _, ok := r.party(from); ok {
				levels = append(levels, r.level)
			}
		}
	}
	return levels
}

// Travel opens a level as a script last did, with the same fields and kept actors. It reports
// whether that is one of the [Routes.Destinations].
func (rs *Routes) Travel(level string) bool {
	rt := rs.rt
	i := slices.IndexFunc(rs.all, func(r *route) bool { return r.level == level })
	if i < 0 || rt.Game.World() == nil {
		return false
	}
	r := rs.all[i]
	party, ok := r.party(rt.Game.World())
	if !ok {
		return false
	}
	rt.CallBack(rt.Game, rt.M.NewFunction("open", func(*vm.Call) int {
		first := &world.Level{}
		rt.Prepare(first, r.class, r.restore(rt.M, r.fields))
		_, err := rt.Game.Open(first, party)
		rt.Check(err)
		return 0
	}).Value())
	return true
}

func (rs *Routes) Trace(t *lifetime.Tracer) { t.ClearLater(rs) }

func (*Routes) Weakness() uint8 { return 1 }

func (rs *Routes) ClearWeak(gone func(lifetime.Node) bool) {
	rs.all = slices.DeleteFunc(rs.all, func(r *route) bool { return slices.ContainsFunc(r.needs, gone) })
}

func (*Routes) Describe(int) lifetime.Reference { return lifetime.Reference{Via: lifetime.ViaWeak} }

func (*Routes) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "routes"}
}
