package spelling

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// OfFile returns a path as the folders on the way to it spell it, whatever case it is given in. It is
// "" if no file or folder has that path in any case.
func OfFile(files fs.FS, name string) string {
	spelt := "."
	for part := range strings.SplitSeq(name, "/") {
		entries, err := fs.ReadDir(files, spelt)
		i := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == part })
		if i < 0 {
			i = slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), part) })
		}
		if err != nil || i < 0 {
			return ""
		}
		spelt = path.Join(spelt, entries[i].Name())
	}
	return spelt
}
