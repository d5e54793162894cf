package core

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/source"
)

// A FileSource is an object that stands for a file where a function takes a file's name.
type FileSource interface {
	// Contents returns the file's name and all its bytes.
	Contents() (name string, bytes []byte, err error)
}

// FileArg returns the name and contents of an argument that must be a file's name, a File or a Data.
// A plain Data has no name.
func (g *Game) FileArg(c *vm.Call, i int) (name string, bytes []byte) {
	var err error
	if file, ok := As[FileSource](c.Arg(i)); ok {
		name, bytes, err = file.Contents()
	} else if data, ok := As[Data](c.Arg(i)); ok {
		bytes = data.Bytes()
	} else if name, ok = vm.AsString(c.Arg(i)); ok {
		bytes = g.MustRead(c, name)
	} else {
		c.ArgError(i, "filename, File, or FileData expected")
	}
	g.Check(err)
	return name, bytes
}

// MustRead is [Game.ReadFile] for a file that the game cannot do without.
func (g *Game) MustRead(c *vm.Call, name string) []byte {
	bytes, err := g.ReadFile(name)
	if err != nil {
		c.Errorf("%s", strings.TrimSpace(err.Error()+" "+g.CaseHint(name)))
	}
	return bytes
}

// CleanPath returns a name that a script wrote as a path for [Game.Files]. As in LÖVE, slashes may be
// doubled or at either end, but "." and ".." name nothing.
func CleanPath(name string) (clean string, ok bool) {
	parts := strings.FieldsFunc(name, func(c rune) bool { return c == '/' })
	if len(parts) == 0 {
		return ".", true
	}
	clean = strings.Join(parts, "/")
	return clean, clean != "." && fs.ValidPath(clean) && !strings.ContainsAny(clean, "\\:\x00")
}

// A FileError is a failure to open a file, in LÖVE's words.
type FileError struct{ Name, Cause string }

func (e *FileError) Error() string {
	if e.Cause == "" {
		return fmt.Sprintf("Could not open file %s. Does not exist.", e.Name)
	}
	return fmt.Sprintf("Could not open file %s (%s)", e.Name, e.Cause)
}

// ReadFile returns a whole file, by the name that a script wrote. Its error is a [*FileError].
func (g *Game) ReadFile(name string) ([]byte, error) {
	const costOfOpening, bytesPerStep = 2000, 128
	g.M.Spend(costOfOpening)
	file, ok := CleanPath(name)
	if !ok {
		return nil, &FileError{Name: name}
	}
	// Opening a named pipe would wait for ever.
	info, err := fs.Stat(g.Files, file)
	switch limit := g.Options.Limits.AssetSize; {
	case errors.Is(err, fs.ErrNotExist):
		return nil, &FileError{Name: name}
	case err != nil:
		return nil, &FileError{name, source.CauseOf(err).Error()}
	case !info.Mode().IsRegular():
		return nil, &FileError{name, "not a file"}
	case info.Size() > limit:
		return nil, &FileError{name, fmt.Sprintf("it has %d bytes, more than limits.asset_size = %d", info.Size(), limit)}
	}
	g.M.Spend(int(info.Size() / bytesPerStep))
	bytes, err := source.ReadAtMost(g.Files, file, info.Size())
	if err != nil {
		return nil, &FileError{name, source.CauseOf(err).Error()}
	}
	return bytes, nil
}

// SaveFile writes one of the game's saves, by the name that a script wrote. Its error is a [*FileError].
func (g *Game) SaveFile(name string, bytes []byte, adding bool) error {
	const costOfSaving = 5000
	g.M.Spend(costOfSaving)
	file, ok := CleanPath(name)
	if !ok {
		return &FileError{name, "filename is illegal or insecure"}
	}
	if parent, _ := g.Saves.Stat(path.Dir(file)); !parent.Folder {
		return &FileError{name, "not found"}
	}
	save := g.Saves.Write
	if adding {
		save = g.Saves.Append
	}
	if err := save(file, string(bytes)); err != nil {
		return &FileError{name, source.CauseOf(err).Error()}
	}
	return nil
}
