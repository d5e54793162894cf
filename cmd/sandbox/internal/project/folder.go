package project

import (
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A folder is the top of a project: on the disk, in an archive or in memory.
type folder struct {
	fs.FS
	// path is what messages call it.
	path string
}

// shown returns the path that messages give for a file of the folder.
func (f folder) shown(name string) string { return filepath.Join(f.path, filepath.FromSlash(name)) }

func (f folder) has(name ...string) bool {
	_, err := fs.Stat(f.FS, path.Join(name...))
	return err == nil
}

func (f folder) isFolder(name string) bool {
	info, err := fs.Stat(f.FS, name)
	return err == nil && info.IsDir()
}

// list returns the names in a folder, without the clutter.
func (f folder) list(name string) (names []string, err error) {
	entries, err := fs.ReadDir(f.FS, name)
	for _, entry := range entries {
		if !IsClutter(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// confine returns the files under dir, from which neither ".." nor a link leads out. They are an
// [io.Closer] if they must be closed.
func (f folder) confine(dir string) (fs.FS, error) {
	if _, onDisk := f.FS.(disk); onDisk {
		return openConfined(f.shown(dir))
	}
	sub, err := fs.Sub(f.FS, dir)
	return borrowed{sub}, err
}

// borrowed hides the Close method of files that belong to someone else.
type borrowed struct{ fs.FS }

func closeFiles(files fs.FS) error {
	if closer, ok := files.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}

// IsClutter reports whether a file or folder is hidden, or is one that a system, an archiver or a
// package manager leaves among the user's own.
func IsClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{
		"__macosx", "icon\r", "$recycle.bin", "system volume information", "thumbs.db", "desktop.ini",
		"lost+found", "@eadir", "#recycle", "__pycache__", "node_modules", "lua_modules",
	}, strings.ToLower(name))
}
