package console

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

var (
	// typedPath matches the end of a line such as `print(game.world:fi`: what leads to a table, the dot or
	// colon, and the start of a name.
	typedPath = regexp.MustCompile(`(?:([A-Za-z_]\w*(?:\.\w+|\[\d+\])*)([.:]))?([A-Za-z_]\w*)?$`)
	pathStep  = regexp.MustCompile(`\w+`)
	luaName   = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	// closedStrings matches the strings that have ended.
	closedStrings = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`)
)

// Complete returns the start of a name with which a line ends, and the names that could follow from it,
// sorted. It runs no script, so it knows nothing of what a call gives.
func (con *Console) Complete(line string) (start string, names []string) {
	match := typedPath.FindStringSubmatch(line)
	path, mark, start := match[1], match[2], match[3]
	before := strings.TrimSuffix(line, match[0])
	afterCall := strings.HasSuffix(before, ":") || strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "..")
	if afterCall || strings.ContainsAny(closedStrings.ReplaceAllString(line, ""), `"'`) {
		return start, nil
	}
	if con.variables == nil {
		con.openConsole()
	}
	value := con.variables.Value()
	for _, step := range pathStep.FindAllString(path, -1) {
		key := vm.String(step)
		if n, err := strconv.Atoi(step); err == nil {
			key = vm.Number(float64(n))
		}
		value = con.lookUp(value, key)
	}
	for _, name := range con.namesIn(value) {
		// Names such as __index show only to someone who asks for them.
		wanted := strings.HasPrefix(name, start) && luaName.MatchString(name) && (start != "" || name[0] != '_')
		if wanted && (mark != ":" || con.IsCallable(con.lookUp(value, vm.String(name)))) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return start, slices.Compact(names)
}

// sources lists the tables in which a value's fields are found, as far as that takes no call.
func (con *Console) sources(v vm.Value) (tables []*vm.Table) {
	const longestChain = 20
	if vm.TypeName(v) == "string" {
		v = con.globals.GetString("string")
	}
	for range longestChain {
		if t, ok := vm.AsTable(v); ok {
			tables = append(tables, t)
		}
		if o := object.InstanceOf(v); o != nil {
			v = o.Class.Table.Value()
		} else if metatable := con.M.Metatable(v); metatable != nil {
			v = metatable.GetString("__index")
		} else {
			break
		}
	}
	return tables
}

// engineFields lists those of an object's fields that are in no table.
func engineFields(v vm.Value) []string {
	o := object.InstanceOf(v)
	if o == nil || o.IsOutOfUse() {
		return nil
	}
	return slices.DeleteFunc([]string{"outer", "world", "owner", "level", "frame", "time", "tick_rate"},
		func(name string) bool { return !object.OwnedByEngine(o.Class.Kind, name) })
}

func (con *Console) lookUp(v, key vm.Value) vm.Value {
	if name, _ := vm.AsString(key); slices.Contains(engineFields(v), name) {
		return object.InstanceOf(v).EngineField(name)
	}
	for _, t := range con.sources(v) {
		if found := t.Get(key); found != vm.Nil {
			return found
		}
	}
	return vm.Nil
}

func (con *Console) namesIn(v vm.Value) []string {
	names, isObject := engineFields(v), object.InstanceOf(v) != nil
	for _, t := range con.sources(v) {
		for key := range t.All() {
			name, _ := vm.AsString(key)
			if ofClass := name == "new" || name == "extend" || name == "property" || name == "super"; !isObject || !ofClass {
				names = append(names, name)
			}
		}
	}
	return names
}
