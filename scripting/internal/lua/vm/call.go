package vm

import "math"

// A Call is a Go function's view of its call, valid until the function returns. Its methods raise
// Lua errors, by panicking, when an argument is not what they ask for. Arguments count from 1.
type Call struct {
	thread      *thread
	base, count int
}

// Machine returns the machine that made the call.
func (c *Call) Machine() *Machine { return c.thread.machine }

// Count returns the number of arguments.
func (c *Call) Count() int { return c.count }

// Arg returns an argument, or Nil past the last.
func (c *Call) Arg(i int) Value {
	if uint(i-1) >= uint(c.count) {
		return Value{}
	}
	return c.thread.stack[c.base+i-1]
}

// Args returns a copy of the arguments from one on.
func (c *Call) Args(from int) []Value { return append([]Value(nil), c.rest(from)...) }

// rest is Args with no copy. It is valid until the stack changes.
func (c *Call) rest(from int) []Value {
	return c.thread.stack[c.base+min(max(from-1, 0), c.count) : c.base+c.count]
}

// Any returns an argument that must be given, though it may be nil.
func (c *Call) Any(i int) Value {
	if i > c.count {
		c.ArgError(i, "value expected")
	}
	return c.Arg(i)
}

// Number returns an argument that must be a number, or a string that spells one.
func (c *Call) Number(i int) float64 {
	if uint(i-1) < uint(c.count) {
		if v := &c.thread.stack[c.base+i-1]; v.isNumber() {
			return v.float()
		}
	}
	return c.convertedNumber(i)
}

func (c *Call) convertedNumber(i int) float64 {
	n, ok := c.Machine().toNumber(c.Arg(i))
	if !ok {
		c.TypeError(i, "number")
	}
	return n
}

// Int is Number, cut towards zero. It stays within ±2^53, so sums of such do not overflow; NaN gives 0.
func (c *Call) Int(i int) int {
	const largest = 1 << 53
	n := c.Number(i)
	if n > -largest && n < largest {
		return int(n)
	}
	if math.IsNaN(n) {
		return 0
	}
	return int(max(-largest, min(n, largest)))
}

// String returns an argument that must be a string or a number.
func (c *Call) String(i int) string {
	if v := c.Arg(i); v.isString() {
		return v.text()
	}
	text, ok := ToText(c.Arg(i))
	if !ok {
		c.TypeError(i, "string")
	}
	return text
}

// Table returns an argument that must be a table.
func (c *Call) Table(i int) *Table {
	t, ok := AsTable(c.Arg(i))
	if !ok {
		c.TypeError(i, "table")
	}
	return t
}

// Function returns an argument that must be a function.
func (c *Call) Function(i int) *Function {
	f, ok := AsFunction(c.Arg(i))
	if !ok {
		c.TypeError(i, "function")
	}
	return f
}

// OptNumber is Number, or fallback for nil.
func (c *Call) OptNumber(i int, fallback float64) float64 {
	if c.Arg(i).isNil() {
		return fallback
	}
	return c.Number(i)
}

// OptInt is Int, or fallback for nil.
func (c *Call) OptInt(i, fallback int) int {
	if c.Arg(i).isNil() {
		return fallback
	}
	return c.Int(i)
}

// OptString is String, or fallback for nil.
func (c *Call) OptString(i int, fallback string) string {
	if c.Arg(i).isNil() {
		return fallback
	}
	return c.String(i)
}

// Push adds a result.
func (c *Call) Push(v Value) { c.thread.push(v) }

// Return pushes results and returns their number, for the Go function to return.
func (c *Call) Return(values ...Value) int {
	c.thread.pushAll(values)
	return len(values)
}

// ReturnCall has the Go function return the first result of calling fn, inside which a coroutine can
// yield. The Go function must return ReturnCall's result at once.
func (c *Call) ReturnCall(fn Value, args ...Value) int {
	c.Machine().Spend(objectSteps)
	c.thread.callHandler(destination{int32(c.thread.top), 1, toReturn}, fn, args...)
	return handedOver
}

// Result returns the last value that the call has pushed.
func (c *Call) Result() Value { return c.thread.stack[c.thread.top-1] }

// Errorf raises an error at the caller's line.
func (c *Call) Errorf(format string, args ...any) { c.Machine().Errorf(format, args...) }

// Fail raises err's message at the caller's line, with err as its Cause.
func (c *Call) Fail(err error) { c.Machine().Fail(err) }

// Raise raises a value as it is. The Go function must return its result at once.
func (c *Call) Raise(v Value) int { return c.throw(c.Machine().reraise(v, v, c.Machine().Here())) }

// Rethrow raises an error that a protected call returned.
func (c *Call) Rethrow(err *Error) { panic(err) }

// ArgError raises an error about an argument. As in Lua, a method's receiver is not counted.
func (c *Call) ArgError(i int, message string) {
	t := c.thread
	kind, name := t.calledAs(len(t.frames) - 1)
	if name == "" || name == "?" {
		name = t.topFrame().function.native.name
	}
	if kind == "method" {
		if i--; i == 0 {
			c.Errorf("calling '%s' on bad self (%s)", name, message)
		}
	}
	c.Errorf("bad argument #%d to '%s' (%s)", i, name, message)
}

// TypeError raises an error about an argument that is not of the expected type.
func (c *Call) TypeError(i int, expected string) {
	got := TypeName(c.Arg(i))
	if i > c.count {
		got = "no value"
	}
	c.ArgError(i, expected+" expected, got "+got)
}
