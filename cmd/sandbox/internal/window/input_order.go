package window

import (
	"slices"
	"strings"

	"sandbox/internal/input"
)

// inTypedOrder merges the presses of one tick with its text. Ebitengine says which keys went down,
// but neither in what order nor how often; only the text shows that. So modifiers come first, then
// each character after the press that made it, and then the keys that make none.
func inTypedOrder(presses []input.Event, typed []rune) (events []input.Event) {
	told := make([]bool, len(presses))
	tell := func(chosen func(input.Event) bool) {
		for i, press := range presses {
			if !told[i] && chosen(press) {
				events, told[i] = append(events, press), true
			}
		}
	}
	tell(func(press input.Event) bool { return input.IsModifier(press.Name) })
	for _, character := range typed {
		if i := slices.IndexFunc(presses, func(press input.Event) bool { return makes(press.Name, character) }); i >= 0 {
			if told[i] {
				events = append(events, input.Release(presses[i].Name))
			}
			events, told[i] = append(events, presses[i]), true
		}
		events = append(events, input.Event{Kind: input.Text, Name: string(character)})
	}
	tell(func(input.Event) bool { return true })
	return events
}

// makes reports whether a key types a character, alone or with Shift as on a US keyboard.
func makes(key string, character rune) bool {
	const shifted, plain = `~!@#$%^&*()_+{}|:"<>?`, "`1234567890-=[]\\;',./"
	if i := strings.IndexRune(shifted, character); i >= 0 && key == plain[i:i+1] {
		return true
	}
	return strings.EqualFold(strings.TrimPrefix(key, "kp"), string(character)) || key == "space" && character == ' '
}
