package tilemap

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"
)

const cellBytes = 4

// readGrid reads a tile layer. That of an infinite map is as large as the rectangle around its chunks.
func (r *reader) readGrid(layer *element) Grid {
	data := layer.child("data")
	if data == nil {
		r.fail(layer, "the layer %q has no data", layer.attributes["name"])
		return Grid{}
	}
	var bounds image.Rectangle
	for chunk := range data.each("chunk") {
		bounds = bounds.Union(r.area(chunk))
	}
	inChunks := data.child("chunk") != nil || r.infinite
	if !inChunks {
		bounds = image.Rect(0, 0, r.count(layer, "width", 0), r.count(layer, "height", 0))
	}
	grid := Grid{Left: bounds.Min.X, Top: bounds.Min.Y, Columns: bounds.Dx(), Rows: bounds.Dy()}
	if !r.reserve(layer, int64(grid.Columns)*int64(grid.Rows)*cellBytes) {
		return Grid{}
	}
	grid.Cells = make([]Cell, grid.Columns*grid.Rows)
	if !inChunks {
		r.decode(data, data, grid.Cells)
	}
	unfilled := len(grid.Cells)
	for chunk := range data.each("chunk") {
		area := r.area(chunk)
		if unfilled -= area.Dx() * area.Dy(); unfilled < 0 {
			r.fail(chunk, "the chunks of the layer %q overlap", layer.attributes["name"])
			break
		}
		cells := make([]Cell, area.Dx()*area.Dy())
		r.decode(data, chunk, cells)
		for row := range area.Dy() {
			start, _ := grid.Index(area.Min.X, area.Min.Y+row)
			copy(grid.Cells[start:], cells[row*area.Dx():][:area.Dx()])
		}
	}
	return grid
}

func (r *reader) area(chunk *element) image.Rectangle {
	x, y := r.count(chunk, "x", -maxNumber), r.count(chunk, "y", -maxNumber)
	return image.Rect(x, y, x+r.count(chunk, "width", 1), y+r.count(chunk, "height", 1))
}

// decode fills cells from an element, in the encoding that the layer's data element names.
func (r *reader) decode(data, e *element, cells []Cell) {
	var err error
	switch encoding := data.attributes["encoding"]; encoding {
	case "base64":
		err = decodeBase64(e.text, data.attributes["compression"], cells)
	case "csv":
		err = decodeNumbers(bytes.FieldsFuncSeq(e.text, func(c rune) bool { return c == ',' || c <= ' ' }), cells)
	case "":
		err = decodeNumbers(func(yield func([]byte) bool) {
			for tile := range e.each("tile") {
				if !yield([]byte("0" + tile.attributes["gid"])) {
					return
				}
			}
		}, cells)
	default:
		err = fmt.Errorf("the encoding %q is not one of Tiled's", encoding)
	}
	if err != nil {
		r.fail(e, "%v", err)
	}
	for _, cell := range cells {
		r.checkCell(e, cell)
	}
}

func (r *reader) checkCell(e *element, cell Cell) {
	if sets := r.m.Tilesets; cell.Number() != 0 && (len(sets) == 0 || cell.Number() < sets[0].First) {
		r.fail(e, "tile %d is in none of the map's tilesets", cell.Number())
	}
}

func decodeNumbers(numbers func(yield func([]byte) bool), cells []Cell) error {
	count := 0
	for text := range numbers {
		n, err := strconv.ParseUint(string(text), 10, 32)
		if err != nil {
			return fmt.Errorf("%.20q is not the number of a tile", text)
		}
		if count < len(cells) {
			cells[count] = Cell(n)
		}
		count++
	}
	if count != len(cells) {
		return fmt.Errorf("the layer has %d tiles, but its size calls for %d", count, len(cells))
	}
	return nil
}

func decodeBase64(text []byte, compression string, cells []Cell) (err error) {
	in := base64.NewDecoder(base64.StdEncoding, bytes.NewReader(bytes.TrimSpace(text)))
	switch compression {
	case "":
	case "zlib":
		in, err = zlib.NewReader(in)
	case "gzip":
		in, err = gzip.NewReader(in)
	default:
		return fmt.Errorf("layers compressed with %s are not supported; in the map's properties choose CSV, zlib or gzip", compression)
	}
	var packed []byte
	if err == nil {
		packed, err = io.ReadAll(io.LimitReader(in, int64(len(cells))*cellBytes+1))
	}
	switch {
	case err != nil:
		return fmt.Errorf("the layer's data is damaged (%w)", err)
	case len(packed) != len(cells)*cellBytes:
		return errors.New("the layer's data does not match its size")
	}
	for i := range cells {
		cells[i] = Cell(binary.LittleEndian.Uint32(packed[i*cellBytes:]))
	}
	return nil
}
