package api

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// listeners is the root that holds the functions given to gc.on_create and gc.on_delete.
type listeners struct {
	lifetime.Header
	// Cancelled listeners stay in these until they are many. A list is then replaced, so a walk of it is safe.
	onCreate, onDelete []*listener
	cancelled          int
}

// A listener's function is nil once it is cancelled.
type listener struct {
	fn     vm.Value
	site   *lifetime.Site
	cancel func()
}

func (b *gcAPI) addListener(c *vm.Call, list *[]*listener) int {
	l := &listener{fn: b.CallableArg(c, 1), site: b.M.Here()}
	l.cancel = func() {
		l.fn = vm.Nil
		b.listeners.noteCancelled()
	}
	*list = append(*list, l)
	return c.Return(b.NewToken(l.cancel))
}

func (ls *listeners) noteCancelled() {
	if ls.cancelled++; ls.cancelled <= (len(ls.onCreate)+len(ls.onDelete))/2 {
		return
	}
	for _, list := range []*[]*listener{&ls.onCreate, &ls.onDelete} {
		*list = slices.DeleteFunc(slices.Clone(*list), func(l *listener) bool { return l.fn == vm.Nil })
	}
	ls.cancelled = 0
}

func (b *gcAPI) notify(list []*listener, args ...vm.Value) {
	for _, l := range list {
		if l.fn != vm.Nil && !b.CallBack(b.Game, l.fn, args...) {
			l.cancel()
		}
	}
}

// tellListeners adds the listeners to what the heap does for each new and each collected object.
func (b *gcAPI) tellListeners() {
	created, deleted := b.Heap.OnCreate, b.Heap.OnDelete
	b.Heap.OnCreate = func(managed lifetime.Managed) {
		created(managed)
		if len(b.listeners.onCreate) > 0 {
			b.notify(b.listeners.onCreate, object.ValueOf(managed.(actors.Entity)))
		}
	}
	b.Heap.OnDelete = func(managed lifetime.Managed) {
		deleted(managed)
		if len(b.listeners.onDelete) > 0 {
			o := object.InstanceFor(managed.(actors.Entity))
			b.notify(b.listeners.onDelete, vm.String(o.Object.Name()), o.Class.Table.Value())
		}
	}
}

func (ls *listeners) Trace(t *lifetime.Tracer) {
	for i, l := range slices.Concat(ls.onCreate, ls.onDelete) {
		if l.fn != vm.Nil {
			t.Hold(vm.NodeOf(l.fn), i)
		}
	}
}

func (ls *listeners) Describe(slot int) lifetime.Reference {
	if slot < len(ls.onCreate) {
		return lifetime.Reference{Via: lifetime.ViaListener, Name: "on_create", Site: ls.onCreate[slot].site}
	}
	return lifetime.Reference{Via: lifetime.ViaListener, Name: "on_delete", Site: ls.onDelete[slot-len(ls.onCreate)].site}
}

func (*listeners) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "gc"}
}
