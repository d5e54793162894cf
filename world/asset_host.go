package world

import (
	"io/fs"

	"sandbox/actors"
	"sandbox/internal/assets"
	"sandbox/lifetime"
)

// An AssetHost is the scripting language's part in loading. It may have two more methods:
// TryCharge(bytes int) error is asked for room for each file's content, and IsLoadingModule() bool
// excuses a load that blocks a frame.
type AssetHost interface {
	// Class returns the class of assets.
	Class() *actors.Class
	// Folder returns a mod's files, and what goes before their names in messages.
	Folder(mod string) (files fs.FS, dir string, err error)
	// Script returns the scripted side of a load that is starting.
	Script(assets.AssetPath) AssetScript
}

// An AssetScript turns one decoded file into what scripts see.
type AssetScript interface {
	// NeedsFile is false for a class whose file has run already.
	NeedsFile() bool
	// Compile is called on a worker's goroutine, with the file of a class.
	Compile(text []byte) error
	// Build does a small part of the work for a data file, and reports whether more is left.
	Build(*assets.Data) (more bool)
	// Fill gives a prepared asset its fields, and returns a class's hard references.
	Fill(*Asset) ([]HardRef, error)
	// Link is given each target of a data file's [hard] table.
	Link(name string, target *Asset)
}

// A HardRef names an asset that loads with whatever has the reference.
type HardRef struct {
	Name string
	Path assets.Path
	// Site returns where the reference was written. It is asked only for a message.
	Site func() *lifetime.Site
	// Set, if not nil, is given the target once that has loaded.
	Set func(*Asset)
}

func libraryRefs(hard []HardRef) []assets.Ref {
	refs := make([]assets.Ref, len(hard))
	for i, ref := range hard {
		refs[i] = assets.Ref{Name: ref.Name, Path: ref.Path, Site: ref.Site}
		if ref.Set != nil {
			refs[i].Set = func(target *assets.File) { ref.Set(AssetOf(target)) }
		}
	}
	return refs
}

// libraryHost is the game as the library of assets sees it.
type libraryHost struct{ *Assets }

func (h libraryHost) Frame() int           { return h.game.Stage.Frame }
func (h libraryHost) Here() *lifetime.Site { return h.game.Stage.Here() }

func (h libraryHost) Folder(mod string) (fs.FS, string, error) { return h.host.Folder(mod) }

func (h libraryHost) Opener(path assets.AssetPath) assets.Opener {
	return assetOpener{h.Assets, h.host.Script(path)}
}

func (h libraryHost) Charge(bytes int) error {
	if memory, ok := h.host.(interface{ TryCharge(bytes int) error }); ok {
		return memory.TryCharge(bytes)
	}
	return nil
}

func (h libraryHost) Arrived(arrival assets.Arrival) {
	if h.OnArrive != nil {
		h.OnArrive(arrival)
	}
}

// An assetOpener makes the Asset of one file.
type assetOpener struct {
	assets *Assets
	script AssetScript
}

func (o assetOpener) NeedsFile() bool { return o.script.NeedsFile() }

func (o assetOpener) Prepare(content assets.Content) error {
	if text, ok := content.(assets.Script); ok {
		return o.script.Compile(text)
	}
	return nil
}

func (o assetOpener) Build(content assets.Content) (more bool) {
	data, ok := content.(*assets.Data)
	return ok && o.script.Build(data)
}

func (o assetOpener) Open(file *assets.File) (admit func(), err error) {
	stage, asset := o.assets.game.Stage, &Asset{file: file}
	if err := stage.Prepare(asset, o.assets.host.Class()); err != nil {
		return nil, err
	}
	file.Object = asset
	asset.SetName(file.Path.String())
	hard, err := o.script.Fill(asset)
	if err != nil {
		return nil, err
	}
	if data := asset.Data(); data != nil {
		for i, ref := range data.Hard() {
			file.Refs[i].Set = func(target *assets.File) { o.script.Link(ref.Name, AssetOf(target)) }
		}
	}
	file.Refs = append(file.Refs, libraryRefs(hard)...)
	return func() { stage.Admit(asset, nil) }, nil
}
