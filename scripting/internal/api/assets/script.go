package assets

import (
	library "sandbox/internal/assets"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/luadata"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// An assetScript makes the Lua side of one asset.
type assetScript struct {
	api  *API
	path library.Path
	// source is set for a class, and data and hard for a TOML file.
	source *modules.ClassFile
	data   *luadata.Builder
	hard   *vm.Table
}

func (s *assetScript) NeedsFile() bool { return s.source == nil || s.source.NeedsFile() }

func (s *assetScript) Compile(text []byte) error { return s.source.Compile(text) }

func (s *assetScript) Build(data *library.Data) (more bool) {
	const valuesAtOnce = 200
	if s.data == nil {
		s.data = luadata.NewBuilder(s.api.M, data.Root())
	}
	return s.data.Add(valuesAtOnce)
}

func (s *assetScript) Fill(asset *world.Asset) ([]world.HardRef, error) {
	b := s.api
	set := func(name string, value vm.Value) {
		b.M.SetByEngine(object.InstanceFor(asset).Table, vm.String(name), value)
	}
	if realm := b.RealmNamed(s.path.Mod); realm != nil && s.source == nil {
		modules.Module{Realm: realm, File: s.path.File}.AsSpelt() // which warns of a name that only this disk finds
	}
	set("path", vm.String(s.path.String()))
	set("kind", vm.String(string(s.path.Kind())))
	set("bytes", vm.Number(float64(asset.Bytes())))
	switch s.path.Kind() {
	case library.ImageKind:
		set("width", vm.Number(float64(asset.Picture().Width)))
		set("height", vm.Number(float64(asset.Picture().Height)))
	case library.SoundKind:
		set("duration", vm.Number(asset.Clip().Seconds()))
	case library.DataKind, library.MapKind:
		data, soft := asset.Data(), b.M.NewTable(0, 0)
		for _, ref := range data.Soft {
			b.M.SetByEngine(soft, vm.String(ref.Name), b.NewSoft(ref.Path, false))
		}
		s.hard = b.M.NewTable(0, 0)
		set("data", s.data.Root)
		set("hard", s.hard.Value())
		set("soft", soft.Value())
		s.data = nil
	case library.ClassKind:
		class, err := s.source.Class()
		if err != nil {
			return nil, err
		}
		s.source = nil
		set("class", class.Table.Value())
		b.AddFunctions(object.InstanceFor(asset).Table, []object.Function{b.passedToClass("new"), b.passedToClass("extend")})
		asset.Define(&class.Class)
		class.Hold(asset)
		return append(class.HardDefaults(), class.HardDefaultsForMaps()...), nil
	}
	return nil, nil
}

func (s *assetScript) Link(name string, target *world.Asset) {
	s.api.M.SetByEngine(s.hard, vm.String(name), object.ValueOf(target))
}

// passedToClass lets a class asset take a call of its class, since a hard reference reads as the asset.
func (b *API) passedToClass(name string) object.Function {
	return object.Function{Name: name, Call: func(c *vm.Call) int {
		class := object.ClassIn(object.AssetOf(c.Arg(1)))
		if class == nil {
			object.Expected(c, 1, "class asset")
		}
		args := c.Args(1)
		args[0] = class.Table.Value()
		return c.Return(b.M.Call(class.LookUp(vm.String(name)), args...)...)
	}}
}
