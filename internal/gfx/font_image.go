package gfx

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"slices"
	"unicode/utf8"

	"sandbox/internal/geom"
)

// An imageFace has letters that are parts of pictures. Its first glyph is for missing letters, and is empty.
type imageFace struct {
	indices  map[rune]int
	glyphs   []Glyph
	advances []float64
	pairs    map[[2]int]float64
	bytes    int
	sum      uint32
}

func newImageFace() *imageFace {
	return &imageFace{indices: map[rune]int{}, glyphs: make([]Glyph, 1), advances: make([]float64, 1)}
}

func (f *imageFace) add(r rune, glyph Glyph, advance float64) {
	f.indices[r], f.glyphs, f.advances = len(f.glyphs), append(f.glyphs, glyph), append(f.advances, advance)
}

func (f *imageFace) addPicture(picture *Picture) {
	f.bytes, f.sum = f.bytes+len(picture.Pixels), crc32.Update(f.sum, crc32.IEEETable, picture.Pixels)
}

func (f *imageFace) find(r rune) (int, bool) {
	index, found := f.indices[r]
	return index, found
}

func (f *imageFace) advance(index int) float64               { return f.advances[index] }
func (f *imageFace) kerning(left, right int) float64         { return f.pairs[[2]int{left, right}] }
func (f *imageFace) glyph(index int, _ float64, _ int) Glyph { return f.glyphs[index] }
func (f *imageFace) checksum() uint32                        { return f.sum }

// NewImageFont cuts letters from a picture that has them in a row, as LÖVE does. Columns in the colour of
// its top left pixel part them, and that colour is transparent. Spacing is added to each letter's width.
// If the picture runs out, the error says so, and the font has the letters that were found.
func NewImageFont(picture *Picture, letters string, spacing int) (*Font, error) {
	parting, cut := picture.Pixels[:4], picture.clone()
	for pixel := range slices.Chunk(cut.Pixels, 4) {
		if bytes.Equal(pixel, parting) {
			clear(pixel)
		}
	}
	face, height := newImageFace(), float64(picture.Height)
	face.addPicture(cut)
	font := &Font{face: face, size: height, height: height, LineHeight: 1}
	end := 0
	skip := func(parted bool) int {
		for end < picture.Width && bytes.Equal(picture.Pixels[4*end:][:4], parting) == parted {
			end++
		}
		return end
	}
	for _, r := range letters {
		start := skip(true)
		if skip(false) == start {
			return font, fmt.Errorf("the image has %d letters, and %d are named; columns in the colour of its top left pixel part them",
				len(face.glyphs)-1, utf8.RuneCountInString(letters))
		}
		face.add(r, Glyph{Picture: cut, Part: geom.Rect{X: float64(start), W: float64(end - start), H: height}}, float64(end-start+spacing))
	}
	return font, nil
}
