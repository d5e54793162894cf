// Package tests drives the built binary, as its users do.
package tests

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"sandbox/lifetime/report"
)

// binary is the path of the sandbox under test.
var binary string

// root is the repository's folder, seen from this package.
const root = ".."

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) (err error) {
	folder, err := os.MkdirTemp("", "sandbox-test")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	if binary = filepath.Join(folder, "sandbox"); runtime.GOOS == "windows" {
		binary += ".exe"
	}
	if output, err := exec.Command("go", "build", "-o", binary, "sandbox/cmd/sandbox").CombinedOutput(); err != nil {
		return fmt.Errorf("building the sandbox: %w\n%s", err, output)
	}
	if m.Run() != 0 {
		return errors.New("FAIL")
	}
	return nil
}

// dependOnRepository makes `go test` run again when any file has changed. Its cache knows only of the
// files that this process looks at during a test, and not of those that the binary is built from or
// reads. Listing a folder counts as looking at each file in it. Every helper that leads to a run of
// the binary calls this.
var dependOnRepository = sync.OnceFunc(func() {
	_ = filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error { // a file may go meanwhile
		if err == nil && entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		return nil
	})
})

// patience is how long a test waits for what should happen at once, on the busiest machine.
const patience = time.Minute

// eventually reports whether something has happened before patience ran out.
func eventually(happened func() bool) bool {
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

type outcome struct {
	stdout, stderr string
	status         int
}

func (o outcome) String() string {
	return fmt.Sprintf("exit status %d\nstdout:\n%s\nstderr:\n%s", o.status, o.stdout, o.stderr)
}

// sandbox runs the binary in a folder.
func sandbox(t testing.TB, folder string, args ...string) outcome {
	t.Helper()
	dependOnRepository()
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), binary, args...)
	command.Dir, command.Stdout, command.Stderr = folder, &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

// checkJSON runs `sandbox check` in a folder and decodes its report.
func checkJSON(t testing.TB, folder string, args ...string) (report.Report, outcome) {
	t.Helper()
	got := sandbox(t, folder, append([]string{"check", "--format", "json"}, args...)...)
	var r report.Report
	if err := json.Unmarshal([]byte(got.stdout), &r); err != nil {
		t.Fatalf("no report: %v\n%s", err, got)
	}
	return r, got
}

// writeFiles writes files, given by their slash-separated names, into a new folder.
func writeFiles(t testing.TB, files map[string]string) string {
	t.Helper()
	dependOnRepository()
	folder := t.TempDir()
	for name, text := range files {
		name = filepath.Join(folder, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// missing skips a test that lacks something, except in CI, where everything must be installed.
func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", what)
	}
	t.Skipf("%s is not installed", what)
}

// program returns the path of a program that a test needs.
func program(t testing.TB, name string) string {
	t.Helper()
	dependOnRepository()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, name)
	}
	return path
}

// runIn runs another program in a folder, and returns its standard output.
func runIn(t testing.TB, folder, name string, args ...string) string {
	t.Helper()
	dependOnRepository()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), name, args...)
	command.Dir, command.Stderr = folder, &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s%s", name, args, err, output, stderr.String())
	}
	return string(output)
}
