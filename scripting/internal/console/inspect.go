package console

import (
	"fmt"
	"strconv"
	"strings"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/scripting/internal/api/pointers"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A Field is one field of an object, as text.
type Field struct {
	Name, Value string
	// Object is the value, or the target of a ref, if that is an object.
	Object lifetime.Weak[actors.Entity]
}

// Fields lists the first few hundred fields of an object in any state. It runs no script.
func Fields(entity actors.Entity) []Field {
	const most = 500
	var fields []Field
	for key, value := range object.InstanceFor(entity).Table.Sealed() {
		if len(fields) == most {
			break
		}
		fields = append(fields, fieldOf(previewKey(key), value))
	}
	return fields
}

func fieldOf(name string, value vm.Value) Field {
	field := Field{Name: name, Value: preview(value, 1)}
	if target := pointers.TargetOf(value); target != nil {
		field.Object = lifetime.NewWeak(target)
	}
	return field
}

// preview shows a value in one line, and tables to that depth. It runs no script.
func preview(v vm.Value, depth int) string {
	if text, ok := vm.AsString(v); ok {
		return strconv.Quote(shortened(text))
	}
	if n, ok := vm.AsNumber(v); ok {
		return vm.FormatNumber(n)
	}
	if flag, ok := vm.AsBool(v); ok {
		return strconv.FormatBool(flag)
	}
	if f, ok := vm.AsFunction(v); ok {
		return audit.Label(f.Identify())
	}
	if t, ok := object.PlainTable(v); ok {
		return previewTable(t, depth)
	}
	text, target := object.Describe(v), pointers.TargetOf(v)
	if isRef := pointers.IsRef(v); isRef && target == nil {
		return text + " to nothing"
	} else if isRef {
		text += " to " + target.String()
	}
	if target != nil && !target.Lifetime().IsLive() {
		text += " (dead)"
	}
	return text
}

func previewTable(t *vm.Table, depth int) string {
	const most = 12
	var items []string
	for key, value := range t.All() {
		if depth == 0 || len(items) == most {
			items = append(items, "...")
			break
		}
		item := preview(value, depth-1)
		if !vm.RawEqual(key, vm.Number(float64(len(items)+1))) {
			item = fmt.Sprintf("%s = %s", previewKey(key), item)
		}
		items = append(items, item)
	}
	if items == nil {
		return "{}"
	}
	return "{ " + strings.Join(items, ", ") + " }"
}

func previewKey(key vm.Value) string {
	if name, ok := vm.AsString(key); ok {
		return shortened(name)
	}
	return "[" + preview(key, 0) + "]"
}

func shortened(text string) string {
	const most = 2000
	if len(text) > most {
		return text[:most] + "..."
	}
	return text
}
