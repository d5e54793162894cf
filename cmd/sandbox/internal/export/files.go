package export

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"sandbox/cmd/internal/dist"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/scripting"
)

// gameFiles returns what a project needs to run, laid out as a project again. The settings are not among
// the files, since config.toml may speak of mods that do not load.
func gameFiles(p *project.Project, loaded func(string) bool, tell func(string)) (files []dist.File, err error) {
	if !p.IsLove() {
		files = append(files, dist.File{Name: "config.toml", Data: []byte("version = 1\n")})
	}
	for _, mod := range p.Mods {
		g := gatherer{Mod: mod, root: p.Root, to: mod.Dir, loaded: loaded, tell: tell}
		if !mod.Love && !strings.HasPrefix(mod.Dir, "mods/") { // a mod outside any project
			g.to = path.Join("mods", mod.Name)
		}
		top, err := fs.Stat(mod.Files, ".")
		if err != nil {
			return nil, g.unreadable(".", err)
		}
		if err := g.gather(".", []fs.FileInfo{top}, false); err != nil {
			return nil, err
		}
		files = append(files, g.found...)
	}
	return files, nil
}

// A gatherer reads one mod's files.
type gatherer struct {
	project.Mod
	// root is the project's folder, and to the mod's folder in the export.
	root, to string
	loaded   func(string) bool
	tell     func(string)
	found    []dist.File
}

func (g *gatherer) shown(name string) string { return path.Join(g.root, g.Dir, name) }

// gather follows links as the game would. Above has the folders that lead here, to notice a circle.
func (g *gatherer) gather(folder string, above []fs.FileInfo, amongSpecs bool) error {
	// A game may have a level named "test", so such a folder goes only if it has specs.
	amongSpecs = amongSpecs || scripting.IsSpecFolder(path.Base(folder)) && g.hasSpecs(folder)
	entries, err := fs.ReadDir(g.Files, folder)
	if err != nil {
		return g.unreadable(folder, err)
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if project.IsClutter(entry.Name()) && entry.Name() != "lua_modules" || g.isExport(name) {
			continue
		}
		info, err := fs.Stat(g.Files, name)
		switch {
		case err != nil && entry.Type()&fs.ModeSymlink != 0:
			g.tell(fmt.Sprintf("warning: %s is left out, since it links to nothing that the game can read", g.shown(name)))
		case err != nil:
			return g.unreadable(name, err)
		case info.IsDir() && !slices.ContainsFunc(above, func(other fs.FileInfo) bool { return os.SameFile(other, info) }):
			if err := g.gather(name, append(above, info), amongSpecs); err != nil {
				return err
			}
		case info.Mode().IsRegular() && (g.loaded(path.Join(g.Dir, name)) || !amongSpecs && !g.isForMakers(name)):
			data, err := fs.ReadFile(g.Files, name)
			if err != nil {
				return g.unreadable(name, err)
			}
			if !bytes.HasPrefix(data, []byte("# A Sandbox replay.")) { // a replay may have any name
				g.found = append(g.found, dist.File{Name: path.Join(g.to, name), Data: data})
			}
		}
	}
	return nil
}

func (g *gatherer) unreadable(name string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("%s cannot be read: %w", g.shown(name), err)
}

// isExport reports whether a folder or an archive is from an earlier export, or is a runtime for one.
func (g *gatherer) isExport(name string) bool {
	return exportName.MatchString(path.Base(name)) && (strings.HasSuffix(name, ".zip") || g.has(path.Join(name, dist.NoticesName))) ||
		slices.ContainsFunc(dist.Targets(), func(t dist.Target) bool { return path.Base(name) == t.Archive() })
}

func (g *gatherer) has(name string) bool {
	_, err := fs.Stat(g.Files, name)
	return err == nil
}

// isForMakers reports whether a file is the settings, a spec, a replay or an editor's.
func (g *gatherer) isForMakers(name string) bool {
	if name == "config.toml" && g.Dir == "." || strings.HasSuffix(name, "_spec.lua") || strings.HasSuffix(name, "~") {
		return true
	}
	return slices.Contains([]string{
		".replay", ".heapsnapshot", ".love", ".bak", ".orig", ".swp", ".code-workspace", ".sublime-project", ".sublime-workspace", ".iml",
		".tiled-project", ".tiled-session", ".ase", ".aseprite", ".psd", ".xcf", ".kra", ".blend", ".aup3",
	}, strings.ToLower(path.Ext(name)))
}

func (g *gatherer) hasSpecs(folder string) (found bool) {
	_ = fs.WalkDir(g.Files, folder, func(name string, _ fs.DirEntry, _ error) error { // gather reports what cannot be read
		if found = strings.HasSuffix(name, "_spec.lua"); found {
			return fs.SkipAll
		}
		return nil
	})
	return found
}
