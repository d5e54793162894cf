package main

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"strings"
)

// paint returns the colour that a letter stands for in a sketch. Any other letter is clear.
func paint(letter byte) color.NRGBA {
	rgb, known := map[byte]uint32{
		'k': 0x2b2139, 'w': 0xfff7e8, 'o': 0xf58b3c, 'O': 0xc75b2c, 'r': 0xe0455a, 'y': 0xffd75e, 'Y': 0xd99a2b,
		'g': 0x7fd35c, 'G': 0x3f9e55, 'd': 0x8a5a44, 'D': 0x6b4239, 'e': 0xa8734f, 'p': 0xb97be0, 'P': 0x7d4cb0,
		'm': 0xd5dcea, 'M': 0x8b93b0, 's': 0x93b9e0, 'S': 0xaecfee, 'h': 0x5b9aa6, 'H': 0x74b5ae,
	}[letter]
	if !known {
		return color.NRGBA{}
	}
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

// stamp draws a sketch, which is rows of letters, with its top left at a point.
func stamp(picture *image.NRGBA, left, top int, sketch string) {
	for y, row := range strings.Fields(sketch) {
		for x := range len(row) {
			if c := paint(row[x]); c.A != 0 {
				picture.SetNRGBA(left+x, top+y, c)
			}
		}
	}
}

// writeFrames writes sketches of one size side by side.
func writeFrames(sketches ...string) func(*os.File) error {
	return func(file *os.File) error {
		rows := strings.Fields(sketches[0])
		picture := image.NewNRGBA(image.Rect(0, 0, len(rows[0])*len(sketches), len(rows)))
		for i, sketch := range sketches {
			stamp(picture, i*len(rows[0]), 0, sketch)
		}
		return png.Encode(file, picture)
	}
}

// fill gives each pixel of an area the colour of a letter, which goes by its place in the area.
func fill(picture *image.NRGBA, area image.Rectangle, letter func(x, y int) byte) {
	for y := range area.Dy() {
		for x := range area.Dx() {
			picture.SetNRGBA(area.Min.X+x, area.Min.Y+y, paint(letter(x, y)))
		}
	}
}
