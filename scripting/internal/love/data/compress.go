package data

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"io"

	"github.com/pierrec/lz4/v4"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func formatArg(c *vm.Call, i int) string {
	formats := core.Enum{What: "compressed data format", Names: []string{"lz4", "zlib", "gzip", "deflate"}}
	return formats.Names[formats.Arg(c, i)]
}

func (m *module) compress(c *vm.Call) int {
	asData, format, plain := core.WantsData(c, 1), formatArg(c, 2), core.BytesArg(c, 3)
	packed := m.packed(format, plain, c.OptInt(4, -1))
	if asData {
		return c.Return(m.compressedDatas.New(&blob{bytes: packed, format: format}))
	}
	return c.Return(m.NewString(packed))
}

// oldCompress is love.math.compress, which LÖVE 11 has deprecated.
func (m *module) oldCompress(c *vm.Call) int {
	format := "lz4"
	if c.Arg(2) != vm.Nil {
		format = formatArg(c, 2)
	}
	return c.Return(m.compressedDatas.New(&blob{bytes: m.packed(format, core.BytesArg(c, 1), c.OptInt(3, -1)), format: format}))
}

func (m *module) packed(format string, plain []byte, level int) []byte {
	const costOfStart = 20_000
	m.M.Spend(costOfStart + len(plain))
	packed, err := pack(format, plain, min(max(level, flate.DefaultCompression), flate.BestCompression))
	m.Check(err)
	return packed
}

func pack(format string, plain []byte, level int) (_ []byte, err error) {
	var packed bytes.Buffer
	var out io.WriteCloser
	switch format {
	case "lz4":
		// LÖVE puts the plain size before the block.
		block := make([]byte, lz4.CompressBlockBound(len(plain)))
		size, err := new(lz4.Compressor).CompressBlock(plain, block)
		return append(binary.LittleEndian.AppendUint32(nil, uint32(len(plain))), block[:size]...), err
	case "zlib":
		out, err = zlib.NewWriterLevel(&packed, level)
	case "gzip":
		out, err = gzip.NewWriterLevel(&packed, level)
	default:
		out, err = flate.NewWriter(&packed, level)
	}
	if err == nil {
		_, err = out.Write(plain)
		err = errors.Join(err, out.Close())
	}
	return packed.Bytes(), err
}

func (m *module) decompress(c *vm.Call) int {
	core.WantsData(c, 1)
	if data, ok := core.As[*blob](c.Arg(2)); ok && data.format != "" {
		return m.contain(c, m.unpacked(c, data.format, data.bytes))
	}
	return m.contain(c, m.unpacked(c, formatArg(c, 2), core.BytesArg(c, 3)))
}

// oldDecompress is love.math.decompress.
func (m *module) oldDecompress(c *vm.Call) int {
	if data, ok := core.As[*blob](c.Arg(1)); ok && data.format != "" {
		return c.Return(m.NewString(m.unpacked(c, data.format, data.bytes)))
	}
	return c.Return(m.NewString(m.unpacked(c, formatArg(c, 2), core.BytesArg(c, 1))))
}

func (m *module) unpacked(c *vm.Call, format string, packed []byte) []byte {
	limit := m.Options.Limits.AssetSize
	plain, err := unpack(format, packed, limit)
	const costOfStart, bytesPerStep = 2000, 4
	m.M.Spend(costOfStart + len(plain)/bytesPerStep)
	switch {
	case errors.Is(err, errTooLarge):
		c.Errorf("Could not decompress the data: it is more than %d bytes (limits.asset_size).", limit)
	case err != nil && format == "lz4":
		c.Errorf("Could not decompress LZ4-compressed data.")
	case err != nil:
		c.Errorf("Could not decompress zlib/gzip-compressed data.")
	}
	return plain
}

var errTooLarge = errors.New("too large")

func unpack(format string, packed []byte, limit int64) (_ []byte, err error) {
	var in io.Reader
	switch {
	case format == "lz4":
		return unpackLZ4(packed, limit)
	case format == "deflate":
		in = flate.NewReader(bytes.NewReader(packed))
	case bytes.HasPrefix(packed, []byte{0x1f, 0x8b}): // LÖVE reads either of the other two under both names
		in, err = gzip.NewReader(bytes.NewReader(packed))
	default:
		in, err = zlib.NewReader(bytes.NewReader(packed))
	}
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(io.LimitReader(in, limit+1))
	if int64(len(plain)) > limit {
		err = errTooLarge
	}
	return plain, err
}

func unpackLZ4(packed []byte, limit int64) ([]byte, error) {
	const header = 4
	if len(packed) < header {
		return nil, io.ErrUnexpectedEOF
	}
	claimed := int64(binary.LittleEndian.Uint32(packed))
	if claimed > limit {
		return nil, errTooLarge
	}
	// One byte of a block stands for at most this many.
	const bestRatio = 255
	plain := make([]byte, min(claimed, int64(len(packed))*bestRatio))
	size, err := lz4.UncompressBlock(packed[header:], plain)
	return bytes.Clone(plain[:size]), err // a copy, since the claim may be far more than the block has
}
