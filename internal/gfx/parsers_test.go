package gfx

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/font/gofont/goregular"
)

func admitSmall(width, height int) error {
	if max(width, height) > 256 {
		return errors.New("too large")
	}
	return nil
}

// compressedTGA is two blue pixels and a red one, in a row.
const compressedTGA = "\x00\x00\x0a\x00\x00\x00\x00\x00\x00\x00\x00\x00\x03\x00\x01\x00\x18\x00" + "\x81\xff\x00\x00" + "\x00\x00\x00\xff"

func TestTransparentPixelsKeepTheirColours(t *testing.T) {
	hidden, area := color.NRGBA{R: 200, G: 100, B: 50}, image.Rect(0, 0, 1, 1)
	deep := image.NewNRGBA64(area)
	deep.SetNRGBA64(0, 0, color.NRGBA64{R: 200 << 8, G: 100 << 8, B: 50 << 8})
	for _, picture := range []image.Image{image.NewPaletted(area, color.Palette{hidden}), deep} {
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			t.Fatal(err)
		}
		if pixels, err := DecodePixels(file.Bytes(), admitSmall); err != nil || !bytes.Equal(pixels.Bytes(), []byte{200, 100, 50, 0}) {
			t.Errorf("%T gives %v, %v", picture, pixels, err)
		}
	}
}

func TestTGA(t *testing.T) {
	pixels, err := DecodePixels([]byte(compressedTGA), admitSmall)
	if err != nil || !bytes.Equal(pixels.Bytes(), []byte{0, 0, 255, 255, 0, 0, 255, 255, 255, 0, 0, 255}) {
		t.Errorf("got %v, %v", pixels, err)
	}
	if _, err := DecodePixels([]byte(compressedTGA[:len(compressedTGA)-1]), admitSmall); err == nil {
		t.Error("a truncated file is accepted")
	}
}

func FuzzDecodePixels(f *testing.F) {
	var files [3]bytes.Buffer
	picture := image.NewRGBA(image.Rect(0, 0, 3, 2))
	if err := errors.Join(png.Encode(&files[0], picture), jpeg.Encode(&files[1], picture, nil), bmp.Encode(&files[2], picture)); err != nil {
		f.Fatal(err)
	}
	for _, file := range [][]byte{files[0].Bytes(), files[1].Bytes(), files[2].Bytes(), []byte(compressedTGA), EncodeTGA(blankPicture(2, 2, true))} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if pixels, err := DecodePixels(file, admitSmall); err == nil {
			if width, height := pixels.Size(); width*height == 0 || len(pixels.Bytes()) != 4*width*height {
				t.Errorf("%d bytes for %d by %d", len(pixels.Bytes()), width, height)
			}
		}
	})
}

// write draws in a font and works out the pixels.
func write(font *Font) {
	var frame Frame
	p := painterOn(&frame)
	p.SetFont(font)
	p.Text("ab AV\tgé", p.Transform, 40, Justify)
	p.Text("ab", p.Transform.Scale(1.5, 1.5), math.Inf(1), 0)
	frame.Render()
}

// FuzzTypeface damages a real font, since random bytes never get past the directory of tables.
func FuzzTypeface(f *testing.F) {
	for _, at := range []uint32{0, 4, 20, 100, 236, 330, 420, 3000, 9000, 140_000} {
		f.Add(at, []byte{0xff, 0x7f, 0, 1})
	}
	f.Fuzz(func(_ *testing.T, at uint32, damage []byte) {
		file := bytes.Clone(goregular.TTF)
		copy(file[at%uint32(len(file)):], damage)
		if typeface, err := ParseTypeface(file); err == nil {
			write(NewFont(typeface, 12, true))
		}
	})
}

func TestFontFilesThatCannotBeRead(t *testing.T) {
	for file, want := range map[string]string{"": "not a valid TrueType", "wOF2....": "web font", string(goregular.TTF[:200]): "not a valid TrueType"} {
		if _, err := ParseTypeface([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.8q gives %v", file, err)
		}
	}
}

const described = "\uFEFFinfo face=\"a b\"\r\ncommon lineHeight=7 base=5\r\npage id=0 file=\"my page.png\"\r\n" +
	"char id=97 x=1 y=0 width=3 height=5 xadvance=4\r\nchar id=98 x=5 y=0 width=3 height=5 xadvance=7\r\nkerning first=97 second=98 amount=-1\r\n"

func anyPage(int, string) (*Picture, error) { return blankPicture(8, 8, true), nil }

func TestBMFont(t *testing.T) {
	var asked string
	font, err := NewBMFont([]byte(described), func(id int, name string) (*Picture, error) {
		asked = name
		return anyPage(id, name)
	})
	if err != nil || !IsBMFont([]byte(described)) || asked != "my page.png" || font.Width("ab") != 10 || font.Height() != 7 {
		t.Errorf("got %v, and the page %q", err, asked)
	}
	_, err = NewBMFont([]byte(strings.Replace(described, "x=5", "x=6", 1)), anyPage)
	if want := "line 5: letter 98 is not inside its page, which is 8 by 8"; err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func FuzzBMFont(f *testing.F) {
	f.Add(described)
	f.Fuzz(func(_ *testing.T, file string) {
		if font, err := NewBMFont([]byte(file), anyPage); err == nil {
			write(font)
		}
	})
}
