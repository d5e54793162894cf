package watch

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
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

// heard takes in events, with the clock held at a moment, until that of a last file has come.
func heard(t *testing.T, w *Watcher, folder string, at time.Time) {
	t.Helper()
	last := filepath.Join(folder, "last")
	write(t, last)
	for deadline := time.Now().Add(10 * time.Second); w.touched[last] != at; time.Sleep(time.Millisecond) {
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
			heard(t, w, folder, at)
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
