package scripting

import (
	"fmt"
	"strconv"
	"strings"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/lifetime/audit"
	"sandbox/scripting/internal/lua/vm"
)

// A Field is one field of an object, as text.
type Field struct {
	Name, Value string
	// Object is the value, or the target of a ref, if that is an object.
	Object lifetime.Weak[actors.Entity]
}

// Fields lists the first few hundred fields of an object in any state. It runs no script.
func (e *Engine) Fields(entity actors.Entity) []Field {
	const most = 500
	var fields []Field
	for key, value := range instanceFor(entity).table.Sealed() {
		if len(fields) == most {
			break
		}
		field := Field{Name: previewKey(key), Value: preview(value, 1)}
		if target := targetOf(value); target != nil {
			field.Object = lifetime.NewWeak(target)
		}
		fields = append(fields, field)
	}
	return fields
}

// OnError has fn called with each error of a callback, as it happens.
func (e *Engine) OnError(fn func(*Error)) { e.calls.onError = fn }

// targetOf returns the object that a value is or refers to, or nil.
func targetOf(v vm.Value) (target actors.Entity) {
	if o := instanceOf(v); o != nil {
		return o.Entity
	}
	if r, ok := payloadOf[*weakRef](v); ok {
		target, _ = r.GetEvenIfDead()
	} else if r, ok := payloadOf[*strongRef](v); ok {
		target, _ = r.Get()
	} else if r, ok := payloadOf[*rawRef](v); ok && r.exists() {
		target = r.target
	}
	return target
}

// preview shows a value in one line, and tables to that depth. It runs no script.
func preview(v vm.Value, depth int) string {
	switch v := v.(type) {
	case vm.String:
		return strconv.Quote(shortened(string(v)))
	case vm.Number:
		return vm.FormatNumber(float64(v))
	case vm.Bool:
		return v.String()
	}
	if f, ok := vm.AsFunction(v); ok {
		return audit.Label(f.Identify())
	}
	if t, ok := plainTable(v); ok {
		return previewTable(t, depth)
	}
	text, target := describe(v), targetOf(v)
	if _, isRef := payloadOf[ref](v); isRef && target == nil {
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
		if key != vm.Number(len(items)+1) {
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
	if name, ok := key.(vm.String); ok {
		return shortened(string(name))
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
