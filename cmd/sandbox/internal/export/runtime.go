package export

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"

	"sandbox"
	"sandbox/cmd/internal/dist"
)

// Runtimes finds the program that plays a game on a target.
type Runtimes struct {
	// Given is an archive or a folder that the user has named, or "".
	Given string
	// Self is this program's file, and SelfPlays is set if it was built with a window.
	Self      string
	SelfPlays bool
	// Tell is told of what takes long.
	Tell func(string)
}

// Find takes the first there is of what was given, this program, a clone to build and a release archive.
func (r Runtimes) Find(ctx context.Context, wanted dist.Runtime) ([]dist.File, error) {
	target := wanted.Target
	if r.Given != "" {
		if _, err := os.Stat(r.Given); err != nil {
			return nil, fmt.Errorf("--runtime: %w", err)
		}
		if from := archiveIn(r.Given, target); from != "" {
			return readRuntime(from, wanted)
		}
	}
	if target == dist.Host() && r.SelfPlays && r.Self != "" {
		program, err := os.ReadFile(r.Self)
		return []dist.File{{Data: program}}, err
	}
	if r.Given != "" {
		return nil, fmt.Errorf("--runtime: %s is not %s, nor a folder that has it; the version must be this Sandbox's", r.Given, target.Archive())
	}
	folders := []string{".", filepath.Dir(r.Self)}
	if _, err := exec.LookPath("go"); err == nil {
		for _, folder := range folders {
			if clone := dist.CloneAround(folder); clone != "" {
				r.Tell(fmt.Sprintf("Building the runtime for %s from %s. The first time takes a few minutes.", target, clone))
				return clone.Build(ctx, wanted, false)
			}
		}
	}
	// Archives that were downloaded and unpacked together lie beside this program's own folder.
	if filepath.Base(folders[1]) == dist.Host().Folder() {
		folders = append(folders, filepath.Dir(folders[1]))
	}
	for _, folder := range folders {
		if from := archiveIn(folder, target); from != "" {
			return readRuntime(from, wanted)
		}
	}
	return nil, fmt.Errorf("exporting for %s needs its runtime, which is not here. Either:\n"+
		"  - get %s from the release of Sandbox %s, and put it in %s or name it with --runtime; or\n"+
		"  - with Go installed, run this in a clone of Sandbox: go run ./cmd/sandbox export GAME --target %[1]s",
		target, target.Archive(), sandbox.Version, folders[1])
}

// archiveIn returns the target's archive, packed or not, if a place is that or has it. Otherwise it returns "".
func archiveIn(place string, target dist.Target) string {
	if info, err := os.Stat(place); err == nil && !info.IsDir() {
		if name := filepath.Base(place); isArchive(name) && name != target.Archive() {
			return "" // it is for another of the targets
		}
		return place // its contents will tell, since a browser may have renamed it
	}
	if whole, err := filepath.Abs(place); err == nil && filepath.Base(whole) == target.Folder() {
		place = filepath.Dir(whole)
	}
	for _, name := range []string{target.Archive(), target.Folder()} {
		if _, err := os.Stat(filepath.Join(place, name)); err == nil {
			return filepath.Join(place, name)
		}
	}
	return ""
}

func isArchive(name string) bool {
	return slices.ContainsFunc(dist.Targets(), func(t dist.Target) bool { return name == t.Archive() })
}

// readRuntime refuses a program for another system, which only a player would otherwise notice.
func readRuntime(from string, wanted dist.Runtime) ([]dist.File, error) {
	target := wanted.Target
	files, err := wanted.Read(from)
	if err != nil || target == dist.Web() {
		return files, err
	}
	info, err := buildinfo.Read(bytes.NewReader(files[0].Data))
	if err != nil || !slices.Contains(info.Settings, debug.BuildSetting{Key: "GOOS", Value: target.System}) ||
		!slices.Contains(info.Settings, debug.BuildSetting{Key: "GOARCH", Value: target.Arch}) {
		return nil, fmt.Errorf("%s: its %s is not Sandbox for %s", from, files[0].Name, target)
	}
	return files, nil
}
