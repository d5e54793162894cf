package luadata

import (
	"reflect"

	"sandbox/internal/assets"
	"sandbox/scripting/internal/lua/vm"
)

// Update applies an edit of a data file to the value that was made from it, and returns what is to stand in
// that value's place. Tables are changed in place, since scripts hold them, and what the edit has not touched
// stays as the game has it.
func Update(m *vm.Machine, now vm.Value, was, edited any) vm.Value {
	t, isTable := vm.AsTable(now)
	isTable = isTable && t.Host() == nil
	update := func(key vm.Value, was, edited any) {
		if value := Update(m, t.Get(key), was, edited); !vm.RawEqual(value, t.Get(key)) {
			m.SetByEngine(t, key, value)
		}
	}
	switch edited := edited.(type) {
	case assets.DataTable:
		if was, ok := was.(assets.DataTable); ok && isTable {
			old := make(map[string]any, len(was))
			for _, field := range was {
				old[field.Name] = field.Value
			}
			for _, field := range edited {
				update(vm.String(field.Name), old[field.Name], field.Value)
				delete(old, field.Name)
			}
			for name := range old {
				m.SetByEngine(t, vm.String(name), vm.Nil)
			}
			return now
		}
	case []any:
		if was, ok := was.([]any); ok && isTable {
			for i := range max(len(was), len(edited)) {
				update(vm.Number(float64(i+1)), itemAt(was, i), itemAt(edited, i))
			}
			return now
		}
	}
	if reflect.DeepEqual(was, edited) {
		return now
	}
	return Value(m, edited)
}

func itemAt(list []any, i int) any {
	if i < len(list) {
		return list[i]
	}
	return nil
}
