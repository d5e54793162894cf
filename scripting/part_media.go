package scripting

import (
	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// pictureOf returns the picture of an image asset, or else nil.
func pictureOf(v vm.Value) *actors.Picture {
	if asset := assetOf(v); asset != nil {
		return asset.Picture()
	}
	return nil
}

// recordingOf returns the recording of a sound asset, or else nil.
func recordingOf(v vm.Value) *actors.Recording {
	if asset := assetOf(v); asset != nil {
		return asset.Recording()
	}
	return nil
}
