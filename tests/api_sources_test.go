package tests

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"sandbox/scripting/luals"
)

// definitions is what the files for the language server declare. Names lose their "sandbox." prefix.
type definitions struct {
	members api
	bases   map[string]string
	// choices has the strings of each alias that lists them a line each.
	choices map[string][]string
}

var (
	classLine    = regexp.MustCompile(`^---@class (?:sandbox\.)?([\w.]+)(?:<T>)?(?:: (?:sandbox\.)?([A-Z]\w*))?`)
	fieldLine    = regexp.MustCompile(`^---@field (\w+)`)
	functionLine = regexp.MustCompile(`^function (?:(\w+)[.:])?(\w+)\(`)
	globalLine   = regexp.MustCompile(`^(\w+) = `)
	aliasLine    = regexp.MustCompile(`^---@alias sandbox\.(\w+)`)
	choiceLine   = regexp.MustCompile(`^---\| ["'](.+?)["'](?: #|$)`)
)

func readDefinitions(t *testing.T) *definitions {
	t.Helper()
	d := &definitions{members: api{}, bases: map[string]string{}, choices: map[string][]string{}}
	var class, alias string
	inModule := false
	for line := range strings.Lines(readAll(t, luals.Definitions(), "*.lua")) {
		line = strings.TrimSpace(line)
		// Modules have a test of their own. Those of sounds and drawing make objects, which only this one probes.
		if strings.HasPrefix(line, "---@meta") {
			inModule = moduleLine.MatchString(line) && line != "---@meta sandbox.audio" && line != "---@meta sandbox.graphics"
		}
		if inModule {
			continue
		}
		if m := classLine.FindStringSubmatch(line); m != nil {
			class, d.bases[m[1]] = m[1], m[2]
		} else if m := fieldLine.FindStringSubmatch(line); m != nil {
			d.members[member{class, m[1]}] = true
		} else if m := functionLine.FindStringSubmatch(line); m != nil && m[1] != "" {
			d.members[member{m[1], m[2]}] = true
		} else if m != nil {
			d.members[member{"_G", m[2]}] = true
		} else if m := globalLine.FindStringSubmatch(line); m != nil && m[1] != "assert" { // which Lua has too
			d.members[member{"_G", m[1]}] = true
		} else if m := aliasLine.FindStringSubmatch(line); m != nil {
			alias = m[1]
		} else if m := choiceLine.FindStringSubmatch(line); m != nil {
			d.choices[alias] = append(d.choices[alias], strings.ReplaceAll(m[1], `\\`, `\`))
		}
	}
	d.dissolve("Ref")
	return d
}

// dissolve moves the members of a class that only the definitions have into its subclasses.
func (d *definitions) dissolve(base string) {
	for _, m := range slices.Collect(maps.Keys(d.members)) {
		if m.owner != base {
			continue
		}
		delete(d.members, m)
		for class := range d.bases {
			if d.bases[class] == base {
				d.members[member{class, m.name}] = true
			}
		}
	}
}

// withoutInherited leaves each name only with the highest class that has it.
func (d *definitions) withoutInherited(all api) api {
	own := api{}
	for m := range all {
		inherited := false
		for base := d.bases[m.owner]; base != ""; base = d.bases[base] {
			inherited = inherited || all[member{base, m.name}]
		}
		if !inherited {
			own[m] = true
		}
	}
	return own
}

// readAll joins the files that match a pattern, apart from Go's tests.
func readAll(t *testing.T, files fs.FS, pattern string) string {
	t.Helper()
	names, err := fs.Glob(files, pattern)
	if err != nil || names == nil {
		t.Fatalf("no file matches %s (%v)", pattern, err)
	}
	var all strings.Builder
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(name, "_test.go") {
			all.Write(text)
		}
	}
	return all.String()
}

var (
	quotedWord   = regexp.MustCompile(`"([a-z][a-z0-9_]*)"`)
	userdataType = regexp.MustCompile(`DefineType(?:\[[\w.*]+\])?\([\w.]+, "`)
	probedLine   = regexp.MustCompile(`API (\S+) (\S+)`)
)

// probeEngine has the binary list its own API.
func probeEngine(t *testing.T, defined *definitions) api {
	t.Helper()
	source := bindingSource(t)
	words, luassertWords := map[string]bool{}, ""
	for _, m := range quotedWord.FindAllStringSubmatch(source, -1) {
		words[m[0]] = true
	}
	for m := range defined.members {
		if strings.HasPrefix(m.owner, "luassert") {
			luassertWords += m.owner + " " + m.name + "\n"
		}
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))); err != nil {
		t.Fatal(err)
	}
	const silence = "RIFF\x26\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x80\x3e\x00\x00\x02\x00\x10\x00data\x02\x00\x00\x00\x00\x00"
	got := sandbox(t, writeFiles(t, map[string]string{
		"config.toml": "", "mods/probe/init.lua": "", "mods/probe/a.toml": "", "mods/probe/a.lua": `return Actor:extend("A")`,
		"mods/probe/a.png": picture.String(), "mods/probe/a.wav": silence, "mods/probe/a.ttf": string(goregular.TTF),
		"spec/probe_spec.lua":     readAll(t, os.DirFS("testdata/api"), "probe_spec.lua"),
		"spec/words.lua":          "return {" + strings.Join(slices.Sorted(maps.Keys(words)), ",") + "}",
		"spec/luassert_words.lua": fmt.Sprintf("return %q", luassertWords),
	}), "test", "--format", "json")
	if got.status != 0 {
		t.Fatal(got)
	}

	bound, kindsOfUserdata := api{}, 0
	for _, m := range probedLine.FindAllStringSubmatch(strings.NewReplacer(`\n`, "\n").Replace(got.stdout), -1) {
		switch owner, name := m[1], m[2]; {
		case owner == "userdata":
			kindsOfUserdata++
		case owner == "LoadToken": // scripts need not tell it from a handle
			bound[member{"LoadHandle", name}] = true
		case name == "super": // nil on Object, and declared there for all
			bound[member{"Object", name}] = true
		default:
			bound[member{owner, name}] = true
		}
	}
	if want := len(userdataType.FindAllString(source, -1)); kindsOfUserdata != want {
		t.Errorf("the engine has %d kinds of userdata, but testdata/api/probe_spec.lua tries %d", want, kindsOfUserdata)
	}
	return bound
}

// bindingSource returns the Go source of everything that adds to Sandbox's Lua API.
func bindingSource(t *testing.T) (source string) {
	t.Helper()
	for _, folder := range []string{"api", "api/*", "object", "modules", "spec"} {
		source += readAll(t, os.DirFS(root), "scripting/internal/"+folder+"/*.go")
	}
	return source
}
