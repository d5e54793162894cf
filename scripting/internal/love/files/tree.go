// Package files binds love.filesystem. A game reads its saves, its own files and the archives that it
// mounts as one tree, and writes only to its saves.
package files

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"sandbox/internal/saves"
)

// The folders that a game is told of. They are the same on every machine, and are not real.
const (
	SourceFolder = "/game"
	homeFolder   = "/home/player"
	dataFolder   = homeFolder + "/.local/share"
)

// A mount puts files at a place in the tree.
type mount struct {
	// name is what getRealDirectory and unmount call it, and at is "." for the top.
	name, at string
	files    fs.FS
}

// A tree is its mounts laid over each other, the first on top.
type tree struct{ mounts []mount }

// inside returns a name as the mount knows it.
func (m mount) inside(name string) (string, bool) {
	switch {
	case m.at == ".":
		return name, true
	case name == m.at:
		return ".", true
	}
	return strings.CutPrefix(name, m.at+"/")
}

// find returns the first mount that has a file or folder.
func (t *tree) find(name string) (m mount, inner string, info fs.FileInfo, err error) {
	for _, m := range t.mounts {
		if inner, ok := m.inside(name); ok {
			if info, err := fs.Stat(m.files, inner); err == nil {
				return m, inner, info, nil
			}
		} else if strings.HasPrefix(m.at, name+"/") {
			return m, "", savedInfo{saves.Entry{Name: name, Folder: true}}, nil
		}
	}
	return m, "", nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

func (t *tree) Stat(name string) (fs.FileInfo, error) {
	_, _, info, err := t.find(name)
	return info, err
}

func (t *tree) Open(name string) (fs.File, error) {
	m, inner, _, err := t.find(name)
	if err != nil {
		return nil, err
	}
	return m.files.Open(inner)
}

// List returns the sorted names in a folder.
func (t *tree) List(folder string) (names []string) {
	prefix := strings.TrimPrefix(folder+"/", "./")
	for _, m := range t.mounts {
		if inner, ok := m.inside(folder); ok {
			entries, _ := fs.ReadDir(m.files, inner) // most mounts do not have the folder
			for _, entry := range entries {
				names = append(names, entry.Name())
			}
		} else if below, leadsThere := strings.CutPrefix(m.at, prefix); leadsThere {
			first, _, _ := strings.Cut(below, "/")
			names = append(names, first)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// savedFiles is the store of saves as a file system.
type savedFiles struct{ *saves.Store }

func (s savedFiles) Stat(name string) (fs.FileInfo, error) {
	if entry, exists := s.Store.Stat(name); exists {
		return savedInfo{entry}, nil
	}
	return nil, fs.ErrNotExist
}

func (s savedFiles) Open(name string) (fs.File, error) {
	if entry, _ := s.Store.Stat(name); entry.Folder { // fs.Sub opens a folder to learn that it is one
		return savedFile{strings.NewReader(""), savedInfo{entry}}, nil
	}
	data, err := s.Read(name)
	if err != nil {
		return nil, err
	}
	return savedFile{strings.NewReader(data), savedInfo{saves.Entry{Name: name, Size: int64(len(data))}}}, nil
}

func (s savedFiles) ReadDir(name string) (entries []fs.DirEntry, _ error) {
	if entry, _ := s.Store.Stat(name); !entry.Folder {
		return nil, errors.New("not a folder")
	}
	for _, entry := range s.List(name) {
		entries = append(entries, fs.FileInfoToDirEntry(savedInfo{entry}))
	}
	return entries, nil
}

type savedFile struct {
	*strings.Reader
	info savedInfo
}

func (f savedFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (savedFile) Close() error                 { return nil }

type savedInfo struct{ entry saves.Entry }

func (i savedInfo) Name() string     { return path.Base(i.entry.Name) }
func (i savedInfo) Size() int64      { return i.entry.Size }
func (i savedInfo) IsDir() bool      { return i.entry.Folder }
func (savedInfo) ModTime() time.Time { return time.Time{} }
func (savedInfo) Sys() any           { return nil }

func (i savedInfo) Mode() fs.FileMode {
	if i.entry.Folder {
		return fs.ModeDir
	}
	return 0
}
