package api

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/calls"
	"sandbox/scripting/internal/lua/vm"
)

// scripts answers what the audit and a second run ask about Lua.
type scripts struct {
	*calls.Runner
	routes *Routes
}

func (s scripts) Instructions() int64      { return s.M.Instructions() }
func (s scripts) IsRunning() bool          { return s.M.IsRunning() }
func (s scripts) Travel(level string) bool { return s.routes.Travel(level) }

func (s scripts) InDriver() bool { return s.Driving && s.Depth == 0 && s.M.ScriptDepth() <= 1 }

func (s scripts) KeepRoutes() {
	for _, r := range s.routes.all {
		for _, needed := range r.needs {
			s.Heap.Pin(needed)
		}
	}
}

func (s scripts) ObserveStores(stored func(old, stored lifetime.Node, site *lifetime.Site)) {
	s.M.Observe(&storeObserver{s.M.Observer(), stored})
}

// A storeObserver passes on each store, after any observer that was there before it.
type storeObserver struct {
	earlier vm.Observer
	stored  func(old, stored lifetime.Node, site *lifetime.Site)
}

func (o *storeObserver) Storing(holder lifetime.Node, key, value, old vm.Value, site *lifetime.Site) *lifetime.Site {
	o.stored(vm.NodeOf(old), vm.NodeOf(value), site)
	if node := vm.NodeOf(key); node != nil && value == vm.Nil {
		o.stored(node, nil, site)
	} else if node != nil && old == vm.Nil {
		o.stored(nil, node, site)
	}
	if o.earlier == nil {
		return site
	}
	return o.earlier.Storing(holder, key, value, old, site)
}

func (o *storeObserver) Here(site *lifetime.Site) *lifetime.Site {
	if o.earlier == nil {
		return site
	}
	return o.earlier.Here(site)
}

// MadeClosure counts as a store, since a closure is blamed for the variables that it captures.
func (o *storeObserver) MadeClosure(fn *vm.Function) {
	if o.stored(nil, fn, fn.Site()); o.earlier != nil {
		o.earlier.MadeClosure(fn)
	}
}
