package project

import (
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"
)

// A value is what TOML decodes to, or a word.
type value = any

type (
	table   = map[string]value
	keyPath = toml.Key
)

// A kind is a type of value, worded for messages.
type kind string

const (
	kindBool   kind = "true or false"
	kindNumber kind = "a number"
	kindString kind = "a string"
	kindNames  kind = "a list of strings"
	kindList   kind = "a list"
	kindTable  kind = "a table"
	kindDate   kind = "a date or time"
)

func kindOf(v value) kind {
	switch v.(type) {
	case bool:
		return kindBool
	case int64, float64:
		return kindNumber
	case string:
		return kindString
	case table:
		return kindTable
	case time.Time:
		return kindDate
	}
	return kindList
}

// describe names a value in a message.
func describe(v value) string {
	const longest = 60
	text := literal(v)
	switch k := kindOf(v); {
	case k == kindTable || len(text) > longest:
		return string(k)
	case k == kindString:
		return "the string " + text
	}
	return text
}

// literal writes a value as TOML, on one line.
func literal(v value) string {
	var parts []string
	switch v := v.(type) {
	case table:
		for _, name := range sortedKeys(v) {
			parts = append(parts, keyPath{name}.String()+" = "+literal(v[name]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case []table:
		return literal(asList(v))
	case []value:
		for _, element := range v {
			parts = append(parts, literal(element))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	text, _ := toml.Marshal(v) // only types that TOML has come here
	return string(text)
}

// forLua returns a copy of v in which every list is a []value. If v holds something that a script
// could not use, it returns that instead, and false.
func forLua(v value) (value, bool) {
	var ok bool
	switch v := v.(type) {
	case time.Time:
		return v, false
	case float64:
		return v, !math.IsNaN(v)
	case []table:
		return forLua(asList(v))
	case []value:
		list := make([]value, len(v))
		for i := range v {
			if list[i], ok = forLua(v[i]); !ok {
				return list[i], false
			}
		}
		return list, true
	case table:
		t := make(table, len(v))
		for _, name := range sortedKeys(v) {
			if t[name], ok = forLua(v[name]); !ok {
				return t[name], false
			}
		}
		return t, true
	}
	return v, true
}

func asList(tables []table) []value {
	list := make([]value, len(tables))
	for i, t := range tables {
		list[i] = t
	}
	return list
}

func sortedKeys[V any](m map[string]V) []string {
	return slices.Sorted(maps.Keys(m))
}

func child(key keyPath, name string) keyPath {
	return append(slices.Clip(key), name)
}
