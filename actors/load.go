package actors

import "sandbox/lifetime"

// OwnLoad returns a registration by which o holds a load of assets, until either ends. Whoever loads calls
// the handler.
func (o *Object) OwnLoad(handler Handler) *Registration {
	return o.register(lifetime.ViaAsset, "load_assets", handler)
}
