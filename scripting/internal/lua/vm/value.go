package vm

import (
	"math"
	"strconv"

	"sandbox/lifetime"
)

// Numeric is Go's kinds of number.
type Numeric interface {
	~float64 | ~float32 | ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Number returns n as a Lua value.
func Number[N Numeric](n N) Value {
	if n != n {
		// A NaN may have any bits, and some are tags. Arithmetic on this one gives no other.
		const plainNaN = 0x7FF8 << 48
		return number(math.Float64frombits(plainNaN))
	}
	return number(float64(n))
}

// String returns s as a Lua value.
func String[S ~string | ~[]byte](s S) Value { return text(string(s)) }

// Bool returns b as a Lua value.
func Bool[B ~bool](b B) Value { return boolean(bool(b)) }

func (v Value) isNil() bool      { return v.pointer == nil && v.bits == 0 }
func (v Value) isString() bool   { return v.bits>>48 == stringTag>>48 }
func (v Value) isText() bool     { return v.isString() || v.isNumber() }
func (v Value) isTable() bool    { return v.bits == tableTag }
func (v Value) isFunction() bool { return v.bits == functionTag }
func (v Value) isLink() bool     { return v.bits == linkTag }

// isReference reports whether v is something that the collector traces.
func (v Value) isReference() bool { return v.bits >= coroutineTag }

// longString is the length from which a string's line is kept, since it may be one that keeps growing.
const longString = 16

// needsSite reports whether a store of v over another value records its line.
func (v Value) needsSite() bool { return v.bits >= stringTag+longString }

func (v Value) isLongString() bool { return v.needsSite() && !v.isReference() }

// AsNumber returns the number that v is, if it is one. Unlike [ToNumber], it converts no string.
func AsNumber(v Value) (float64, bool) {
	if v.isNumber() {
		return v.number(), true
	}
	return 0, false
}

// AsString returns the string that v is, if it is one.
func AsString(v Value) (string, bool) {
	if v.isString() {
		return v.text(), true
	}
	return "", false
}

// AsBool returns the boolean that v is, if it is one.
func AsBool(v Value) (value, ok bool) { return v == True, v == True || v == False }

// AsTable returns the table that v is, if it is one.
func AsTable(v Value) (*Table, bool) {
	if v.isTable() {
		return v.table(), true
	}
	return nil, false
}

// AsFunction returns the function that v is, if it is one.
func AsFunction(v Value) (*Function, bool) {
	if v.isFunction() {
		return v.function(), true
	}
	return nil, false
}

// AsUserdata returns the userdata that v is, if it is one.
func AsUserdata(v Value) (*Userdata, bool) {
	if v.bits == userdataTag {
		return v.userdata(), true
	}
	return nil, false
}

// AsCoroutine returns the coroutine that v is, if it is one.
func AsCoroutine(v Value) (*Coroutine, bool) {
	if v.bits == coroutineTag {
		return v.coroutine(), true
	}
	return nil, false
}

// RawEqual is Lua's rawequal(a, b).
func RawEqual(a, b Value) bool {
	if a.isNumber() {
		return b.isNumber() && a.number() == b.number()
	}
	return a.bits == b.bits && (a.pointer == b.pointer || a.isString() && a.text() == b.text())
}

// Truthy reports whether v is neither nil nor false.
func Truthy(v Value) bool { return v.pointer != nil }

// TypeName is Lua's type(v).
func TypeName(v Value) string { return v.kind().String() }

// String gives a plain value's text, and the type of any other. It runs no script.
func (v Value) String() string {
	if text, ok := ToText(v); ok {
		return text
	}
	if b, ok := AsBool(v); ok {
		return strconv.FormatBool(b)
	}
	if u, ok := AsUserdata(v); ok {
		return u.payload.TypeName()
	}
	return TypeName(v)
}

// NodeOf returns the node that a reference to v holds: nil for a plain value, and a hosted table's Host.
func NodeOf(v Value) lifetime.Node {
	switch {
	case !v.isReference():
		return nil
	case v.isTable():
		t := v.table()
		if t.flags&hosted != 0 {
			return t.host()
		}
		return t
	case v.isFunction():
		return v.function()
	case v.bits == coroutineTag:
		return v.coroutine()
	case v.userdata().host != nil:
		return v.userdata().host
	}
	return v.userdata()
}

func hold(tracer *lifetime.Tracer, v Value, slot int) {
	if v.isReference() {
		tracer.Hold(NodeOf(v), slot)
	}
}
