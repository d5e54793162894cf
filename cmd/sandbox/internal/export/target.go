package export

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sandbox/cmd/internal/dist"
)

// ParseTargets reads names such as "web", "windows" and "linux/arm64". With none, it returns this system.
func ParseTargets(names []string) (targets []dist.Target, err error) {
	if len(names) == 0 {
		return []dist.Target{dist.Host()}, nil
	}
	for _, name := range names {
		system, arch, _ := strings.Cut(strings.ToLower(name), "/")
		if system == "macos" || system == "mac" {
			system = "darwin"
		}
		target := dist.Target{System: system, Arch: cmp.Or(arch, usualArch(system))}
		if system == "web" && arch == "" {
			target = dist.Web()
		}
		if !slices.Contains(dist.Targets(), target) {
			return nil, fmt.Errorf("--target must be linux, windows, darwin or web, not %q; the first three may end in /amd64 or /arm64", name)
		}
		if !slices.Contains(targets, target) {
			targets = append(targets, target)
		}
	}
	return targets, nil
}

// usualArch is this machine's processor for its own system, which so needs no other runtime, and
// otherwise what most players have.
func usualArch(system string) string {
	switch system {
	case dist.Host().System:
		return dist.Host().Arch
	case "darwin":
		return "arm64"
	}
	return "amd64"
}

// folderName returns the name of a game's folder for a target.
func (g *Game) folderName(target dist.Target) string {
	name := g.name + "-" + target.System
	if target == dist.Web() {
		name = g.name + "-web"
	} else if target.Arch != usualArch(target.System) {
		name += "-" + target.Arch
	}
	if g.Debug {
		name += "-debug"
	}
	return name
}

// exportName matches what folderName returns.
var exportName = regexp.MustCompile(`.-(linux|windows|darwin|web)(-amd64|-arm64)?(-debug)?$`)
