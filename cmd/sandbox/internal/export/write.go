package export

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"

	"sandbox/cmd/internal/dist"
	"sandbox/cmd/sandbox/internal/bundle"
)

// Written is what an export has left on the disk.
type Written struct {
	// Folder has a zip of itself beside it.
	Folder  string
	ZipSize int
	// Start is the name of what a player opens.
	Start string
}

// Write writes the game's folder for a target, and its zip, into out. It replaces the files of an earlier
// export, and removes nothing.
func (g *Game) Write(out string, target dist.Target, runtime []dist.File) (Written, error) {
	files, start, err := g.layOut(target, runtime)
	if err != nil {
		return Written{}, err
	}
	// The licences come first, since they mark the folder as an export's.
	files = append([]dist.File{dist.Notices()}, files...)
	name := g.folderName(target)
	folder, top := filepath.Join(out, name), name
	if target == dist.Web() {
		top = "" // itch.io looks for index.html there
	}
	others, _ := os.ReadDir(folder) // it need not exist
	if _, err := os.Stat(filepath.Join(folder, dist.NoticesName)); err != nil && len(others) > 0 {
		return Written{}, fmt.Errorf("%s is in the way, and is not from an export; move it, or choose another --out", folder)
	}
	var packed bytes.Buffer
	if err := dist.PackZip(&packed, top, files); err != nil {
		return Written{}, err
	}
	for _, file := range files {
		if err := save(folder, file); err != nil {
			return Written{}, err
		}
	}
	return Written{folder, packed.Len(), start}, save(out, dist.File{Name: name + ".zip", Data: packed.Bytes()})
}

func (g *Game) layOut(target dist.Target, runtime []dist.File) (files []dist.File, start string, err error) {
	program := runtime[0].Data
	switch start = g.name; target.System {
	case dist.Web().System:
		files, err = g.site(runtime)
		return files, pageName, err
	case "darwin":
		return g.app(program), start + ".app", nil
	case "windows":
		if program, err = g.dressForWindows(program); err != nil {
			return nil, "", fmt.Errorf("the runtime for Windows cannot take an icon: %w", err)
		}
		start += ".exe"
	}
	return []dist.File{{Name: start, Data: bundle.Fuse(program, g.bundle), Executable: true}}, start, nil
}

// save writes a file whole or not at all, even if its earlier version is running.
func save(folder string, file dist.File) error {
	name := filepath.Join(folder, filepath.FromSlash(file.Name))
	err := os.MkdirAll(filepath.Dir(name), 0o755)
	if err == nil {
		err = maybe.WriteFile(name, file.Data, file.Mode())
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // it may name a temporary file
	}
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", name, err)
	}
	return nil
}
