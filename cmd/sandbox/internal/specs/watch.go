package specs

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"sandbox/cmd/sandbox/internal/project"
)

// Watch calls run now, and again whenever a script, setting or asset that the specs under the paths
// may use has changed, until the context ends.
func Watch(ctx context.Context, paths []string, run func()) (err error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("files cannot be watched: %w", err)
	}
	defer func() { err = errors.Join(err, watcher.Close()) }()
	var folders []string
	for _, path := range paths {
		folder, err := folderToWatch(path)
		if err != nil {
			return err
		}
		folders = append(folders, folder)
	}
	for ctx.Err() == nil {
		// Before the run, so that a change during it is not lost, and each time, for new folders.
		for _, folder := range folders {
			if err := watchAll(watcher, folder); err != nil {
				return err
			}
		}
		run()
		awaitChange(ctx, watcher)
	}
	return nil
}

func folderToWatch(path string) (string, error) {
	if _, err := project.Locate(path); err != nil {
		return "", err
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	place, err := project.Locate(path)
	f := found{file: path, searched: path}
	if !isFolder(path) {
		f.searched = filepath.Dir(path)
	}
	for _, folder := range []string{place.Project, place.Mod, place.Library} {
		if folder != "" {
			return folder, err
		}
	}
	return libraryRoot(f), err
}

func watchAll(watcher *fsnotify.Watcher, top string) error {
	err := walk(top, func(name string, isFolder bool) error {
		if !isFolder {
			return nil
		}
		return watcher.Add(name)
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s cannot be watched: %w", shown(top), err)
	}
	return nil
}

// awaitChange returns when files have changed and then been quiet, since an editor saves in steps.
func awaitChange(ctx context.Context, watcher *fsnotify.Watcher) {
	const quiet = 100 * time.Millisecond
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-settled:
			return
		case <-watcher.Errors: // events were lost
			settled = time.After(quiet)
		case event := <-watcher.Events:
			if matters(event) {
				settled = time.After(quiet)
			}
		}
	}
}

// matters is false for a report or a log, which would otherwise start runs without end.
func matters(event fsnotify.Event) bool {
	if event.Op == fsnotify.Chmod || strings.HasPrefix(filepath.Base(event.Name), ".") {
		return false
	}
	extension := strings.ToLower(filepath.Ext(event.Name))
	return slices.Contains([]string{".lua", ".toml", ".png", ".wav", ".ogg"}, extension) ||
		event.Has(fsnotify.Create) && isFolder(event.Name)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
