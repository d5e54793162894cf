package components

import (
	"math"

	"sandbox/actors"
	library "sandbox/internal/assets"
	"sandbox/internal/collide"
	"sandbox/internal/components"
	"sandbox/internal/tilemap"
	"sandbox/scripting/internal/api/assets"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/luadata"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// tileMaps has the classes that maps are made of. They are defined when the first is needed.
type tileMaps struct {
	*object.Runtime
	class, layerClass *object.Class
}

// TileMap returns the class of require("sandbox.tile_map").
func TileMap(rt *object.Runtime) vm.Value {
	maps := object.Shared[tileMaps](rt)
	if maps.class == nil {
		maps.Runtime = rt
		maps.class, maps.layerClass = rt.NewEngineClass("TileMap", actors.KindActor, rt.Classes.Actor), defineTileLayer(rt)
		rt.OfferMethods(maps.class, maps.methods())
	}
	return maps.class.Table.Value()
}

// TileLayer returns the class of require("sandbox.tile_layer").
func TileLayer(rt *object.Runtime) vm.Value {
	TileMap(rt)
	return object.Shared[tileMaps](rt).layerClass.Table.Value()
}

func (t *tileMaps) assetOf(c *vm.Call, self *object.Instance) *world.Asset {
	asset := object.AssetOf(self.FieldOrDefault("map"))
	if asset == nil || (mapAsset{asset}).Map() == nil {
		c.Errorf("%s needs a field 'map' that is a map asset, such as assets.soft(\"cave.tmx\"):load() gives; got %s",
			self.Object, object.Describe(self.FieldOrDefault("map")))
	}
	return asset
}

func numberField(o *object.Instance, name string) float64 {
	n, _ := vm.AsNumber(o.FieldOrDefault(name))
	return n
}

func (t *tileMaps) methods() []object.Method {
	return []object.Method{
		{Name: "begin_play", Needs: object.Live, Call: func(c *vm.Call, self *object.Instance) int {
			asset := t.assetOf(c, self)
			t.addLayers(self, asset)
			t.spawnObjects(self, asset.Data())
			return 0
		}},
		{Name: "layer", Needs: object.Unsealed, Call: func(c *vm.Call, self *object.Instance) int {
			for _, component := range self.Entity.(*actors.Actor).Components() {
				t.M.Spend(object.ObjectCost)
				if component.Class().IsA(&t.layerClass.Class) && component.Name() == c.String(2) {
					return c.Return(object.ValueOf(component))
				}
			}
			return c.Return(vm.Nil)
		}},
		{Name: "cell_at", Needs: object.Unsealed, Call: func(c *vm.Call, self *object.Instance) int {
			m, at := t.assetOf(c, self).Data().Map, pointArg(c, 2)
			return c.Return(vm.Number(math.Floor((at.X-numberField(self, "x"))/float64(m.TileWidth))),
				vm.Number(math.Floor((at.Y-numberField(self, "y"))/float64(m.TileHeight))))
		}},
		{Name: "bounds", Needs: object.Unsealed, Call: func(c *vm.Call, self *object.Instance) int {
			m := t.assetOf(c, self).Data().Map
			box := []any{numberField(self, "x"), numberField(self, "y"), float64(m.Columns * m.TileWidth), float64(m.Rows * m.TileHeight)}
			return c.Return(luadata.Value(t.M, box))
		}},
		{Name: "tile_properties", Needs: object.Unsealed, Call: func(c *vm.Call, self *object.Instance) int {
			tile := t.assetOf(c, self).Data().Map.Details(tileArg(c, 2))
			if tile == nil {
				tile = &tilemap.Tile{}
			}
			return c.Return(luadata.Table(t.M, library.TableOf(tile.Properties)).Value(), vm.String(tile.Class))
		}},
	}
}

func (t *tileMaps) addComponent(owner *object.Instance, class *object.Class, fields map[string]any, ready func(*object.Instance)) {
	component := &actors.Component{}
	t.Prepare(component, class, luadata.Table(t.M, library.TableOf(fields)))
	t.FitPart(object.InstanceFor(component), owner)
	ready(object.InstanceFor(component))
	owner.Entity.(*actors.Actor).AddComponent(component)
}

func (t *tileMaps) addLayers(self *object.Instance, asset *world.Asset) {
	data := asset.Data()
	// The layers are drawn after a reload too, so this goes by names and not by the objects of one reading.
	spawned := map[string]bool{}
	for index, layer := range data.Map.Layers {
		for _, o := range layer.Objects {
			spawned[o.Class] = t.classOf(self, data, o) != nil
		}
		t.M.Spend(object.CallCost + len(layer.Grid.Cells)/4)
		fields := map[string]any{"name": layer.Name, "visible": layer.Visible, "z": layer.Properties["z"], "layer": layer.Properties["layer"]}
		t.addComponent(self, t.layerClass, fields, func(component *object.Instance) {
			t.M.SetByEngine(component.Table, vm.String("map"), object.ValueOf(asset))
			behavior := object.PartOf[*components.TileLayer](component)
			behavior.Hides = func(o *tilemap.Object) bool { return spawned[o.Class] }
			behavior.Show(mapAsset{asset}, index)
			t.M.Charge(behavior.Bytes())
		})
	}
}

// classOf returns the class that an object becomes an actor of, or nil.
func (t *tileMaps) classOf(self *object.Instance, data *library.Data, o *tilemap.Object) *object.Class {
	if file := data.ClassFile(o.Class); !file.IsNull() {
		return object.ClassIn(t.Game.Assets.Find(file))
	}
	classes, given := object.PlainTable(self.FieldOrDefault("classes"))
	if !given || classes.GetString(o.Class) == vm.Nil {
		return nil
	}
	class := object.ClassOf(classes.GetString(o.Class))
	if class == nil {
		class = object.ClassIn(object.AssetOf(classes.GetString(o.Class)))
	}
	if class == nil {
		t.M.Errorf("classes.%s must be an Actor class, got %s", o.Class, object.Describe(classes.GetString(o.Class)))
	}
	return class
}

// spawnObjects makes actors of the objects that have a class, and of those that are marked as solid.
func (t *tileMaps) spawnObjects(self *object.Instance, data *library.Data) {
	level := self.Object.Enclosing(actors.KindLevel).(*world.Level)
	t.Sources.Add(data.File, []byte(data.Text))
	for _, layer := range data.Map.Layers {
		for _, o := range layer.Objects {
			t.M.Spend(object.CallCost)
			class, obstacle := t.classOf(self, data, o), components.ObstacleKind(collide.Empty, o.Properties, layer.Properties)
			isWall := class == nil && obstacle != collide.Empty && o.Width > 0 && o.Height > 0
			if isWall {
				class = t.Classes.Actor
			}
			if class == nil || !level.IsLive() {
				continue
			}
			placement, actor := data.Placement(layer, o), &actors.Actor{}
			t.Check(assets.CheckPlacement(&placement, class, t.Classes.Actor))
			class.LoadForMap(placement.Site)
			fields := luadata.Table(t.M, placement.Fields)
			for _, axis := range []string{"x", "y"} {
				onMap, _ := vm.AsNumber(fields.GetString(axis))
				t.M.SetByEngine(fields, vm.String(axis), vm.Number(onMap+numberField(self, axis)))
			}
			t.Prepare(actor, class, fields)
			if level.SpawnAt(actor, placement.Site); isWall && actor.IsLive() {
				solid := map[string]any{"w": o.Width, "h": o.Height, "one_way": obstacle == collide.OneWay}
				t.addComponent(object.InstanceFor(actor), object.ClassOf(assets.Of(t.Runtime).Build("sandbox.solid")), solid, func(*object.Instance) {})
			}
		}
	}
}
