package pattern

import "strings"

// IsPlain reports whether source has no special characters, so that it matches only itself.
func IsPlain(source string) bool {
	source, _, _ = strings.Cut(source, "\x00")
	return !strings.ContainsAny(source, "^$*+?.([%-")
}

// FindPlain returns the offset of the first copy of text in subject at or after from, or -1.
func FindPlain(text, subject string, from int, budget Budget) int {
	// strings.Index can take quadratic time on a long text, so it gets only the beginning.
	const bytesPerStep = 32
	beginning := text[:min(len(text), bytesPerStep)]
	for ; from+len(text) <= len(subject); from++ {
		skipped := strings.Index(subject[from:], beginning)
		if skipped < 0 {
			budget.Spend((len(subject) - from) / bytesPerStep)
			break
		}
		budget.Spend((skipped + len(text)) / bytesPerStep)
		if from += skipped; strings.HasPrefix(subject[from:], text) {
			return from
		}
	}
	return -1
}
