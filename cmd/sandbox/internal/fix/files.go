package fix

import (
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"sandbox/cmd/sandbox/internal/project"
)

// files keeps each script as it was first read, so that every run sees the same game even if a file
// is saved meanwhile. It is safe for concurrent use.
type files struct {
	root string
	// most is the size beyond which the compiler refuses a script.
	most int64
	read sync.Map // a script's whole path to its text
}

func newFiles(p *project.Project) *files {
	return &files{root: absolute(p.Root), most: int64(p.Config.Limits.SourceSize)}
}

func absolute(folder string) string {
	whole, _ := filepath.Abs(folder) // the project has been read, so there is a current folder
	return whole
}

// onDisk returns the whole path of a file that reports name.
func (f *files) onDisk(name string) string { return filepath.Join(f.root, filepath.FromSlash(name)) }

func (f *files) original(name string) string {
	read, _ := f.read.Load(f.onDisk(name))
	text, _ := read.(string)
	return text
}

// of returns a copy of a project whose scripts are this version's. The specs may have a project of their own.
func (v *version) of(p *project.Project) *project.Project {
	edited := map[string]string{}
	for name, text := range v.texts {
		edited[v.files.onDisk(name)] = text
	}
	seen, root := *p, absolute(p.Root)
	seen.Files, seen.Mods = overlay{p.Files, root, v.files, edited}, slices.Clone(p.Mods)
	for i, mod := range p.Mods {
		seen.Mods[i].Files = overlay{mod.Files, filepath.Join(root, filepath.FromSlash(mod.Dir)), v.files, edited}
	}
	return &seen
}

// An overlay is a folder with some scripts replaced.
type overlay struct {
	under  fs.FS
	folder string
	files  *files
	edited map[string]string
}

func (o overlay) Open(name string) (fs.File, error) {
	if info, err := fs.Stat(o.under, name); err != nil || !info.Mode().IsRegular() || !strings.EqualFold(path.Ext(name), ".lua") {
		return o.under.Open(name)
	}
	file, err := o.under.Open(name)
	if err != nil {
		return nil, err
	}
	whole := filepath.Join(o.folder, filepath.FromSlash(name))
	if text, edited := o.edited[whole]; edited {
		return script{file, strings.NewReader(text)}, nil
	}
	text, known := o.files.read.Load(whole)
	if !known {
		read, err := io.ReadAll(io.LimitReader(file, o.files.most+1))
		if err != nil {
			_ = file.Close() // it was only read
			return nil, err
		}
		text, _ = o.files.read.LoadOrStore(whole, string(read))
	}
	return script{file, strings.NewReader(text.(string))}, nil
}

// Stat does not open a file, which for a named pipe would wait for ever.
func (o overlay) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(o.under, name)
	if err != nil {
		return nil, err
	}
	whole := filepath.Join(o.folder, filepath.FromSlash(name))
	if text, edited := o.edited[whole]; edited {
		return resized{info, len(text)}, nil
	}
	if text, known := o.files.read.Load(whole); known {
		return resized{info, len(text.(string))}, nil
	}
	return info, nil
}

// A resized describes a script by its text in memory. One that is loaded as an asset is read only as far as its size.
type resized struct {
	fs.FileInfo
	size int
}

func (r resized) Size() int64 { return int64(r.size) }

// A script is an open file whose text comes from memory.
type script struct {
	fs.File
	text *strings.Reader
}

func (s script) Read(into []byte) (int, error) { return s.text.Read(into) }
