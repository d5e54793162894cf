package project

import (
	"archive/zip"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
)

func isArchive(path string) bool {
	return strings.EqualFold(filepath.Ext(path), ".zip") || strings.EqualFold(filepath.Ext(path), ".love")
}

// loadArchive reads a project from a zip file, which stays open until the project is closed.
func loadArchive(path string, sets []string) (*Project, error) {
	archive, err := zip.OpenReader(path)
	if errors.Is(err, zip.ErrFormat) {
		return nil, &Error{File: path, Message: "this is not a zip archive, or it is damaged"}
	} else if err != nil {
		return nil, fileError(path, err)
	}
	p, err := LoadFS(path, archive, sets)
	if err != nil {
		_ = archive.Close() // it was only read
		return nil, err
	}
	p.archive = archive
	return p, nil
}

// LoadFS is [Load] for a project or a mod that is not a folder on the disk. Messages call it name.
// It may be inside one folder, as when that folder was zipped.
func LoadFS(name string, files fs.FS, sets []string) (*Project, error) {
	top := folder{files, name}
	if names, _ := top.list("."); len(names) == 1 && top.isFolder(names[0]) { // a folder that cannot be listed is refused below
		inner, err := fs.Sub(files, names[0])
		if err != nil {
			return nil, fileError(name, err)
		}
		top = folder{inner, top.shown(names[0])}
	}
	l, err := layoutOf(top)
	if err != nil {
		return nil, err
	}
	return l.load(sets)
}
