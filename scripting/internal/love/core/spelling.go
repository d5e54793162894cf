package core

import (
	"path"
	"slices"
	"strings"
)

// A Lister gives the names in a folder.
type Lister interface{ List(folder string) []string }

// CaseHint returns a sentence about a file that differs from a missing one only in case, or "". A game
// that was made on Windows or macOS can have such a name and never notice.
func (g *Game) CaseHint(missing string) string {
	files, canList := g.Files.(Lister)
	clean, ok := CleanPath(missing)
	if !canList || !ok {
		return ""
	}
	found := "."
	for part := range strings.SplitSeq(clean, "/") {
		const costOfName = 50
		names := files.List(found)
		g.M.Spend(costOfName * len(names))
		if !slices.Contains(names, part) {
			i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, part) })
			if i < 0 {
				return ""
			}
			part = names[i]
		}
		found = path.Join(found, part)
	}
	if found == clean {
		return ""
	}
	return "There is " + found + ", but capitals count on Linux and in a .love file."
}
