package actors

import "sandbox/lifetime"

// OwnLoad returns a tie by which o holds a load of assets, until either ends. Whoever loads calls
// the handler.
func (o *Object) OwnLoad(handler Handler) *Tie {
	return o.newTie(lifetime.ViaAsset, "load_assets", handler)
}
