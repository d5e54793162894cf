package specs

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/scripting"
)

// A home is the project, mod or plain library that a spec file runs in.
type home struct {
	*project.Project
	// root is Root as an absolute path.
	root string
}

// homes loads each home once.
type homes struct {
	settings []string
	byFolder map[string]*home
}

func (h *homes) close() (err error) {
	for _, home := range h.byFolder {
		err = errors.Join(err, home.Close())
	}
	return err
}

func (h *homes) of(f found) (*home, error) {
	place, err := project.Locate(f.file)
	switch {
	case err != nil:
		return nil, err
	case place.Project != "":
		whole, err := h.load(place.Project, project.Load)
		if err != nil || place.Mod == "" || whole.loads(place.Mod) {
			return whole, err
		}
		// game.mods leaves this one out, so it runs with only what it depends on.
		return h.load(place.Mod, func(folder string, settings []string) (*project.Project, error) {
			return project.Load(folder, slices.DeleteFunc(slices.Clone(settings), func(s string) bool { return strings.HasPrefix(s, "game.mods") }))
		})
	case place.Mod != "":
		return h.load(place.Mod, project.Load)
	case place.Library == "":
		return h.load(libraryRoot(f), project.Defaults)
	}
	if known := h.byFolder[place.Library]; known != nil {
		return known, nil
	}
	defaults := launch.Options(&project.Project{Config: project.DefaultConfig()}, io.Discard)
	if scripting.UsesEngine(defaults, os.DirFS(place.Library), "init.lua") {
		return h.load(place.Library, project.Load)
	}
	if root := libraryRoot(f); len(root) < len(place.Library) {
		return h.load(root, project.Defaults)
	}
	return h.load(place.Library, project.Defaults)
}

func (h *homes) load(folder string, read func(string, []string) (*project.Project, error)) (*home, error) {
	if known := h.byFolder[folder]; known != nil {
		return known, nil
	}
	p, err := read(shown(folder), h.settings)
	if err != nil {
		return nil, err
	}
	loaded := &home{Project: p}
	if loaded.root, err = filepath.Abs(p.Root); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	h.byFolder[folder] = loaded
	return loaded, nil
}

func (h *home) loads(folder string) bool {
	return slices.ContainsFunc(h.Mods, func(mod project.Mod) bool { return filepath.Join(h.root, mod.Dir) == folder })
}

// libraryRoot returns the folder from which busted would be run: the current one if the file is
// in it, or else the one that was searched, but never a folder of specs.
func libraryRoot(f found) string {
	root := f.searched
	current, _ := os.Getwd() // without it, nothing is inside
	if _, inside := within(current, f.file); inside {
		root = current
	}
	// One more level is for spec/unit and the like.
	for _, folder := range []string{root, filepath.Dir(root)} {
		if name := filepath.Base(folder); scripting.IsSpecFolder(name) && (folder == root || name == "spec") {
			return filepath.Dir(folder)
		}
	}
	return root
}

// configure is the check behind configure_mod.
func (h *home) configure(name string, settings, changes map[string]any) (map[string]any, error) {
	mod := h.Mods[slices.IndexFunc(h.Mods, func(mod project.Mod) bool { return mod.Name == name })]
	mod.Settings = settings
	return mod.SettingsWith(changes)
}
