package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Write puts the files into a folder, which it makes if need be. It writes all of them or none,
// replaces nothing, and follows no symbolic link inside the folder.
func Write(folder string, files []File) error {
	if folder == "" {
		return errors.New(`the folder's name is empty; give "." for the current one`)
	}
	if _, err := os.Lstat(folder); err == nil {
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			return fmt.Errorf("%s exists and is not a folder; nothing was written", folder)
		}
	}
	if found := obstacles(folder, files); found != nil {
		return refusal(folder, found)
	}
	var w writer
	for _, file := range files {
		if err := w.create(filepath.Join(folder, filepath.FromSlash(file.Name)), file.Data); err != nil {
			return errors.Join(fmt.Errorf("cannot write the project: %w", err), w.undo())
		}
	}
	return nil
}

// obstacles names what stands where a file would go, or where a folder is needed.
func obstacles(folder string, files []File) (found []string) {
	for _, file := range files {
		parts := strings.Split(file.Name, "/")
		for depth := 1; depth <= len(parts); depth++ {
			name := filepath.Join(parts[:depth]...)
			info, err := os.Lstat(filepath.Join(folder, name))
			if err != nil {
				break // if it is more than absent, writing says why
			}
			if info.IsDir() && depth < len(parts) {
				continue
			}
			if info.Mode()&fs.ModeSymlink != 0 {
				name += " (a symbolic link)"
			}
			if !slices.Contains(found, name) {
				found = append(found, name)
			}
			break
		}
	}
	return found
}

func refusal(folder string, obstacles []string) error {
	const mostNamed = 5
	names := strings.Join(obstacles[:min(len(obstacles), mostNamed)], ", ")
	if more := len(obstacles) - mostNamed; more > 0 {
		names += fmt.Sprintf(" and %d more", more)
	}
	return fmt.Errorf("%s already has %s; nothing was written. Choose another folder, or move what is in the way", folder, names)
}

// A writer remembers the files and folders that it made, to take them back.
type writer struct{ made []string }

func (w *writer) create(name string, data []byte) error {
	if err := w.makeFolder(filepath.Dir(name)); err != nil {
		return err
	}
	// O_EXCL refuses what has appeared since the check, a link too.
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	w.made = append(w.made, name)
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func (w *writer) makeFolder(name string) error {
	if _, err := os.Stat(name); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(name) == name {
		return err
	}
	if err := w.makeFolder(filepath.Dir(name)); err != nil {
		return err
	}
	if err := os.Mkdir(name, 0o777); err != nil {
		return err
	}
	w.made = append(w.made, name)
	return nil
}

func (w *writer) undo() (err error) {
	for _, name := range slices.Backward(w.made) {
		err = errors.Join(err, os.Remove(name))
	}
	return err
}
