package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// A disk is a folder of the system. Unlike [os.DirFS] it takes names with "..", since a mod outside
// any project finds its dependencies beside itself. Scripts never get one.
type disk string

func onDisk(path string) folder { return folder{disk(path), path} }

func (d disk) Open(name string) (fs.File, error) { return os.Open(d.join(name)) }

func (d disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(d.join(name)) }

func (d disk) join(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

// confined is a folder of the system that no name leads out of.
type confined struct {
	root *os.Root
	// path is absolute, and has no links in it.
	path string
}

func openConfined(path string) (fs.FS, error) {
	resolved, err := filepath.Abs(path)
	if err == nil {
		resolved, err = filepath.EvalSymlinks(resolved)
	}
	if err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(resolved)
	if err != nil {
		return nil, err
	}
	return &confined{root, resolved}, nil
}

func (c *confined) Close() error { return c.root.Close() }

func (c *confined) Open(name string) (fs.File, error) { return throughLinks(c, name, fs.FS.Open) }

func (c *confined) Stat(name string) (fs.FileInfo, error) { return throughLinks(c, name, fs.Stat) }

// throughLinks also follows a link that is absolute, or goes out and comes back, if it ends inside
// the folder. [os.Root] refuses those wherever they end.
func throughLinks[T any](c *confined, name string, use func(fs.FS, string) (T, error)) (T, error) {
	result, err := use(c.root.FS(), name)
	if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		return result, err
	}
	target, unresolved := filepath.EvalSymlinks(filepath.Join(c.path, filepath.FromSlash(name)))
	if errors.Is(unresolved, fs.ErrNotExist) {
		return result, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	if inside, unrelated := filepath.Rel(c.path, target); unresolved == nil && unrelated == nil && filepath.IsLocal(inside) {
		return use(c.root.FS(), filepath.ToSlash(inside))
	}
	return result, err
}
