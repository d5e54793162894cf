package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"sandbox/cmd/internal/dist"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/scripting"
)

// gameFiles returns what a project needs to run, laid out as a project again. The settings are not among
// the files, since config.toml may speak of mods that do not load.
func gameFiles(p *project.Project, loaded func(string) bool, tell func(string)) (files []dist.File, err error) {
	held := heldFiles{}
	if !p.IsLove() {
		files = append(files, dist.File{Name: "config.toml", Data: []byte("version = 1\n")})
	}
	for _, mod := range p.Mods {
		g := gatherer{Mod: mod, root: p.Root, to: mod.Dir, loaded: loaded, tell: tell, held: held}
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
	return held.addMentioned(files)
}

// A gatherer reads one mod's files.
type gatherer struct {
	project.Mod
	// root is the project's folder, and to the mod's folder in the export.
	root, to string
	loaded   func(string) bool
	tell     func(string)
	found    []dist.File
	held     heldFiles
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
		case !utf8.ValidString(name):
			g.tell(fmt.Sprintf("warning: %q is left out, since the game cannot read a name that is not UTF-8", g.shown(name)))
		case err != nil && entry.Type()&fs.ModeSymlink != 0:
			g.tell(fmt.Sprintf("warning: %s is left out, since it links to nothing that the game can read", g.shown(name)))
		case err != nil:
			return g.unreadable(name, err)
		case info.IsDir() && !slices.ContainsFunc(above, func(other fs.FileInfo) bool { return os.SameFile(other, info) }):
			if err := g.gather(name, append(above, info), amongSpecs); err != nil {
				return err
			}
		case info.Mode().IsRegular() && (!amongSpecs || g.loaded(path.Join(g.Dir, name))):
			if err := g.take(name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *gatherer) take(name string) error {
	read := func() ([]byte, error) {
		data, err := fs.ReadFile(g.Files, name)
		if err != nil {
			return nil, g.unreadable(name, err)
		}
		return data, nil
	}
	switch {
	case g.loaded(path.Join(g.Dir, name)):
	case g.Dir == "." && slices.Contains([]string{"config.toml", "sandbox", "sandbox.exe"}, name):
		return nil
	case isForMakers(name):
		g.held.add(path.Join(g.to, name), read)
		return nil
	}
	data, err := read()
	if err == nil && !bytes.HasPrefix(data, []byte("# A Sandbox replay.")) && !isExportsZip(name, data) { // a replay may have any name
		g.found = append(g.found, dist.File{Name: path.Join(g.to, name), Data: data})
	}
	return err
}

func (g *gatherer) unreadable(name string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("%s cannot be read: %w", g.shown(name), err)
}

// isExport reports whether a name is that of an earlier export's folder, or of a runtime for one.
func (g *gatherer) isExport(name string) bool {
	return exportName.MatchString(path.Base(name)) && g.has(path.Join(name, dist.NoticesName)) || isArchive(path.Base(name))
}

// isExportsZip looks inside, since a game may have a spider-web.zip of its own.
func isExportsZip(name string, data []byte) bool {
	if stem, isZip := strings.CutSuffix(name, ".zip"); !isZip || !exportName.MatchString(stem) {
		return false
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(archive.File, func(f *zip.File) bool { return path.Base(f.Name) == dist.NoticesName })
}

func (g *gatherer) has(name string) bool {
	_, err := fs.Stat(g.Files, name)
	return err == nil
}

// isForMakers reports whether a file is named like a spec, a replay or an editor's file.
func isForMakers(name string) bool {
	if strings.HasSuffix(name, "_spec.lua") || strings.HasSuffix(name, "~") {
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
