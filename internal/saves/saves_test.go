package saves_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/internal/saves"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, folder saves.Folder, limit int64) *saves.Store {
	t.Helper()
	start, err := saves.Load(folder, limit)
	must(t, err)
	store := saves.New(start, limit)
	store.PersistTo(folder)
	return store
}

func expect(t *testing.T, store *saves.Store, name, want string) {
	t.Helper()
	got, err := store.Read(name)
	if err != nil {
		got = err.Error()
	}
	if got != want {
		t.Errorf("%s is %q, want %q", name, got, want)
	}
}

func TestChangesLastUntilTheNextRun(t *testing.T) {
	folder := saves.Folder(filepath.Join(t.TempDir(), "mes parties é"))
	first := open(t, folder, 0)
	must(t, first.MakeFolder("Slots/old"))
	must(t, first.Write("slots/One", "a\x00\xff"))
	must(t, first.Append("SLOTS/one", "b"))
	must(t, first.Append("log", "c"))
	must(t, first.Rename("log", "slots/log"))
	must(t, first.Remove("slots/old"))
	for _, store := range []*saves.Store{first, open(t, folder, 0)} {
		expect(t, store, "slots/one", "a\x00\xffb")
		expect(t, store, "log", "read log: file does not exist")
		want := []saves.Entry{{Name: "Slots/One", Size: 4}, {Name: "Slots/log", Size: 1}}
		if diff := cmp.Diff(want, store.List("slots")); diff != "" {
			t.Error(diff)
		}
	}
	if left, _ := os.ReadDir(string(folder)); len(left) != 1 {
		t.Errorf("the folder has %v", left)
	}
}

func TestARunRepeatsFromWhatItSaw(t *testing.T) {
	start := saves.Snapshot{{Name: "read", Size: 1, Data: "r"}, {Name: "secret", Size: 1, Data: "s"}, {Name: "log", Size: 1, Data: "l"}}
	first := saves.New(start, 0)
	if first.Seen() != nil {
		t.Error("an unused store has seen something")
	}
	expect(t, first, "read", "r")
	must(t, first.Write("read", "changed"))
	must(t, first.Append("log", "+"))
	expect(t, first, "log", "l+")

	again := saves.New(first.Seen(), 0)
	expect(t, again, "read", "r")
	expect(t, again, "log", "l")
	expect(t, again, "secret", "read secret: the replay does not carry it, since the recorded run never read it")
	expect(t, saves.New(start, 0), "secret", "s")
}

func TestTheLimitCountsAllFiles(t *testing.T) {
	folder := saves.Folder(t.TempDir())
	store := open(t, folder, 10)
	must(t, store.Write("a", "123456"))
	must(t, store.Write("a", "1234567"))
	for _, err := range []error{store.Write("b", "1234"), store.Append("a", "1234")} {
		if !errors.Is(err, saves.ErrFull) {
			t.Errorf("got %v", err)
		}
	}
	expect(t, store, "a", "1234567")
	smaller := open(t, folder, 3)
	expect(t, smaller, "a", "read a: the saves are larger than limits.save_size")
	must(t, smaller.Write("a", "1"))
}

func TestNamesStayInside(t *testing.T) {
	store := saves.New(nil, 0)
	for _, name := range []string{"", ".", "..", "../x", "/x", "a//b", `a\b`, "c:x", "a\x00", "NUL.json", "com1", "a.", "\xff", strings.Repeat("x", 300)} {
		if store.Write(name, "x") == nil {
			t.Errorf("%q was written", name)
		}
	}
}

func TestLinksAreNotFollowed(t *testing.T) {
	folder, outside := t.TempDir(), t.TempDir()
	must(t, os.WriteFile(filepath.Join(outside, "file"), []byte("outside"), 0o644))
	if os.Symlink(filepath.Join(outside, "file"), filepath.Join(folder, "file")) != nil || os.Symlink(outside, filepath.Join(folder, "folder")) != nil {
		t.Skip("this system makes no links")
	}
	store := open(t, saves.Folder(folder), 0)
	expect(t, store, "file", "read file: file does not exist")
	must(t, store.Write("file", "inside"))
	if store.MakeFolder("folder") == nil && store.Write("folder/file", "inside") == nil {
		t.Error("a write went through a link")
	}
	if data, _ := os.ReadFile(filepath.Join(outside, "file")); string(data) != "outside" {
		t.Errorf("the file outside is %q", data)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	folder := t.TempDir()
	store := open(t, saves.Folder(folder), 0)
	must(t, os.MkdirAll(filepath.Join(folder, "taken", "inner"), 0o755))
	if err := store.Write("taken", "x"); err == nil || strings.Contains(err.Error(), folder) {
		t.Errorf("got %v", err)
	}
	expect(t, store, "taken", "read taken: file does not exist")
	if left, _ := os.ReadDir(folder); len(left) != 1 {
		t.Errorf("the folder has %v", left)
	}
}
