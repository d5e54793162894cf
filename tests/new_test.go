package tests

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// newProject runs `sandbox new`, and returns the folder.
func newProject(t *testing.T, flags ...string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "mon jeu é")
	if got := sandbox(t, ".", append([]string{"new", folder}, flags...)...); got.status != 0 {
		t.Fatal(got)
	}
	return folder
}

// contentsOf describes everything under a folder, without following links.
func contentsOf(t *testing.T, folder string) map[string]string {
	t.Helper()
	contents, files := map[string]string{}, os.DirFS(folder)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if contents[name] = entry.Type().String(); entry.Type().IsRegular() {
			text, err := fs.ReadFile(files, name)
			contents[name] = string(text)
			return err
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func TestNewProjectsPass(t *testing.T) {
	t.Parallel()
	for _, example := range []string{"chase", "arena"} {
		t.Run(example, func(t *testing.T) {
			t.Parallel()
			folder := newProject(t, "--example", example)
			// Each must travel with no input, or the check would prove little.
			if r, got := checkJSON(t, folder, "--strict"); got.status != 0 || len(r.Worlds) < 2 {
				t.Error(got)
			}
			if got := sandbox(t, folder, "test", "--strict"); got.status != 0 {
				t.Error(got)
			}
		})
	}
}

func TestThePlatformerPasses(t *testing.T) {
	t.Parallel()
	folder := newProject(t, "--example", "platformer")
	for _, command := range []string{"check", "test"} {
		if got := sandbox(t, folder, command, "--strict"); got.status != 0 {
			t.Error(got)
		}
	}
}

func TestNewWritesTheShippedProject(t *testing.T) {
	t.Parallel()
	folder := newProject(t, "--example", "arena")
	if diff := cmp.Diff(contentsOf(t, filepath.Join(root, "mods")), contentsOf(t, filepath.Join(folder, "mods"))); diff != "" {
		t.Errorf("mods (-repository +written):\n%s", diff)
	}
	if diff := cmp.Diff(readAll(t, os.DirFS(root), "config.toml"), readAll(t, os.DirFS(folder), "config.toml")); diff != "" {
		t.Errorf("config.toml (-repository +written):\n%s", diff)
	}
}

func TestNewJoinsAnExistingFolder(t *testing.T) {
	t.Parallel()
	mine := map[string]string{"README.md": "mine", ".gitignore": "mine", "mods/other/init.lua": "-- mine"}
	folder := writeFiles(t, mine)
	if got := sandbox(t, folder, "new", "."); got.status != 0 || strings.Contains(got.stdout, "cd ") {
		t.Fatal(got)
	}
	after := contentsOf(t, folder)
	for name, text := range mine {
		if after[name] != text {
			t.Errorf("%s became %q", name, after[name])
		}
	}
	if got := sandbox(t, folder, "check", "--strict"); got.status != 0 {
		t.Error(got)
	}
}

func TestNewOverwritesNothing(t *testing.T) {
	t.Parallel()
	// A link's target is relative to the folder above the project.
	for name, obstacle := range map[string]struct{ file, link, target, said string }{
		"the first file":         {file: "game/config.toml", said: "config.toml"},
		"the last file":          {file: "game/.luals/worlds.lua", said: "worlds.lua"},
		"a file for a folder":    {file: "game/mods", said: "has mods;"},
		"a folder for a file":    {file: "game/.luarc.json/notes", said: ".luarc.json"},
		"a file for the project": {file: "game", said: "not a folder"},
		"a link to a file":       {file: "game/a", link: "game/config.toml", target: "outside/file", said: "config.toml (a symbolic link)"},
		"a link to nothing":      {file: "game/a", link: "game/.luarc.json", target: "outside/new", said: ".luarc.json (a symbolic link)"},
		"a link to a folder":     {file: "game/a", link: "game/spec", target: "outside", said: "spec (a symbolic link)"},
		"a dangling project":     {file: "a", link: "game", target: "outside/new", said: "not a folder"},
	} {
		t.Run(name, func(t *testing.T) {
			parent := writeFiles(t, map[string]string{obstacle.file: "mine", "outside/file": "mine"})
			if obstacle.link != "" {
				if err := os.Symlink(filepath.Join(parent, obstacle.target), filepath.Join(parent, obstacle.link)); err != nil {
					missing(t, "support for symbolic links")
				}
			}
			before := contentsOf(t, parent)
			if got := sandbox(t, parent, "new", "game"); got.status != 2 || !strings.Contains(got.stderr, obstacle.said) {
				t.Errorf("want status 2 and %q, got %s", obstacle.said, got)
			}
			if diff := cmp.Diff(before, contentsOf(t, parent)); diff != "" {
				t.Errorf("files changed:\n%s", diff)
			}
		})
	}
}

func TestNewRefusesBadArguments(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for said, args := range map[string][]string{"<dir>": {"new"}, "empty": {"new", ""}, "arena": {"new", "game", "--example", "pong"}} {
		if got := sandbox(t, folder, args...); got.status != 2 || !strings.Contains(got.stderr, said) {
			t.Errorf("%q: want status 2 and %q, got %s", args, said, got)
		}
	}
	if written := contentsOf(t, folder); len(written) > 1 {
		t.Errorf("it wrote %v", written)
	}
}

func TestNewPrintsACommandThatEntersTheFolder(t *testing.T) {
	t.Parallel()
	shell, parent := program(t, "sh"), t.TempDir()
	for _, name := range []string{"a/b/c", "Zoë's $game", "-dash"} {
		_, steps, _ := strings.Cut(sandbox(t, parent, "new", "--", name).stdout, "  cd ")
		word, _, _ := strings.Cut(steps, "\n")
		runIn(t, parent, shell, "-c", "cd "+word+" && test -f config.toml")
	}
}
