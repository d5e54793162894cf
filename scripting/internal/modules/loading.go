package modules

import "slices"

// IsLoadingModule reports whether the main chunk of some module is running.
func (l *Loader) IsLoadingModule() bool {
	return slices.ContainsFunc(l.Realms, func(r *Realm) bool { return len(r.loading) > 0 })
}
