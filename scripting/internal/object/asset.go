package object

import (
	"sandbox/actors"
	"sandbox/internal/audio"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// PictureOf returns the picture of an image asset, or else nil.
func PictureOf(v vm.Value) *actors.Picture {
	if asset := AssetOf(v); asset != nil {
		return asset.Picture()
	}
	return nil
}

// ClipOf returns the clip of a sound asset, or else nil.
func ClipOf(v vm.Value) *audio.Clip {
	if asset := AssetOf(v); asset != nil {
		return asset.Clip()
	}
	return nil
}

// AssetOf returns the asset that a value is, or nil.
func AssetOf(v vm.Value) *world.Asset {
	if o := InstanceOf(v); o != nil {
		asset, _ := o.Entity.(*world.Asset)
		return asset
	}
	return nil
}

// ClassIn returns the class of a class asset, or nil for any other asset or none.
func ClassIn(asset *world.Asset) *Class {
	if asset == nil || asset.Defined() == nil {
		return nil
	}
	return asset.Defined().Script.(*Class)
}

// Hold makes a class keep the asset that it came from.
func (c *Class) Hold(asset *world.Asset) {
	c.held.assets = append(c.held.assets, asset)
	c.rt.Heap.Barrier(asset)
}
