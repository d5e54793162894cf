// Package watch tells which files under some folders have changed, for hot reload and `test --watch`.
package watch

import (
	"context"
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

	"sandbox/cmd/sandbox/internal/project"
)

// Quiet is how long a file must be left alone to count as saved. Editors save in several steps.
const Quiet = 100 * time.Millisecond

// A Watcher watches folders and not files, since many editors save by renaming a new file over the
// old. It belongs to one goroutine.
type Watcher struct {
	// MostFolders bounds the watches, since a lone script may be in a folder as large as a home.
	MostFolders int

	source *fsnotify.Watcher
	inbox  inbox
	// names has the name under which each watched folder's files are reported.
	names map[string]string
	// touched has each file that has changed and is not yet reported, by its path.
	touched map[string]touch
	// heard is when the inbox was last emptied.
	heard time.Time
}

type touch struct {
	name string
	at   time.Time
}

// A Change is a file that has been saved, or a file or folder that is gone.
type Change struct {
	Name string
	Gone bool
}

// New returns a Watcher of nothing.
func New() (*Watcher, error) {
	source, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("files cannot be watched: %w", err)
	}
	w := &Watcher{MostFolders: 2000, source: source, names: map[string]string{}, touched: map[string]touch{}, heard: time.Now()}
	w.inbox.arrived = make(chan struct{}, 1)
	go w.inbox.fill(source)
	return w, nil
}

// Close stops the watching.
func (w *Watcher) Close() error { return w.source.Close() }

// Add watches one folder's own files. They are reported with name and a slash before them.
func (w *Watcher) Add(folder, name string) error {
	if len(w.names) >= w.MostFolders {
		return fmt.Errorf("%s is not watched: there are more than %d folders", folder, w.MostFolders)
	}
	if err := w.source.Add(folder); err != nil {
		return fmt.Errorf("%s cannot be watched: %w", folder, err)
	}
	w.names[filepath.Clean(folder)] = name
	return nil
}

// AddTree is Add for a folder and those inside it, nearest first, but for the clutter.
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
			case isIgnored(entry.Name()):
			case entry.IsDir():
				queue = append(queue, path.Join(queue[0], entry.Name()))
			default:
				found(filepath.Join(here, entry.Name()))
			}
		}
	}
	return nil
}

func isIgnored(name string) bool { return project.IsClutter(name) && name != ".busted" }

// Saved returns the names of the files that have changed and then been quiet, in order. It never waits.
func (w *Watcher) Saved(now time.Time) (names []string, err error) {
	err = w.hear(now)
	for _, change := range w.settled(now) {
		if !change.Gone {
			names = append(names, change.Name)
		}
	}
	return names, err
}

// Wait returns when some changes have been quiet, or the context has ended.
func (w *Watcher) Wait(ctx context.Context) ([]Change, error) {
	for ctx.Err() == nil {
		now := time.Now()
		err := w.hear(now)
		if changes := w.settled(now); changes != nil || err != nil {
			return changes, err
		}
		arrived, quiet := w.inbox.arrived, (<-chan time.Time)(nil)
		if len(w.touched) > 0 {
			arrived, quiet = nil, time.After(Quiet)
		}
		select {
		case <-ctx.Done():
		case <-arrived:
		case <-quiet:
		}
	}
	return nil, nil
}

func (w *Watcher) settled(now time.Time) (changes []Change) {
	for file, t := range w.touched {
		if now.Sub(t.at) < Quiet {
			continue
		}
		delete(w.touched, file)
		if info, err := os.Stat(file); err != nil || info.Mode().IsRegular() {
			changes = append(changes, Change{t.name, err != nil})
		}
	}
	slices.SortFunc(changes, func(a, b Change) int { return strings.Compare(a.Name, b.Name) })
	return changes
}
