package world

import (
	"errors"
	"io/fs"
	"path"
	"strings"
)

// An AssetPath names a file of a mod. Each file has one. The zero AssetPath names nothing.
type AssetPath struct {
	// Mod is empty for the folder of a single script.
	Mod, File string
}

// Resolve reads a path that is written in the file p. "mod:a/b.png" is in that mod, "a/b.png" is in
// p's own, and "./b.png" and "../b.png" start from p's folder. Only loading it can fail.
func (p AssetPath) Resolve(written string) AssetPath {
	if written == "" {
		return AssetPath{}
	}
	file := strings.ReplaceAll(written, `\`, "/")
	if mod, rest, named := strings.Cut(file, ":"); named {
		return AssetPath{mod, path.Clean(rest)}
	}
	if strings.HasPrefix(file, "./") || strings.HasPrefix(file, "../") {
		file = path.Join(path.Dir(p.File), file)
	}
	return AssetPath{p.Mod, path.Clean(file)}
}

// IsNull reports whether p names nothing.
func (p AssetPath) IsNull() bool { return p.File == "" }

func (p AssetPath) String() string {
	if p.Mod == "" {
		return p.File
	}
	return p.Mod + ":" + p.File
}

// AssetKind is what an asset holds.
type AssetKind string

// The kinds of asset.
const (
	ImageAsset AssetKind = "image"
	SoundAsset AssetKind = "sound"
	ClassAsset AssetKind = "class"
	DataAsset  AssetKind = "data"
)

// Kind goes by the file's extension. It is empty if that is not an asset's.
func (p AssetPath) Kind() AssetKind {
	switch p.extension() {
	case ".png":
		return ImageAsset
	case ".wav", ".ogg":
		return SoundAsset
	case ".lua":
		return ClassAsset
	case ".toml":
		return DataAsset
	}
	return ""
}

func (p AssetPath) extension() string { return strings.ToLower(path.Ext(p.File)) }

func (p AssetPath) check() error {
	switch {
	case p.IsNull():
		return errors.New("the reference has no path")
	case !fs.ValidPath(p.File):
		return errors.New("the path leaves its mod")
	case p.Kind() == "":
		return errors.New("an asset is a .png, .wav, .ogg, .lua or .toml file")
	}
	return nil
}
