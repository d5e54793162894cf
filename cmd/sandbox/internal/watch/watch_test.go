package watch

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, file string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(file), 0o755))
	must(t, os.WriteFile(file, []byte("x"), 0o644))
}

// heard takes in events, with the clock held at a moment, until those of some files and of a
// last one have come. Windows keeps their order only within a folder.
func heard(t *testing.T, w *Watcher, folder string, at time.Time, names []string) {
	t.Helper()
	last := filepath.Join(folder, fmt.Sprint("last", at.UnixNano()))
	write(t, last)
	isAwaited := func(name string) bool {
		return w.touched[filepath.Join(folder, strings.TrimPrefix(name, "mods/m/"))].at != at
	}
	names = append(slices.Clip(names), filepath.Base(last))
	for deadline := time.Now().Add(10 * time.Second); slices.ContainsFunc(names, isAwaited); time.Sleep(time.Millisecond) {
		early, err := w.Saved(at)
		if must(t, err); early != nil || time.Now().After(deadline) {
			t.Fatalf("reported %v before it was quiet, or no event came", early)
		}
	}
	must(t, os.Remove(last))
}

func TestSaves(t *testing.T) {
	for name, test := range map[string]struct {
		save func(in func(string) string)
		want []string
	}{
		"in place, twice": {func(in func(string) string) {
			write(t, in("init.lua"))
			write(t, in("init.lua"))
		}, []string{"mods/m/init.lua"}},
		"by renaming over it": {func(in func(string) string) {
			write(t, in("lib/a.lua.tmp"))
			must(t, os.Rename(in("lib/a.lua.tmp"), in("lib/a.lua")))
		}, []string{"mods/m/lib/a.lua"}},
		"by renaming it away": {func(in func(string) string) {
			must(t, os.Rename(in("init.lua"), in("init.lua~")))
			write(t, in("init.lua"))
			must(t, os.Remove(in("init.lua~")))
		}, []string{"mods/m/init.lua"}},
		"into new folders": {func(in func(string) string) { write(t, in("new é/deep/b.lua")) }, []string{"mods/m/new é/deep/b.lua"}},
		"hidden or removed": {func(in func(string) string) {
			write(t, in(".git/a.lua"))
			write(t, in(".#init.lua"))
			must(t, os.Remove(in("lib/a.lua")))
		}, nil},
	} {
		folder := t.TempDir()
		in := func(file string) string { return filepath.Join(folder, file) }
		write(t, in("init.lua"))
		write(t, in("lib/a.lua"))
		w, err := New()
		must(t, err)
		must(t, w.AddTree(folder, "mods/m"))
		for round := range 2 { // the second shows that the watch outlasts the first
			at := time.Now()
			test.save(in)
			heard(t, w, folder, at, test.want)
			got, err := w.Saved(at.Add(Quiet))
			if must(t, err); !slices.Equal(got, test.want) {
				t.Errorf("%s, round %d: got %q, want %q", name, round, got, test.want)
			}
			if test.want == nil {
				break
			}
		}
		must(t, w.Close())
	}
}

func watching(t *testing.T) (*Watcher, string) {
	t.Helper()
	folder := t.TempDir()
	write(t, filepath.Join(folder, "lib", "a.lua"))
	w, err := New()
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	must(t, w.AddTree(folder, "."))
	return w, folder
}

// awaitAll waits until each of the changes has been reported.
func awaitAll(t *testing.T, w *Watcher, want map[Change]bool) {
	t.Helper()
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	for len(want) > 0 {
		changes, err := w.Wait(ctx)
		if must(t, err); ctx.Err() != nil {
			t.Fatalf("%d changes were never reported", len(want))
		}
		for _, change := range changes {
			delete(want, change)
		}
	}
}

// On Windows, adding a new folder's watch while events waited to be received never returned.
func TestThousandsOfNewFilesWhileNobodyListens(t *testing.T) {
	w, folder := watching(t)
	want := map[Change]bool{}
	for i := range 3000 {
		name := fmt.Sprintf("%d.lua", i)
		if i%100 == 0 {
			name = fmt.Sprintf("pack%d/init.lua", i)
		}
		write(t, filepath.Join(folder, name))
		want[Change{Name: name}] = true
	}
	awaitAll(t, w, want)
}

func TestDroppedEventsAreMadeUpFor(t *testing.T) {
	w, folder := watching(t)
	must(t, w.source.Remove(folder))
	write(t, filepath.Join(folder, "b.lua"))
	write(t, filepath.Join(folder, "new", "c.lua"))
	w.inbox.add(fsnotify.Event{}, fsnotify.ErrEventOverflow)
	awaitAll(t, w, map[Change]bool{{Name: "b.lua"}: true, {Name: "new/c.lua"}: true})
}

func TestARenamedFolderIsFollowed(t *testing.T) {
	w, folder := watching(t)
	must(t, os.Rename(filepath.Join(folder, "lib"), filepath.Join(folder, "src")))
	awaitAll(t, w, map[Change]bool{{Name: "lib", Gone: true}: true, {Name: "src/a.lua"}: true})
	write(t, filepath.Join(folder, "src", "b.lua"))
	awaitAll(t, w, map[Change]bool{{Name: "src/b.lua"}: true})
}
