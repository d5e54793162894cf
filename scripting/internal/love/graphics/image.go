package graphics

import (
	"image"
	"math"
	"path"
	"strconv"
	"strings"

	"sandbox/internal/gfx"
	shared "sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) openImages() []core.Function {
	m.types.image = m.newTextureType("Image").Methods([]core.Method[*texture]{
		{Name: "isFormatLinear", Call: func(c *vm.Call, t *texture) int { return c.Return(vm.Bool(t.linear)) }},
		setter("replacePixels", replacePixels),
	})
	m.types.image.Answer("isCompressed", vm.False)
	return []core.Function{{Name: "newImage", Call: m.newImage}}
}

func (m *module) newImage(c *vm.Call) int {
	source := c.Arg(1)
	if levels, isList := vm.AsTable(source); isList {
		source = levels.GetInt(1) // the rest are its mipmaps
	}
	picture, name, format := m.pictureOf(c, 1, source)
	settings := m.settingsArg(c, 2, "image", "mipmaps", "linear", "dpiscale")
	t := &texture{
		module: m, format: format, mipmapMode: "none", readable: true,
		dpiScale: dpiScaleIn(c, settings, dpiScaleOfName(name)), linear: vm.Truthy(settings.GetString("linear")),
	}
	if vm.Truthy(settings.GetString("mipmaps")) {
		t.mipmapMode = "auto"
	}
	t.show(picture, gfx.Sampling{})
	m.NoteMade("Image", name)
	c.Push(m.newTexture(m.types.image, t))
	m.NoteFile(t, source)
	return 1
}

func (t *texture) show(picture *gfx.Picture, sampling gfx.Sampling) {
	const largest = 1 << 30
	units := func(pixels int) int { return int(min(math.Round(float64(pixels)/t.dpiScale), largest)) }
	t.Texture, t.width, t.height = gfx.NewImage(gfx.PixelsOf(picture), sampling), units(picture.Width), units(picture.Height)
}

// Reload gives an image new pixels, and keeps its settings.
func (t *texture) Reload(c *vm.Call, name string, file []byte) {
	t.show(t.module.decode(c, name, file).Snapshot(), t.Sampling)
}

// dpiScaleOfName returns the 2 of "hero@2x.png", or else 1.
func dpiScaleOfName(name string) float64 {
	stem := strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))
	if at := strings.LastIndexByte(stem, '@'); at >= 0 && strings.HasSuffix(stem, "x") {
		if scale, err := strconv.Atoi(stem[at+1 : len(stem)-1]); err == nil && scale > 0 {
			return float64(scale)
		}
	}
	return 1
}

func replacePixels(c *vm.Call, t *texture) {
	if t.IsCanvas() {
		c.ArgError(1, "Image expected, got Canvas")
	}
	data, at := core.Arg[*imageData](c, 2, "ImageData"), image.Pt(c.OptInt(5, 0), c.OptInt(6, 0))
	width, height := t.Size()
	part := image.Rect(0, 0, data.width, data.height)
	switch {
	case data.format.name != t.format:
		c.Errorf("Pixel formats must match.")
	case c.OptInt(4, 1) != 1:
		return // a mipmap, which is worked out as it is drawn
	case !part.Add(at).In(image.Rect(0, 0, width, height)):
		c.Errorf("Invalid rectangle dimensions (x=%d, y=%d, w=%d, h=%d) for %dx%d Image.", at.X, at.Y, data.width, data.height, width, height)
	}
	c.Machine().Spend(data.width * data.height / shared.PixelsPerStep)
	shared.Editable(c, t.Pixels()).Paste(data.asPixels(), part, at)
}
