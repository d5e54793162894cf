package gfx

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"sort"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Typeface is a TrueType or OpenType file, from which fonts of any size are made.
type Typeface struct {
	file   []byte
	sum    uint32
	font   *sfnt.Font
	buffer sfnt.Buffer
	// Lengths are in the file's own units, of which an em has so many. The descent is negative.
	em, ascent, descent, height float64
	// pairs has six bytes for each pair of glyphs with kerning, in order: the two, and the distance.
	pairs    []byte
	glyphs   glyphCache
	scalable *Font
}

// ParseTypeface reads a font file, or the first font of a collection. It keeps the bytes.
func ParseTypeface(file []byte) (t *Typeface, err error) {
	defer func() {
		if fault := recover(); fault != nil { // parsers index by what the file claims
			t, err = nil, fmt.Errorf("the font file is damaged (%v)", fault)
		}
	}()
	if bytes.HasPrefix(file, []byte("wOF")) {
		return nil, errors.New("it is a web font (WOFF); convert it to TrueType or OpenType")
	}
	t = &Typeface{file: file}
	collection, err := sfnt.ParseCollection(file)
	if err == nil {
		t.font, err = collection.Font(0)
	}
	var metrics font.Metrics
	if err == nil {
		t.em = float64(t.font.UnitsPerEm())
		metrics, err = t.font.Metrics(&t.buffer, t.unscaled(), font.HintingNone)
	}
	if err != nil {
		return nil, fmt.Errorf("not a valid TrueType or OpenType file (%s)", strings.TrimPrefix(err.Error(), "sfnt: "))
	}
	t.ascent, t.descent, t.height = float64(metrics.Ascent), -float64(metrics.Descent), float64(metrics.Height)
	t.readTables()
	return t, nil
}

// GoRegular returns the typeface that is compiled in.
func GoRegular() *Typeface {
	t, _ := ParseTypeface(goregular.TTF) // which a test shows cannot fail
	return t
}

// Bytes returns the size of the file.
func (t *Typeface) Bytes() int { return len(t.file) }

// GlyphCount returns how many glyphs the file has.
func (t *Typeface) GlyphCount() int { return t.font.NumGlyphs() }

// unscaled is the size at which sfnt gives lengths in the file's units.
func (t *Typeface) unscaled() fixed.Int26_6 { return fixed.Int26_6(t.em) }

// readTables takes what FreeType, and so LÖVE, takes from the two tables that sfnt does not hand out: the
// first list of the kern table, and the line's height from the OS/2 table if that says so or is the only one.
func (t *Typeface) readTables() {
	word := func(table []byte, at int) int { return int(int16(binary.BigEndian.Uint16(table[at:]))) }
	const kernHeader, horizontalPairs = 18, 1
	if kern := t.table("kern"); len(kern) > kernHeader && word(kern, 0) == 0 && word(kern, 8)&^8 == horizontalPairs {
		t.pairs = kern[kernHeader:min(len(kern), kernHeader+6*int(uint16(word(kern, 10))))]
	}
	const flags, useTypographic, typographic, windows, end = 62, 128, 68, 74, 78
	os2, lacksOwn := t.table("OS/2"), t.ascent == 0 && t.descent == 0
	switch {
	case len(os2) < end:
	case word(os2, flags)&useTypographic != 0 || lacksOwn && word(os2, typographic) != 0:
		t.ascent, t.descent = float64(word(os2, typographic)), float64(word(os2, typographic+2))
		t.height = t.ascent - t.descent + float64(word(os2, typographic+4))
	case lacksOwn:
		t.ascent, t.descent = float64(word(os2, windows)), -float64(word(os2, windows+2))
		t.height = t.ascent - t.descent
	}
}

// table returns the bytes of one of the font's tables, or nil. sfnt has checked the directory of them.
func (t *Typeface) table(name string) []byte {
	const header, entrySize = 12, 16
	directory := t.file
	if bytes.HasPrefix(directory, []byte("ttcf")) {
		directory = directory[binary.BigEndian.Uint32(directory[header:]):]
	}
	for i := range int(binary.BigEndian.Uint16(directory[4:])) {
		entry := directory[header+entrySize*i:]
		start, length := uint64(binary.BigEndian.Uint32(entry[8:])), uint64(binary.BigEndian.Uint32(entry[12:]))
		if string(entry[:4]) == name && start+length <= uint64(len(t.file)) {
			return t.file[start : start+length]
		}
	}
	return nil
}

// A glyphIndex numbers the glyphs of a typeface.
type glyphIndex = sfnt.GlyphIndex

func (t *Typeface) index(letter rune) sfnt.GlyphIndex {
	index, _ := t.font.GlyphIndex(&t.buffer, letter) // 0 is the glyph for what is missing
	return index
}

func (t *Typeface) advance(index sfnt.GlyphIndex) float64 {
	advance, _ := t.font.GlyphAdvance(&t.buffer, index, t.unscaled(), font.HintingNone)
	return float64(advance)
}

func (t *Typeface) kerning(left, right sfnt.GlyphIndex) float64 {
	wanted, count := uint32(left)<<16|uint32(right), len(t.pairs)/6
	i := sort.Search(count, func(i int) bool { return binary.BigEndian.Uint32(t.pairs[6*i:]) >= wanted })
	if i == count || binary.BigEndian.Uint32(t.pairs[6*i:]) != wanted {
		return 0
	}
	return float64(int16(binary.BigEndian.Uint16(t.pairs[6*i+4:])))
}

func (t *Typeface) checksum() uint32 {
	if t.sum == 0 {
		t.sum = crc32.ChecksumIEEE(t.file)
	}
	return t.sum
}
