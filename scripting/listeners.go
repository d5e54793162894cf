package scripting

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// listeners is the root that holds the functions given to gc.on_create and gc.on_delete.
type listeners struct {
	lifetime.Header
	// Each list is replaced when one is removed, so a walk of it is safe.
	onCreate, onDelete []*listener
}

// A listener's function is Go's nil once it is cancelled.
type listener struct {
	fn     vm.Value
	site   *lifetime.Site
	cancel func()
}

func (e *Engine) addListener(c *vm.Call, list *[]*listener) int {
	l := &listener{fn: e.callableArg(c, 1), site: e.m.Here()}
	l.cancel = func() {
		l.fn = nil
		*list = slices.DeleteFunc(slices.Clone(*list), func(other *listener) bool { return other == l })
	}
	*list = append(*list, l)
	return c.Return(e.newToken(l.cancel))
}

func (e *Engine) notify(list []*listener, args ...vm.Value) {
	for _, l := range list {
		if l.fn != nil && !e.callBack(e.game, l.fn, args...) {
			l.cancel()
		}
	}
}

func (e *Engine) created(object lifetime.Managed) {
	o := instanceFor(object.(actors.Entity))
	o.adoptProperties()
	if len(e.listeners.onCreate) > 0 {
		e.notify(e.listeners.onCreate, o.table.Value())
	}
}

func (e *Engine) deleted(object lifetime.Managed) {
	o := instanceFor(object.(actors.Entity))
	o.delete()
	if len(e.listeners.onDelete) > 0 {
		e.notify(e.listeners.onDelete, vm.String(o.base.Name()), o.class.table.Value())
	}
}

func (ls *listeners) Trace(t *lifetime.Tracer) {
	for i, l := range ls.onCreate {
		t.Hold(vm.NodeOf(l.fn), i)
	}
	for i, l := range ls.onDelete {
		t.Hold(vm.NodeOf(l.fn), len(ls.onCreate)+i)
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
