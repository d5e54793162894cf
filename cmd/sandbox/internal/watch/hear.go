package watch

import (
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// hear empties the inbox, and follows the folders that have come and gone.
func (w *Watcher) hear(now time.Time) error {
	since := w.heard
	w.heard = time.Now()
	b := w.inbox.take()
	if b.overflowed {
		b.changes = w.changedSince(since, b.changes)
	}
	note := func(file string) {
		w.touched[file] = touch{path.Join(w.names[filepath.Dir(file)], filepath.Base(file)), now}
	}
	var created []string
	for file, op := range b.changes {
		if _, known := w.names[filepath.Dir(file)]; !known || isIgnored(filepath.Base(file)) {
			continue
		}
		if note(file); op.Has(fsnotify.Create) {
			created = append(created, file)
		}
	}
	for file, op := range b.changes {
		if _, isFolder := w.names[file]; isFolder && op.Has(fsnotify.Remove|fsnotify.Rename) {
			w.forget(file)
		}
	}
	for _, file := range created {
		if info, err := os.Lstat(file); err == nil && info.IsDir() {
			// Files may have been put there before the watch began.
			b.err = cmp.Or(b.err, w.addTree(file, w.touched[file].name, note))
		}
	}
	return b.err
}

func (w *Watcher) forget(top string) {
	for folder := range w.names {
		if folder == top || strings.HasPrefix(folder, top+string(filepath.Separator)) {
			delete(w.names, folder)
			_ = w.source.Remove(folder) // the system may have dropped it already
		}
	}
}

// changedSince adds to changes what the system would have told, had it not dropped events.
func (w *Watcher) changedSince(since time.Time, changes map[string]fsnotify.Op) map[string]fsnotify.Op {
	const coarsestClock = 2 * time.Second // FAT's
	all := map[string]fsnotify.Op{}
	maps.Copy(all, changes)
	for folder := range w.names {
		entries, _ := os.ReadDir(folder) // it may have gone
		for _, entry := range entries {
			file := filepath.Join(folder, entry.Name())
			_, watched := w.names[file]
			if info, err := entry.Info(); err == nil && !watched && info.ModTime().After(since.Add(-coarsestClock)) {
				all[file] |= fsnotify.Create
			}
		}
	}
	return all
}
