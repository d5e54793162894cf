package assets

import (
	"slices"
	"strings"
)

// Kind is the short name of AssetKind, which keeps the name that it was released under.
type Kind = AssetKind

// AssetKind is what an asset holds, as scripts see it in asset.kind.
type AssetKind string

// The kinds of asset.
const (
	ImageKind Kind = "image"
	SoundKind Kind = "sound"
	FontKind  Kind = "font"
	ClassKind Kind = "class"
	MapKind   Kind = "map"
	DataKind  Kind = "data"
)

// Content is what a worker makes of a file.
type Content interface {
	// Bytes estimates the memory that it takes.
	Bytes() int
}

// Needy content names further assets, which load with it and which it holds.
type Needy interface{ Needs() []Ref }

// A format is one way to read files. Each has its decode function in a file of its own. That runs on
// a worker's goroutine, where a panic is taken for a damaged file.
type format struct {
	extension string
	kind      Kind
	isText    bool
	decode    func(*Source) (Content, error)
}

func formats() []format {
	const text, binary = true, false
	return []format{
		{".png", ImageKind, binary, decodePNG},
		{".jpg", ImageKind, binary, decodeJPEG},
		{".jpeg", ImageKind, binary, decodeJPEG},

		{".ttf", FontKind, binary, decodeFont},
		{".otf", FontKind, binary, decodeFont},

		{".wav", SoundKind, binary, decodeSound},
		{".ogg", SoundKind, binary, decodeSound},
		{".mp3", SoundKind, binary, decodeSound},

		{".lua", ClassKind, text, decodeScript},

		{".toml", DataKind, text, decodeTOML},
		{".json", DataKind, text, decodeJSON},
		{".csv", DataKind, text, decodeCSV},
		{".tsv", DataKind, text, decodeCSV},
		{".txt", DataKind, text, decodeText},

		{".tmx", MapKind, text, decodeMap},
		{".tmj", MapKind, text, decodeMap},
	}
}

// formatOf returns the zero format for a file that is no asset.
func formatOf(p Path) format {
	all, extension := formats(), p.extension()
	if i := slices.IndexFunc(all, func(f format) bool { return f.extension == extension }); i >= 0 {
		return all[i]
	}
	return format{}
}

func knownExtensions() string {
	var all []string
	for _, f := range formats() {
		all = append(all, f.extension)
	}
	return strings.Join(all[:len(all)-1], ", ") + " or " + all[len(all)-1]
}

// A Script is the text of a class's file, for the host to compile.
type Script []byte

// Bytes returns the size of the text.
func (s Script) Bytes() int { return len(s) }

func decodeScript(s *Source) (Content, error) { return Script(s.Bytes), nil }
