package scripting

import (
	"math"
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

// luaConfigureMod notes the settings that the block being listed asks for. In every other run the
// mods have loaded with them already.
func (r *specRun) luaConfigureMod(c *vm.Call) int {
	b, name := r.blockFor(c, "configure_mod"), c.String(1)
	owner := r.engine.realmNamed(name)
	if owner == nil || owner == r.realm {
		c.ArgError(1, "no mod "+quoteKey(c.Arg(1))+" is loaded"+r.modHint(name))
	}
	table := c.Table(2)
	if b.lines == nil {
		return 0
	}
	changes, isMap := r.settingFrom(c, table.Value(), 0).(map[string]any)
	if !isMap {
		c.ArgError(2, "settings need names, as in { leaky = true }")
	}
	current, changed := r.settings[name]
	if !changed {
		current = owner.mod.Settings
	}
	settings, err := r.file.Configure(name, current, changes)
	r.engine.check(err)
	if r.settings == nil {
		r.settings = map[string]map[string]any{}
	}
	r.settings[name] = settings
	return 0
}

func (r *specRun) modHint(name string) string {
	var names []string
	for _, mod := range r.file.Options.Mods {
		names = append(names, mod.Name)
	}
	if near := nearest(name, names); near != "" {
		return "; did you mean '" + near + "'?"
	}
	if names == nil {
		return ""
	}
	return "; the mods are " + strings.Join(names, ", ")
}

// settingFrom converts a Lua value to what config.toml would have given.
func (r *specRun) settingFrom(c *vm.Call, v vm.Value, depth int) any {
	const costOfValue = 200
	r.engine.m.Spend(costOfValue)
	switch v := v.(type) {
	case vm.Bool:
		return bool(v)
	case vm.String:
		return string(v)
	case vm.Number:
		if n := float64(v); n == math.Trunc(n) && math.Abs(n) <= 1<<53 {
			return int64(n)
		}
		return float64(v)
	}
	t, isTable := plainTable(v)
	if !isTable {
		c.ArgError(2, "a setting is a boolean, a number, a string or a table of those, not "+describe(v))
	}
	if depth > r.file.Options.Limits.SourceNesting {
		c.ArgError(2, "the settings are nested too deeply, or hold themselves")
	}
	var list []any
	fields := map[string]any{}
	for key, value := range t.All() {
		name, isName := key.(vm.String)
		switch {
		case isName && list == nil:
			fields[string(name)] = r.settingFrom(c, value, depth+1)
		case key == vm.Number(len(list)+1) && len(fields) == 0:
			list = append(list, r.settingFrom(c, value, depth+1))
		default:
			c.ArgError(2, "a table of settings is a list or has only names as keys, but this has the key "+quoteKey(key))
		}
	}
	if list != nil {
		return list
	}
	return fields
}
