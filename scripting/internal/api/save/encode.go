package save

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"sandbox/internal/saves"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A save is the JSON {"version": 1, "value": ...}. What JSON has no form for is an object with one of
// these keys.
const (
	version = 1
	// numberTag has "nan", "inf" or "-inf".
	numberTag = "$number"
	// bytesTag has a string that is not UTF-8, in base64.
	bytesTag = "$bytes"
	// pairsTag has key, value, key, value... for a table that is neither a list nor all names.
	pairsTag = "$pairs"
)

// maxDepth is how many tables may lie inside each other.
const maxDepth = 200

type encoder struct {
	m     *vm.Machine
	limit int64
	text  []byte
	// open has the tables that are being written, outermost first, and keys the key within each.
	open []*vm.Table
	keys []vm.Value
}

func encode(m *vm.Machine, value vm.Value, limit int64) (string, error) {
	e := &encoder{m: m, limit: limit, text: fmt.Appendf(nil, `{"version": %d, "value": `, version)}
	err := e.value(value)
	return string(e.text) + "}\n", err
}

func (e *encoder) value(v vm.Value) error {
	// Tables that share their parts can be far larger as text than in memory.
	if int64(len(e.text)) > e.limit {
		return fmt.Errorf("%w, which is %d bytes", saves.ErrFull, e.limit)
	}
	e.m.Spend(object.ObjectCost)
	if t, ok := object.PlainTable(v); ok {
		return e.table(t)
	}
	if !e.scalar(v) {
		return e.refuse(v)
	}
	return nil
}

func (e *encoder) scalar(v vm.Value) (ok bool) {
	if flag, ok := vm.AsBool(v); ok {
		e.text = strconv.AppendBool(e.text, flag)
	} else if n, ok := vm.AsNumber(v); ok {
		e.number(n)
	} else if text, ok := vm.AsString(v); ok {
		e.m.Spend(len(text) / bytesPerStep)
		if !utf8.ValidString(text) {
			e.text = fmt.Appendf(e.text, `{%q: %q}`, bytesTag, base64.StdEncoding.EncodeToString([]byte(text)))
		} else {
			quoted, _ := json.Marshal(text) // it refuses no string
			e.text = append(e.text, quoted...)
		}
	} else {
		return false
	}
	return true
}

func (e *encoder) number(n float64) {
	digits, err := json.Marshal(n)
	if err != nil {
		digits = fmt.Appendf(nil, `{%q: %q}`, numberTag, strings.TrimPrefix(strings.ToLower(fmt.Sprint(n)), "+"))
	}
	e.text = append(e.text, digits...)
}

func (e *encoder) table(t *vm.Table) error {
	if i := slices.Index(e.open, t); i >= 0 {
		return fmt.Errorf("%s is the same table as %s, which holds it; a save cannot have a cycle", placeOf(e.keys), placeOf(e.keys[:i]))
	}
	if len(e.open) == maxDepth {
		return fmt.Errorf("more than %d tables lie inside each other", maxDepth)
	}
	isList, allNames := shapeOf(t)
	start, afterKey, end := `{"`+pairsTag+`": [`, ", ", "]}"
	if isList {
		start, end = "[", "]"
	} else if allNames {
		start, afterKey, end = "{", ": ", "}"
	}
	depth, separator := len(e.open), ""
	e.text, e.open = append(e.text, start...), append(e.open, t)
	for key, value := range t.All() {
		e.text, separator = append(e.text, separator...), ", "
		if !isList {
			if !e.scalar(key) {
				return fmt.Errorf("%s has a key that is %s; a key must be a string, a number or a boolean", placeOf(e.keys[:depth]), object.Describe(key))
			}
			e.text = append(e.text, afterKey...)
		}
		e.keys = append(e.keys[:depth], key)
		if err := e.value(value); err != nil {
			return err
		}
	}
	e.text, e.open, e.keys = append(e.text, end...), e.open[:depth], e.keys[:depth]
	return nil
}

func shapeOf(t *vm.Table) (isList, allNames bool) {
	isList, allNames = true, true
	count := 0.0
	for key := range t.All() {
		count++
		name, isName := vm.AsString(key)
		isList = isList && vm.RawEqual(key, vm.Number(count))
		allNames = allNames && isName && utf8.ValidString(name) && !strings.HasPrefix(name, "$")
	}
	return isList, allNames
}

func (e *encoder) refuse(v vm.Value) error {
	what, advice := "a "+object.Describe(v), "a save holds only booleans, numbers, strings and plain tables of them"
	switch {
	case object.AssetOf(v) != nil:
		what, advice = object.Describe(v)+", an engine object", "save its path instead"
	case object.InstanceOf(v) != nil:
		what, advice = object.Describe(v)+", an engine object", "save its name, or the fields that you need, instead"
	case object.ClassOf(v) != nil:
		what, advice = object.Describe(v), "save its name instead"
	}
	return fmt.Errorf("%s is %s; %s", placeOf(e.keys), what, advice)
}

// placeOf names a value by the keys that lead to it, as in "field party[2].leader".
func placeOf(keys []vm.Value) string {
	if len(keys) == 0 {
		return "the value"
	}
	var place strings.Builder
	for _, key := range keys {
		if name, ok := vm.AsString(key); ok {
			fmt.Fprintf(&place, ".%.60s", name)
		} else {
			place.WriteString(object.QuoteKey(key))
		}
	}
	return "field '" + strings.TrimPrefix(place.String(), ".") + "'"
}
