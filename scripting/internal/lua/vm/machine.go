package vm

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"sandbox/lifetime"
)

// A Machine is one Lua state.
type Machine struct {
	budget budget
	// ration, unless it is 0, is the most that the next call from Go may spend.
	ration  int64
	numbers numberPage
	heap    *lifetime.Heap
	limits  Limits
	memory  memory

	model   *state // what each thread's state is copied from
	main    thread
	current *thread
	// nesting counts the calls from Go into Lua that are under way. Each takes Go stack, and has
	// at most one Go function running, whose Call is calls[nesting].
	nesting int
	calls   []*Call
	// resumes counts the coroutines that are running or normal.
	resumes int
	// handling counts the xpcall handlers that are running.
	handling int
	// caught is the last error that a script caught, by which a rethrow is recognized.
	caught *Error

	stringMetatable *Table
	// callShim is the only metatable that gopher-lua sees. See beforeCall.
	callShim     *lua.LTable
	library      coreLibrary
	librarySites map[[2]*lifetime.Site]*lifetime.Site
	keys         constantKeys
	lastID       uint32
	coverage     *Coverage
	probe        Probe

	stacks stacksNode
	roots  rootsNode
}

// New returns a machine with no globals. The heap must count its Stacks and Roots among the roots.
func New(heap *lifetime.Heap, limits Limits) *Machine {
	l := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 1, MinimizeStackMemory: true, RegistrySize: 128})
	l.G.MainThread = l
	m := &Machine{heap: heap, limits: limits, model: stateOf(l), callShim: l.CreateTable(0, 1), keys: constantKeys{}}
	for _, sample := range []Value{Nil, True, Number(0), String(""), &Table{}, &Userdata{}, &Coroutine{}} {
		l.SetMetatable(sample, m.callShim)
	}
	// Repair, pooled frames: these came unwiped from a pool that all machines share. Kept, they would
	// keep an earlier machine in memory, and that one the one before.
	m.model.stack.pointer = nil
	m.budget = unlimited()
	m.memory.nextCount = limits.Memory
	m.main.start(m, 128)
	m.current = &m.main
	m.stacks.machine, m.roots.machine = m, m
	return m
}

// Limits returns the limits that the machine was made with.
func (m *Machine) Limits() Limits { return m.limits }

// SetStringMetatable sets the metatable that all strings share.
func (m *Machine) SetStringMetatable(t *Table) { m.stringMetatable = t }

// Metatable returns the metatable of any value, or nil. It ignores __metatable.
func (m *Machine) Metatable(v Value) *Table {
	switch v := v.(type) {
	case *Table:
		return v.metatable
	case *Userdata:
		return v.metatable
	case String:
		return m.stringMetatable
	}
	return nil
}

// metamethod returns v's handler for an event, or Nil.
func (m *Machine) metamethod(v Value, event *key) Value {
	if metatable := m.Metatable(v); metatable != nil {
		return metatable.get(event)
	}
	return Nil
}

// ToString is Lua's tostring. A __tostring that returns no text is an error.
func (m *Machine) ToString(v Value) string {
	if handler := m.metamethod(v, &eventToString); !isNil(handler) {
		text, ok := toText(m.Call1(handler, v))
		if !ok {
			m.Errorf("'__tostring' must return a string")
		}
		return text
	}
	// Repair, addresses: they differ from run to run, so values are numbered as they are first shown.
	var id *uint32
	switch v := v.(type) {
	case Number:
		return FormatNumber(float64(v))
	case *Table:
		id = &v.id
	case *lua.LFunction:
		id = &functionOf(v).id
	case *Userdata:
		id = &v.id
	case *Coroutine:
		id = &v.id
	default:
		return v.String()
	}
	if *id == 0 {
		m.lastID++
		*id = m.lastID
	}
	return fmt.Sprintf("%s: 0x%08x", TypeName(v), *id)
}

// barrier tells a collection in progress that v was stored.
func (m *Machine) barrier(v Value) {
	if m.heap.Marking() {
		if node := NodeOf(v); node != nil {
			m.heap.Barrier(node)
		}
	}
}
