package graphics

import (
	"math"
	"math/bits"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A texture is an Image or a Canvas.
type texture struct {
	core.Thing
	*gfx.Texture
	module  *module
	filter  filter
	mipmaps mipmapFilter
	// mipmapMode is "none", "manual" or "auto".
	mipmapMode string
	depthWrap  gfx.Wrap
	format     string
	// width and height are in units, of which one is dpiScale pixels.
	width, height int
	dpiScale      float64
	msaa          int
	readable      bool
	linear        bool
}

func (t *texture) ExtraBytes() int { return t.Bytes() }

// whole returns a quad that has all of the texture.
func (t *texture) whole() quadArea {
	size := geom.Point{X: float64(t.width), Y: float64(t.height)}
	return quadArea{geom.Rect{W: size.X, H: size.Y}, size}
}

func (t *texture) draw(c *vm.Call, m *module, at geom.Transform) {
	whole := t.whole()
	part, at := whole.on(t, at)
	m.painter.Image(m.sheetOf(c, t), part, at)
}

type filter struct {
	min, mag   gfx.Filter
	anisotropy float64
}

func filterArg(c *vm.Call, i int) gfx.Filter {
	if nameArg(c, i, "filter mode", "none", "linear", "nearest") == "nearest" {
		return gfx.Nearest
	}
	return gfx.Linear
}

func filterArgs(c *vm.Call, i int) filter {
	f := filter{filterArg(c, i), filterArg(c, i), c.OptNumber(i+2, 1)}
	if c.Arg(i+1) != vm.Nil {
		f.mag = filterArg(c, i+1)
	}
	return f
}

func (f filter) give(c *vm.Call) int {
	return c.Return(vm.String(gfx.FilterNames()[f.min]), vm.String(gfx.FilterNames()[f.mag]), vm.Number(f.anisotropy))
}

type mipmapFilter struct {
	mode      string
	sharpness float64
}

func mipmapFilterArgs(c *vm.Call, i int) mipmapFilter {
	f := mipmapFilter{"none", c.OptNumber(i+1, 0)}
	if c.Arg(i) != vm.Nil {
		f.mode = nameArg(c, i, "filter mode", "none", "linear", "nearest")
	}
	return f
}

func (f mipmapFilter) give(c *vm.Call) int {
	return c.Return(vm.String(f.mode), vm.Number(f.sharpness))
}

// applyFilter has the service average a shrunken texture where LÖVE would use its mipmaps.
func (t *texture) applyFilter() {
	if t.Min, t.Mag = t.filter.min, t.filter.mag; t.mipmaps.mode != "none" {
		t.Min = gfx.Smooth
	}
}

// newTexture gives a texture the defaults, and makes it an object.
func (m *module) newTexture(kind *core.Type[*texture], t *texture) vm.Value {
	if t.filter, t.mipmaps = m.filter, m.mipmaps; t.mipmapMode == "none" {
		t.mipmaps = mipmapFilter{mode: "none"}
	}
	t.applyFilter()
	v := kind.New(t)
	m.stats.track(t)
	return v
}

// dpiScaleIn returns a setting that must be above 0.
func dpiScaleIn(c *vm.Call, settings *vm.Table, fallback float64) float64 {
	scale, isSet := vm.AsNumber(settings.GetString("dpiscale"))
	if !isSet {
		return fallback
	}
	if !(scale > 0) || math.IsInf(scale, 1) {
		c.Errorf("Invalid dpiscale: %s", vm.FormatNumber(scale))
	}
	return scale
}

func wrapArg(c *vm.Call, i int, fallback gfx.Wrap) gfx.Wrap {
	if i > 2 && c.Arg(i) == vm.Nil {
		return fallback
	}
	return gfx.Wrap(choiceArg(c, i, "wrap mode", "clamp clampzero repeat mirroredrepeat", gfx.WrapNames()))
}

func (m *module) newTextureType(name string) *core.Type[*texture] {
	one := vm.Number(1)
	kind := core.NewType[*texture](m.Game, name, "Texture", "Drawable")
	kind.Answer("getDepth", one).Answer("getLayerCount", one).Answer("getTextureType", vm.String("2d")).Answer("getDepthSampleMode", vm.Nil)
	kind.Ignore("only a shader can sample depth", "setDepthSampleMode")
	return kind.Methods([]core.Method[*texture]{
		getter("getWidth", func(t *texture) int { return t.width }),
		getter("getHeight", func(t *texture) int { return t.height }),
		{Name: "getDimensions", Call: func(c *vm.Call, t *texture) int { return core.ReturnNumbers(c, t.width, t.height) }},
		getter("getPixelWidth", func(t *texture) float64 { return t.pixelSize().X }),
		getter("getPixelHeight", func(t *texture) float64 { return t.pixelSize().Y }),
		{Name: "getPixelDimensions", Call: func(c *vm.Call, t *texture) int { return core.ReturnNumbers(c, t.pixelSize().X, t.pixelSize().Y) }},
		getter("getDPIScale", func(t *texture) float64 { return t.dpiScale }),
		getter("getMipmapCount", func(t *texture) int {
			if t.mipmapMode == "none" {
				return 1
			}
			return bits.Len(uint(max(t.pixelSize().X, t.pixelSize().Y)))
		}),
		{Name: "getFormat", Call: func(c *vm.Call, t *texture) int { return c.Return(vm.String(t.format)) }},
		{Name: "isReadable", Call: func(c *vm.Call, t *texture) int { return c.Return(vm.Bool(t.readable)) }},
		setter("setFilter", func(c *vm.Call, t *texture) {
			t.filter = filterArgs(c, 2)
			t.applyFilter()
		}),
		{Name: "getFilter", Call: func(c *vm.Call, t *texture) int { return t.filter.give(c) }},
		setter("setMipmapFilter", func(c *vm.Call, t *texture) {
			filter := mipmapFilterArgs(c, 2)
			if filter.mode != "none" && t.mipmapMode == "none" {
				c.Errorf("Non-mipmapped texture cannot have mipmap filtering.")
			}
			t.mipmaps = filter
			t.applyFilter()
		}),
		{Name: "getMipmapFilter", Call: func(c *vm.Call, t *texture) int { return t.mipmaps.give(c) }},
		setter("setWrap", func(c *vm.Call, t *texture) {
			across := wrapArg(c, 2, 0)
			t.WrapX, t.WrapY, t.depthWrap = across, wrapArg(c, 3, across), wrapArg(c, 4, across)
		}),
		{Name: "getWrap", Call: func(c *vm.Call, t *texture) int {
			names := gfx.WrapNames()
			return c.Return(vm.String(names[t.WrapX]), vm.String(names[t.WrapY]), vm.String(names[t.depthWrap]))
		}},
	})
}

func (t *texture) pixelSize() geom.Point {
	width, height := t.Size()
	return geom.Point{X: float64(width), Y: float64(height)}
}
