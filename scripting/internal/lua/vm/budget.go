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

// pulseSteps is how many instructions lie between two calls of [Machine.Pulse].
const pulseSteps = 1 << 20

const never = math.MaxInt64 / 4

// budget counts instructions on a clock that only goes forward. So a runaway stops at the same place
// on every run, and no script can catch the error.
//
// The loop has a single number to count down: the steps left until the alarm, which is the deadline
// or the next pulse.
type budget struct {
	left, alarm int64
	nextPulse   int64
	allowance
}

func (b *budget) clock() int64 { return b.alarm - b.left }

type allowance struct {
	// deadline is when the running call must have ended.
	deadline int64
	// ceiling is when the outermost metered call must have, with all that it causes.
	ceiling int64
	kind    Budget
}

func (a allowance) metered() bool { return a.kind != noBudget }

func unlimited() allowance { return allowance{deadline: never, ceiling: never, kind: noBudget} }

// Spend counts work done in Go as that many instructions, and raises an error when none are left.
func (m *Machine) Spend(steps int) {
	if m.budget.left -= int64(steps); m.budget.left < 0 {
		m.ringAlarm()
	}
}

// Instructions is all that has been spent since the machine was made. It is the same on every run.
func (m *Machine) Instructions() int64 { return m.budget.clock() }

// owe is Spend where no error may be raised. The next instruction raises it.
func (m *Machine) owe(steps int) { m.budget.left -= int64(steps) }

func (m *Machine) ringAlarm() {
	b := &m.budget
	if b.clock() > b.nextPulse {
		b.nextPulse = b.clock() + pulseSteps
		if m.Pulse != nil {
			m.Pulse()
		}
	}
	m.setAlarm()
	if b.clock() > b.deadline {
		limit, value := m.instructionLimit(b.kind)
		err := m.limitError(limit, value, "script ran too long")
		err.fatal = true
		panic(err)
	}
}

// setAlarm follows any change to the deadline. A probe has the alarm ring at every instruction.
func (m *Machine) setAlarm() {
	b := &m.budget
	now, alarm := b.clock(), min(b.deadline, b.nextPulse)
	if m.probe != nil {
		alarm = min(alarm, now)
	}
	b.alarm, b.left = alarm, alarm-now
}

func (m *Machine) instructionLimit(kind Budget) (string, int64) {
	if kind == DriverBudget {
		return LimitDriverInstructions, m.limits.DriverInstructions
	}
	return LimitInstructions, m.limits.Instructions
}

// A pausedBudget is a caller's allowance, and the time at which its call began.
type pausedBudget struct {
	allowance
	since int64
}

// openBudget starts a call's budget, and returns the caller's for closeBudget.
func (m *Machine) openBudget(kind Budget) pausedBudget {
	b := &m.budget
	caller := pausedBudget{b.allowance, b.clock()}
	if kind == SharedBudget && b.metered() {
		return caller
	}
	_, steps := m.instructionLimit(kind)
	if m.ration != 0 {
		steps, m.ration = min(steps, m.ration), 0
	}
	deadline := caller.since + min(steps, never)
	if !b.metered() {
		b.ceiling = deadline + forgivenCallbacks*min(m.limits.Instructions, never/forgivenCallbacks)
	}
	b.deadline, b.kind = min(deadline, b.ceiling), kind
	m.setAlarm()
	return caller
}

// Ration gives the next call from Go no more than that many instructions.
func (m *Machine) Ration(steps int64) { m.ration = steps }

// closeBudget goes back to the caller's budget, which pays for the call unless the call hung.
func (m *Machine) closeBudget(kind Budget, caller pausedBudget) {
	b := &m.budget
	if caller.metered() {
		if kind == SharedBudget {
			return
		}
		if b.clock() > b.deadline {
			caller.deadline = min(caller.deadline+b.clock()-caller.since, caller.ceiling)
		}
	}
	b.allowance = caller.allowance
	m.setAlarm()
}

// Unmetered runs fn, whose callbacks have their own budgets and cost the running script nothing.
func (m *Machine) Unmetered(fn func()) {
	b := &m.budget
	caller := pausedBudget{b.allowance, b.clock()}
	defer func() {
		if b.allowance = caller.allowance; caller.metered() {
			b.deadline += b.clock() - caller.since
			b.ceiling += b.clock() - caller.since
		}
		m.setAlarm()
	}()
	b.allowance = unlimited()
	m.setAlarm()
	fn()
}
