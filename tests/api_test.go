package tests

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/internal/input"
	"sandbox/lifetime/report"
)

// An api is a set of names, each with the class or library that has it. A global's owner is _G.
type api map[member]bool

type member struct{ owner, name string }

func (m member) String() string { return strings.TrimPrefix(m.owner+"."+m.name, "_G.") }

// without lists what another api lacks.
func (a api) without(other api) (names []string) {
	for m := range a {
		if !other[m] {
			names = append(names, m.String())
		}
	}
	slices.Sort(names)
	return names
}

func TestDefinitionsAndBindingsAgree(t *testing.T) {
	t.Parallel()
	defined := readDefinitions(t)
	bound := defined.withoutInherited(probeEngine(t, defined))
	// No probe can find these: a sprite refuses no value for a flip, and a ray's options are checked in a case.
	for _, m := range []member{{"Sprite", "flip_x"}, {"Sprite", "flip_y"}, {"RayOptions", "mask"}, {"RayOptions", "ignore"}} {
		bound[m] = true
	}

	t.Run("definitions", func(t *testing.T) {
		own := defined.withoutInherited(defined.members)
		for _, name := range bound.without(own) {
			t.Errorf("the engine has %s, but scripting/luals/library does not", name)
		}
		for _, name := range own.without(bound) {
			t.Errorf("scripting/luals/library has %s, but the engine does not", name)
		}
	})
	t.Run("choices", func(t *testing.T) {
		var kinds []string
		for _, kind := range report.Kinds() {
			kinds = append(kinds, string(kind))
		}
		for alias, want := range map[string][]string{"Key": input.Keys(), "FindingKind": kinds} {
			if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(defined.choices[alias]))); diff != "" {
				t.Errorf("sandbox.%s (-engine +definitions):\n%s", alias, diff)
			}
		}
	})
}
