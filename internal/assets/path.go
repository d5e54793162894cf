package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Path is the short name of AssetPath, which keeps the name that it was released under.
type Path = AssetPath

// An AssetPath names a file of a mod. Each file has one. The zero AssetPath names nothing.
type AssetPath struct {
	// Mod is empty for the folder of a single script.
	Mod, File string
}

// Resolve reads a path that is written in the file p. "mod:a/b.png" is in that mod, "a/b.png" is in
// p's own, and "./b.png" and "../b.png" start from p's folder. Only loading it can fail.
func (p AssetPath) Resolve(written string) Path {
	if written == "" {
		return Path{}
	}
	if len(written) > longestPath {
		return Path{p.Mod, written} // which cannot be loaded, and is not worth copying
	}
	file := strings.ReplaceAll(written, `\`, "/")
	if mod, rest, named := strings.Cut(file, ":"); named {
		return Path{mod, path.Clean(rest)}
	}
	if strings.HasPrefix(file, "./") || strings.HasPrefix(file, "../") {
		file = path.Join(path.Dir(p.File), file)
	}
	return Path{p.Mod, path.Clean(file)}
}

// IsNull reports whether p names nothing.
func (p AssetPath) IsNull() bool { return p.File == "" }

func (p AssetPath) String() string {
	if p.Mod == "" {
		return p.File
	}
	return p.Mod + ":" + p.File
}

// Kind goes by the file's extension. It is empty if that is not an asset's.
func (p AssetPath) Kind() Kind { return formatOf(p).kind }

// IsText reports whether the file is of a format whose line ends may differ from system to system.
func (p AssetPath) IsText() bool { return formatOf(p).isText }

// longestPath is more than any system allows. Messages show only the start of a longer one.
const longestPath = 4096

func (p AssetPath) isTooLong() bool { return len(p.Mod)+len(p.File) > longestPath }

func (p AssetPath) extension() string { return strings.ToLower(path.Ext(p.File)) }

func (p AssetPath) check() error {
	switch {
	case p.IsNull():
		return errors.New("the reference has no path")
	case p.isTooLong():
		return fmt.Errorf("the path has more than %d bytes", longestPath)
	case !fs.ValidPath(p.File):
		return errors.New("the path leaves its mod")
	case p.Kind() == "":
		return fmt.Errorf("an asset is a %s file", knownExtensions())
	}
	return nil
}
