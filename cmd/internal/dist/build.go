package dist

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"sandbox/internal/wasm"
)

// A Clone is the folder of Sandbox's source.
type Clone string

// CloneAround returns the clone that a folder is in, or "".
func CloneAround(folder string) Clone {
	for folder, _ = filepath.Abs(folder); ; folder = filepath.Dir(folder) { // a folder with no path is in no clone
		module, _ := os.ReadFile(filepath.Join(folder, "go.mod"))
		_, err := os.Stat(filepath.Join(folder, filepath.FromSlash(Web().program())))
		if words := strings.Fields(string(module)); err == nil && len(words) > 1 && words[1] == "sandbox" {
			return Clone(folder)
		}
		if folder == filepath.Dir(folder) {
			return ""
		}
	}
}

// program is the package to build. A browser gets the player alone, to keep the download small.
func (t Target) program() string {
	if t == Web() {
		return "./cmd/sandbox/player"
	}
	return "./cmd/sandbox"
}

// goTool runs go with the settings that change a binary fixed, whatever the user's are.
func (c Clone) goTool(ctx context.Context, t Target, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Stderr = string(c), &complaints
	command.Env = append(os.Environ(), "GOOS="+t.System, "GOARCH="+t.Arch,
		"CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOWASM=", "GOEXPERIMENT=", "GOFIPS140=off", "GOFLAGS=-trimpath", "GOWORK=off")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return string(output), nil
}

func (c Clone) goRoot(ctx context.Context) (string, error) {
	root, err := c.goTool(ctx, Host(), "env", "GOROOT")
	return strings.TrimSpace(root), err
}

// Build returns a runtime's program, and then what else it needs. A stamped program knows its commit, and
// whether the clone had changes.
func (c Clone) Build(ctx context.Context, r Runtime, stamped bool) (files []File, err error) {
	t := r.Target
	scratch, err := os.MkdirTemp("", "sandbox-build")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	binary := File{Name: r.fileNames()[0], Executable: t != Web()}
	built := filepath.Join(scratch, binary.Name)
	args := []string{"build", "-ldflags=-s -w", "-o", built}
	if r.Lean {
		args = append(args, "-tags=lean")
	}
	if !stamped || t == Web() {
		args = append(args, "-buildvcs=false")
	}
	args = append(args, t.compilerFlags(stamped)...)
	if _, err := c.goTool(ctx, t, append(args, t.program())...); err != nil {
		return nil, err
	}
	if binary.Data, err = os.ReadFile(built); err != nil || t != Web() {
		return []File{binary}, err
	}
	if binary.Data, err = wasm.Shrink(binary.Data); err != nil {
		return nil, err
	}
	root, err := c.goRoot(ctx)
	if err != nil {
		return nil, err
	}
	support, err := os.ReadFile(filepath.Join(root, "lib", "wasm", webSupport))
	return []File{binary, {Name: webSupport, Data: support}}, err
}

func (t Target) compilerFlags(stamped bool) []string {
	if t == Web() {
		return wasm.CompilerFlags()
	}
	var flags []string
	if !stamped {
		flags = append(flags, "-dwarf=false") // which compiles sooner
	}
	if t.Arch == "arm64" {
		// This keeps the compiler from fusing multiplications with additions, so that Box2D rounds as on amd64.
		flags = append(flags, "-d=fmahash=qn")
	}
	if flags == nil {
		return nil
	}
	return []string{"-gcflags=all=" + strings.Join(flags, " ")}
}
