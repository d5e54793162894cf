package graphics

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"

	"sandbox/internal/gfx"
	shared "sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// An imageData is an ImageData. In the format rgba8 it has pixels, which images share until either changes.
// In any other it has raw bytes.
type imageData struct {
	core.Thing
	width, height int
	format        pixelFormat
	pixels        *gfx.Pixels
	raw           []byte
}

func (d *imageData) Bytes() []byte {
	if d.pixels != nil {
		return d.pixels.Bytes()
	}
	return d.raw
}

func (d *imageData) ExtraBytes() int { return len(d.Bytes()) }

func (d *imageData) writable(c *vm.Call) []byte {
	if d.pixels != nil {
		return shared.Editable(c, d.pixels).Writable()
	}
	return d.raw
}

func (d *imageData) get(x, y int) [4]float64 { return d.format.decode(d.Bytes()[d.offset(x, y):]) }

func (d *imageData) set(c *vm.Call, x, y int, parts [4]float64) {
	d.format.encode(d.writable(c)[d.offset(x, y):], parts)
}

func (d *imageData) offset(x, y int) int { return (y*d.width + x) * d.format.pixelSize() }

func (d *imageData) bounds() image.Rectangle { return image.Rect(0, 0, d.width, d.height) }

// asPixels returns the data in the format rgba8. The result must not be changed.
func (d *imageData) asPixels() *gfx.Pixels {
	if d.pixels != nil {
		return d.pixels
	}
	pixels := gfx.NewPixels(d.width, d.height)
	for i := range d.width * d.height {
		pixels.Set(i%d.width, i/d.width, colorOf(d.get(i%d.width, i/d.width)))
	}
	return pixels
}

// Picture returns the pixels as they are at this moment.
func (d *imageData) Picture() *gfx.Picture { return d.asPixels().Snapshot() }

func (m *module) checkSize(width, height int) error {
	if most := m.Options.Limits.ImageSize; max(width, height) > most {
		return fmt.Errorf("the image is %d by %d, more than %d pixels a side (limits.image_size)", width, height, most)
	}
	return nil
}

// admit says whether there is room for an image, and spends budget for making it.
func (m *module) admit(width, height int) error {
	if err := m.checkSize(width, height); err != nil {
		return err
	}
	m.M.Spend(width * height / shared.PixelsPerStep)
	return m.M.TryCharge(4 * width * height)
}

func (m *module) wrapPixels(pixels *gfx.Pixels) vm.Value {
	width, height := pixels.Size()
	return m.types.imageData.New(&imageData{width: width, height: height, format: rgba8(), pixels: pixels})
}

func (m *module) decode(c *vm.Call, name string, file []byte) *gfx.Pixels {
	pixels, err := gfx.DecodePixels(file, m.admit)
	if err != nil {
		c.Errorf("Could not decode file '%s' to ImageData: %s", name, err)
	}
	return pixels
}

// pictureOf returns the pixels of a value that is an ImageData or a file, and that came with an argument.
func (m *module) pictureOf(c *vm.Call, i int, v vm.Value) (picture *gfx.Picture, name, format string) {
	if data, ok := core.As[*imageData](v); ok {
		m.M.Spend(len(data.raw))
		return data.Picture(), "", data.format.name
	}
	var file []byte
	var err error
	if source, ok := core.As[core.FileSource](v); ok {
		name, file, err = source.Contents()
	} else if data, ok := core.As[core.Data](v); ok {
		file = data.Bytes()
	} else if name, ok = vm.AsString(v); ok {
		file = m.MustRead(c, name)
	} else {
		c.TypeError(i, "ImageData")
	}
	m.Check(err)
	return m.decode(c, name, file).Snapshot(), name, "rgba8"
}

func (m *module) newImageData(c *vm.Call) int {
	if _, isSize := vm.ToNumber(c.Arg(1)); !isSize {
		name, file := m.FileArg(c, 1)
		if name != "" {
			m.NoteMade("ImageData", name)
		}
		return c.Return(m.wrapPixels(m.decode(c, name, file)))
	}
	d := &imageData{width: c.Int(1), height: c.Int(2), format: rgba8()}
	if d.width <= 0 || d.height <= 0 {
		c.Errorf("Invalid image size.")
	}
	if c.Arg(3) != vm.Nil {
		d.format = pixelFormatArg(c, 3)
	}
	m.Check(m.admit(d.width, d.height))
	if d.format == rgba8() {
		d.pixels = gfx.NewPixels(d.width, d.height)
	} else {
		m.M.Charge(d.offset(0, d.height))
		d.raw = make([]byte, d.offset(0, d.height))
	}
	if c.Arg(4) != vm.Nil {
		given := core.BytesArg(c, 4)
		if len(given) != len(d.Bytes()) {
			c.Errorf("The size of the raw byte string must match the ImageData's actual size in bytes.")
		}
		copy(d.writable(c), given)
	}
	return c.Return(m.types.imageData.New(d))
}

func (m *module) openImageData() {
	m.types.imageData = core.AddDataMethods(core.NewType[*imageData](m.Game, "ImageData", "Data")).Methods(append(pixelMethods(), []core.Method[*imageData]{
		getter("getWidth", func(d *imageData) int { return d.width }),
		getter("getHeight", func(d *imageData) int { return d.height }),
		{Name: "getDimensions", Call: func(c *vm.Call, d *imageData) int { return core.ReturnNumbers(c, d.width, d.height) }},
		{Name: "getFormat", Call: func(c *vm.Call, d *imageData) int { return c.Return(vm.String(d.format.name)) }},
		{Name: "clone", Call: func(c *vm.Call, d *imageData) int {
			if d.pixels != nil {
				return c.Return(m.wrapPixels(gfx.PixelsOf(d.Picture())))
			}
			m.M.Spend(len(d.raw) / shared.PixelsPerStep)
			return c.Return(m.types.imageData.New(&imageData{width: d.width, height: d.height, format: d.format, raw: slices.Clone(d.raw)}))
		}},
		{Name: "encode", Call: func(c *vm.Call, d *imageData) int {
			encoding := encodingNames().Names[encodingNames().Arg(c, 2)]
			m.M.Spend(d.width * d.height)
			file := encode(d.Picture(), encoding)
			if c.Arg(3) != vm.Nil {
				m.Check(m.SaveFile(c.String(3), file, false))
			}
			return c.Return(m.NewFileData(c.OptString(3, "Image."+encoding), file))
		}},
	}...))
	m.Module("image").Add([]core.Function{
		{Name: "newImageData", Call: m.newImageData},
		{Name: "isCompressed", Call: func(c *vm.Call) int {
			_, file := m.FileArg(c, 1)
			signatures := []string{"DDS ", "\xabKTX", "PKM ", "PVR\x03", "\x13\xab\xa1\x5c"}
			return c.Return(vm.Bool(slices.Contains(signatures, string(file[:min(len(file), 4)]))))
		}},
	}).Refuse("textures that are compressed for a graphics card cannot be read; use PNG", "newCompressedData").Refuse(onlyFlatTextures, "newCubeFaces")
}

func encodingNames() core.Enum {
	return core.Enum{What: "encoded image format", Names: []string{"tga", "png"}}
}

func encode(picture *gfx.Picture, encoding string) []byte {
	if encoding == "tga" {
		return gfx.EncodeTGA(picture)
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture.Image()) // which fails only for an empty image, or in writing
	return file.Bytes()
}
