// Package spelling finds the name that was meant.
package spelling

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known name that is most like name, or "" if none is near. It is for a short
// list of choices, where a wrong guess is plain to see. For calls and keys, see [Slip].
func Nearest(name string, known []string) string {
	name = strings.ToLower(name)
	best, least := "", min(len(name), max(2, len(name)/3)+1)
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(name, lower)
		if len(name) >= 3 && (strings.HasPrefix(lower, name) || len(lower) >= 3 && strings.HasPrefix(name, lower)) {
			distance = min(distance, 2)
		}
		if distance < least {
			best, least = candidate, distance
		}
	}
	return best
}
