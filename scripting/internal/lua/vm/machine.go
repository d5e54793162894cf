package vm

import (
	"fmt"

	"sandbox/lifetime"
)

// A Machine is one Lua state.
type Machine struct {
	// Pulse, if it is set, is called about every million instructions. It must not run scripts.
	Pulse func()

	budget budget
	// ration, unless it is 0, is the most that the next call from Go may spend.
	ration int64
	heap   *lifetime.Heap
	limits Limits
	memory memory

	main    thread
	current *thread
	// nesting counts the calls from Go into Lua that are under way. Each takes Go stack.
	nesting int
	// resumes counts the coroutines that are running or normal.
	resumes int
	// handling counts the xpcall handlers that are running.
	handling int
	// caught is the last error that a script caught, by which a rethrow is recognized.
	caught *Error

	// typeMetatables has, under each mod's globals, its metatables for strings and the like, by kind. The
	// keys are weak, so that it keeps no unloaded mod alive. typesRevision counts its changes.
	typeMetatables *Table
	typesRevision  int

	library      coreLibrary
	librarySites map[[2]*lifetime.Site]*lifetime.Site
	// called has the first line of each function that has run, up to mostCalled of them.
	called map[fileLine]bool
	// noCaller is remembered by the frames that have no mod's function below them.
	noCaller lifetime.Site
	names    constantNames
	// hostNames has the keys that an Indexer may answer for with something other than a default.
	hostNames       map[string]bool
	typeNames       [tableKind + 1]Value
	movables        movables
	lastID          uint32
	coverage        *Coverage
	probe           Probe
	observer        Observer
	explainWithheld func(name string) string
	closureWatch    *closureWatch

	stacks stacksNode
	roots  rootsNode
}

// New returns a machine with no globals. The heap must count its Stacks and Roots among the roots.
func New(heap *lifetime.Heap, limits Limits) *Machine {
	m := &Machine{heap: heap, limits: limits, names: newConstantNames()}
	m.budget.allowance, m.budget.nextPulse = unlimited(), pulseSteps
	m.typeNames, m.hostNames = m.names.typeNames(), map[string]bool{}
	m.memory.nextCount = limits.Memory
	m.main.start(m, 256, 16)
	m.current = &m.main
	m.stacks.machine, m.roots.machine = m, m

	m.typeMetatables = m.NewTable(0, 0)
	m.typeMetatables.metatable = m.NewTable(0, 1)
	m.SetByEngine(m.typeMetatables.metatable, eventMode.value, text("k"))
	return m
}

// Limits returns the limits that the machine was made with.
func (m *Machine) Limits() Limits { return m.limits }

// ToString is Lua's tostring. A __tostring that returns no text is an error.
func (m *Machine) ToString(v Value) string {
	if handler := m.metamethod(v, &eventToString); !handler.isNil() {
		text, ok := ToText(m.Call1(handler, v))
		if !ok {
			m.Errorf("'__tostring' must return a string")
		}
		return text
	}
	if !v.isReference() {
		return v.String()
	}
	return fmt.Sprintf("%s: 0x%08x", TypeName(v), m.Serial(v))
}

// Serial stands in for the address of an object, which would differ from run to run. Objects are
// numbered from 1 as they are first shown. It is 0 for any other value.
func (m *Machine) Serial(v Value) uint32 {
	var id *uint32
	switch v.bits {
	case tableTag:
		id = &v.table().ensureExtras().id
	case functionTag:
		id = &v.function().id
	case userdataTag:
		id = &v.userdata().id
	case coroutineTag:
		id = &v.coroutine().id
	default:
		return 0
	}
	if *id == 0 {
		m.lastID++
		*id = m.lastID
	}
	return *id
}

// barrier tells a collection in progress that v was stored.
func (m *Machine) barrier(v Value) {
	if m.heap.Marking() {
		m.shade(v)
	}
}

func (m *Machine) shade(v Value) {
	if v.isReference() {
		m.heap.Barrier(NodeOf(v))
	}
}
