// Package source reads and compiles Lua files, and keeps their text for the excerpts in reports.
package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"sync"

	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/outline"
)

// A Cache keeps the last compiled form of each file. It is safe for concurrent use, and the zero
// Cache is empty.
type Cache struct {
	files    sync.Map // cacheKey to *compiled
	outlines sync.Map // a file's name to its *outline.File
}

type cacheKey struct {
	file   string
	limits compile.Limits
}

type compiled struct {
	text  []byte
	chunk *compile.Chunk
}

// A Compiler compiles files under one engine's limits. It is safe for concurrent use.
type Compiler struct {
	Cache  *Cache
	Limits compile.Limits
}

// Compile returns the compiled form of a file's text.
func (compiler Compiler) Compile(file string, text []byte) (*compile.Chunk, error) {
	c, limits := compiler.Cache, compiler.Limits
	key := cacheKey{file, limits}
	if known, ok := c.files.Load(key); ok && bytes.Equal(known.(*compiled).text, text) {
		return known.(*compiled).chunk, nil
	}
	chunk, err := compile.Compile(file, text, limits)
	if err != nil {
		return nil, explainEncoding(file, text, err)
	}
	c.files.Store(key, &compiled{text, chunk})
	return chunk, nil
}

// Outline returns the outline of a file's text, which is empty if the text is not Lua.
func (c *Cache) Outline(file string, text []byte) *outline.File {
	if known, ok := c.outlines.Load(file); ok && known.(*outline.File).Text == string(text) {
		return known.(*outline.File)
	}
	read := outline.Read(file, string(text))
	c.outlines.Store(file, read)
	return read
}

// ReadAtMost returns the first bytes of a file.
func ReadAtMost(files fs.FS, name string, size int64) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	if info, err := file.Stat(); err == nil { // each spec reads its file again
		text.Grow(int(min(max(info.Size(), 0), size)) + bytes.MinRead)
	}
	_, err = text.ReadFrom(io.LimitReader(file, size))
	return text.Bytes(), errors.Join(err, file.Close())
}

// CauseOf leaves the path out of a file's error, since messages name the file as the project does.
func CauseOf(err error) error {
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		return pathError.Err
	}
	return err
}
