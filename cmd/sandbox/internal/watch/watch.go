// Package watch tells which files under some folders have been saved.
package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// Quiet is how long a file must be left alone to count as saved. Editors save in several steps.
const Quiet = 100 * time.Millisecond

// A lone script may be in a folder as large as a home.
const mostFolders = 2000

// A Watcher watches folders and not files, since many editors save by renaming a new file over the old.
type Watcher struct {
	events *fsnotify.Watcher
	// names has the name under which each watched folder's files are reported.
	names map[string]string
	// touched has the time of each file's latest change, by its path.
	touched map[string]time.Time
}

// New returns a Watcher of nothing.
func New() (*Watcher, error) {
	events, err := fsnotify.NewBufferedWatcher(1024)
	return &Watcher{events, map[string]string{}, map[string]time.Time{}}, err
}

// Close stops the watching.
func (w *Watcher) Close() error { return w.events.Close() }

// Add watches one folder's own files. They are reported with name and a slash before them.
func (w *Watcher) Add(folder, name string) error {
	if len(w.names) >= mostFolders {
		return fmt.Errorf("%s is not watched: there are more than %d folders", folder, mostFolders)
	}
	if err := w.events.Add(folder); err != nil {
		return fmt.Errorf("%s cannot be watched: %w", folder, err)
	}
	w.names[filepath.Clean(folder)] = name
	return nil
}

// AddTree is Add for a folder and those inside it, nearest first, but for hidden ones.
func (w *Watcher) AddTree(folder, name string) error { return w.addTree(folder, name, func(string) {}) }

func (w *Watcher) addTree(folder, name string, found func(file string)) error {
	for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
		here := filepath.Join(folder, queue[0])
		err := w.Add(here, path.Join(name, queue[0]))
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
			continue // no script can be read from there either
		} else if err != nil {
			return err
		}
		entries, _ := os.ReadDir(here) // it may have gone since
		for _, entry := range entries {
			switch {
			case isHidden(entry.Name()):
			case entry.IsDir():
				queue = append(queue, path.Join(queue[0], entry.Name()))
			default:
				found(filepath.Join(here, entry.Name()))
			}
		}
	}
	return nil
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }

// Saved returns the names of the files that have changed and then been quiet, in order. It never waits.
func (w *Watcher) Saved(now time.Time) (names []string, err error) {
	select {
	case err = <-w.events.Errors:
	default:
	}
	for range len(w.events.Events) {
		err = errors.Join(err, w.note(<-w.events.Events, now))
	}
	for file, at := range w.touched {
		if now.Sub(at) < Quiet {
			continue
		}
		delete(w.touched, file)
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() {
			names = append(names, w.nameOf(file))
		}
	}
	slices.Sort(names)
	return names, err
}

func (w *Watcher) nameOf(file string) string {
	return path.Join(w.names[filepath.Dir(file)], filepath.Base(file))
}

func (w *Watcher) note(event fsnotify.Event, now time.Time) error {
	file := filepath.Clean(event.Name)
	if !event.Has(fsnotify.Create|fsnotify.Write) || isHidden(filepath.Base(file)) {
		return nil
	}
	if info, err := os.Lstat(file); err == nil && info.IsDir() && event.Has(fsnotify.Create) {
		// Files may have been put there before the watch began.
		return w.addTree(file, w.nameOf(file), func(inside string) { w.touched[inside] = now })
	}
	w.touched[file] = now
	return nil
}
