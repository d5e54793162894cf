// Package export turns a project into a game that runs without Sandbox: a runtime, with a [bundle] to play.
package export

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"path"
	"regexp"
	"strings"

	"sandbox/cmd/internal/dist"
	"sandbox/cmd/sandbox/internal/bundle"
	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/saves"
)

// Options say what to export.
type Options struct {
	// Path and Sets are as for [project.Load].
	Path string
	Sets []string
	// Icon, if not empty, names an image file.
	Icon  string
	Debug bool
	// Tell is given warnings.
	Tell func(string)
}

// A Game is a project that is ready to be written for any target.
type Game struct {
	bundle.Manifest
	// name is what its files are called.
	name   string
	icon   image.Image
	bundle []byte
	isLove bool
}

// RuntimeFor returns the smallest runtime that plays the game on a target.
func (g *Game) RuntimeFor(target dist.Target) dist.Runtime {
	return dist.Runtime{Target: target, Lean: target == dist.Web() && !g.isLove && !g.Debug}
}

// Read reads a project, and starts it once to learn what it calls itself.
func Read(ctx context.Context, options Options) (g *Game, err error) {
	p, err := project.Load(options.Path, options.Sets)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, p.Close()) }()
	if p.Script != "" {
		return nil, fmt.Errorf("%s: a single file cannot be exported; put it in a folder as init.lua, and export that", options.Path)
	}
	if len(p.Mods) == 0 {
		return nil, fmt.Errorf("%s: this project has no mods, so there is no game to export", options.Path)
	}
	seen, err := startOnce(ctx, p)
	if err != nil {
		return nil, err
	}
	if seen.failure != nil {
		options.Tell("warning: the game fails as it starts, and its players will see this: " + seen.failure.Error())
	}
	g = &Game{Manifest: bundle.Manifest{Version: bundle.FormatVersion, Debug: options.Debug}, isLove: p.IsLove()}
	if err := g.takeNames(p, seen); err != nil {
		return nil, err
	}
	if g.icon, err = chooseIcon(options.Icon, p, seen.icon, g.Title); err != nil {
		return nil, err
	}
	files, err := gameFiles(p, seen.loaded, options.Tell)
	if err != nil {
		return nil, err
	}
	p.Config.Window.Title, p.Config.Window.Overlay = g.Title, options.Debug
	if g.Settings = p.Settings(); g.Debug {
		g.Digests = replay.SetupOf(p).Mods
	}
	return g, g.pack(files)
}

// takeNames chooses the title, and the names of the files and of the saves.
func (g *Game) takeNames(p *project.Project, seen sighting) error {
	own, err := launch.SavesName(p)
	if err != nil {
		return err
	}
	title := seen.title
	if configured := p.Config.Window.Title; configured != project.DefaultConfig().Window.Title {
		title = cmp.Or(configured, title)
	}
	g.Title, g.Saves = cmp.Or(strings.TrimSpace(title), path.Base(own)), own
	g.name = cmp.Or(plainName(g.Title), "game")
	if p.IsLove() && p.Config.Saves.Folder == "" {
		g.Saves = cmp.Or(validName(seen.identity), plainName(title), own)
	}
	return nil
}

var notPlain = regexp.MustCompile(`[^\pL\pM\pN]+`)

// plainName makes a file's name that needs no quotes on any system, or "" if nothing is left.
func plainName(title string) string {
	const longest = 40
	letters := []rune(notPlain.ReplaceAllString(strings.ToLower(title), "-"))
	return validName(strings.Trim(string(letters[:min(len(letters), longest)]), "-"))
}

func validName(name string) string {
	if saves.CheckName(name) != nil {
		return ""
	}
	return name
}

func (g *Game) pack(files []dist.File) error {
	manifest, err := json.MarshalIndent(g.Manifest, "", "  ")
	if err != nil {
		return err
	}
	for i := range files {
		files[i].Name = path.Join(bundle.GameFolder, files[i].Name)
	}
	files = append(files, dist.File{Name: bundle.ManifestName, Data: manifest}, dist.File{Name: bundle.IconName, Data: iconFile(g.icon, 256)})
	var packed bytes.Buffer
	if err := dist.PackZip(&packed, "", files); err != nil {
		return err
	}
	g.bundle = packed.Bytes()
	return g.checkLoads()
}

// checkLoads finds a project that needs a file which was left out, before a player does.
func (g *Game) checkLoads() error {
	b, err := bundle.Open(bytes.NewReader(g.bundle), int64(len(g.bundle)))
	if err != nil {
		return err
	}
	p, err := b.Load()
	if err != nil {
		return fmt.Errorf("the exported game would not load: %w", err)
	}
	return p.Close()
}
