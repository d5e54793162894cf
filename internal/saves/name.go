package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// unfinished is the file that a write fills before it takes its real name.
const unfinished = ".unfinished-"

// CheckName returns an error unless a name stays among the saves, and means the same on every system.
func CheckName(name string) error {
	const longestPath, longestPart = 400, 200
	if len(name) > longestPath {
		return errors.New("the name is too long")
	}
	if !fs.ValidPath(name) || name == "." {
		return errors.New(`a save's name is a path inside the folder of saves, such as "slots/1"`)
	}
	if i := strings.IndexFunc(name, func(r rune) bool { return r < ' ' || strings.ContainsRune(`\:*?"<>|`, r) }); i >= 0 {
		return fmt.Errorf("a save's name cannot have %q in it", name[i])
	}
	for part := range strings.SplitSeq(name, "/") {
		switch {
		case len(part) > longestPart:
			return errors.New("the name is too long")
		case strings.HasSuffix(part, ".") || strings.HasSuffix(part, " "):
			return errors.New("a save's name cannot end with a dot or a space")
		case isDevice(part) || strings.HasPrefix(part, unfinished):
			return fmt.Errorf("the name %q is reserved on some systems", part)
		}
	}
	return nil
}

// isDevice reports whether Windows takes a name for a device, whatever its extension.
func isDevice(part string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(part), ".")
	if len(stem) == 4 && stem[3] >= '1' && stem[3] <= '9' {
		return stem[:3] == "com" || stem[:3] == "lpt"
	}
	return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul"
}
