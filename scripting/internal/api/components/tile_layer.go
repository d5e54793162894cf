package components

import (
	"math"
	"slices"

	"sandbox/actors"
	"sandbox/internal/assets"
	"sandbox/internal/components"
	"sandbox/internal/gfx"
	"sandbox/internal/tilemap"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// A mapAsset is a map's asset as its layers read it.
type mapAsset struct{ asset *world.Asset }

func (a mapAsset) Map() *tilemap.Map {
	if data := a.asset.Data(); data != nil {
		return data.Map
	}
	return nil
}

func (a mapAsset) Picture(index int) *gfx.Picture {
	return a.asset.Needed(index).(assets.Image).Picture
}

// defineTileLayer returns the class of the components that a TileMap gives itself.
func defineTileLayer(rt *object.Runtime) *object.Class {
	type self = *components.TileLayer
	asVisual := func(l self, f object.Field) error { return setVisual(l.Visual, f) }
	collisionLayer := layers(rt, "layer", vm.Number(1), func(l self) *actors.LayerSource { return &l.Layers })
	return class[self]{
		name: "TileLayer", base: "Component", build: components.NewTileLayer,
		fields: slices.Concat(visualFields(func(l self) *actors.Visual { return l.Visual }, "color"), []field[self]{
			{"z", vm.Number(-1), asVisual},
			{"visible", vm.True, func(l self, f object.Field) error {
				// A reload sets each field again. A hidden layer is never painted, so only this tells it of its new map.
				l.Refresh()
				return asVisual(l, f)
			}},
			{"layer", vm.Number(1), func(l self, f object.Field) error {
				defer l.ApplyLayers()
				return collisionLayer.set(l, f)
			}},
		}),
		methods: []method[self]{
			{"get_tile", func(c *vm.Call, l self) int {
				cell := l.Cell(cellArg(c, 2), cellArg(c, 3))
				return c.Return(vm.Number(float64(cell.Number())),
					vm.Bool(cell&tilemap.FlipX != 0), vm.Bool(cell&tilemap.FlipY != 0), vm.Bool(cell&tilemap.FlipDiagonal != 0))
			}},
			{"set_tile", func(c *vm.Call, l self) int {
				cell := tileArg(c, 4)
				for i, flip := range []tilemap.Cell{tilemap.FlipX, tilemap.FlipY, tilemap.FlipDiagonal} {
					if vm.Truthy(c.Arg(5 + i)) {
						cell |= flip
					}
				}
				rt.M.Charge(l.BytesToChange())
				return c.Return(vm.Bool(l.SetCell(cellArg(c, 2), cellArg(c, 3), cell)))
			}},
		},
	}.define(rt)
}

func cellArg(c *vm.Call, i int) int {
	return int(math.Floor(min(max(finiteArg(c, i), math.MinInt32), math.MaxInt32)))
}

func tileArg(c *vm.Call, i int) tilemap.Cell {
	number := c.Int(i)
	if number != tilemap.Cell(number).Number() {
		c.ArgError(i, "the number of a tile expected, or 0 for none")
	}
	return tilemap.Cell(number)
}
