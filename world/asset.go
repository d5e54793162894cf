package world

import (
	"sandbox/actors"
	"sandbox/internal/assets"
	"sandbox/internal/audio"
	"sandbox/internal/gfx"
	"sandbox/lifetime"
)

// An Asset is a loaded file as an object. There is one for each path, until nothing holds it and it
// is collected.
type Asset struct {
	actors.Object
	file *assets.File
	// defined is the class that the file returns.
	defined *actors.Class
}

// AssetOf returns a file's object, or nil for no file.
func AssetOf(file *assets.File) *Asset {
	if file == nil {
		return nil
	}
	return file.Object.(*Asset)
}

// Path returns the asset's path.
func (a *Asset) Path() assets.AssetPath { return a.file.Path }

// Content returns what the file was decoded to, or nil once the asset has been collected.
func (a *Asset) Content() assets.Content { return a.file.Content }

// Picture returns an image's pixels, or nil for another kind of asset.
func (a *Asset) Picture() *gfx.Picture {
	image, _ := a.Content().(assets.Image)
	return image.Picture
}

// Clip returns a sound, or nil for another kind of asset.
func (a *Asset) Clip() *audio.Clip {
	clip, _ := a.Content().(*audio.Clip)
	return clip
}

// Data returns a data file's values, or nil for another kind of asset.
func (a *Asset) Data() *assets.Data {
	data, _ := a.Content().(*assets.Data)
	return data
}

// Needed returns the content of one of the files that load with the asset, by the index of its reference.
func (a *Asset) Needed(index int) assets.Content { return a.file.Refs[index].Target().Content }

// Defined returns the class that the asset's file returns, or nil for another kind of asset.
func (a *Asset) Defined() *actors.Class { return a.defined }

// Define sets that class, while the asset is being filled.
func (a *Asset) Define(class *actors.Class) { a.defined = class }

// Bytes estimates the memory that the asset's content takes.
func (a *Asset) Bytes() int { return a.file.Bytes() }

// ExtraBytes counts the content towards the memory limit.
func (a *Asset) ExtraBytes() int { return a.Bytes() }

const definedSlot = -2

// Trace lists the class and the targets of the hard references too.
func (a *Asset) Trace(t *lifetime.Tracer) {
	a.Object.Trace(t)
	if a.WasCollected() {
		return
	}
	if a.defined != nil {
		t.Hold(a.defined, definedSlot)
	}
	for i := range a.file.Refs {
		if target := a.file.Refs[i].Target(); target != nil {
			t.Hold(target.Object, i)
		}
	}
}

// Describe describes a hard reference too.
func (a *Asset) Describe(slot int) lifetime.Reference {
	if slot == definedSlot {
		return lifetime.Reference{Via: lifetime.ViaClass}
	}
	if slot >= 0 {
		ref := &a.file.Refs[slot]
		return lifetime.Reference{Via: lifetime.ViaAsset, Name: ref.Name, Site: ref.Site()}
	}
	return a.Object.Describe(slot)
}

// Identify counts the content in the asset's size.
func (a *Asset) Identify() lifetime.Identity {
	identity := a.Object.Identify()
	identity.Bytes += a.Bytes()
	return identity
}

// FinishDestroy lets go of the content, which a raw reference to the asset would otherwise keep.
func (a *Asset) FinishDestroy() {
	a.Object.FinishDestroy()
	a.defined = nil
	a.file.Forget()
}
