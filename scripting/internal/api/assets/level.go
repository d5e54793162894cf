package assets

import (
	"cmp"
	"fmt"
	"unicode"
	"unicode/utf8"

	"sandbox/actors"
	library "sandbox/internal/assets"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/luadata"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// LevelArg returns the class of level that an argument is, or that its file describes.
func (b *API) LevelArg(c *vm.Call, i int) *object.Class {
	soft, isFile := b.softOf(c.Arg(i))
	if !isFile {
		return object.ClassArg(c, i, b.Classes.Level)
	}
	asset := b.LoadNow(soft.path)
	c.Push(object.ValueOf(asset))
	class, err := b.levelClass(asset)
	if err != nil {
		c.Errorf(`cannot open "%s" as a level: %v`, soft.path, err)
	}
	return class
}

// levelClass makes a class whose begin_play spawns a file's actors, and then does what its base's
// does. It checks every entry first, so that a faulty file changes nothing.
func (b *API) levelClass(asset *world.Asset) (*object.Class, error) {
	if class := object.ClassIn(asset); class != nil {
		return class, needBase(class, b.Classes.Level)
	}
	if asset.Data() == nil {
		return nil, fmt.Errorf("it is %s data; a level is a .toml file, a map from Tiled, or a .lua file that returns a Level class", asset.Path().Kind())
	}
	plan, err := asset.Data().Level()
	if err != nil {
		return nil, err
	}
	b.M.Spend(object.CallCost * (1 + len(plan.Actors)))
	base, err := b.checkPlacement(&plan.Level, b.Classes.Level)
	for i := 0; err == nil && i < len(plan.Actors); i++ {
		_, err = b.checkPlacement(&plan.Actors[i], b.Classes.Actor)
	}
	if err != nil {
		return nil, err
	}
	b.Sources.Add(asset.Data().File, []byte(asset.Data().Text))
	// A file such as 1.tmx names its level, but would make a class that no sentence can be about.
	className := plan.Name
	if first, _ := utf8.DecodeRuneInString(className); asset.Data().Map != nil && !unicode.IsLetter(first) {
		className = base.Name
	}
	class := b.NewClass(className, actors.KindLevel, base)
	if className != plan.Name {
		class.DefaultName = cmp.Or(class.DefaultName, plan.Name)
	}
	class.Hold(asset)
	if asset.Data().Map != nil {
		class.Declare("map")
	}
	b.M.SetByEngine(class.Table, vm.String("asset"), object.ValueOf(asset))
	for key, value := range b.fieldsOf(&plan.Level).All() {
		b.M.SetAt(class.Table, key, value, plan.Level.Site) // a name renames the class, and so its levels
	}
	b.AddFunctions(class.Table, []object.Function{{Name: "begin_play", Call: func(c *vm.Call) int {
		level := b.Receiver(c, class, &object.Method{Name: "begin_play", Needs: object.Live}).Entity.(*world.Level)
		if asset.Data().Map != nil {
			b.spawnMap(level, asset)
			b.beginBase(c, base, level)
			return 0
		}
		for i := range plan.Actors {
			entry, actor := &plan.Actors[i], &actors.Actor{}
			b.Prepare(actor, object.ClassIn(b.Game.Assets.Find(entry.Class)), b.fieldsOf(entry))
			// With no frame running, an actor that travels or unloads ends the level at once.
			if level.SpawnAt(actor, entry.Site); !level.IsLive() {
				return 0
			}
		}
		b.beginBase(c, base, level)
		return 0
	}}})
	return class, nil
}

// spawnMap gives a level that is a map from Tiled the actor which draws it and spawns its objects.
func (b *API) spawnMap(level *world.Level, asset *world.Asset) {
	owner, actor, fields := object.InstanceFor(level), &actors.Actor{}, b.M.NewTable(0, 2)
	b.M.SetByEngine(fields, vm.String("map"), object.ValueOf(asset))
	b.M.SetByEngine(fields, vm.String("classes"), owner.FieldOrDefault("classes"))
	b.Prepare(actor, object.ClassOf(b.Build("sandbox.tile_map")), fields)
	b.M.Set(owner.Table, vm.String("map"), object.ValueOf(actor))
	level.Spawn(actor)
}

func (b *API) beginBase(c *vm.Call, base *object.Class, level *world.Level) {
	if level.IsLive() {
		b.M.Call(base.LookUp(vm.String("begin_play")), c.Arg(1))
	}
}

type wrongBase struct{ class, base *object.Class }

func (w wrongBase) Error() string { return "class " + w.class.Name + " does not extend " + w.base.Name }

func needBase(class, base *object.Class) error {
	if !class.IsA(&base.Class) {
		return wrongBase{class, base}
	}
	return nil
}

// checkPlacement returns an entry's class, which is base if it names none.
func (b *API) checkPlacement(p *library.Placement, base *object.Class) (*object.Class, error) {
	class := base
	if !p.Class.IsNull() {
		class = object.ClassIn(b.Game.Assets.Find(p.Class))
	}
	return class, CheckPlacement(p, class, base)
}

// CheckPlacement returns an error unless an entry can become an object of a class, which must extend base.
func CheckPlacement(p *library.Placement, class, base *object.Class) error {
	if err := needBase(class, base); err != nil && p.Class.IsNull() {
		return p.Errorf("%v", err)
	} else if err != nil {
		return p.Errorf(`%v ("%s")`, err, p.Class)
	}
	for _, field := range p.Fields {
		if _, isText := field.Value.(string); field.Name == "name" && !isText {
			return p.Errorf("'name' must be a string")
		}
		if object.OwnedByEngine(class.Kind, field.Name) || class.Reserver(field.Name) != nil {
			return p.Errorf("'%s' belongs to the engine and cannot be a field", field.Name)
		}
	}
	return nil
}

// fieldsOf returns a new copy of an entry's fields.
func (b *API) fieldsOf(p *library.Placement) *vm.Table {
	fields := luadata.Table(b.M, p.Fields)
	for _, ref := range p.Hard {
		b.M.SetByEngine(fields, vm.String(ref.Name), object.ValueOf(b.Game.Assets.Find(ref.Path)))
	}
	for _, ref := range p.Soft {
		b.M.SetByEngine(fields, vm.String(ref.Name), b.NewSoft(ref.Path, false))
	}
	return fields
}
