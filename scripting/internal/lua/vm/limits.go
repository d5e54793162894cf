package vm

import "fmt"

// Limits bound what a script may use. Errors name each by its key in the configuration's [limits].
type Limits struct {
	// Instructions is the budget of one callback, and DriverInstructions that of a driver.
	Instructions, DriverInstructions int64
	// Memory and StringSize are in bytes.
	Memory, StringSize int64
	// CallDepth bounds the frames of one thread, and CoroutineDepth the coroutines resumed inside each other.
	CallDepth, CoroutineDepth int
	// SourceSize and SourceNesting are for whoever compiles source for the machine.
	SourceSize, SourceNesting int
}

// DefaultLimits returns the limits of a project that sets none.
func DefaultLimits() Limits {
	return Limits{
		Instructions: 50_000_000, DriverInstructions: 200_000_000,
		Memory: 1 << 30, StringSize: 64 << 20,
		CallDepth: 7000, CoroutineDepth: 200,
		SourceSize: 4 << 20, SourceNesting: 200,
	}
}

// The values of Error.Limit.
const (
	LimitInstructions       = "instructions"
	LimitDriverInstructions = "driver_instructions"
	LimitMemory             = "memory"
	LimitStringSize         = "string_size"
	LimitCallDepth          = "call_depth"
	LimitCoroutineDepth     = "coroutine_depth"
)

// These hold however far the limits are raised.
const (
	maxFrames  = 500_000   // of one thread
	maxResults = 1_000_000 // of one unpack
	maxNesting = 50_000    // calls from Go into Lua, which must fit in Go's stack
)

// limitError describes a limit that the running line has reached.
func (m *Machine) limitError(limit string, value int64, problem string) *Error {
	site := m.Here()
	err := newError(String(fmt.Sprintf("%s%s (limits.%s = %d)", position(site), problem, limit, value)), site)
	err.Limit = limit
	return err
}

// CheckString raises an error if a string of this length would be too long. It charges nothing.
func (m *Machine) CheckString(length int) {
	if length < 0 || int64(length) > m.limits.StringSize {
		panic(m.limitError(LimitStringSize, m.limits.StringSize, "string too long"))
	}
}

func (m *Machine) stackOverflow() {
	panic(m.limitError(LimitCallDepth, int64(m.limits.CallDepth), "stack overflow"))
}
