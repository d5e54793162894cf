package gfx

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"sandbox/internal/geom"
)

// IsBMFont reports whether a file starts as the text form of BMFont's .fnt does.
func IsBMFont(file []byte) bool {
	return bytes.HasPrefix(bytes.TrimPrefix(file, []byte("\uFEFF")), []byte("info"))
}

// A bmfontLine has the key=value pairs of one line.
type bmfontLine map[string]string

var bmfontPair = regexp.MustCompile(`(\w+)=(?:"([^"]*)"|(\S*))`)

// number takes 0 for what is missing or absurd, as LÖVE does for the first.
func (l bmfontLine) number(key string) int {
	n, _ := strconv.ParseInt(l[key], 10, 24)
	return int(n)
}

// NewBMFont reads a font that BMFont has described. It asks page for the picture of each page that it names.
func NewBMFont(file []byte, page func(id int, name string) (*Picture, error)) (*Font, error) {
	const mostPages, bytesPerEntry = 256, 96
	face, pages := newImageFace(), map[int]*Picture{}
	font := &Font{face: face, LineHeight: 1}
	var kernings []bmfontLine
	number := 0
	for text := range strings.Lines(string(file)) {
		number++
		tag, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
		line := bmfontLine{}
		for _, pair := range bmfontPair.FindAllStringSubmatch(rest, 32) {
			line[pair[1]] = pair[2] + pair[3]
		}
		var err error
		switch face.bytes += bytesPerEntry; tag {
		case "common":
			font.height, font.ascent = float64(line.number("lineHeight")), float64(line.number("base"))
		case "page":
			id := line.number("id")
			if id < 0 || id >= mostPages || pages[id] != nil {
				err = fmt.Errorf("page %d is repeated, or is not from 0 to %d", id, mostPages-1)
			} else if pages[id], err = page(id, line["file"]); err == nil {
				face.addPicture(pages[id])
			}
		case "char":
			err = face.addDescribed(line, pages[line.number("page")])
		case "kerning":
			kernings = append(kernings, line)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	if len(face.glyphs) == 1 {
		return nil, errors.New("it describes no letters")
	}
	face.pairs = map[[2]int]float64{}
	for _, line := range kernings {
		pair := [2]int{face.indices[rune(line.number("first"))], face.indices[rune(line.number("second"))]}
		if pair[0] != 0 && pair[1] != 0 {
			face.pairs[pair] = float64(line.number("amount"))
		}
	}
	if font.height <= 0 {
		for _, glyph := range face.glyphs {
			font.height = max(font.height, glyph.Part.H)
		}
	}
	font.size = max(font.height, 1)
	return font, nil
}

func (f *imageFace) addDescribed(line bmfontLine, page *Picture) error {
	at := func(key string) float64 { return float64(line.number(key)) }
	part := geom.Rect{X: at("x"), Y: at("y"), W: at("width"), H: at("height")}
	switch {
	case page == nil:
		return fmt.Errorf("there is no page %d", line.number("page"))
	case min(part.X, part.Y, part.W, part.H) < 0 || part.X+part.W > float64(page.Width) || part.Y+part.H > float64(page.Height):
		return fmt.Errorf("letter %d is not inside its page, which is %d by %d", line.number("id"), page.Width, page.Height)
	case part.W == 0 || part.H == 0:
		page = nil
	}
	f.add(rune(line.number("id")), Glyph{page, part, geom.Point{X: at("xoffset"), Y: at("yoffset")}}, at("xadvance"))
	return nil
}
