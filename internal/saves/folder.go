package saves

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
)

// A Folder is a [Backing] on the disk. It is made by the first write, and no link leads out of it.
type Folder string

// UserFolder returns where a game of that name keeps its saves, in the user's folder for data.
func UserFolder(game string) (Folder, error) {
	if err := CheckName(game); err != nil {
		return "", fmt.Errorf("%q cannot name a folder of saves: %w", game, err)
	}
	data, err := userData()
	return Folder(filepath.Join(data, "sandbox", filepath.FromSlash(game))), err
}

func userData() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir() // AppData\Roaming, or Library/Application Support
	}
	if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
		return data, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// Open returns the folder's files.
func (f Folder) Open() (fs.FS, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	return struct {
		fs.FS
		io.Closer
	}{root.FS(), root}, nil
}

func (f Folder) change(do func(*os.Root) error) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return err
	}
	return errors.Join(do(root), root.Close())
}

// Write fills a new file and then renames it, so that a crash leaves either the old or the new one.
func (f Folder) Write(name, data string) error {
	return f.change(func(root *os.Root) error {
		draft := unfinished + rand.Text()
		err := writeOut(root, draft, os.O_CREATE|os.O_EXCL, data)
		if err == nil {
			err = root.MkdirAll(path.Dir(name), 0o755) // the player may have emptied the folder meanwhile
		}
		if err == nil {
			err = root.Rename(draft, name)
		}
		if err != nil {
			_ = root.Remove(draft) // it may never have been made
		}
		return err
	})
}

// Append adds to a file in place.
func (f Folder) Append(name, data string) error {
	return f.change(func(root *os.Root) error { return writeOut(root, name, os.O_CREATE|os.O_APPEND, data) })
}

func writeOut(root *os.Root, name string, flags int, data string) error {
	file, err := root.OpenFile(name, os.O_WRONLY|flags, 0o644)
	if err != nil {
		return err
	}
	if _, err = file.WriteString(data); err == nil && flags&os.O_APPEND == 0 {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// MakeFolder makes a folder within.
func (f Folder) MakeFolder(name string) error {
	return f.change(func(root *os.Root) error { return root.MkdirAll(name, 0o755) })
}

// Remove removes a file or an empty folder, unless that is gone already.
func (f Folder) Remove(name string) error {
	if err := f.change(func(root *os.Root) error { return root.Remove(name) }); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Rename renames a file.
func (f Folder) Rename(from, to string) error {
	return f.change(func(root *os.Root) error { return root.Rename(from, to) })
}
