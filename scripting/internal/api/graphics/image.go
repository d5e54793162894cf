package graphics

import (
	"fmt"
	"image"
	"math"

	"sandbox/actors"
	"sandbox/internal/gfx"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A texture is an Image or a Canvas.
type texture struct {
	actors.Object
	// texture is nil once the object has been collected.
	texture *gfx.Texture
}

func (t *texture) ExtraBytes() int {
	if t.texture == nil {
		return 0
	}
	return t.texture.Bytes()
}

func (t *texture) Identify() lifetime.Identity { return weighed(&t.Object, t.ExtraBytes()) }

func (t *texture) FinishDestroy() {
	t.Object.FinishDestroy()
	t.texture.Release()
	t.texture = nil
}

// PixelsPerStep is how many pixels are copied or painted for each step of the instruction budget.
const PixelsPerStep = 64

// reserve charges for so many pixels, before they are allocated.
func (b *gfxAPI) reserve(width, height int) {
	b.M.Charge(4 * width * height)
	b.M.Spend(width * height / PixelsPerStep)
}

func (b *gfxAPI) newTexture(t *gfx.Texture, class *object.Class) vm.Value {
	o := &texture{texture: t}
	v := b.admit(o, class)
	t.Holder = o
	width, height := t.Size()
	b.setField(o, "width", vm.Number(float64(width)))
	b.setField(o, "height", vm.Number(float64(height)))
	b.NoteMade(class.Name, "")
	return v
}

// sizeArgs reads a width and a height in pixels, and charges for them.
func (b *gfxAPI) sizeArgs(c *vm.Call) (width, height int) {
	most := b.Options.Limits.ImageSize
	side := func(i int) int {
		n := c.Number(i)
		if !(n >= 1 && n < float64(most)+1) {
			c.ArgError(i, fmt.Sprintf("from 1 to %d pixels expected (limits.image_size), got %s", most, vm.FormatNumber(n)))
		}
		return int(n)
	}
	width, height = side(1), side(2)
	b.reserve(width, height)
	return width, height
}

// sheetOf returns what an image asset, an Image or a Canvas draws, or else nil.
func (b *gfxAPI) sheetOf(v vm.Value) gfx.Sheet {
	if picture := object.PictureOf(v); picture != nil {
		return picture
	}
	if o := object.InstanceOf(v); o != nil {
		if t, ok := o.Entity.(*texture); ok {
			b.checkLive(o, "draw")
			return t.texture
		}
	}
	return nil
}

func (b *gfxAPI) sheetArg(c *vm.Call, i int) gfx.Sheet {
	sheet := b.sheetOf(c.Arg(i))
	if sheet == nil {
		expectedAsset(c, i, "image asset")
	}
	return sheet
}

// PictureOf returns the picture of an image asset, or the present pixels of an Image, or else nil.
func PictureOf(v vm.Value) *gfx.Picture {
	if o := object.InstanceOf(v); o != nil {
		if t, ok := o.Entity.(*texture); ok && t.IsLive() && !t.texture.IsCanvas() {
			return t.texture.Pixels().Snapshot()
		}
	}
	return object.PictureOf(v)
}

// Read returns a sheet's present pixels, and spends budget for working out those of a canvas.
func Read(c *vm.Call, sheet gfx.Sheet) *gfx.Picture {
	t, isTexture := sheet.(*gfx.Texture)
	if !isTexture {
		return sheet.(*gfx.Picture)
	}
	cost := t.ReadCost()
	picture, err := t.Read()
	if err != nil {
		c.Fail(err)
	}
	const paintedPerStep = 8
	c.Machine().Spend(cost / paintedPerStep)
	return picture
}

func (b *gfxAPI) luaNewImage(c *vm.Call) int {
	var pixels *gfx.Pixels
	if _, isSize := vm.AsNumber(c.Arg(1)); isSize {
		pixels = gfx.NewPixels(b.sizeArgs(c))
	} else {
		sheet := b.sheetArg(c, 1)
		b.reserve(sheet.Size())
		pixels = gfx.PixelsOf(Read(c, sheet))
	}
	return c.Return(b.newTexture(gfx.NewImage(pixels, b.painter().DefaultSampling), b.classes.image))
}

func setFilter(c *vm.Call, i int, sampling *gfx.Sampling) {
	filter := gfx.Filter(choiceArg(c, i, gfx.FilterNames()...))
	sampling.Min, sampling.Mag = filter, filter
}

// textureMethods are those that images and canvases share.
func textureMethods() []method[*texture] {
	return []method[*texture]{
		{"set_filter", func(c *vm.Call, t *texture) int {
			setFilter(c, 2, &t.texture.Sampling)
			return 0
		}},
		{"set_wrap", func(c *vm.Call, t *texture) int {
			across := gfx.Wrap(choiceArg(c, 2, gfx.WrapNames()...))
			down := across
			if c.Arg(3) != vm.Nil {
				down = gfx.Wrap(choiceArg(c, 3, gfx.WrapNames()...))
			}
			t.texture.WrapX, t.texture.WrapY = across, down
			return 0
		}},
		{"get_pixel", func(c *vm.Call, t *texture) int {
			x, y := pixelArgs(c, t.texture)
			if !t.texture.IsCanvas() {
				return c.Return(pixelValues(t.texture.Pixels().At(x, y))...)
			}
			return c.Return(pixelValues(Read(c, t.texture).At(x, y).Straight())...)
		}},
	}
}

func pixelArgs(c *vm.Call, t *gfx.Texture) (x, y int) {
	at := PointArg(c, 2)
	if width, height := t.Size(); !(at.X >= 0 && at.Y >= 0 && at.X < float64(width) && at.Y < float64(height)) {
		c.Errorf("there is no pixel at %s, %s; they run from 0, 0 to %d, %d", vm.FormatNumber(at.X), vm.FormatNumber(at.Y), width-1, height-1)
	}
	return int(at.X), int(at.Y)
}

// pixelValues gives a colour's parts as exact 255ths, so that scripts can compare them.
func pixelValues(color gfx.Color) []vm.Value {
	part := func(x float32) vm.Value { return vm.Number(math.Round(float64(x)*255) / 255) }
	return []vm.Value{part(color.R), part(color.G), part(color.B), part(color.A)}
}

func (b *gfxAPI) imageMethods() []method[*texture] {
	return append(textureMethods(), []method[*texture]{
		{"set_pixel", func(c *vm.Call, t *texture) int {
			x, y := pixelArgs(c, t.texture)
			color := colorArgs(c, 4)
			Editable(c, t.texture.Pixels()).Set(x, y, color)
			return 0
		}},
		{"paste", func(c *vm.Call, t *texture) int {
			sheet := b.sheetArg(c, 2)
			part, i := partArgs(c, 3, sheet)
			from, to := gfx.PixelsIn(part), image.Pt(c.OptInt(i, 0), c.OptInt(i+1, 0))
			picture := Read(c, sheet)
			b.M.Spend(len(picture.Pixels) / 4 / PixelsPerStep)
			Editable(c, t.texture.Pixels()).Paste(gfx.PixelsOf(picture), from, to)
			return 0
		}},
	}...)
}

// Editable returns pixels that are about to be changed, and charges for it if that will copy them.
func Editable(c *vm.Call, pixels *gfx.Pixels) *gfx.Pixels {
	if pixels.IsShared() {
		c.Machine().Charge(len(pixels.Bytes()))
		c.Machine().Spend(len(pixels.Bytes()) / 4 / PixelsPerStep)
	}
	return pixels
}
