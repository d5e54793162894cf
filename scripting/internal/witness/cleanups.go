package witness

import (
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// A cleanupKey names a holder in a way that outlasts it: by the line that made it, or a variable's name.
type cleanupKey struct {
	made audit.Line
	// name is that of a variable or a field. It is empty for the entries of a list, set or map.
	name string
}

func cleanupKeyOf(holder lifetime.Node, name string) cleanupKey {
	id := holder.Identify()
	if id.Kind == lifetime.KindVariable {
		return cleanupKey{name: id.Name}
	}
	key := cleanupKey{name: name}
	if id.Site != nil {
		key.made = audit.Line{File: id.Site.File, Line: id.Site.Line}
	}
	return key
}

// noteRemoval remembers the first line that takes an object or a function out of each holder.
func (w *Witness) noteRemoval(holder lifetime.Node, key, old, value vm.Value, site *lifetime.Site) {
	if vm.Truthy(value) || old == vm.Nil || vm.NodeOf(old) == nil && vm.NodeOf(key) == nil {
		return
	}
	name, _ := vm.AsString(key)
	if site.ComputedKey {
		name = ""
	}
	if k := cleanupKeyOf(holder, name); w.cleanups[k] == nil {
		w.cleanups[k] = site
	}
}

// CleanupOf returns the line that took something else out of a link's holder, or nil.
func (w *Witness) CleanupOf(link audit.Link) *lifetime.Site {
	switch {
	case link.Via == lifetime.ViaUpvalue && link.Site != nil:
		return w.cleanups[cleanupKey{name: link.Name}]
	case link.Container == nil:
	case link.Via == lifetime.ViaElement || link.Via == lifetime.ViaKey || link.Site != nil && link.Site.ComputedKey:
		return w.cleanups[cleanupKeyOf(link.Container, "")]
	case link.Via == lifetime.ViaField || link.Via == lifetime.ViaGlobal:
		return w.cleanups[cleanupKeyOf(link.Container, link.Name)]
	}
	return nil
}
