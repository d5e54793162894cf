package vm

import (
	lua "github.com/yuin/gopher-lua"

	"sandbox/lifetime"
)

// The types of Lua's plain values.
type (
	// Value is any Lua value. Two are raw-equal when Go's == says so.
	Value = lua.LValue
	// Number is a Lua number.
	Number = lua.LNumber
	// String is a Lua string.
	String = lua.LString
	// Bool is a Lua boolean.
	Bool = lua.LBool
)

// Lua's constants.
var (
	Nil   Value = lua.LNil
	True  Value = lua.LTrue
	False Value = lua.LFalse
)

// AsNumber returns the number that v is, if it is one. Unlike [ToNumber], it converts no string.
func AsNumber(v Value) (float64, bool) {
	n, ok := v.(Number)
	return float64(n), ok
}

// AsString returns the string that v is, if it is one.
func AsString(v Value) (string, bool) {
	s, ok := v.(String)
	return string(s), ok
}

// AsBool returns the boolean that v is, if it is one.
func AsBool(v Value) (value, ok bool) {
	b, ok := v.(Bool)
	return bool(b), ok
}

// RawEqual is Lua's rawequal(a, b).
func RawEqual(a, b Value) bool { return a == b }

// AsTable returns the table that v is, if it is one.
func AsTable(v Value) (*Table, bool) {
	t, ok := v.(*Table)
	return t, ok
}

// AsFunction returns the function that v is, if it is one.
func AsFunction(v Value) (*Function, bool) {
	f, ok := v.(*lua.LFunction)
	return functionOf(f), ok
}

// AsUserdata returns the userdata that v is, if it is one.
func AsUserdata(v Value) (*Userdata, bool) {
	u, ok := v.(*Userdata)
	return u, ok
}

// AsCoroutine returns the coroutine that v is, if it is one.
func AsCoroutine(v Value) (*Coroutine, bool) {
	co, ok := v.(*Coroutine)
	return co, ok
}

// TypeName is Lua's type(v).
func TypeName(v Value) string { return v.Type().String() }

// Truthy reports whether v is neither nil nor false.
func Truthy(v Value) bool {
	if b, ok := v.(Bool); ok {
		return bool(b)
	}
	return !isNil(v)
}

func isNil(v Value) bool {
	_, ok := v.(*lua.LNilType)
	return ok
}

// orNil lets Go code pass its own nil for Lua's.
func orNil(v Value) Value {
	if v == nil {
		return Nil
	}
	return v
}

// NodeOf returns the node that a reference to v holds: nil for a plain value, and a hosted table's Host.
func NodeOf(v Value) lifetime.Node {
	switch v := v.(type) {
	case *Table:
		if v.host != nil {
			return v.host
		}
		return v
	case *lua.LFunction:
		return functionOf(v)
	case *Userdata:
		if v.host != nil {
			return v.host
		}
		return v
	case *Coroutine:
		return v
	}
	return nil
}

func hold(tracer *lifetime.Tracer, v Value, slot int) {
	if node := NodeOf(v); node != nil {
		tracer.Hold(node, slot)
	}
}
