package controls

import (
	"sandbox/internal/assets"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A cursor is a Cursor. Its shape is one of the system's, or "image".
type cursor struct {
	core.Thing
	shape string
}

func (d *devices) cursorFunctions() []core.Function {
	shapes := core.Enum{What: "system cursor type", Names: []string{
		"arrow", "ibeam", "wait", "crosshair", "waitarrow", "sizenwse", "sizenesw", "sizewe", "sizens", "sizeall", "no", "hand",
	}}
	cursors := core.NewType[*cursor](d.Game, "Cursor").Methods([]core.Method[*cursor]{
		{Name: "getType", Call: func(c *vm.Call, self *cursor) int { return c.Return(vm.String(self.shape)) }},
	})
	return []core.Function{
		{Name: "newCursor", Call: func(c *vm.Call) int {
			d.checkImage(c, 1)
			return c.Return(cursors.New(&cursor{shape: "image"}))
		}},
		{Name: "getSystemCursor", Call: func(c *vm.Call) int {
			shape := shapes.Names[shapes.Arg(c, 1)]
			if name := shape + " cursor"; d.Held.KeptValue(name) == vm.Nil {
				d.Held.KeepValue(name, core.ToHeld(cursors.New(&cursor{shape: shape})))
			}
			return c.Return(core.FromHeld(d.Held.KeptValue(shape + " cursor")))
		}},
		{Name: "getCursor", Call: func(c *vm.Call) int { return c.Return(core.FromHeld(d.Held.KeptValue("cursor"))) }},
		{Name: "setCursor", Call: func(c *vm.Call) int {
			if c.Arg(1) == vm.Nil {
				d.in.Wishes.PointerShape = ""
				d.Held.Drop("cursor")
				return 0
			}
			chosen := core.Arg[*cursor](c, 1, "Cursor")
			if d.in.Wishes.PointerShape = chosen.shape; chosen.shape == "image" {
				d.Game.Game.Screen.Requests.Notify("This game's own mouse cursor is shown as an arrow")
			}
			d.Held.Keep("cursor", chosen)
			return 0
		}},
	}
}

// checkImage raises an error unless an argument is an ImageData or an image's file.
func (d *devices) checkImage(c *vm.Call, i int) {
	if _, isImage := core.As[interface{ Picture() *gfx.Picture }](c.Arg(i)); isImage {
		return
	}
	name, file := d.FileArg(c, i)
	content, err := assets.Decode(name, file, assets.Limits{Bytes: d.Options.Limits.AssetSize, ImageSide: d.Options.Limits.ImageSize})
	if _, isImage := content.(assets.Image); err != nil || !isImage {
		c.Errorf("Could not decode file '%s' to ImageData: unsupported file format", name)
	}
	d.M.Spend(content.Bytes() / 64)
}
