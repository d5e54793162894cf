package save

import (
	"strings"
	"testing"

	"sandbox/internal/saves"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

func FuzzDecode(f *testing.F) {
	for _, value := range []string{
		`{"a": [1, 2.5, "é", true], "b": {}}`, `{"$pairs": [2, {"$number": "nan"}, {"$bytes": "/w=="}, -0]}`,
		`{"$pairs": [1]}`, `{"$pairs": [null, 1]}`, `{"$number": 1, "x": 2}`, `[1e999]`, strings.Repeat("[", 300) + strings.Repeat("]", 300),
	} {
		f.Add(`{"version": 1, "value": ` + value + "}")
	}
	f.Fuzz(func(t *testing.T, text string) {
		m := vm.New(lifetime.NewHeap(), vm.DefaultLimits())
		_, failure := m.Run(vm.CallbackBudget, m.NewFunction("test", func(*vm.Call) int {
			value, err := decode(m, text)
			if err != nil || value == vm.Nil {
				return 0
			}
			written, err := encode(m, value, saves.DefaultLimit)
			if err != nil {
				return 0 // it has exactly one table too many
			}
			if value, err = decode(m, written); err != nil {
				t.Fatalf("%s cannot be read back: %v", written, err)
			}
			if again, _ := encode(m, value, saves.DefaultLimit); again != written {
				t.Errorf("%s was read back as %s", written, again)
			}
			return 0
		}).Value())
		if failure != nil {
			t.Error(failure)
		}
	})
}
