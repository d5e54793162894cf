package audit

import (
	"strings"

	"sandbox/lifetime/report"
)

// longestText is the most bytes of a message or a name that a finding keeps. Scripts choose both, and
// a finding lasts to the end of the run, where no limit on memory counts it.
const longestText = 8 << 10

// clipped returns a text that is too long as a copy of its start, so that the rest can be freed.
func clipped(text string) string {
	if len(text) <= longestText {
		return text
	}
	return strings.ToValidUTF8(text[:longestText], "") + "..."
}

func (e *entry) clipTexts() {
	texts := []*string{&e.Message, &e.Help, &e.Class, &e.Object, &e.DeadOuter}
	for _, steps := range [][]report.Step{e.Path, e.Onward} {
		for i := range steps {
			texts = append(texts, &steps[i].Holder, &steps[i].Name, &steps[i].Target)
		}
	}
	for i := range e.identity {
		texts = append(texts, &e.identity[i])
	}
	for _, text := range texts {
		*text = clipped(*text)
	}
}
