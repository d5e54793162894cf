package project

import (
	"errors"
	"maps"
)

// SettingsWith returns the mod's settings with changes applied, checked as those of config.toml
// are. The error names no file. The mod is left as it was.
func (m Mod) SettingsWith(changes map[string]any) (map[string]any, error) {
	merged, err := merge(&source{}, keyPath{modTable, m.Name}, m.defaults, m.Settings, changes)
	if fault, ok := errors.AsType[*Error](err); ok {
		return nil, errors.New(fault.Message)
	}
	return merged, err
}

// configure applies the [mod.NAME] tables, to mods that do not load as well, so that a mistake
// shows when it is made.
func (c *catalog) configure(tables []modChoice) error {
	for _, choice := range tables {
		key := keyPath{modTable, choice.mod}
		found := c.named(choice.mod)
		if len(found) == 0 {
			return choice.src.errorf(key, "settings for unknown mod %q%s", choice.mod, c.hint(choice.mod))
		}
		mod := found[0]
		if mod.fault != nil || len(found) > 1 {
			continue // it does not load, or that would have been reported
		}
		var err error
		if mod.Settings, err = merge(choice.src, key, mod.defaults, mod.Settings, choice.settings); err != nil {
			return err
		}
	}
	return nil
}

// merge returns current with changes applied. If there are defaults, they fix the keys and the kind
// of each.
func merge(src *source, at keyPath, defaults, current, changes table) (table, error) {
	merged := table{}
	maps.Copy(merged, current)
	for _, name := range sortedKeys(changes) {
		key := child(at, name)
		standard, declared := defaults[name]
		if !declared && len(defaults) > 0 {
			return nil, src.errorf(key, "unknown setting %q%s", key, hint(name, sortedKeys(defaults), "settings"))
		}
		v, err := settingValue(src, key, standard, changes[name])
		if nested, isTable := v.(table); isTable {
			nestedDefaults, _ := standard.(table)
			nestedCurrent, _ := current[name].(table)
			v, err = merge(src, key, nestedDefaults, nestedCurrent, nested)
		}
		if err != nil {
			return nil, err
		}
		merged[name] = v
	}
	return merged, nil
}

// settingValue checks a setting against its default, which may be nil. It does not look into tables.
func settingValue(src *source, key keyPath, standard, v value) (value, error) {
	var want kind
	if standard != nil {
		want = kindOf(standard)
	}
	if w, isWord := v.(word); isWord {
		v = interpret(w, want)
		if names, _ := asStrings(standard); want == kindList && kindOf(v) == kindString && len(names) > 0 && names[0] != "" {
			v = w.names()
		}
	}
	if t, isTable := v.(table); isTable && len(t) == 0 && want == kindList {
		v = []value{} // Lua has one empty table for both
	}
	if want != "" && kindOf(v) != want {
		return nil, src.errorf(key, "%s must be %s, not %s", key, want, describe(v))
	}
	if kindOf(v) == kindTable {
		return v, nil
	}
	v, usable := forLua(v)
	switch {
	case usable:
		return v, nil
	case kindOf(v) == kindDate:
		return nil, src.errorf(key, "%s holds a date or time, which Lua does not have; put it in quotes", key)
	}
	return nil, src.errorf(key, "%s holds nan, which is not a number", key)
}
