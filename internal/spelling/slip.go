package spelling

import (
	"slices"
	"strings"
)

// Slip returns the one known name of which name is a slip of the fingers or another style, or "".
// It never gives a name that is near but may mean something else, as "release" is to "released" and
// "set_color" to "get_color".
func Slip(name string, known []string) string {
	if slices.Contains(known, name) {
		return "" // it is spelt right, and so missing for another reason
	}
	typed := plain(name)
	for _, fits := range []func(meant string) bool{
		func(meant string) bool { return meant == typed },
		func(meant string) bool { return isTypo(typed, meant) },
	} {
		found := slices.DeleteFunc(slices.Clone(known), func(candidate string) bool { return !fits(plain(candidate)) })
		if found = slices.Compact(slices.Sorted(slices.Values(found))); len(found) == 1 {
			return found[0]
		} else if len(found) > 1 {
			break
		}
	}
	return ""
}

var oneSpelling = strings.NewReplacer("_", "", "colour", "color", "centre", "center")

// plain takes out what differs between snake_case and camelCase, and between British and American.
func plain(name string) string { return oneSpelling.Replace(strings.ToLower(name)) }

// isTypo reports whether one letter was left out, added, mistyped or swapped with the next.
func isTypo(typed, meant string) bool {
	const shortest = 5 // shorter words are a letter away from many others
	same := 0
	for same < min(len(typed), len(meant)) && typed[same] == meant[same] {
		same++
	}
	a, b := typed[same:], meant[same:]
	if len(a) < len(b) {
		a, b = b, a
	}
	switch {
	case max(len(typed), len(meant)) < shortest || a == "" || !isLetter(a[0]):
		return false
	case len(a) == len(b) && len(a) >= 2 && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]:
		return true
	case same == 0:
		return false // get and set; print and sprint
	case len(a) == 1:
		// The last letter makes plurals, tenses and axes: actors, released, scale_x.
		return !strings.Contains("dsrnxyzwh", a) && (b == "" || !strings.Contains("dsrnxyzwh", b) && isNearKey(a[0], b[0]))
	case a[1:] == b:
		return true
	}
	return len(a) == len(b) && a[1:] == b[1:] && isNearKey(a[0], b[0])
}

func isLetter(c byte) bool { return c >= 'a' && c <= 'z' }

// isNearKey reports whether two letters are vowels, or are side by side on a keyboard.
func isNearKey(a, b byte) bool {
	const vowels, rows = "aeiou", "qwertyuiop asdfghjkl zxcvbnm"
	if strings.IndexByte(vowels, a) >= 0 && strings.IndexByte(vowels, b) >= 0 {
		return true
	}
	return strings.Contains(rows, string([]byte{a, b})) || strings.Contains(rows, string([]byte{b, a}))
}
