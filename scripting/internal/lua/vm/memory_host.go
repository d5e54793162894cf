package vm

import "fmt"

// Heavy is a node of the engine's, or a userdata's payload, that keeps much memory outside the Lua
// heap, such as pixels or samples. Whoever makes one calls [Machine.Charge] first.
type Heavy interface{ ExtraBytes() int }

// A TextKeeper is a node of the engine's, or a userdata's payload, that keeps a string which a
// script chose, such as a name. A string that several keep is counted once.
type TextKeeper interface{ KeptText() string }

// addHost counts what a node or a payload keeps outside the Lua heap.
func (c *census) addHost(host any) {
	if heavy, ok := host.(Heavy); ok {
		c.bytes += heavy.ExtraBytes()
	}
	if keeper, ok := host.(TextKeeper); ok {
		c.addString(String(keeper.KeptText()))
	}
}

// TryCharge is [Machine.Charge] for the engine's own work, in which no script is there to raise an
// error in. It charges nothing if the bytes do not fit.
func (m *Machine) TryCharge(bytes int) error {
	mem, limit := &m.memory, m.limits.Memory
	if mem.used+int64(bytes) > max(mem.nextCount, limit) {
		m.countMemory()
		if mem.used+int64(bytes) > limit {
			return fmt.Errorf("not enough memory (limits.%s = %d)", LimitMemory, limit)
		}
		mem.nextCount = max(limit, mem.used+int64(bytes)+limit/8)
	}
	mem.used += int64(bytes)
	return nil
}
