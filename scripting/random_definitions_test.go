package scripting_test

import (
	"cmp"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"sandbox/scripting/luals"
)

// A declared API is what the definitions for the language server say, so that random scripts try whatever
// is added to it.
type declared struct {
	functions []declaredFunction
	// fields has those of each class, and choices the types that each alias stands for.
	fields  map[string][]declaredName
	choices map[string][]string
	// modules has the names that require takes.
	modules []string
}

type declaredName struct{ name, kind string }

type declaredFunction struct {
	// owner is the class that has it, and is empty for a global function.
	owner, name string
	isMethod    bool
	params      []declaredName
	result      string
}

var (
	annotation  = regexp.MustCompile(`^---@(\w+) +(.*)`)
	declaration = regexp.MustCompile(`^function (?:(\w+)([.:]))?(\w+)\(`)
	variable    = regexp.MustCompile(`^(?:local )?(\w+) = `)
	word        = regexp.MustCompile(`^[\w.]+`)
)

func readDeclared(t *testing.T) *declared {
	d := &declared{fields: map[string][]declaredName{}, choices: map[string][]string{}}
	files, err := fs.Glob(luals.Definitions(), "*.lua")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if file != "specs.lua" && file != "assert.lua" && file != "spies.lua" { // only a spec has these
			text, _ := fs.ReadFile(luals.Definitions(), file)
			d.read(string(text))
		}
	}
	return d
}

func (d *declared) read(text string) {
	var class, alias string
	var next declaredFunction
	classOf := map[string]string{}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if m := declaration.FindStringSubmatch(line); m != nil {
			next.owner, next.name, next.isMethod = cmp.Or(classOf[m[1]], m[1]), m[3], m[2] == ":"
			if len(next.params) > 0 && next.params[0].name == "self" {
				next.isMethod, next.params = true, next.params[1:]
			}
			d.functions, next = append(d.functions, next), declaredFunction{}
		} else if m := variable.FindStringSubmatch(line); m != nil {
			classOf[m[1]] = class
		} else if choice, ok := strings.CutPrefix(line, "---| "); ok {
			d.choices[alias] = append(d.choices[alias], firstType(choice))
		} else if m := annotation.FindStringSubmatch(line); m != nil {
			name, rest, _ := strings.Cut(m[2], " ")
			named := declaredName{strings.TrimSuffix(name, "?"), firstType(rest)}
			switch m[1] {
			case "meta":
				if name != "_" {
					d.modules = append(d.modules, name)
				}
			case "class":
				class = word.FindString(name)
			case "alias":
				if alias = name; rest != "" {
					d.choices[alias] = []string{named.kind}
				}
			case "field":
				d.fields[class] = append(d.fields[class], named)
			case "param":
				next.params = append(next.params, named)
			case "return":
				next.result = cmp.Or(next.result, word.FindString(name))
			}
		}
	}
}

// splitOutside splits a type at a character that is in no brackets or quotes.
func splitOutside(text string, at byte) (parts []string) {
	depth, quoted, from := 0, false, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted:
		case strings.IndexByte("(<{", c) >= 0:
			depth++
		case strings.IndexByte(")>}", c) >= 0:
			depth--
		case c == at && depth == 0:
			parts, from = append(parts, text[from:i]), i+1
		}
	}
	return append(parts, text[from:])
}

func firstType(text string) string { return splitOutside(text, ' ')[0] }
