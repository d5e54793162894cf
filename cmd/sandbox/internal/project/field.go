package project

import (
	"fmt"
	"math"
)

// A field is one key of a TOML file, bound to the variable that receives it.
type field struct {
	key  string
	kind kind
	// want completes "KEY must be ...".
	want string
	get  func() value
	// set stores the value, or reports that it is not what is wanted.
	set func(value) bool
}

func (f field) assign(src *source, key keyPath, v value) error {
	if v = interpret(v, f.kind); !f.set(v) {
		return src.errorf(key, "%s must be %s, not %s", key, f.want, describe(v))
	}
	return nil
}

func bind[T any](key string, k kind, want string, target *T, convert func(value) (T, bool)) field {
	return field{
		key: key, kind: k, want: want,
		get: func() value { return *target },
		set: func(v value) bool {
			converted, ok := convert(v)
			if ok {
				*target = converted
			}
			return ok
		},
	}
}

func as[T any](v value) (T, bool) {
	converted, ok := v.(T)
	return converted, ok
}

func boolField(key string, target *bool) field {
	return bind(key, kindBool, string(kindBool), target, as[bool])
}

func stringField(key string, target *string) field {
	return bind(key, kindString, string(kindString), target, as[string])
}

func listField(key string, target *[]string) field {
	return bind(key, kindNames, string(kindNames), target, asStrings)
}

func asStrings(v value) ([]string, bool) {
	list, ok := v.([]value)
	names := make([]string, len(list))
	for i := 0; ok && i < len(list); i++ {
		names[i], ok = list[i].(string)
	}
	return names, ok
}

func wholeField[T int | int64](key string, target *T, least, most int64) field {
	want := "a whole number"
	switch {
	case most < math.MaxInt64:
		want += fmt.Sprintf(" from %d to %d", least, most)
	case least > math.MinInt64:
		want += fmt.Sprintf(" of at least %d", least)
	}
	return bind(key, kindNumber, want, target, func(v value) (T, bool) {
		n, ok := v.(int64)
		if f, isFloat := v.(float64); isFloat && f == math.Trunc(f) && math.Abs(f) < 1<<63 {
			n, ok = int64(f), true // such as 5e7
		}
		return T(n), ok && least <= n && n <= most
	})
}

func secondsField(key string, target *float64) field {
	const most = 1e12 // so that a count of frames cannot overflow
	return bind(key, kindNumber, "a number of seconds from 0 to 1e12", target, func(v value) (float64, bool) {
		f, ok := v.(float64)
		if n, isWhole := v.(int64); isWhole {
			f, ok = float64(n), true
		}
		return f, ok && 0 <= f && f <= most
	})
}

func findField(fields []field, key keyPath) (field, bool) {
	for _, f := range fields {
		if f.key == key.String() {
			return f, true
		}
	}
	return field{}, false
}

func fieldKeys(fields []field) []string {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	return keys
}
