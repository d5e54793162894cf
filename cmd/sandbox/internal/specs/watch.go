package specs

import (
	"context"
	"errors"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/watch"
	"sandbox/internal/assets"
)

// Watch calls run now, and again whenever a script, setting or asset that the specs under the paths
// may use has changed, until the context ends. A file that isOwn is one that run writes.
func Watch(ctx context.Context, paths []string, isOwn func(file string) bool, run func()) (err error) {
	watcher, err := watch.New()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, watcher.Close()) }()
	watcher.MostFolders = math.MaxInt
	for _, path := range orHere(paths) {
		folder, err := folderToWatch(path)
		if err == nil {
			err = watcher.AddTree(folder, filepath.ToSlash(folder))
		}
		if err != nil {
			return err
		}
	}
	for run(); ctx.Err() == nil; {
		changes, err := watcher.Wait(ctx)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(changes, func(c watch.Change) bool { return matters(c) && !isOwn(c.Name) }) {
			run()
		}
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

// matters is false for a log, which would otherwise start runs without end. A .txt file is taken for
// one unless it is among a project's mods.
func matters(change watch.Change) bool {
	extension := strings.ToLower(path.Ext(change.Name))
	mayBeFolder := change.Gone && extension == ""
	isAsset := assets.Path{File: change.Name}.Kind() != "" && (extension != ".txt" || project.IsInMods(change.Name))
	return mayBeFolder || isAsset || slices.Contains([]string{".busted", ".tsx", ".tsj", ".tx", ".tj"}, extension)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
