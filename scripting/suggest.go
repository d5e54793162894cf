package scripting

import "github.com/agnivade/levenshtein"

// nearest returns the known name that name is most likely a misspelling of, or "".
func nearest(name string, known []string) string {
	best, least := "", min(len(name), 3)
	for _, candidate := range known {
		if distance := levenshtein.ComputeDistance(name, candidate); distance < least {
			best, least = candidate, distance
		}
	}
	return best
}
