package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A target is a system and processor to build the module at root for.
type target struct{ root, system, arch string }

const program = "./cmd/sandbox"

func moduleRoot() (string, error) {
	root, err := target{}.goTool("list", "-m", "-f", "{{.Dir}}", "sandbox")
	return strings.TrimSpace(root), err
}

// goTool runs go with the settings that change a binary fixed, whatever the user's are.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = t.root, os.Stderr
	command.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.arch,
		"CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-trimpath", "GOWORK=off")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(output), nil
}

// contents returns the files of the target's archive.
func (t target) contents() ([]file, error) {
	binary, err := t.build()
	if err != nil {
		return nil, err
	}
	notices, err := t.notices()
	if err != nil {
		return nil, err
	}
	files, root := []file{binary, notices}, os.DirFS(t.root)
	for _, pattern := range []string{"README.md", "LICENSE*", "docs"} {
		names, _ := fs.Glob(root, pattern) // fails only for a malformed pattern
		for _, name := range names {
			err = errors.Join(err, fs.WalkDir(root, name, func(name string, entry fs.DirEntry, err error) error {
				if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
					return err
				}
				data, err := fs.ReadFile(root, name)
				files = append(files, file{name: name, data: data})
				return err
			}))
		}
	}
	return files, err
}

func (t target) build() (binary file, err error) {
	scratch, err := os.MkdirTemp("", "sandbox-release")
	if err != nil {
		return file{}, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	binary = file{name: "sandbox", executable: true}
	if t.system == "windows" {
		binary.name += ".exe"
	}
	built := filepath.Join(scratch, binary.name)
	args := []string{"build", "-ldflags=-s -w", "-o", built}
	if t.arch == "arm64" {
		// This keeps the compiler from fusing multiplications with additions, so that Box2D rounds as on amd64.
		args = append(args, "-gcflags=all=-d=fmahash=qn")
	}
	if _, err := t.goTool(append(args, program)...); err != nil {
		return file{}, err
	}
	binary.data, err = os.ReadFile(built)
	return binary, err
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)([-.].*)?$`)

// notices gathers the licences of Go and of the modules in the binary, which ask to go with every copy.
func (t target) notices() (file, error) {
	const modules = "{{if .Standard}}Go\t{{.Root}}{{else if not .Module.Main}}{{.Module}}\t{{.Module.Dir}}{{end}}"
	list, err := t.goTool("list", "-deps", "-f", modules, program)
	if err != nil {
		return file{}, err
	}
	var text bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(list))) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
		entries, err := os.ReadDir(folder)
		if err != nil {
			return file{}, err
		}
		fmt.Fprintf(&text, "==== %s ====\n\n", module)
		for _, entry := range entries {
			if entry.IsDir() || !licenceFile.MatchString(entry.Name()) {
				continue
			}
			licence, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return file{}, err
			}
			fmt.Fprintf(&text, "%s\n", licence)
		}
	}
	return file{name: "THIRD-PARTY-NOTICES.txt", data: text.Bytes()}, nil
}
