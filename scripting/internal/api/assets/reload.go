package assets

import (
	"errors"
	"strings"

	library "sandbox/internal/assets"
	"sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/luadata"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// MadeFrom returns the loaded assets that depend on a file, which is named as in reports.
func (b *API) MadeFrom(file string) (all []*world.Asset) {
	for _, r := range b.Realms {
		name, inside := strings.CutPrefix(file, r.Mod.Dir+"/")
		if (inside || r.Mod.Dir == ".") && b.RealmNamed(r.Mod.Name) == r {
			all = append(all, b.Game.Assets.MadeFrom(library.Path{Mod: r.Mod.Name, File: name})...)
		}
	}
	return all
}

// Reload reads assets' files again, between frames. Each stays the same object, so all that holds it has
// the new content. One that fails keeps the old.
func (b *API) Reload(assets []*world.Asset) (err error) {
	b.Game.Stage.Enter()
	defer b.Game.Stage.Exit()
	defer b.Heap.Postpone()()
	for _, asset := range assets {
		err = errors.Join(err, b.reload(asset))
	}
	b.ReviseObjects() // components keep an image's pixels, and not the asset
	graphics.ReviseFonts(b.Runtime)
	return err
}

func (b *API) reload(asset *world.Asset) error {
	was, fields := asset.Data(), object.InstanceFor(asset).Table
	if err := b.Game.Assets.Reload(asset); err != nil {
		return err
	}
	script, data := &assetScript{api: b, path: asset.Path()}, asset.Data()
	if data == nil {
		_, err := script.Fill(asset)
		return err
	}
	kept := fields.GetString("data")
	script.data = luadata.NewBuilder(b.M, false) // it is updated in place below
	if _, err := script.Fill(asset); err != nil {
		return err
	}
	b.M.SetByEngine(fields, vm.String("data"), luadata.Update(b.M, kept, was.Root(), data.Root()))
	for _, ref := range data.Hard() {
		script.Link(ref.Name, b.Game.Assets.Find(ref.Path))
	}
	return nil
}
