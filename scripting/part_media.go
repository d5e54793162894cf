package scripting

import (
	"sandbox/actors"
	"sandbox/scripting/internal/vm"
)

// pictureOf returns the picture of an image asset, or else nil.
func pictureOf(v vm.Value) *actors.Picture {
	if o := instanceOf(v); o != nil {
		if asset, ok := o.Entity.(interface{ Picture() *actors.Picture }); ok {
			return asset.Picture()
		}
	}
	return nil
}

// recordingOf returns the recording of a sound asset, or else nil.
func recordingOf(v vm.Value) *actors.Recording {
	if o := instanceOf(v); o != nil {
		if asset, ok := o.Entity.(interface{ Recording() *actors.Recording }); ok {
			return asset.Recording()
		}
	}
	return nil
}
