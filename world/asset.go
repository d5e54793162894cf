package world

import (
	"sandbox/actors"
	"sandbox/lifetime"
)

// An Asset is a loaded file. There is one for each path, until nothing holds it and it is collected.
type Asset struct {
	actors.Object
	library *Assets
	path    AssetPath
	content content
	// hard lists what loads with the asset. Each has its target once the asset is ready.
	hard []HardRef
	// ready is set when everything that the asset needs has loaded. Until then scripts cannot get it.
	ready bool
}

// content is what a worker makes of a file.
type content struct {
	picture   *actors.Picture
	recording *actors.Recording
	data      *Data
	class     *actors.Class
	// fileBytes is 0 if no file had to be read.
	fileBytes int
}

// A HardRef names an asset that loads with whatever has the reference.
type HardRef struct {
	Name string
	Path AssetPath
	// Site returns where the reference was written. It is asked only for a message.
	Site func() *lifetime.Site
	// Set, if not nil, is given the target once that has loaded.
	Set    func(*Asset)
	target *Asset
}

// Path returns the asset's path.
func (a *Asset) Path() AssetPath { return a.path }

// Picture returns an image's pixels, or nil for another kind of asset.
func (a *Asset) Picture() *actors.Picture { return a.content.picture }

// Recording returns a sound's samples, or nil for another kind of asset.
func (a *Asset) Recording() *actors.Recording { return a.content.recording }

// Data returns a TOML file's values, or nil for another kind of asset.
func (a *Asset) Data() *Data { return a.content.data }

// Defined returns the class that the asset's file returns, or nil for another kind of asset.
func (a *Asset) Defined() *actors.Class { return a.content.class }

// Define sets that class, while the asset is being filled.
func (a *Asset) Define(class *actors.Class) { a.content.class = class }

// Bytes estimates the memory that the asset's content takes.
func (a *Asset) Bytes() int {
	switch c := &a.content; {
	case c.picture != nil:
		return len(c.picture.Pixels)
	case c.recording != nil:
		return 2 * len(c.recording.Samples)
	}
	return a.content.fileBytes
}

const definedSlot = -2

// Trace lists the class and the targets of the hard references too.
func (a *Asset) Trace(t *lifetime.Tracer) {
	a.Object.Trace(t)
	if a.WasCollected() {
		return
	}
	if class := a.content.class; class != nil {
		t.Hold(class, definedSlot)
	}
	for i := range a.hard {
		if target := a.hard[i].target; target != nil {
			t.Hold(target, i)
		}
	}
}

// Describe describes a hard reference too.
func (a *Asset) Describe(slot int) lifetime.Reference {
	if slot == definedSlot {
		return lifetime.Reference{Via: lifetime.ViaClass}
	}
	if slot >= 0 {
		return lifetime.Reference{Via: lifetime.ViaAsset, Name: a.hard[slot].Name, Site: a.hard[slot].Site()}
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
	a.content, a.hard = content{}, nil
	if a.library.byPath[a.path] == a {
		delete(a.library.byPath, a.path)
	}
}
