package tests

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sandbox/scripting/luals"
)

var (
	moduleLine   = regexp.MustCompile(`^---@meta (sandbox\.\w+)`)
	returnedLine = regexp.MustCompile(`(?m)^return (\w+)`)
	builtInLine  = regexp.MustCompile(`"(sandbox\.\w+)":`)
)

// definedInModules returns the functions, as "name()", of what each file for require("sandbox.NAME")
// returns, and the fields too if that is a component.
func definedInModules(t *testing.T) api {
	defined := api{}
	names, err := fs.Glob(luals.Definitions(), "*.lua")
	must(t, err)
	for _, name := range names {
		text := readAll(t, luals.Definitions(), name)
		module, returned := moduleLine.FindStringSubmatch(text), returnedLine.FindStringSubmatch(text)
		if module == nil || returned == nil {
			continue
		}
		inComponent := false
		for line := range strings.Lines(text) {
			if m := classLine.FindStringSubmatch(line); m != nil {
				inComponent = m[1] == returned[1] && slices.Contains([]string{"Component", "Sprite", "Camera"}, m[2])
			} else if m := fieldLine.FindStringSubmatch(line); m != nil && inComponent {
				defined[member{module[1], m[1]}] = true
			} else if m := functionLine.FindStringSubmatch(line); m != nil && m[1] == returned[1] {
				defined[member{module[1], m[2] + "()"}] = true
			}
		}
	}
	return defined
}

// boundInModules has the binary list the same.
func boundInModules(t *testing.T, defined api) api {
	source, words, modules := bindingSource(t), map[string]bool{}, ""
	for _, m := range quotedWord.FindAllString(source, -1) {
		words[m] = true
	}
	for m := range defined {
		words[`"`+m.name+`"`] = true
	}
	for _, m := range builtInLine.FindAllStringSubmatch(source, -1) {
		modules += `"` + m[1] + `",`
	}
	got := sandbox(t, writeFiles(t, map[string]string{
		"config.toml": "", "mods/probe/init.lua": "",
		"spec/modules_spec.lua": readAll(t, os.DirFS("testdata/api"), "modules_spec.lua"),
		"spec/modules.lua":      "return {" + modules + "}",
		"spec/words.lua":        "return {" + strings.Join(slices.Sorted(maps.Keys(words)), ",") + "}",
	}), "test", "--format", "json")
	if got.status != 0 {
		t.Fatal(got)
	}
	bound := api{}
	for _, m := range probedLine.FindAllStringSubmatch(strings.ReplaceAll(got.stdout, `\n`, "\n"), -1) {
		// A class need not declare the callbacks that it has.
		bound[member{m[1], m[2]}] = true
		for _, callback := range []string{"init()", "begin_play()", "tick()", "draw()", "end_play()"} {
			if m := (member{m[1], callback}); !defined[m] {
				delete(bound, m)
			}
		}
	}
	return bound
}

func TestModulesAgreeWithTheirDefinitions(t *testing.T) {
	t.Parallel()
	defined := definedInModules(t)
	bound := boundInModules(t, defined)
	if len(bound) < 100 {
		t.Fatalf("only %d names were found", len(bound))
	}
	for _, name := range bound.without(defined) {
		t.Errorf("the engine has %s, but scripting/luals/library does not", name)
	}
	for _, name := range defined.without(bound) {
		t.Errorf("scripting/luals/library has %s, but the engine does not", name)
	}
}
