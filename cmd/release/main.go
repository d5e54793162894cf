// Release builds the archives of Sandbox and their checksums. Run it in a clone:
//
//	go run ./cmd/release
//
// One commit and one version of Go give the same bytes, wherever and whenever it runs.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"sandbox/cmd/internal/dist"
)

type release struct {
	Out     string   `default:"dist" placeholder:"DIR" help:"The folder for the archives; dist by default."`
	Targets []string `name:"target" default:"${all}" enum:"${all}" placeholder:"OS/ARCH" help:"Build only some of ${all}."`
}

func main() {
	var all []string
	for _, target := range dist.Targets() {
		all = append(all, target.String())
	}
	var r release
	command := kong.Parse(&r, kong.Description("Build the archives of Sandbox and their checksums."), kong.Vars{"all": strings.Join(all, ",")})
	command.FatalIfErrorf(r.run())
}

func (r release) run() error {
	clone := dist.CloneAround(".")
	if clone == "" {
		return errors.New("this must be run in a clone of Sandbox")
	}
	if err := os.MkdirAll(r.Out, 0o777); err != nil {
		return err
	}
	// Nothing is written until all are built: a new file in the clone would stamp the rest as modified.
	var outputs []dist.File
	var sums bytes.Buffer
	for _, target := range dist.Targets() {
		if !slices.Contains(r.Targets, target.String()) {
			continue
		}
		fmt.Println("building", target)
		archive, err := archiveOf(clone, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		outputs = append(outputs, archive)
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.Data), archive.Name)
	}
	for _, output := range append(outputs, dist.File{Name: "SHA256SUMS", Data: sums.Bytes()}) {
		name := filepath.Join(r.Out, output.Name)
		if err := os.WriteFile(name, output.Data, 0o666); err != nil {
			return err
		}
		fmt.Println("wrote", name)
	}
	return nil
}

func archiveOf(clone dist.Clone, target dist.Target) (dist.File, error) {
	var files []dist.File
	for _, runtime := range target.Runtimes() {
		built, err := clone.Build(context.Background(), runtime, true)
		if err != nil {
			return dist.File{}, err
		}
		if files != nil {
			built = built[:1] // the rest is the same for both
		}
		files = append(files, built...)
	}
	patterns := []string{"README.md", "LICENSE*", "docs"}
	if target == dist.Web() { // which is only for `sandbox export` to read
		patterns = []string{"LICENSE*"}
	}
	papers, err := readMatching(os.DirFS(string(clone)), patterns)
	if err != nil {
		return dist.File{}, err
	}
	return target.Pack(append(append(files, dist.Notices()), papers...))
}

func readMatching(root fs.FS, patterns []string) (files []dist.File, err error) {
	for _, pattern := range patterns {
		names, _ := fs.Glob(root, pattern) // fails only for a malformed pattern
		for _, name := range names {
			err = errors.Join(err, fs.WalkDir(root, name, func(name string, entry fs.DirEntry, err error) error {
				if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
					return err
				}
				data, err := fs.ReadFile(root, name)
				files = append(files, dist.File{Name: name, Data: data})
				return err
			}))
		}
	}
	return files, err
}
