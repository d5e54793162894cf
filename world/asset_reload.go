package world

import "sandbox/internal/assets"

// MadeFrom returns the loaded assets, other than classes, whose content depends on a file.
func (a *Assets) MadeFrom(path assets.Path) (all []*Asset) {
	for _, file := range a.library.MadeFrom(path) {
		all = append(all, AssetOf(file))
	}
	return all
}

// Reload reads an asset's file again. With an error the asset keeps its content.
func (a *Assets) Reload(asset *Asset) error { return a.library.Reload(asset.file) }
