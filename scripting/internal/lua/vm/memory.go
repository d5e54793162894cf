package vm

import "sandbox/lifetime"

// memory keeps a machine within Limits.Memory.
//
// Every allocation is charged, and when the charges reach the limit, what is still reachable is
// counted. So garbage never trips the limit, nor does another machine, and a script fails at the same
// line on every run.
type memory struct {
	// used is the last count plus the charges since.
	used int64
	// nextCount is the value of used at which to count again.
	nextCount int64
	// collections is how many the heap had finished at the last count.
	collections int
	// refusals is how many more allocations to refuse without counting.
	refusals int
}

// refusalsPerCount spaces the counts out when scripts keep failing and nothing is freed.
const refusalsPerCount = 200

// Charge accounts for bytes about to be allocated, and raises an error if they do not fit.
func (m *Machine) Charge(bytes int) {
	m.note(bytes)
	if m.memory.used > m.memory.nextCount {
		m.enforceMemory(int64(bytes))
	}
}

// checkMemory raises an error if what has been noted does not fit.
func (m *Machine) checkMemory() {
	if m.memory.used > m.memory.nextCount {
		m.enforceMemory(0)
	}
}

// requireRoom raises an error unless that many more bytes would fit. It charges nothing.
func (m *Machine) requireRoom(bytes int) {
	if m.memory.used += int64(bytes); m.memory.used > m.memory.nextCount {
		m.enforceMemory(int64(bytes))
	}
	m.memory.used -= int64(bytes)
}

// note accounts for bytes without raising an error, which the engine's own calls are not ready for.
// The script's next allocation raises it.
func (m *Machine) note(bytes int) {
	m.memory.used += int64(bytes)
	if m.probe != nil {
		m.probe.Allocated(bytes)
	}
}

// MemoryUsed estimates the bytes that scripts hold, with their garbage since the last collection.
func (m *Machine) MemoryUsed() int64 {
	if m.memory.collections != m.heap.Stats().Collections {
		m.countMemory()
	}
	return m.memory.used
}

func (m *Machine) enforceMemory(wanted int64) {
	if m.nesting == 0 {
		return
	}
	mem, limit := &m.memory, m.limits.Memory
	if mem.refusals > 0 && mem.collections == m.heap.Stats().Collections {
		mem.refusals--
		mem.used -= wanted
		mem.nextCount = mem.used
	} else {
		m.countMemory()
		// A count takes time, so a loop that keeps causing them must run out of instructions.
		m.owe(int(min(mem.used/bytesPerStep, m.limits.Instructions/8)))
		if wanted <= limit-mem.used {
			mem.used += wanted
			// Near the limit, counting after every allocation would be as bad as a hang.
			mem.nextCount, mem.refusals = max(limit, mem.used+limit/8), 0
			return
		}
		// Other callbacks get room to go on, but less each time, and in the end none.
		room := (limit + limit/2 - mem.used) / 4
		mem.nextCount = max(limit, mem.used+room)
		if room < limit/64 {
			mem.nextCount, mem.refusals = mem.used, refusalsPerCount
		}
	}
	err := m.limitError(LimitMemory, limit, "not enough memory")
	err.fatal = true
	panic(err)
}

func (m *Machine) countMemory() {
	c := census{strings: map[uintptr]int{}, units: map[*unit]bool{}}
	m.main.weigh(&c)
	m.heap.Walk(func(n lifetime.Node) {
		if own, ok := n.(interface{ weigh(*census) }); ok {
			own.weigh(&c)
		} else {
			c.bytes += hostNodeBytes
			c.addHost(n)
		}
	})
	m.memory.used, m.memory.collections = int64(c.bytes), m.heap.Stats().Collections
}

// hostNodeBytes is about what the engine keeps for an object, a timer or a handle.
const hostNodeBytes = 256

// A census adds up the sizes of nodes, and of the strings and code that they share.
type census struct {
	bytes   int
	strings map[uintptr]int
	units   map[*unit]bool
}

// sharedStringBytes is the length from which a string is worth a look-up, to count it only once.
const sharedStringBytes = 64

func (c *census) addString(v Value) {
	s, ok := AsString(v)
	if !ok {
		return
	}
	if len(s) < sharedStringBytes {
		c.bytes += len(s)
	} else if counted := c.strings[v.address()]; len(s) > counted {
		c.strings[v.address()] = len(s)
		c.bytes += len(s) - counted
	}
}
