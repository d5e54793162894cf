package vm

import (
	"fmt"
	"strconv"
	"strings"

	"sandbox/lifetime"
)

// An Error is a Lua error. Inside the machine it travels as a panic.
type Error struct {
	// Value is what was raised, and Message its text, with the position that Lua puts in front.
	Value   Value
	Message string
	// Site is the innermost line of a script, or the line that error's level names. It may be nil.
	Site *lifetime.Site
	// Traceback lists the scripts' frames, innermost first.
	Traceback []Frame
	// Limit is the key of the limit that was reached, if any.
	Limit string
	// Cause is the error given to Fail.
	Cause error

	fatal bool // no script can catch it
}

func (e *Error) Error() string { return e.Message }

// Unwrap returns the Cause.
func (e *Error) Unwrap() error { return e.Cause }

func newError(value Value, site *lifetime.Site) *Error {
	message, ok := ToText(value)
	if !ok {
		message = "(error object is a " + TypeName(value) + " value)"
	}
	return &Error{Value: value, Message: message, Site: site}
}

// position is the prefix of a message about site.
func position(site *lifetime.Site) string {
	if site == nil {
		return ""
	}
	return site.File + ":" + strconv.Itoa(site.Line) + ": "
}

// Errorf raises an error at the running line, which for a Go function is its caller's.
func (m *Machine) Errorf(format string, args ...any) {
	panic(m.errorHere(fmt.Sprintf(format, args...)))
}

// Fail raises err's message as Errorf does, with err as its Cause.
func (m *Machine) Fail(err error) {
	raised := m.errorHere(err.Error())
	raised.Cause = err
	panic(raised)
}

func (m *Machine) errorHere(message string) *Error {
	m.owe(len(message) / valuesPerStep) // It may quote a long string.
	t, level := m.current, 0
	if f := t.topFrame(); f != nil && f.isGo() {
		level = 1
	}
	depth, _ := t.level(level)
	return newError(String(position(t.frameAt(depth).site())+message), m.Here())
}

// reraise returns the error for value, which stands for what a script passed to error. If that is what
// it last caught, the new error has the same cause.
func (m *Machine) reraise(original, value Value, site *lifetime.Site) *Error {
	err := newError(value, site)
	if caught := m.caught; caught != nil && RawEqual(caught.Value, original) {
		err.Cause, err.Limit = caught.Cause, caught.Limit
		// Equal values may be raised in many places, unless they say where they are from.
		if err.Cause != nil || RawEqual(value, original) && strings.HasPrefix(err.Message, position(caught.Site)) {
			err.Site = caught.Site
		}
	}
	return err
}

// asError turns what was recovered into an Error, so that a fault in Go code fails only the script.
func (m *Machine) asError(recovered any) *Error {
	if err, ok := recovered.(*Error); ok {
		return err
	}
	site := m.Here()
	err := newError(String(fmt.Sprintf("%sinternal error: %v", position(site), recovered)), site)
	err.Cause, _ = recovered.(error)
	return err
}

// stopped completes an error that has reached Go, while the frames that failed are still there.
func (m *Machine) stopped(err *Error) {
	m.owe(errorSteps)
	if err.Traceback == nil {
		err.Traceback = m.current.traceback(len(m.current.frames))
		m.describeErrorObject(err)
	}
}

// describeErrorObject gives an error the message of its value's __tostring, if that works.
func (m *Machine) describeErrorObject(err *Error) {
	handler := m.metamethod(err.Value, &eventToString)
	if _, isText := ToText(err.Value); isText || handler.isNil() || m.handling > 0 {
		return
	}
	m.handling++
	results, _ := m.Run(SharedBudget, handler, err.Value)
	m.handling--
	if text, ok := ToText(append(results, Nil)[0]); ok {
		err.Message = text
	}
}

// noRegister stands for an operand that is in none.
const noRegister = ^register(0)

// operandError reports that the running instruction cannot do something to the value in a register.
func (t *thread) operandError(action string, v Value, r register) {
	if f := t.topFrame(); r != noRegister && f.isScript() {
		if why := t.machine.withheldIn(f, r); why != "" && v.isNil() {
			t.machine.Errorf("%s", why)
		}
		if kind, name := f.variable(r); name != "" {
			t.machine.Errorf("attempt to %s %s '%s' (a %s value)", action, kind, name, TypeName(v))
		}
	}
	t.machine.Errorf("attempt to %s a %s value", action, TypeName(v))
}
