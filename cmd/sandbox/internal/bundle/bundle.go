// Package bundle is the format in which an exported game reaches the player: a zip that has the game's
// files, its icon and a manifest.
package bundle

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"

	"sandbox/cmd/sandbox/internal/project"
)

// FormatVersion is the version of the format.
const FormatVersion = 1

// The names in a bundle.
const (
	ManifestName = "manifest.json"
	IconName     = "icon.png"
	GameFolder   = "game"
)

// FileName is what a bundle is called where it is a file by itself: in a page's folder, or in an app for macOS.
const FileName = "game.data"

// A Manifest says how to play the files.
type Manifest struct {
	Version int    `json:"version"`
	Title   string `json:"title"`
	// Saves names the game's folder among the user's data.
	Saves string `json:"saves"`
	// Debug keeps the tools.
	Debug bool `json:"debug"`
	// Settings has a "key=value" for every setting.
	Settings []string `json:"settings"`
	// Digests are those of the mods before anything was left out, so that a playtester's replay fits the project.
	Digests map[string]string `json:"digests,omitempty"`
}

// A Bundle is an exported game.
type Bundle struct {
	Manifest
	Icon  image.Image
	files fs.FS
}

// Open reads a bundle. Its data must stay readable for as long as the game is played.
func Open(data io.ReaderAt, size int64) (*Bundle, error) {
	b, err := open(data, size)
	if err != nil {
		return nil, fmt.Errorf("the game's files cannot be read; try getting it again: %w", err)
	}
	return b, nil
}

func open(data io.ReaderAt, size int64) (*Bundle, error) {
	archive, err := zip.NewReader(data, size)
	if err != nil {
		return nil, err
	}
	manifest, err := fs.ReadFile(archive, ManifestName)
	if err != nil {
		return nil, err
	}
	b := &Bundle{}
	if err := json.Unmarshal(manifest, &b.Manifest); err != nil {
		return nil, err
	}
	if b.Version != FormatVersion {
		return nil, fmt.Errorf("they have format version %d, and this player reads only version %d", b.Version, FormatVersion)
	}
	icon, err := archive.Open(IconName)
	if err != nil {
		return nil, err
	}
	defer func() { _ = icon.Close() }() // it is only read
	if b.Icon, err = png.Decode(icon); err != nil {
		return nil, err
	}
	b.files, err = fs.Sub(archive, GameFolder)
	return b, err
}

// Load reads the game's project.
func (b *Bundle) Load() (*project.Project, error) { return project.LoadFS(".", b.files, b.Settings) }
