// Package source reads and compiles Lua files, and keeps their text for the excerpts in reports.
package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/compile"
)

// A Cache keeps the last compiled form of each file. It is safe for concurrent use, and the zero
// Cache is empty.
type Cache struct {
	files sync.Map // cacheKey to *compiled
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
	if err == nil {
		c.files.Store(key, &compiled{text, chunk})
	}
	return chunk, err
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

func linesOf(source []byte) []string {
	text := strings.TrimPrefix(string(source), "\ufeff")
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// Texts has the lines of each file as it was loaded.
type Texts map[string]func() []string

// Add notes the text that a file has been loaded with.
func (t Texts) Add(file string, text []byte) {
	t[file] = sync.OnceValue(func() []string { return linesOf(text) })
}

// Has reports whether a file has been loaded.
func (t Texts) Has(file string) bool { return t[file] != nil }

// Checkpoint returns a function that puts back the text that a file has now.
func (t Texts) Checkpoint(file string) (restore func()) {
	lines := t[file]
	return func() { t[file] = lines }
}

// Excerpt fills in a location's source from the text that was loaded, which the file may no longer be.
func (t Texts) Excerpt(at *report.Location) {
	const context = 3
	source := t[at.File]
	if source == nil {
		return
	}
	lines := source()
	if i := at.Line - 1; i >= 0 && i < len(lines) {
		at.Source = lines[i]
		at.Before, at.After = slices.Clone(lines[max(i-context, 0):i]), slices.Clone(lines[i+1:min(i+1+context, len(lines))])
	}
}
