package scripting

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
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

func (c *Cache) compile(file string, text []byte, limits compile.Limits) (*compile.Chunk, error) {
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

// function reads and compiles the module's file.
func (m module) function(mayBeLibrary bool) (*vm.Function, *vm.Error) {
	e, file := m.realm.engine, m.shownAs()
	limits := compile.Limits{SourceSize: e.options.Limits.SourceSize, Nesting: e.options.Limits.SourceNesting}
	// One byte more than the limit is enough for the compiler to refuse.
	text, err := readAtMost(m.realm.mod.Files, m.file, int64(limits.SourceSize)+1)
	if err != nil {
		message := fmt.Sprintf("%s: cannot be read: %v", file, causeOf(err))
		return nil, &vm.Error{Value: vm.String(message), Message: message, Site: e.m.Here()}
	}
	e.sources[file] = sync.OnceValue(func() []string { return linesOf(text) })
	chunk, err := e.options.Cache.compile(file, text, limits)
	if syntax := (*compile.Error)(nil); errors.As(err, &syntax) {
		site := &lifetime.Site{File: file, Line: syntax.Line, Mod: m.realm.mod.Name}
		return nil, &vm.Error{Value: vm.String(err.Error()), Message: err.Error(), Site: site}
	}
	source := vm.Source{File: file, Mod: m.realm.mod.Name, Library: mayBeLibrary && e.isLibrary(m.file, chunk)}
	return e.m.Load(chunk, source, m.realm.globals), nil
}

func readAtMost(files fs.FS, name string, size int64) ([]byte, error) {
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

// causeOf leaves the path out of a file's error, since messages name the file as the project does.
func causeOf(err error) error {
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		return pathError.Err
	}
	return err
}

func libraryFolders() []string {
	return []string{"lib", "libs", "libraries", "vendor", "third_party", "lua_modules"}
}

// isLibrary guesses whether a module is third-party code: it is in a folder for such code, or it
// names nothing of the engine's. A wrong guess only adds or leaves out a line in a report.
func (e *Engine) isLibrary(file string, chunk *compile.Chunk) bool {
	for folder := range strings.SplitSeq(path.Dir(file), "/") {
		if slices.Contains(libraryFolders(), folder) {
			return true
		}
	}
	return !slices.ContainsFunc(chunk.Globals, func(name string) bool { return e.api.GetString(name) != vm.Nil })
}

func linesOf(source []byte) []string {
	text := strings.TrimPrefix(string(source), "\ufeff")
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// excerpt fills in a location's source from the text that was loaded, which the file may no longer be.
func (e *Engine) excerpt(at *report.Location) {
	const context = 3
	source := e.sources[at.File]
	if source == nil {
		return
	}
	lines := source()
	if i := at.Line - 1; i >= 0 && i < len(lines) {
		at.Source = lines[i]
		at.Before, at.After = slices.Clone(lines[max(i-context, 0):i]), slices.Clone(lines[i+1:min(i+1+context, len(lines))])
	}
}
