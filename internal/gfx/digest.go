package gfx

import (
	"hash/crc32"
	"math"
	"math/bits"
	"strings"
	"unicode"
)

// A Digest sums up some drawing. Two runs that draw the same have the same digest, on any processor, and
// two that do not almost never have. It depends on the pixels of images and the content of canvases,
// and not on which objects they are.
type Digest uint64

func (d *Digest) add(word uint64) {
	const odd = 0x9e3779b97f4a7c15
	*d = Digest(bits.RotateLeft64((uint64(*d)^word)*odd+1, 29))
}

func (d *Digest) addPair(a, b float32) {
	d.add(uint64(math.Float32bits(a+0))<<32 | uint64(math.Float32bits(b+0))) // adding 0 turns -0 into 0
}

func (d *Digest) addFour(a, b, c, e float32) {
	d.addPair(a, b)
	d.addPair(c, e)
}

func (d *Digest) addColor(c Color) { d.addFour(c.R, c.G, c.B, c.A) }

func (d *Digest) addBytes(values ...uint8) {
	var word uint64
	for _, v := range values {
		word = word<<8 | uint64(v)
	}
	d.add(word)
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

// Digest sums up the whole frame.
func (f *Frame) Digest() (d Digest) {
	d.addColor(f.Background)
	f.addCommands(&d, &f.List, f.Commands)
	return d
}

// DigestWithoutNumbers is the same for frames that differ only in the digits of their text.
func (f *Frame) DigestWithoutNumbers() (d Digest) {
	d.addColor(f.Background)
	for i, c := range f.Commands {
		if c.Kind != DrawText || !strings.ContainsFunc(f.Labels[c.From].Line, unicode.IsDigit) {
			f.addCommands(&d, &f.List, f.Commands[i:i+1])
			continue
		}
		d.addColor(c.Color) // where the line starts may depend on its length
		for _, letter := range f.Labels[c.From].Line {
			if !unicode.IsDigit(letter) {
				d.add(uint64(letter))
			}
		}
	}
	return d
}

// A Part is all that one object drew in a frame.
type Part struct {
	// Owner is nil for what no object drew. It may have died since.
	Owner  Owner
	Digest Digest
}

// Parts sums up each object's drawing, in the order in which they first drew.
func (f *Frame) Parts() []Part {
	var parts []Part
	index := map[Owner]int{}
	for owner, commands := range f.Runs() {
		i, seen := index[owner]
		if !seen {
			i, index[owner], parts = len(parts), len(parts), append(parts, Part{Owner: owner})
		}
		f.addCommands(&parts[i].Digest, &f.List, commands)
	}
	return parts
}

// addCommands gives the same sum however quads and triangles are shared out among commands.
func (f *Frame) addCommands(d *Digest, l *List, commands []Command) {
	for i := range commands {
		c := &commands[i]
		setting := f.settingOf(l, c)
		switch c.Kind {
		case DrawQuads:
			for _, q := range l.Quads[c.From:c.To] {
				d.add(setting)
				d.addPair(q.Corner.X, q.Corner.Y)
				d.addFour(q.Across.X, q.Across.Y, q.Down.X, q.Down.Y)
				d.addFour(q.Part.X, q.Part.Y, q.Part.W, q.Part.H)
				d.addColor(q.Color)
			}
		case DrawTriangles:
			for _, index := range l.Indices[c.From:c.To] {
				v := &l.Vertices[index]
				d.add(setting)
				d.addFour(v.X, v.Y, v.U, v.V)
				d.addColor(v.Color)
			}
		default:
			d.add(setting)
			d.addColor(c.Color)
			d.addFour(c.Area.X, c.Area.Y, c.Area.W, c.Area.H)
			d.addPair(c.Stroke, 0)
			f.addDetails(d, l, c)
		}
	}
}

func (f *Frame) addDetails(d *Digest, l *List, c *Command) {
	switch c.Kind {
	case EraseStencil:
		d.add(uint64(c.From))
	case DrawPolygon, DrawLine:
		for _, p := range l.Points[c.From:c.To] {
			d.addPair(p.X, p.Y)
		}
	case DrawText:
		label := &l.Labels[c.From]
		at := label.At
		d.addFour(float32(at.A), float32(at.B), float32(at.C), float32(at.D))
		d.addPair(float32(at.X), float32(at.Y))
		d.addBytes(uint8(label.Sampling.Min), uint8(label.Sampling.Mag))
		d.addPair(float32(label.Font.size), float32(label.Width))
		d.add(uint64(label.Font.face.checksum()))
		for _, letter := range label.Line {
			d.add(uint64(letter))
		}
	}
}

// settingOf sums up a command's kind, state and image.
func (f *Frame) settingOf(l *List, c *Command) uint64 {
	var d Digest
	state := &l.States[c.State]
	clip, stencil := areaOf(state.Clip), state.Stencil
	d.addFour(clip.X, clip.Y, clip.W, clip.H)
	d.addBytes(uint8(c.Kind), uint8(state.Blend.Mode), bit(state.Blend.Premultiplied), uint8(state.Masked),
		uint8(stencil.Action), stencil.Value, uint8(stencil.Test), stencil.Reference)
	if c.Kind == DrawQuads || c.Kind == DrawTriangles {
		source := &l.Sources[c.Source]
		width, height := source.Size()
		d.addPair(float32(width), float32(height))
		d.addBytes(uint8(source.Min), uint8(source.Mag), uint8(source.WrapX), uint8(source.WrapY), bit(source.IsPlain()))
		d.add(uint64(f.sumOfPicture(source.Picture)))
		d.add(uint64(f.sumOfLayer(source.Layer)))
	}
	return uint64(d)
}

func (f *Frame) sumOfPicture(picture *Picture) uint32 {
	const mostKept = 1024
	if picture == nil {
		return 0
	}
	sum, known := f.pictureSums[picture]
	if !known {
		if f.pictureSums == nil || len(f.pictureSums) >= mostKept {
			f.pictureSums = map[*Picture]uint32{}
		}
		sum = crc32.ChecksumIEEE(picture.Pixels)
		f.pictureSums[picture] = sum
	}
	return sum
}

// sumOfLayer may keep its result, since a layer that has been drawn somewhere is sealed.
func (f *Frame) sumOfLayer(layer *Layer) Digest {
	if layer == nil {
		return 0
	}
	if layer.digest == 0 {
		d := f.sumOfLayer(layer.below)
		d.add(uint64(f.sumOfPicture(layer.flat)))
		if layer.list != nil {
			f.addCommands(&d, layer.list, layer.list.Commands)
		}
		layer.digest = d
	}
	return layer.digest
}
