package project

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
)

// A word is the text after "=" in --set. Shells strip quotes, so what it means depends on the
// kind of value that its key takes.
type word string

// parseSet reads one "key=value" as a source that holds that key alone.
func parseSet(set string) (*source, error) {
	src := &source{name: "--set " + set}
	if !utf8.ValidString(set) {
		return nil, src.errorf(nil, "not valid UTF-8")
	}
	// A quoted key may itself have an "=" in it.
	for i, r := range set {
		if r != '=' {
			continue
		}
		meta, err := toml.Decode(set[:i]+"=0", &table{})
		if err != nil || len(meta.Keys()) != 1 || strings.ContainsAny(set[:i], "\r\n") {
			continue
		}
		var nested value = word(strings.TrimSpace(set[i+1:]))
		for _, name := range slices.Backward(meta.Keys()[0]) {
			src.values = table{name: nested}
			nested = src.values
		}
		return src, nil
	}
	return nil, src.errorf(nil, "expected key=value, such as gc.every_frame=true")
}

// interpret gives a word its meaning, where a value of the wanted kind is expected. Any other
// value stays as it is.
func interpret(v value, want kind) value {
	w, isWord := v.(word)
	if !isWord {
		return v
	}
	var document table
	if _, err := toml.Decode("v="+string(w), &document); err != nil || len(document) != 1 {
		document = nil
	}
	parsed := document["v"]
	if n, err := strconv.ParseInt(string(w), 10, 64); err == nil && want == kindNumber {
		parsed = n // TOML refuses 010
	}
	if _, isNames := asStrings(parsed); want == kindNames && !isNames {
		return w.names()
	}
	if parsed == nil || want == kindString && kindOf(parsed) != kindString {
		return string(w)
	}
	return parsed
}

// names reads `a,b` and `[a,b]` as lists.
func (w word) names() []value {
	names := []value{}
	for name := range strings.SplitSeq(strings.Trim(string(w), "[]"), ",") {
		if name = strings.Trim(name, ` "'`); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Settings lists every effective setting, the mods' included, as a "key=value" that Load accepts.
func (p *Project) Settings() []string {
	var sets []string
	for _, f := range p.Config.fields() {
		sets = append(sets, f.key+"="+literal(f.get()))
	}
	for _, mod := range p.Mods {
		for _, name := range sortedKeys(mod.Settings) {
			sets = append(sets, keyPath{modTable, mod.Name, name}.String()+"="+literal(mod.Settings[name]))
		}
	}
	return sets
}
