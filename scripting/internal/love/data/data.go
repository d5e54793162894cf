// Package data binds love.data: bytes, their encodings, hashes, compression and packing.
package data

import (
	"bytes"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"hash"
	"slices"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A module is love.data's state.
type module struct {
	*core.Game
	byteDatas, views, compressedDatas *core.Type[*blob]
}

// A blob is a ByteData, a DataView or a CompressedData.
type blob struct {
	core.Thing
	bytes []byte
	// isView is set if the bytes belong to another Data, which the blob holds.
	isView bool
	// format is that of a CompressedData.
	format string
}

func (b *blob) Bytes() []byte { return b.bytes }

func (b *blob) ExtraBytes() int {
	if b.isView {
		return 0
	}
	return len(b.bytes)
}

// Open adds the module.
func Open(g *core.Game) {
	m := &module{Game: g}
	m.byteDatas, m.views, m.compressedDatas = m.defineType("ByteData"), m.defineType("DataView"), m.defineType("CompressedData")
	m.compressedDatas.Methods([]core.Method[*blob]{{Name: "getFormat", Call: func(c *vm.Call, b *blob) int { return c.Return(vm.String(b.format)) }}})
	g.Module("data").Add([]core.Function{
		{Name: "newByteData", Call: m.newByteData}, {Name: "newDataView", Call: m.newDataView},
		{Name: "encode", Call: m.encode}, {Name: "decode", Call: m.decode}, {Name: "hash", Call: luaHash},
		{Name: "compress", Call: m.compress}, {Name: "decompress", Call: m.decompress},
		{Name: "pack", Call: m.pack}, {Name: "unpack", Call: m.unpack}, {Name: "getPackedSize", Call: packedSize},
	})
	g.Module("math").Add([]core.Function{{Name: "compress", Call: m.oldCompress}, {Name: "decompress", Call: m.oldDecompress}})
}

func (m *module) defineType(name string) *core.Type[*blob] {
	t := core.AddDataMethods(core.NewType[*blob](m.Game, name, "Data"))
	return t.Methods([]core.Method[*blob]{{Name: "clone", Call: func(c *vm.Call, b *blob) int {
		m.Reserve(len(b.bytes))
		return c.Return(t.New(&blob{bytes: bytes.Clone(b.bytes), format: b.format}))
	}}})
}

// contain returns bytes as the first argument asks: as a string or as a ByteData.
func (m *module) contain(c *vm.Call, bytes []byte) int {
	if core.WantsData(c, 1) {
		return c.Return(m.byteDatas.New(&blob{bytes: bytes}))
	}
	return c.Return(m.NewString(bytes))
}

// partArg returns the part of a Data that the offset and size after it name.
func partArg(c *vm.Call, whole []byte) []byte {
	offset := c.OptInt(2, 0)
	size := c.OptInt(3, len(whole)-offset)
	if offset < 0 || size <= 0 || offset+size > len(whole) {
		c.Errorf("Offset and size arguments must fit within the given Data's size.")
	}
	return whole[offset : offset+size]
}

func (m *module) newByteData(c *vm.Call) int {
	b := &blob{}
	if whole, isData := core.As[core.Data](c.Arg(1)); isData {
		part := partArg(c, whole.Bytes())
		m.Reserve(len(part))
		b.bytes = bytes.Clone(part)
	} else if _, isText := vm.AsString(c.Arg(1)); isText {
		b.bytes = core.BytesArg(c, 1)
	} else if size := c.Int(1); size > 0 {
		m.Reserve(size)
		b.bytes = make([]byte, size)
	} else {
		c.Errorf("Data size must be a positive number.")
	}
	return c.Return(m.byteDatas.New(b))
}

func (m *module) newDataView(c *vm.Call) int {
	whole := core.Arg[core.Data](c, 1, "Data")
	view := &blob{bytes: partArg(c, whole.Bytes()), isView: true}
	v := m.views.New(view)
	view.Keep("data", whole)
	return c.Return(v)
}

func isHex(c *vm.Call) bool {
	core.WantsData(c, 1)
	return core.Enum{What: "encode format", Names: []string{"base64", "hex"}}.Arg(c, 2) == 1
}

func (m *module) encode(c *vm.Call) int {
	asHex, plain := isHex(c), core.BytesArg(c, 3)
	m.M.Charge(2 * len(plain))
	if asHex {
		return m.contain(c, hex.AppendEncode(nil, plain))
	}
	encoded, lineLength := base64.StdEncoding.AppendEncode(nil, plain), c.OptInt(4, 0)
	if lineLength <= 0 {
		return m.contain(c, encoded)
	}
	var lines []byte
	for line := range slices.Chunk(encoded, max(lineLength/4*4, 4)) {
		if lines = append(lines, line...); len(line) >= lineLength/4*4 {
			lines = append(lines, '\n')
		}
	}
	return m.contain(c, lines)
}

// decode passes over whatever is not of the encoding, such as line ends, as LÖVE does.
func (m *module) decode(c *vm.Call) int {
	asHex, encoded := isHex(c), core.BytesArg(c, 3)
	alphabet := "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	if asHex {
		alphabet, encoded = "0123456789abcdefABCDEF", bytes.TrimPrefix(encoded, []byte("0x"))
	}
	encoded = slices.DeleteFunc(bytes.Clone(encoded), func(b byte) bool { return bytes.IndexByte([]byte(alphabet), b) < 0 })
	// What is left can only be cut short, and then the whole bytes before the cut are the result.
	var plain []byte
	if asHex {
		plain, _ = hex.AppendDecode(nil, encoded)
	} else {
		plain, _ = base64.RawStdEncoding.AppendDecode(nil, encoded)
	}
	return m.contain(c, plain)
}

func luaHash(c *vm.Call) int {
	names := core.Enum{What: "hash function", Names: []string{"md5", "sha1", "sha224", "sha256", "sha384", "sha512"}}
	digest := []func() hash.Hash{md5.New, sha1.New, sha256.New224, sha256.New, sha512.New384, sha512.New}[names.Arg(c, 1)]()
	digest.Write(core.BytesArg(c, 2))
	return c.Return(vm.String(string(digest.Sum(nil))))
}
