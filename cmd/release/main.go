// Release builds the archives of Sandbox and their checksums. Run it in a clone:
//
//	go run ./cmd/release
//
// One commit and one version of Go give the same bytes, wherever and whenever it runs.
package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"sandbox"
)

const allTargets = "darwin/amd64,darwin/arm64,linux/amd64,linux/arm64,windows/amd64,windows/arm64"

type release struct {
	Out     string   `default:"dist" placeholder:"DIR" help:"The folder for the archives; dist by default."`
	Targets []string `name:"target" default:"${all}" enum:"${all}" placeholder:"OS/ARCH" help:"Build only some of ${all}."`
}

func main() {
	var r release
	command := kong.Parse(&r, kong.Description("Build the archives of Sandbox and their checksums."), kong.Vars{"all": allTargets})
	command.FatalIfErrorf(r.run())
}

func (r release) run() error {
	root, err := moduleRoot()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(r.Out, 0o777); err != nil {
		return err
	}
	// Nothing is written until all are built: a new file in the clone would stamp the rest as modified.
	var outputs []file
	var sums bytes.Buffer
	for _, name := range slices.Compact(slices.Sorted(slices.Values(r.Targets))) {
		fmt.Println("building", name)
		system, arch, _ := strings.Cut(name, "/")
		archive, err := target{root, system, arch}.archive()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		outputs = append(outputs, archive)
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	for _, output := range append(outputs, file{name: "SHA256SUMS", data: sums.Bytes()}) {
		name := filepath.Join(r.Out, output.name)
		if err := os.WriteFile(name, output.data, 0o666); err != nil {
			return err
		}
		fmt.Println("wrote", name)
	}
	return nil
}

// archive builds the target, and packs it in the way that its system unpacks unaided.
func (t target) archive() (file, error) {
	files, err := t.contents()
	if err != nil {
		return file{}, err
	}
	folder := fmt.Sprintf("sandbox-%s-%s-%s", sandbox.Version, t.system, t.arch)
	pack, extension := packTar, ".tar.gz"
	if t.system == "windows" {
		pack, extension = packZip, ".zip"
	}
	var packed bytes.Buffer
	err = pack(&packed, folder, files)
	return file{name: folder + extension, data: packed.Bytes()}, err
}
