// Package assets binds assets, the references to them, and levels that are files.
package assets

import (
	"fmt"
	"io/fs"
	"strings"

	"sandbox/actors"
	library "sandbox/internal/assets"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// An API binds the assets of one game.
type API struct {
	*modules.Loader
	// class is Asset.
	class *object.Class
}

// Of returns a game's asset bindings, for other bindings that take a path or a soft reference.
func Of(rt *object.Runtime) *API { return object.Shared[API](rt) }

// Define adds the table assets and the class Asset.
func Define(loader *modules.Loader) {
	b := Of(loader.Runtime)
	b.Loader = loader
	b.define()
}

func (b *API) define() {
	limits := b.Options.Limits
	b.class = b.DefineClass("Asset", actors.KindAsset, b.Classes.Object)
	b.Game.Assets.Configure(assetHost{b}, world.AssetLimits{Bytes: limits.AssetSize, ImageSide: limits.ImageSize})
	b.DefineLibrary("assets", []object.Function{
		{Name: "soft", Call: func(c *vm.Call) int { return c.Return(b.NewSoft(b.PathArg(c, 1), false)) }},
		{Name: "soft_class", Call: func(c *vm.Call) int { return c.Return(b.NewSoft(b.PathArg(c, 1), true)) }},
		{Name: "hard", Call: b.luaHard},
		{Name: "request", Call: b.luaRequest},
	})
	b.DefineMethods(b.Classes.Object, []object.Method{{Name: "load_assets", Needs: object.Live, Call: b.luaLoadAssets}})
}

// PathArg returns the path that an argument writes or refers to. That of nil is null.
func (b *API) PathArg(c *vm.Call, i int) library.Path {
	soft, ok := b.softOf(c.Arg(i))
	if !ok && c.Arg(i) != vm.Nil {
		object.Expected(c, i, "path")
	}
	return soft.path
}

// softOf reads a soft reference, a path or an asset as a soft reference.
func (b *API) softOf(v vm.Value) (softRef, bool) {
	if written, ok := vm.AsString(v); ok {
		b.M.Charge(len(written)) // resolving may copy it
		return softRef{path: b.runningFile().Resolve(written)}, true
	}
	if asset := object.AssetOf(v); asset != nil {
		return softRef{path: asset.Path()}, true
	}
	return object.PayloadOf[softRef](v)
}

func (b *API) runningFile() library.Path {
	_, source := b.M.CallerGlobals()
	file := library.Path{Mod: source.Mod, File: source.File}
	if r := b.RealmNamed(source.Mod); r != nil {
		file.File = strings.TrimPrefix(source.File, r.Mod.Dir+"/")
	}
	return file
}

// A softRef is a path. One from assets.soft_class gives the class in place of its asset.
type softRef struct {
	library *world.Assets
	path    library.Path
	isClass bool
}

func (softRef) TypeName() string { return "soft reference" }

func (s softRef) String() string { return s.path.String() }

// ExtraBytes counts the path towards the memory limit.
func (s softRef) ExtraBytes() int { return len(s.path.Mod) + len(s.path.File) }

func (s softRef) RefersToLive() bool { return s.asset() != nil }

func (s softRef) asset() *world.Asset {
	if s.check() != nil {
		return nil
	}
	return s.library.Find(s.path)
}

func (s softRef) check() error {
	if s.isClass && !s.path.IsNull() && s.path.Kind() != library.ClassKind {
		return fmt.Errorf(`cannot load "%s" as a class: a class is a .lua file that returns one`, s.path)
	}
	return nil
}

// valueFor returns what the reference gives for its asset, which may be nil.
func (s softRef) valueFor(asset *world.Asset) vm.Value {
	switch {
	case asset == nil:
		return vm.Nil
	case s.isClass:
		return object.ClassIn(asset).Table.Value()
	}
	return object.ValueOf(asset)
}

func (b *API) NewSoft(path library.Path, isClass bool) vm.Value {
	return object.NewUserdata(b.Runtime, softRef{&b.Game.Assets, path, isClass}, b.softType)
}

func (b *API) softType() *vm.Table {
	metatable := object.DefineType(b.Runtime, "soft reference", "get the asset first, with :get() or :load()", []object.UserMethod[softRef]{
		{Name: "is_null", Call: func(c *vm.Call, s softRef) int { return c.Return(vm.Bool(s.path.IsNull())) }},
		{Name: "is_pending", Call: func(c *vm.Call, s softRef) int { return c.Return(vm.Bool(!s.path.IsNull() && !s.RefersToLive())) }},
		{Name: "is_valid", Call: func(c *vm.Call, s softRef) int { return c.Return(vm.Bool(s.RefersToLive())) }},
		{Name: "path", Call: func(c *vm.Call, s softRef) int { return c.Return(vm.String(s.String())) }},
		{Name: "get", Call: func(c *vm.Call, s softRef) int { return c.Return(s.valueFor(s.asset())) }},
		{Name: "load", Call: func(c *vm.Call, s softRef) int {
			if s.path.IsNull() {
				return c.Return(vm.Nil)
			}
			b.Check(s.check())
			return c.Return(s.valueFor(b.LoadNow(s.path)))
		}},
		{Name: "load_async", Call: b.luaLoadAsync},
	})
	b.AddFunctions(metatable, []object.Function{{Name: "__eq", Call: func(c *vm.Call) int {
		left, _ := object.PayloadOf[softRef](c.Arg(1))
		right, _ := object.PayloadOf[softRef](c.Arg(2))
		return c.Return(vm.Bool(left.path == right.path))
	}}})
	return metatable
}

func (b *API) LoadNow(path library.Path) *world.Asset {
	if asset := b.Game.Assets.Find(path); asset != nil {
		return asset
	}
	b.CheckDepth()
	b.M.Spend(object.LoadCost)
	asset, err := b.Game.Assets.Load(path)
	b.Check(err)
	if class := map[library.Kind]string{library.ImageKind: "Image", library.SoundKind: "Sound", "font": "Font"}[path.Kind()]; class != "" {
		b.NoteMade(class, path.String())
	}
	const bytesPerStep = 64 // so that a loop which loads and drops a large file ends too
	b.M.Spend(asset.Bytes() / bytesPerStep)
	return asset
}

type assetHost struct{ api *API }

func (h assetHost) Class() *actors.Class { return &h.api.class.Class }

func (h assetHost) TryCharge(bytes int) error { return h.api.M.TryCharge(bytes) }

func (h assetHost) IsLoadingModule() bool { return h.api.IsLoadingModule() }

func (h assetHost) Folder(mod string) (fs.FS, string, error) {
	if r := h.api.RealmNamed(mod); r != nil {
		return r.Mod.Files, r.Mod.Dir, nil
	}
	if len(h.api.Options.Mods) == 0 {
		return nil, "", fmt.Errorf(`there is no mod "%s"; a single script names the files beside it with no mod, as in "art/tree.png"`, mod)
	}
	return nil, "", fmt.Errorf(`no mod "%s" is loaded`, mod)
}

func (h assetHost) Script(path library.Path) world.AssetScript {
	b := h.api
	script := &assetScript{api: b, path: path}
	if path.Kind() == library.ClassKind {
		script.source = modules.Module{Realm: b.RealmNamed(path.Mod), File: path.File}.ClassFile()
	}
	return script
}

func (b *API) luaHard(c *vm.Call) int {
	path := b.PathArg(c, 1)
	if path.IsNull() {
		object.Expected(c, 1, "path")
	}
	return c.Return(object.NewUserdata(b.Runtime, object.HardRef{Path: path, Site: b.M.Here()}, func() *vm.Table {
		return object.DefineType[object.HardRef](b.Runtime, "hard reference",
			"it becomes an asset only as a class's default, once the class has an object; elsewhere use assets.soft(path):load()", nil)
	}))
}
