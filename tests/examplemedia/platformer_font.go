package main

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"strconv"
	"strings"
)

// Each glyph is seven rows of five pixels, with a digit in base 32 for each row.
const letters = `
	ehhvhhh uhhuhhu ehggghe uhhhhhu vgguggv vgguggg ehgnhhf hhhvhhh e44444e 72222ic hikokih ggggggv hrllhhh
	hplljhh ehhhhhe uhhuggg ehhhlid uhhukih fgge11u v444444 hhhhhhe hhhhha4 hhhllrh hha4ahh hha4444 v1248gv`

// signs has the digits, ".,:!?-'" and a space.
const signs = `
	ehjlphe 4c4444e eh168gv u11e11u 26aiv22 vgu11he egguhhe v124444 ehhehhe ehhf11e
	00000cc 0000c48 0cc0cc0 4444404 eh12404 000e000 4480000 0000000`

// writeFont writes an image font: the signs, and the letters twice, for both cases. A column of
// magenta stands before each.
func writeFont(file *os.File) error {
	const cell, height = 7, 9
	glyphs := strings.Fields(signs + letters + letters)
	picture := image.NewNRGBA(image.Rect(0, 0, cell*len(glyphs)+1, height))
	for x := 0; x < picture.Rect.Dx(); x += cell {
		for y := range height {
			picture.SetNRGBA(x, y, color.NRGBA{255, 0, 255, 255})
		}
	}
	for i, glyph := range glyphs {
		for y, digit := range glyph {
			row, _ := strconv.ParseUint(string(digit), 32, 8)
			for x := range 5 {
				if row>>(4-x)&1 != 0 {
					picture.SetNRGBA(cell*i+1+x, y+1, color.NRGBA{255, 255, 255, 255})
				}
			}
		}
	}
	return png.Encode(file, picture)
}
