package vm

import "math"

// Budget says which instruction limit a call from Go runs under.
type Budget int

// The budgets.
const (
	CallbackBudget Budget = iota // a fresh Limits.Instructions
	DriverBudget                 // a fresh Limits.DriverInstructions
	SharedBudget                 // what is left of the caller's
	noBudget                     // outside any call, or inside Unmetered
)

// Work that takes longer than an instruction is paid for at these rates.
const (
	bytesPerStep  = 128 // copying, comparing or hashing a string
	valuesPerStep = 4   // moving or skipping values
	errorSteps    = 60  // raising and catching an error
	unwindSteps   = 30  // an error passing one call from Go
	objectSteps   = 4   // allocating a table, a closure or a string
)

// forgivenCallbacks is how many hung callbacks a script may cause before it is stopped itself.
// One must not take its caller with it, yet a loop that causes them must end.
const forgivenCallbacks = 3

const never = math.MaxInt64 / 4

// budget counts instructions on a clock that only goes forward.
//
// Repair, timeouts: gopher-lua's only limit is a context's deadline, which does not repeat from run
// to run and which pcall swallows. This one counts, and no script can catch it.
type budget struct {
	clock int64
	allowance
}

type allowance struct {
	// deadline is when the running call must have ended.
	deadline int64
	// ceiling is when the outermost metered call must have, with all that it causes.
	ceiling int64
	kind    Budget
}

func (a allowance) metered() bool { return a.kind != noBudget }

func unlimited() budget {
	return budget{allowance: allowance{deadline: never, ceiling: never, kind: noBudget}}
}

// Spend counts work done in Go as that many instructions, and raises an error when none are left.
func (m *Machine) Spend(steps int) {
	m.budget.clock += int64(steps)
	if m.budget.clock > m.budget.deadline {
		m.outOfInstructions()
	}
}

func (m *Machine) outOfInstructions() {
	limit, value := m.instructionLimit(m.budget.kind)
	err := m.limitError(limit, value, "script ran too long")
	err.fatal = true
	panic(err)
}

func (m *Machine) instructionLimit(kind Budget) (string, int64) {
	if kind == DriverBudget {
		return LimitDriverInstructions, m.limits.DriverInstructions
	}
	return LimitInstructions, m.limits.Instructions
}

// openBudget starts a call's budget, and returns the caller's for closeBudget.
func (m *Machine) openBudget(kind Budget) budget {
	b := &m.budget
	caller := *b
	if kind == SharedBudget && b.metered() {
		return caller
	}
	_, steps := m.instructionLimit(kind)
	if m.ration != 0 {
		steps, m.ration = min(steps, m.ration), 0
	}
	deadline := b.clock + min(steps, never)
	if !b.metered() {
		b.ceiling = deadline + forgivenCallbacks*min(m.limits.Instructions, never/forgivenCallbacks)
	}
	b.deadline, b.kind = min(deadline, b.ceiling), kind
	return caller
}

// Ration gives the next call from Go no more than that many instructions.
func (m *Machine) Ration(steps int64) { m.ration = steps }

// closeBudget goes back to the caller's budget, which pays for the call unless the call hung.
func (m *Machine) closeBudget(kind Budget, caller budget) {
	b := &m.budget
	switch {
	case !caller.metered():
		b.clock = caller.clock
	case kind == SharedBudget:
		return
	case b.clock > b.deadline:
		caller.deadline = min(caller.deadline+b.clock-caller.clock, caller.ceiling)
	}
	b.allowance = caller.allowance
}

// Unmetered runs fn, whose callbacks have their own budgets and cost the running script nothing.
func (m *Machine) Unmetered(fn func()) {
	caller := m.budget
	defer func() { m.budget = caller }()
	m.budget = unlimited()
	fn()
}
