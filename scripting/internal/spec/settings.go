package spec

import (
	"math"
	"strings"

	"sandbox/internal/spelling"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// luaConfigureMod notes the settings that the block being listed asks for. In every other run the
// mods have loaded with them already.
func (r *runner) luaConfigureMod(c *vm.Call) int {
	b, name := r.blockFor(c, "configure_mod"), c.String(1)
	owner := r.engine.RealmNamed(name)
	if owner == nil || owner == r.realm {
		c.ArgError(1, "no mod "+object.QuoteKey(c.Arg(1))+" is loaded"+r.modHint(name))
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
		current = owner.Mod.Settings
	}
	settings, err := r.file.Configure(name, current, changes)
	r.engine.Check(err)
	if r.settings == nil {
		r.settings = map[string]map[string]any{}
	}
	r.settings[name] = settings
	return 0
}

func (r *runner) modHint(name string) string {
	var names []string
	for _, mod := range r.file.Options.Mods {
		names = append(names, mod.Name)
	}
	if near := spelling.Nearest(name, names); near != "" {
		return "; did you mean '" + near + "'?"
	}
	if names == nil {
		return ""
	}
	return "; the mods are " + strings.Join(names, ", ")
}

// settingFrom converts a Lua value to what config.toml would have given.
func (r *runner) settingFrom(c *vm.Call, v vm.Value, depth int) any {
	const costOfValue = 200
	r.engine.M.Spend(costOfValue)
	if flag, ok := vm.AsBool(v); ok {
		return flag
	}
	if text, ok := vm.AsString(v); ok {
		return text
	}
	if n, ok := vm.AsNumber(v); ok {
		if n == math.Trunc(n) && math.Abs(n) <= 1<<53 {
			return int64(n)
		}
		return n
	}
	t, isTable := object.PlainTable(v)
	if !isTable {
		c.ArgError(2, "a setting is a boolean, a number, a string or a table of those, not "+object.Describe(v))
	}
	if depth > r.file.Options.Limits.SourceNesting {
		c.ArgError(2, "the settings are nested too deeply, or hold themselves")
	}
	var list []any
	fields := map[string]any{}
	for key, value := range t.All() {
		name, isName := vm.AsString(key)
		switch {
		case isName && list == nil:
			fields[name] = r.settingFrom(c, value, depth+1)
		case vm.RawEqual(key, vm.Number(float64(len(list)+1))) && len(fields) == 0:
			list = append(list, r.settingFrom(c, value, depth+1))
		default:
			c.ArgError(2, "a table of settings is a list or has only names as keys, but this has the key "+object.QuoteKey(key))
		}
	}
	if list != nil {
		return list
	}
	return fields
}
