package graphics

import (
	"encoding/binary"
	"image"
	"math"
	"slices"
	"strings"

	"sandbox/internal/geom"
	shared "sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// An ImageData can have the first formats, and not the second.
const (
	dataFormats   = "r8 rg8 rgba8 r16 rg16 rgba16 r16f rg16f rgba16f r32f rg32f rgba32f"
	packedFormats = "rgba4 rgb5a1 rgb565 rgb10a2 rg11b10f"
)

// A pixelFormat has some channels of one size in bytes.
type pixelFormat struct {
	name           string
	channels, size int
	isFloat        bool
}

func rgba8() pixelFormat { return pixelFormat{"rgba8", 4, 1, false} }

func pixelFormatArg(c *vm.Call, i int) pixelFormat {
	name := c.String(i)
	if slices.Contains(strings.Fields(packedFormats), name) {
		c.Errorf("the pixel format %s is not supported: use one of %s", name, dataFormats)
	} else if !slices.Contains(strings.Fields(dataFormats), name) {
		c.Errorf("Invalid pixel format: %s", name)
	}
	bits := strings.TrimLeft(name, "rgba")
	return pixelFormat{name, len(name) - len(bits), map[byte]int{'8': 1, '1': 2, '3': 4}[bits[0]], strings.HasSuffix(name, "f")}
}

func (f pixelFormat) pixelSize() int { return f.channels * f.size }

func (f pixelFormat) decode(pixel []byte) [4]float64 {
	parts := [4]float64{3: 1}
	for i := range f.channels {
		switch part := pixel[i*f.size:]; {
		case f.size == 1:
			parts[i] = float64(part[0]) / math.MaxUint8
		case f.size == 4:
			parts[i] = float64(math.Float32frombits(binary.LittleEndian.Uint32(part)))
		case f.isFloat:
			parts[i] = fromHalf(binary.LittleEndian.Uint16(part))
		default:
			parts[i] = float64(binary.LittleEndian.Uint16(part)) / math.MaxUint16
		}
	}
	return parts
}

func (f pixelFormat) encode(pixel []byte, parts [4]float64) {
	for i, x := range parts[:f.channels] {
		switch part := pixel[i*f.size:]; {
		case f.size == 1:
			part[0] = byte(math.Round(geom.Unit(x) * math.MaxUint8))
		case f.size == 4:
			binary.LittleEndian.PutUint32(part, math.Float32bits(float32(x)))
		case f.isFloat:
			binary.LittleEndian.PutUint16(part, toHalf(x))
		default:
			binary.LittleEndian.PutUint16(part, uint16(math.Round(geom.Unit(x)*math.MaxUint16)))
		}
	}
}

// A half-precision number has a float32's layout with 13 bits less of fraction, and an exponent that is
// 112 less biased. What is too large for it becomes its largest number.
const halfShift, halfScale, largestHalf = 13, 0x1p112, 65504

func fromHalf(half uint16) float64 {
	return float64(math.Float32frombits(uint32(half&0x8000)<<16|uint32(half&0x7fff)<<halfShift)) * halfScale
}

func toHalf(x float64) uint16 {
	bits := math.Float32bits(float32(max(min(x, largestHalf), -largestHalf) / halfScale))
	return uint16(bits>>16&0x8000 | bits>>halfShift&0x7fff)
}

func (d *imageData) placeArgs(c *vm.Call, verb string) (x, y int) {
	at := pointArg(c, 2)
	if !(at.X >= 0 && at.Y >= 0 && at.X < float64(d.width) && at.Y < float64(d.height)) {
		c.Errorf("Attempt to %s out-of-range pixel!", verb)
	}
	return int(at.X), int(at.Y)
}

// channelsOf reads as many numbers as the format has channels. Alpha may be left out.
func (d *imageData) channelsOf(c *vm.Call, i int, value func(int) vm.Value) [4]float64 {
	parts := [4]float64{3: 1}
	for n := range d.format.channels {
		if x, ok := vm.ToNumber(value(n)); ok {
			parts[n] = x
		} else if n < 3 || value(n) != vm.Nil {
			c.ArgError(i, "number expected, got "+vm.TypeName(value(n)))
		}
	}
	return parts
}

func pixelMethods() []core.Method[*imageData] {
	return []core.Method[*imageData]{
		{Name: "getPixel", Call: func(c *vm.Call, d *imageData) int {
			parts := d.get(d.placeArgs(c, "get"))
			return core.ReturnNumbers(c, parts[:]...)
		}},
		setter("setPixel", func(c *vm.Call, d *imageData) {
			x, y := d.placeArgs(c, "set")
			if list, isList := vm.AsTable(c.Arg(4)); isList {
				d.set(c, x, y, d.channelsOf(c, 4, func(n int) vm.Value { return list.GetInt(n + 1) }))
			} else {
				d.set(c, x, y, d.channelsOf(c, 4, func(n int) vm.Value { return c.Arg(4 + n) }))
			}
		}),
		setter("mapPixel", mapPixel),
		setter("paste", paste),
	}
}

func mapPixel(c *vm.Call, d *imageData) {
	m, change, from := c.Machine(), c.Function(2).Value(), image.Pt(c.OptInt(3, 0), c.OptInt(4, 0))
	area := image.Rectangle{from, from.Add(image.Pt(c.OptInt(5, d.width), c.OptInt(6, d.height)))}
	if area.Empty() || !area.In(d.bounds()) {
		c.Errorf("Invalid rectangle dimensions")
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			old := d.get(x, y)
			results := m.Call(change, vm.Number(float64(x)), vm.Number(float64(y)), vm.Number(old[0]), vm.Number(old[1]), vm.Number(old[2]), vm.Number(old[3]))
			d.set(c, x, y, d.channelsOf(c, 2, func(n int) vm.Value {
				if n < len(results) {
					return results[n]
				}
				return vm.Nil
			}))
		}
	}
}

func paste(c *vm.Call, d *imageData) {
	source, to, from := core.Arg[*imageData](c, 2, "ImageData"), image.Pt(c.Int(3), c.Int(4)), image.Pt(c.OptInt(5, 0), c.OptInt(6, 0))
	shift := to.Sub(from)
	part := image.Rectangle{from, from.Add(image.Pt(c.OptInt(7, source.width), c.OptInt(8, source.height)))}
	if part = part.Intersect(source.bounds()).Intersect(d.bounds().Sub(shift)); part.Empty() {
		return
	}
	if d.pixels != nil && source.pixels != nil {
		c.Machine().Spend(part.Dx() * part.Dy() / shared.PixelsPerStep)
		shared.Editable(c, d.pixels).Paste(source.pixels, part, part.Min.Add(shift))
		return
	}
	c.Machine().Spend(part.Dx() * part.Dy())
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			d.set(c, x+shift.X, y+shift.Y, source.get(x, y))
		}
	}
}
