package project

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/internal/spelling"
)

// modTable is the table of config.toml that holds a table of settings for each mod.
const modTable = "mod"

// choices gathers what config.toml and each --set say, the later over the earlier.
type choices struct {
	config Config
	// modList is where game.mods was last set, if it was.
	modList *source
	// modTables wait until the mods are known.
	modTables []modChoice
}

// A modChoice is one [mod.NAME] table.
type modChoice struct {
	src      *source
	mod      string
	settings table
}

func (c *choices) apply(src *source) error {
	fields := c.config.fields()
	sections := append(sectionsOf(fields), modTable)
	for _, section := range sortedKeys(src.values) {
		key := keyPath{section}
		entries, isTable := interpret(src.values[section], kindTable).(table)
		switch {
		case !slices.Contains(sections, section):
			return unknownSection(src, section, sections, fields)
		case !isTable:
			return src.errorf(key, "%s must be a table, written [%[1]s], not %s", key, describe(interpret(src.values[section], kindTable)))
		}
		for _, name := range sortedKeys(entries) {
			if err := c.applyEntry(src, fields, child(key, name), entries[name]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *choices) applyEntry(src *source, fields []field, key keyPath, v value) error {
	if key[0] == modTable {
		settings, isTable := interpret(v, kindTable).(table)
		if !isTable {
			return src.errorf(key, "%s must be a table of one mod's settings; a setting's key is mod.NAME.SETTING", key)
		}
		c.modTables = append(c.modTables, modChoice{src, key[1], settings})
		return nil
	}
	f, known := findField(fields, key)
	if !known {
		return src.errorf(key, "unknown key %q%s", key, keyHint(key[0], key[1], fields))
	}
	if f.key == modListKey {
		c.modList = src
	}
	return f.assign(src, key, v)
}

func unknownSection(src *source, section string, sections []string, fields []field) error {
	key := keyPath{section}
	entries, isTable := src.values[section].(table)
	if !isTable {
		if best := spelling.Nearest(section, []string{versionKey}); best != "" && src.text != "" {
			return src.errorf(key, "unknown key %q; did you mean %q?", key, best)
		}
		return src.errorf(key, "unknown key %q%s", key, keyHint("", section, fields))
	}
	if names := sortedKeys(entries); len(names) == 1 {
		meant := keyPath{spelling.Nearest(section, sections), names[0]}
		if _, known := findField(fields, meant); known {
			return src.errorf(key, "unknown table %q; did you mean %q, as in %s?", key, meant[0], meant)
		}
	}
	return src.errorf(key, "unknown table %q%s", key, hint(section, sections, "tables"))
}

// keyHint suggests a key for a name that is misspelt, or is in the wrong section.
func keyHint(section, name string, fields []field) string {
	var local, foreign []string
	sectionOf := map[string]string{}
	for _, f := range fields {
		s, n, _ := strings.Cut(f.key, ".")
		sectionOf[n] = s
		if s == section {
			local = append(local, n)
		} else {
			foreign = append(foreign, n)
		}
	}
	if best := spelling.Nearest(name, slices.Concat(local, foreign)); best != "" {
		return fmt.Sprintf("; did you mean %q?", sectionOf[best]+"."+best)
	}
	if len(local) == 0 {
		return "; keys belong in the tables " + strings.Join(sectionsOf(fields), ", ") + " and mod.NAME"
	}
	return fmt.Sprintf("; the keys of [%s] are %s", section, strings.Join(local, ", "))
}

func sectionsOf(fields []field) []string {
	sections := fieldKeys(fields)
	for i, key := range sections {
		sections[i], _, _ = strings.Cut(key, ".")
	}
	return slices.Compact(sections)
}
