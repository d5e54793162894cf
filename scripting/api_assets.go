package scripting

import (
	"fmt"
	"io/fs"
	"strings"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// assets is the Lua side of world.Assets.
type assets struct {
	class                     *class
	soft, hard, handle, owned *vm.Table
}

func (e *Engine) defineAssets() {
	limits := e.options.Limits
	e.assets.class = e.defineClass("Asset", actors.KindAsset, e.classes.object)
	e.game.Assets.Configure(assetHost{e}, world.AssetLimits{Bytes: limits.AssetSize, ImageSide: limits.ImageSize})
	e.defineLibrary("assets", []function{
		{"soft", func(c *vm.Call) int { return c.Return(e.newSoft(e.pathArg(c, 1), false)) }},
		{"soft_class", func(c *vm.Call) int { return c.Return(e.newSoft(e.pathArg(c, 1), true)) }},
		{"hard", e.luaHard},
		{"request", e.luaRequest},
	})
	e.defineMethods(e.classes.object, []method{{"load_assets", live, e.luaLoadAssets}})
}

// assetOf returns the asset that a value is, or nil.
func assetOf(v vm.Value) *world.Asset {
	if o := instanceOf(v); o != nil {
		asset, _ := o.Entity.(*world.Asset)
		return asset
	}
	return nil
}

// pathArg returns the path that an argument writes or refers to. That of nil is null.
func (e *Engine) pathArg(c *vm.Call, i int) world.AssetPath {
	soft, ok := e.softOf(c.Arg(i))
	if !ok && c.Arg(i) != vm.Nil {
		expected(c, i, "path")
	}
	return soft.path
}

// softOf reads a soft reference, a path or an asset as a soft reference.
func (e *Engine) softOf(v vm.Value) (softRef, bool) {
	if written, ok := v.(vm.String); ok {
		return softRef{path: e.runningFile().Resolve(string(written))}, true
	}
	if asset := assetOf(v); asset != nil {
		return softRef{path: asset.Path()}, true
	}
	return payloadOf[softRef](v)
}

func (e *Engine) runningFile() world.AssetPath {
	_, source := e.m.CallerGlobals()
	file := world.AssetPath{Mod: source.Mod, File: source.File}
	if r := e.realmNamed(source.Mod); r != nil {
		file.File = strings.TrimPrefix(source.File, r.mod.Dir+"/")
	}
	return file
}

// A softRef is a path. One from assets.soft_class gives the class in place of its asset.
type softRef struct {
	library *world.Assets
	path    world.AssetPath
	isClass bool
}

func (softRef) TypeName() string { return "soft reference" }
func (s softRef) String() string { return s.path.String() }
func (s softRef) isValid() bool  { return s.asset() != nil }

func (s softRef) asset() *world.Asset {
	if s.check() != nil {
		return nil
	}
	return s.library.Find(s.path)
}

func (s softRef) check() error {
	if s.isClass && !s.path.IsNull() && s.path.Kind() != world.ClassAsset {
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
		return classIn(asset).table.Value()
	}
	return valueOf(asset)
}

func (e *Engine) newSoft(path world.AssetPath, isClass bool) vm.Value {
	if e.assets.soft == nil {
		e.assets.soft = e.softType()
	}
	return e.m.NewUserdata(softRef{&e.game.Assets, path, isClass}, e.assets.soft).Value()
}

func (e *Engine) softType() *vm.Table {
	metatable := defineType(e, "soft reference", "get the asset first, with :get() or :load()", []userMethod[softRef]{
		{"is_null", func(c *vm.Call, s softRef) int { return c.Return(vm.Bool(s.path.IsNull())) }},
		{"is_pending", func(c *vm.Call, s softRef) int { return c.Return(vm.Bool(!s.path.IsNull() && !s.isValid())) }},
		{"is_valid", func(c *vm.Call, s softRef) int { return c.Return(vm.Bool(s.isValid())) }},
		{"path", func(c *vm.Call, s softRef) int { return c.Return(vm.String(s.String())) }},
		{"get", func(c *vm.Call, s softRef) int { return c.Return(s.valueFor(s.asset())) }},
		{"load", func(c *vm.Call, s softRef) int {
			if s.path.IsNull() {
				return c.Return(vm.Nil)
			}
			e.check(s.check())
			return c.Return(s.valueFor(e.loadNow(s.path)))
		}},
		{"load_async", e.luaLoadAsync},
	})
	e.addFunctions(metatable, []function{{"__eq", func(c *vm.Call) int {
		left, _ := payloadOf[softRef](c.Arg(1))
		right, _ := payloadOf[softRef](c.Arg(2))
		return c.Return(vm.Bool(left.path == right.path))
	}}})
	return metatable
}

// loadCost is what starting to load a path spends of the instruction budget.
const loadCost = 500

func (e *Engine) loadNow(path world.AssetPath) *world.Asset {
	if asset := e.game.Assets.Find(path); asset != nil {
		return asset
	}
	e.checkDepth()
	e.m.Spend(loadCost)
	asset, err := e.game.Assets.Load(path)
	e.check(err)
	const bytesPerStep = 64 // so that a loop which loads and drops a large file ends too
	e.m.Spend(asset.Bytes() / bytesPerStep)
	return asset
}

type assetHost struct{ engine *Engine }

func (h assetHost) Class() *actors.Class { return &h.engine.assets.class.Class }

func (h assetHost) Folder(mod string) (fs.FS, string, error) {
	if r := h.engine.realmNamed(mod); r != nil {
		return r.mod.Files, r.mod.Dir, nil
	}
	if len(h.engine.options.Mods) == 0 {
		return nil, "", fmt.Errorf(`there is no mod "%s"; a single script names the files beside it with no mod, as in "art/tree.png"`, mod)
	}
	return nil, "", fmt.Errorf(`no mod "%s" is loaded`, mod)
}

func (h assetHost) Script(path world.AssetPath) world.AssetScript {
	e := h.engine
	script := &assetScript{engine: e, path: path}
	if path.Kind() == world.ClassAsset {
		script.source = newClassFile(module{e.realmNamed(path.Mod), path.File})
	}
	return script
}

// A hardRef stands in a class's defaults until its asset has loaded.
type hardRef struct {
	path world.AssetPath
	site *lifetime.Site
}

func (hardRef) TypeName() string { return "hard reference" }
func (h hardRef) String() string { return h.path.String() }

func (e *Engine) luaHard(c *vm.Call) int {
	path := e.pathArg(c, 1)
	if path.IsNull() {
		expected(c, 1, "path")
	}
	if e.assets.hard == nil {
		e.assets.hard = defineType[hardRef](e, "hard reference",
			"it becomes an asset only as a class's default, once the class has an object; elsewhere use assets.soft(path):load()", nil)
	}
	return c.Return(e.m.NewUserdata(hardRef{path, e.m.Here()}, e.assets.hard).Value())
}
