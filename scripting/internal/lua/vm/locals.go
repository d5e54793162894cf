package vm

import "sandbox/lifetime"

// Locals returns what keeps the running thread's named locals alive once their functions have
// returned: the variable if it is captured, so that an assignment still lets go, or else the value.
func (m *Machine) Locals() []lifetime.Node {
	t := m.current
	var nodes []lifetime.Node
	captured := map[int]bool{}
	for v := t.open; v != nil; v = v.next {
		nodes, captured[int(v.index)] = append(nodes, v), true
	}
	for depth := len(t.frames) - 1; depth >= 0; depth-- {
		f := &t.frames[depth]
		if !f.isScript() {
			continue
		}
		for _, h := range f.function.prototype.holdingsAt(f.at).registers {
			index := int(f.base) + h.register
			if node := NodeOf(t.stack[index]); node != nil && h.name != "" && !captured[index] {
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}
