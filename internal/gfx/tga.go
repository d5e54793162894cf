package gfx

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The places of the fields of a TGA file's header, and the values that matter here.
const (
	tgaNoteLength, tgaHasPalette, tgaKind, tgaPaletteBits = 0, 1, 2, 7
	tgaWidth, tgaHeight, tgaBits, tgaFlags, tgaHeader     = 12, 14, 16, 17, 18

	tgaColor, tgaGrey, tgaCompressed = 2, 3, 8
	tgaTopFirst                      = 32
)

// decodeTGA reads true-colour and grey files, plain or compressed.
func decodeTGA(file []byte, admit func(width, height int) error) (*Pixels, error) {
	unknown, truncated := errors.New("it is not a PNG, JPEG, BMP or TGA file"), errors.New("the TGA file is truncated")
	if len(file) < tgaHeader || file[tgaHasPalette] != 0 {
		return nil, unknown
	}
	width, height := int(binary.LittleEndian.Uint16(file[tgaWidth:])), int(binary.LittleEndian.Uint16(file[tgaHeight:]))
	kind, bits := file[tgaKind]&^tgaCompressed, file[tgaBits]
	isKnown := kind == tgaColor && (bits == 24 || bits == 32) || kind == tgaGrey && bits == 8
	if width == 0 || height == 0 || !isKnown {
		return nil, unknown
	}
	if err := admit(width, height); err != nil {
		return nil, err
	}
	pixels, size := NewPixels(width, height), int(bits/8)
	rest := file[min(tgaHeader+int(file[tgaNoteLength]), len(file)):]
	left, repeats := 0, false // of the present packet
	for i := range width * height {
		if left == 0 && file[tgaKind]&tgaCompressed != 0 && len(rest) > 0 {
			left, repeats, rest = int(rest[0]&127)+1, rest[0] > 127, rest[1:]
		}
		if len(rest) < size {
			return nil, truncated
		}
		pixel := [4]byte{rest[min(2, size-1)], rest[min(1, size-1)], rest[0], 255}
		if size == 4 {
			pixel[3] = rest[3]
		}
		if left = max(left-1, 0); !repeats || left == 0 {
			rest = rest[size:]
		}
		y := i / width
		if file[tgaFlags]&tgaTopFirst == 0 {
			y = height - 1 - y
		}
		copy(pixels.picture.Pixels[4*(y*width+i%width):], pixel[:])
	}
	return pixels, nil
}

// EncodeTGA returns a picture as an uncompressed TGA file. Its sides must be under 65,536.
func EncodeTGA(picture *Picture) []byte {
	file := make([]byte, tgaHeader, tgaHeader+len(picture.Pixels))
	file[tgaKind], file[tgaPaletteBits], file[tgaBits], file[tgaFlags] = tgaColor, 32, 32, tgaTopFirst
	binary.LittleEndian.PutUint16(file[tgaWidth:], uint16(picture.Width))
	binary.LittleEndian.PutUint16(file[tgaHeight:], uint16(picture.Height))
	for pixel := range slices.Chunk(picture.Pixels, 4) {
		file = append(file, pixel[2], pixel[1], pixel[0], pixel[3])
	}
	return file
}
