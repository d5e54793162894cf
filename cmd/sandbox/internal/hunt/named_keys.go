package hunt

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"sandbox/internal/input"
	"sandbox/scripting"
)

// Many games keep their own table of the keys that were pressed, so the engine never hears which ones
// they ask about. The source says it: `wasPressed("return")` is on a line that the title screen runs.

// keysInSources has the keys that each file names in quotes. It is safe for concurrent use.
type keysInSources struct{ files sync.Map }

// quotedKeys has a file's keys, all together and by line.
type quotedKeys struct {
	all    []string
	byLine map[int][]string
}

var quotedWord = regexp.MustCompile(`"([^"\s]{1,20})"|'([^'\s]{1,20})'`)

func (s *keysInSources) of(engine *scripting.Engine, file string) *quotedKeys {
	if known, ok := s.files.Load(file); ok {
		return known.(*quotedKeys)
	}
	keys := &quotedKeys{byLine: map[int][]string{}}
	for i, line := range strings.Split(string(engine.Source(file)), "\n") {
		for _, match := range quotedWord.FindAllStringSubmatch(line, -1) {
			if named := keysCalled(match[1] + match[2]); named != nil {
				keys.byLine[i+1], keys.all = with(keys.byLine[i+1], named...), with(keys.all, named...)
			}
		}
	}
	s.files.Store(file, keys)
	return keys
}

// keysCalled returns the key of that name, and the gamepad's button, which LÖVE names with no prefix.
func keysCalled(name string) []string {
	return with(nil, slices.DeleteFunc([]string{name, input.PadPrefix + name}, func(key string) bool { return !input.IsKey(key) })...)
}

// near returns the keys that a block names. Only its first line is known, and most end soon after.
func (k *quotedKeys) near(line int) []string { return with(k.byLine[line], k.byLine[line+1]...) }

// keysInSettings returns the keys that mods' settings name, as bindings do.
func keysInSettings(settings []string) []string {
	return slices.DeleteFunc(input.Keys(), func(key string) bool {
		return !slices.ContainsFunc(settings, func(set string) bool {
			return strings.HasPrefix(set, "mod.") && strings.Contains(set, strconv.Quote(key))
		})
	})
}

// keysInConstants returns the keys among the strings and field names of the loaded scripts, if those
// may use them: a handler compares its key with them, or looks it up in a table.
func keysInConstants(constants []string, heeds input.Interest) []string {
	isNamed := func(name string) bool {
		_, found := slices.BinarySearch(constants, name)
		return found
	}
	if !heeds.AnyKey && !slices.ContainsFunc([]string{"key_pressed", "key_released", "is_down", "pressed", "released", "isDown"}, isNamed) {
		return nil
	}
	return slices.DeleteFunc(input.Keys(), func(key string) bool { return !isNamed(key) })
}
