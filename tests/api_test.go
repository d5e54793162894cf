package tests

import (
	"regexp"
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

func TestDefinitionsManualAndBindingsAgree(t *testing.T) {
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
	t.Run("manual", func(t *testing.T) { compareManual(t, bound, defined) })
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

// receivers gives the owners that a word before a dot or a colon stands for in the manual.
// Any other word is an owner's name, in either case.
func receivers() map[string][]string {
	return map[string][]string{
		"obj": {"Object", "Actor", "Component", "Level", "Widget", "Subsystem"}, "Class": {"Object"},
		"r": {"WeakRef", "StrongRef", "RawRef"}, "weak": {"WeakRef"}, "strong": {"StrongRef"}, "raw": {"RawRef"},
		"p": {"SharedPointer"}, "w": {"WeakPointer"}, "u": {"UniquePointer"}, "soft": {"SoftRef"}, "handle": {"LoadHandle"},
		"playing": {"PlayingSound"}, "batch": {"SpriteBatch"},
	}
}

var (
	// A row of the reference names calls, fields or classes in its first cell.
	firstCell = regexp.MustCompile(`(?m)^\| (.*?) \|`)
	codeSpan  = regexp.MustCompile("`([^`]+)`")
	entry     = regexp.MustCompile(`^(?:(\w+)[.:])?(\w+)(?:[({].*)?$`)
)

func compareManual(t *testing.T, bound api, defined *definitions) {
	pages, documented, mentioned := manual(t), api{}, map[string]bool{}
	for _, page := range []string{"lua-reference", "references", "assets", "playing", "drawing", "input", "sound", "specs", "snapshots"} {
		text := pages["docs/"+page+".md"]
		for _, span := range codeSpan.FindAllStringSubmatch(strings.ReplaceAll(text, "```", ""), -1) {
			mentioned[span[1]] = true
		}
		for _, cell := range firstCell.FindAllStringSubmatch(text, -1) {
			for _, span := range codeSpan.FindAllStringSubmatch(cell[1], -1) {
				parts := entry.FindStringSubmatch(span[1])
				if parts == nil || notAnEntry(cell[1], parts[1], parts[2], bound) {
					continue
				}
				meant := membersMeant(parts[1], parts[2], bound, defined)
				if meant == nil {
					t.Errorf("docs/%s.md has `%s`, but the engine does not", page, span[1])
				}
				for _, m := range meant {
					documented[m], documented[member{"_G", m.owner}] = true, true
				}
			}
		}
	}
	for m := range bound {
		// The keys of results and options are named in the text about their function.
		if slices.Contains([]string{"CollectorStats", "CollectorSettings", "PointerStats", "OpenOptions", "RayOptions", "SoundOptions", "Expectation"}, m.owner) {
			documented[m] = mentioned[m.name] || mentioned["options."+m.name]
		} else if strings.HasPrefix(m.owner, "luassert") || m == (member{"_G", "game"}) && documented[member{"Game", "open"}] {
			documented[m] = true
		}
	}
	for _, name := range bound.without(documented) {
		t.Errorf("the engine has %s, but no table of the manual's reference has it in its first column", name)
	}
}

// notAnEntry reports whether a code span in a first cell is part of a sentence, or belongs to Lua itself.
func notAnEntry(cell, receiver, name string, bound api) bool {
	inProse := !strings.HasPrefix(cell, "`") && membersMeant(receiver, name, bound, &definitions{}) == nil
	return inProse || receiver == "" && slices.Contains([]string{"require", "assert", "dofile", "loadfile"}, name)
}

// membersMeant returns the bindings that the manual means by receiver.name.
func membersMeant(receiver, name string, bound api, defined *definitions) (meant []member) {
	owners := receivers()[receiver]
	if receiver == "" {
		owners = []string{"_G"}
	} else if owners == nil {
		owners = []string{receiver, strings.ToUpper(receiver[:1]) + receiver[1:]}
	}
	for _, owner := range owners {
		for ; owner != ""; owner = defined.bases[owner] {
			if bound[member{owner, name}] {
				meant = append(meant, member{owner, name})
			}
		}
	}
	return meant
}
