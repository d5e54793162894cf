package tests

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	engine "sandbox"
)

// cloneRepository clones the last commit through a URL, so what was never committed is missing.
func cloneRepository(t *testing.T) string {
	t.Helper()
	top, err := filepath.Abs(root)
	must(t, err)
	if _, err := os.Stat(filepath.Join(top, ".git")); err != nil {
		t.Skip("this copy of the source is not a Git repository")
	}
	clone, address := filepath.Join(t.TempDir(), "a clone"), url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(top), "/")}
	runIn(t, ".", program(t, "git"), "clone", "--quiet", "--depth=1", address.String(), clone)
	return clone
}

// useInstalled deletes the clone that a binary came from, and then makes and tests both games with it.
func useInstalled(t *testing.T, folder, clone string) {
	t.Helper()
	installed, home := filepath.Join(folder, filepath.Base(binary)), t.TempDir()
	want := fmt.Sprintf("sandbox %s (%.12s)\n", engine.Version, runIn(t, clone, "git", "rev-parse", "HEAD"))
	must(t, os.RemoveAll(clone))
	if got := runIn(t, home, installed, "--version"); got != want {
		t.Errorf("the version is %q, want %q", got, want)
	}
	for _, example := range []string{"chase", "arena"} {
		runIn(t, home, installed, "new", example, "--example", example)
		runIn(t, home, installed, "check", "--strict", example)
	}
	runIn(t, home, installed, "test", "chase")
}

// The two ways run in turn, so that the second finds the first one's packages in Go's cache.
func TestInstalling(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the binary three times")
	}
	t.Parallel()
	t.Run("from a clone", func(t *testing.T) {
		clone, bin := cloneRepository(t), t.TempDir()
		install := exec.CommandContext(t.Context(), "go", "install", "./cmd/sandbox")
		// Without -trimpath, Go would compile it all again for each new folder.
		install.Dir, install.Env = clone, append(os.Environ(), "GOBIN="+bin, "CGO_ENABLED=0", "GOFLAGS=-trimpath")
		if output, err := install.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		useInstalled(t, bin, clone)
	})

	t.Run("from an archive", func(t *testing.T) {
		release := func(clone string) string {
			out := t.TempDir()
			runIn(t, clone, "go", "run", "./cmd/release", "--target", runtime.GOOS+"/"+runtime.GOARCH, "--out", out)
			return out
		}
		clone, name := cloneRepository(t), fmt.Sprintf("sandbox-%s-%s-%s", engine.Version, runtime.GOOS, runtime.GOARCH)
		archive := name + ".tar.gz"
		if runtime.GOOS == "windows" {
			archive = name + ".zip"
		}
		out := release(clone)
		want := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(readText(t, filepath.Join(out, archive)))), archive)
		if got := readText(t, filepath.Join(out, "SHA256SUMS")); got != want {
			t.Errorf("SHA256SUMS is %q, want %q", got, want)
		}

		moved := filepath.Join(t.TempDir(), "elsewhere")
		must(t, os.Rename(clone, moved))
		if got := readText(t, filepath.Join(release(moved), "SHA256SUMS")); got != want {
			t.Errorf("built later in another folder, the archive is %q, not %q", got, want)
		}

		runIn(t, out, program(t, "tar"), "-xf", archive)
		for file, text := range map[string]string{"docs/tutorial.md": "# Tutorial", "THIRD-PARTY-NOTICES.txt": "Permission is hereby granted"} {
			if !strings.Contains(readText(t, filepath.Join(out, name, file)), text) {
				t.Errorf("%s lacks %q", file, text)
			}
		}
		useInstalled(t, filepath.Join(out, name), moved)
	})
}
