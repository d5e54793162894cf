package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// The encodings of a WAV file's samples. An extensible file names its own further on.
const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe
)

// openWAV decodes integer or floating-point samples that take at most maxBytes once decoded.
func openWAV(file []byte, maxBytes int64) (*Clip, error) {
	format, data, err := wavChunks(file)
	if err != nil {
		return nil, damaged("WAV", err)
	}
	le := binary.LittleEndian
	encoding, channels, bits := le.Uint16(format), int(le.Uint16(format[2:])), int(le.Uint16(format[14:]))
	if encoding == wavExtensible && len(format) >= 26 {
		encoding = le.Uint16(format[24:])
	}
	width := (bits + 7) / 8
	sample := wavSampleReader(encoding, width)
	if sample == nil {
		return nil, fmt.Errorf("WAV encoding %d with %d bits is not supported; save it as PCM", encoding, bits)
	}
	r := &Recording{SampleRate: int(le.Uint32(format[4:]))}
	if err := checkLayout(r.SampleRate, channels); err != nil {
		return nil, err
	}
	stride, right := width*channels, width*min(1, channels-1)
	if err := checkLength(len(data)/stride, maxBytes); err != nil {
		return nil, err
	}
	r.Samples = make([]int16, 0, len(data)/stride*2)
	for ; len(data) >= stride; data = data[stride:] {
		r.Samples = append(r.Samples, sample(data), sample(data[right:]))
	}
	clip := ClipOf(r)
	clip.Channels, clip.BitDepth = channels, min(8*width, 16)
	return clip, nil
}

// wavChunks finds the format and the samples in place. WAV libraries allocate whatever size a
// damaged chunk claims, and take a truncated file for a short one.
func wavChunks(file []byte) (format, data []byte, err error) {
	if len(file) < 12 {
		return nil, nil, io.ErrUnexpectedEOF
	}
	if string(file[:4]) != "RIFF" || string(file[8:12]) != "WAVE" {
		return nil, nil, errors.New("it has no RIFF WAVE header")
	}
	for rest := file[12:]; len(rest) >= 8; {
		name, size := string(rest[:4]), int64(binary.LittleEndian.Uint32(rest[4:]))
		if rest = rest[8:]; name == "data" && isUnknownSize(size, file) {
			size = int64(len(rest))
		}
		if size > int64(len(rest)) {
			break
		}
		switch {
		case name == "fmt ":
			format = rest[:size]
		case name == "data" && len(format) < 16:
			return nil, nil, errors.New("its samples have no format")
		case name == "data":
			return format, rest[:size], nil
		}
		rest = rest[min(size+size%2, int64(len(rest))):]
	}
	return nil, nil, io.ErrUnexpectedEOF
}

// isUnknownSize reports whether the size of the samples was written to a pipe, by a program that could
// not go back to correct it. SoX writes about 0x7FFFF000, others more, and some leave the whole file empty.
func isUnknownSize(size int64, file []byte) bool {
	const leastStandIn, emptyFile = 0x7FF00000, 44
	return size >= leastStandIn || size == 0 && binary.LittleEndian.Uint32(file[4:]) <= emptyFile
}

func wavSampleReader(encoding uint16, width int) func([]byte) int16 {
	le := binary.LittleEndian
	switch {
	case encoding == wavInteger && width == 1:
		return func(b []byte) int16 { return (int16(b[0]) - 128) << 8 }
	case encoding == wavInteger && width >= 2 && width <= 4:
		return func(b []byte) int16 { return int16(le.Uint16(b[width-2:])) }
	case encoding == wavFloat && width == 4:
		return func(b []byte) int16 { return Quantize(float64(math.Float32frombits(le.Uint32(b)))) }
	case encoding == wavFloat && width == 8:
		return func(b []byte) int16 { return Quantize(math.Float64frombits(le.Uint64(b))) }
	}
	return nil
}
