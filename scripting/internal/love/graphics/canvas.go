package graphics

import (
	"image"
	"slices"
	"strings"

	"sandbox/internal/gfx"
	shared "sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// Every colour format is accepted for a canvas, and is stored as rgba8.
const (
	colorFormats = "normal hdr r8 rg8 rgba8 srgba8 r16 rg16 rgba16 r16f rg16f rgba16f r32f rg32f rgba32f rgba4 rgb5a1 rgb565 rgb10a2 rg11b10f"
	depthFormats = "stencil8 depth16 depth24 depth32f depth24stencil8 depth32fstencil8"
	mostCanvases = 8
)

func (m *module) openCanvases() []core.Function {
	m.types.canvas = m.newTextureType("Canvas").Methods([]core.Method[*texture]{
		getter("getMSAA", func(t *texture) int { return t.msaa }),
		{Name: "getMipmapMode", Call: func(c *vm.Call, t *texture) int { return c.Return(vm.String(t.mipmapMode)) }},
		setter("generateMipmaps", func(c *vm.Call, t *texture) {
			if t.mipmapMode == "none" { // otherwise they are worked out as they are drawn
				c.Errorf("generateMipmaps can only be called on a Canvas which was created with mipmaps enabled.")
			}
		}),
		setter("renderTo", m.renderTo),
		{Name: "newImageData", Call: m.readCanvas},
	})
	return []core.Function{
		{Name: "newCanvas", Call: m.newCanvas},
		procedure("setCanvas", m.setCanvas),
		{Name: "getCanvas", Call: func(c *vm.Call) int {
			for _, canvas := range m.canvases {
				c.Push(canvas.Value())
			}
			if len(m.canvases) == 0 {
				return c.Return(vm.Nil)
			}
			return len(m.canvases)
		}},
	}
}

func (m *module) newCanvas(c *vm.Call) int {
	width, height := m.Game.Game.Screen.Size()
	t := &texture{module: m, width: c.OptInt(1, width), height: c.OptInt(2, height), format: "rgba8", mipmapMode: "none"}
	_, hasLayers := vm.AsNumber(c.Arg(3))
	if hasLayers {
		c.Errorf("a Canvas with layers is not supported: %s", onlyFlatTextures)
	}
	settings := m.settingsArg(c, 3, "canvas", "width", "height", "layers", "mipmaps", "format", "type", "dpiscale", "msaa", "readable")
	if kind := settings.GetString("type"); kind != vm.Nil && !object.IsText(kind, "2d") {
		c.Errorf("a Canvas of that type is not supported: %s", onlyFlatTextures)
	}
	if format, isSet := vm.AsString(settings.GetString("format")); isSet && format != "normal" {
		if t.format = strings.Replace(format, "hdr", "rgba16f", 1); !slices.Contains(strings.Fields(colorFormats+" "+depthFormats), format) {
			c.Errorf("Invalid pixel format: %s", format)
		}
	}
	if mode, isSet := vm.AsString(settings.GetString("mipmaps")); isSet {
		modes := core.Enum{What: "Canvas mipmap mode", Names: []string{"none", "manual", "auto"}}
		t.mipmapMode = modes.Names[modes.Find(c, mode)]
	}
	if samples, _ := vm.AsNumber(settings.GetString("msaa")); samples > 1 {
		t.msaa = int(min(samples, mostSamples))
	}
	var isSet bool
	if t.readable, isSet = vm.AsBool(settings.GetString("readable")); !isSet {
		t.readable = !slices.Contains(strings.Fields(depthFormats), t.format)
	}
	t.dpiScale = 1 // whatever is asked for, as on the screen
	if width, height = t.width, t.height; width <= 0 || height <= 0 {
		c.Errorf("Canvas dimensions must be greater than 0.")
	}
	m.Check(m.checkSize(width, height))
	t.Texture = gfx.NewCanvas(width, height, gfx.Sampling{}, true)
	m.NoteMade("Canvas", "")
	return c.Return(m.newTexture(m.types.canvas, t))
}

func canvasOf(c *vm.Call, v vm.Value, i int) *texture {
	if entry, isList := vm.AsTable(v); isList {
		v = entry.GetInt(1) // beside it are a mipmap, a layer or a face
	}
	t, ok := core.As[*texture](v)
	if !ok || !t.IsCanvas() {
		c.ArgError(i, "Canvas expected, got "+object.Describe(v))
	}
	return t
}

func (m *module) setCanvas(c *vm.Call) {
	var canvases []*texture
	hasStencil := false
	if setup, isList := vm.AsTable(c.Arg(1)); isList {
		for i := 1; i <= min(setup.Len(), mostCanvases+1); i++ {
			canvases = append(canvases, canvasOf(c, setup.GetInt(i), 1))
		}
		hasStencil = vm.Truthy(setup.GetString("stencil")) || vm.Truthy(setup.GetString("depthstencil"))
	} else if c.Arg(1) != vm.Nil {
		canvases = append(canvases, canvasOf(c, c.Arg(1), 1))
		for i := 2; i <= c.Count() && c.Arg(i) != vm.Nil; i++ {
			if _, isMipmap := vm.AsNumber(c.Arg(i)); !isMipmap {
				canvases = append(canvases, canvasOf(c, c.Arg(i), i))
			}
		}
	}
	if len(canvases) > mostCanvases {
		c.Errorf("This system can't simultaneously render to %d canvases.", len(canvases))
	}
	for _, canvas := range canvases {
		if canvas.pixelSize() != canvases[0].pixelSize() {
			c.Errorf("All canvases must have the same pixel dimensions.")
		}
	}
	m.drawOn(canvases, hasStencil)
}

func (m *module) drawOn(canvases []*texture, hasStencil bool) {
	m.canvases, m.hasStencil = canvases, hasStencil
	m.holdCanvases(canvases, "")
	m.stats.inFrame.canvasSwitches++
	if m.painter.SetTarget(nil); len(canvases) > 0 {
		m.painter.SetTarget(canvases[0].Texture)
	}
}

func (m *module) isActive(t *texture) bool { return slices.Contains(m.canvases, t) }

func (m *module) renderTo(c *vm.Call, t *texture) {
	canvasOf(c, c.Arg(1), 1) // an Image is a texture too
	draw, args := c.Function(2), c.Args(3)
	for _, canvas := range m.canvases {
		c.Push(canvas.Value()) // which holds it until it is put back
	}
	defer m.drawOn(m.canvases, m.hasStencil)
	m.drawOn([]*texture{t}, false)
	m.M.Call(draw.Value(), args...)
}

func (m *module) readCanvas(c *vm.Call, t *texture) int {
	width, height := t.Size()
	whole := image.Rect(0, 0, width, height)
	part := whole
	if c.Arg(4) != vm.Nil {
		part.Min = image.Pt(c.Int(4), c.Int(5))
		part.Max = part.Min.Add(image.Pt(c.Int(6), c.Int(7)))
	}
	switch {
	case !t.readable:
		c.Errorf("Canvas:newImageData cannot be called on non-readable Canvases.")
	case part.Empty() || !part.In(whole):
		c.Errorf("Invalid rectangle dimensions.")
	case m.isActive(t):
		c.Errorf("Canvas:newImageData cannot be called while that Canvas is currently active.")
	}
	m.Check(m.admit(part.Dx(), part.Dy()))
	pixels := gfx.NewPixels(part.Dx(), part.Dy())
	pixels.Paste(gfx.PixelsOf(shared.Read(c, t.Texture)), part, image.Point{})
	return c.Return(m.wrapPixels(pixels))
}
