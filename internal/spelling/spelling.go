// Package spelling finds the name that was meant.
package spelling

import "github.com/agnivade/levenshtein"

// Nearest returns the known name that name is most likely a misspelling of, or "".
func Nearest(name string, known []string) string {
	best, least := "", min(len(name), 3)
	for _, candidate := range known {
		if distance := levenshtein.ComputeDistance(name, candidate); distance < least {
			best, least = candidate, distance
		}
	}
	return best
}
