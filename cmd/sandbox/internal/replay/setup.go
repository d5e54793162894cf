package replay

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/internal/assets"
)

// A Setup is the project as it was when a replay was made.
type Setup struct {
	// Settings has a "key=value" for each setting that is not the default.
	Settings []string
	// KeepsSettings is set for a replay that was written by hand with no list of settings. It takes the project's.
	KeepsSettings bool
	// Mods has a digest of each mod's files, or of the single script, by name.
	Mods map[string]string
	// FromVersion1 is set if the digests cover only the kinds of file that could be loaded then.
	FromVersion1 bool
}

// SetupOf returns a project's Setup.
func SetupOf(p *project.Project) Setup {
	defaults := defaultSettings()
	setup := Setup{Mods: digests(p, isAsset)}
	for _, set := range p.Settings() {
		if isRecorded(set) && !slices.Contains(defaults, set) {
			setup.Settings = append(setup.Settings, set)
		}
	}
	return setup
}

func defaultSettings() []string {
	all := (&project.Project{Config: project.DefaultConfig()}).Settings()
	return slices.DeleteFunc(all, func(set string) bool { return !isRecorded(set) })
}

// isRecorded is false for the seed, which stands by itself, and for what changes nothing in a run.
func isRecorded(set string) bool {
	return !slices.ContainsFunc([]string{"game.seed=", "report.allow=", "window.title=", "window.vsync=", "window.pixel_scale=", "window.overlay=", "saves.", "hunt."},
		func(prefix string) bool { return strings.HasPrefix(set, prefix) })
}

// Overrides returns the settings that make a project what it was, whatever its config.toml now says.
func (r *Replay) Overrides() []string {
	seed := []string{"game.seed=" + strconv.FormatInt(r.Seed, 10)}
	if r.KeepsSettings {
		return seed
	}
	defaults := slices.DeleteFunc(defaultSettings(), func(set string) bool { return strings.HasPrefix(set, "game.mods=") })
	return slices.Concat(defaults, r.Settings, seed)
}

// Changed names the mods that are not what they were, are gone or are new.
func (s Setup) Changed(p *project.Project) []string {
	covers := isAsset
	if s.FromVersion1 {
		covers = wasAssetInVersion1
	}
	now := digests(p, covers)
	all := maps.Clone(now)
	maps.Copy(all, s.Mods)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(name string) bool { return now[name] == s.Mods[name] })
}

func isAsset(name string) bool { return assets.Path{File: name}.Kind() != "" }

func wasAssetInVersion1(name string) bool {
	return slices.Contains([]string{".png", ".wav", ".ogg", ".lua", ".toml"}, strings.ToLower(path.Ext(name)))
}

func digests(p *project.Project, covers func(name string) bool) map[string]string {
	all := map[string]string{}
	if p.Script != "" {
		all[p.Script] = digest(p.Files, p.Script, covers)
	}
	for _, mod := range p.Mods {
		all[mod.Name] = digest(mod.Files, ".", covers)
	}
	return all
}

// digest covers the files that a run can load. One that cannot be read counts as empty: a run that
// needs it says so itself.
func digest(files fs.FS, root string, covers func(name string) bool) string {
	sum := sha256.New()
	_ = fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && name != root && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case covers(name) && (name == root || !strings.HasSuffix(name, "_spec.lua") && name != "config.toml"):
			_, _ = fmt.Fprintf(sum, "%q %x\n", name, sha256.Sum256(contentOf(files, name)))
		}
		return nil
	})
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}

// contentOf gives a text the same bytes on every system.
func contentOf(files fs.FS, name string) []byte {
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	content, _ := fs.ReadFile(files, name)
	if (assets.Path{File: name}).IsText() {
		return bytes.ReplaceAll(bytes.TrimPrefix(content, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	}
	return content
}
