package vm

import "sandbox/lifetime"

// Locals returns what keeps the running thread's named locals alive once their functions have
// returned: the variable if it is captured, so that an assignment still lets go, or else the value.
func (m *Machine) Locals() []lifetime.Node {
	t := m.current
	var nodes []lifetime.Node
	for u := t.open; u != nil; u = u.next {
		nodes = append(nodes, u.variable())
	}
	for f := t.currentFrame; f != nil; f = f.Parent {
		if !f.isScript() {
			continue
		}
		for _, h := range f.prototype().holdingsAt(f.step()) {
			index := f.LocalBase + h.register
			if node := NodeOf(t.reg.array[index]); node != nil && h.name != "" && !t.isCaptured(index) {
				nodes = append(nodes, node)
			}
		}
	}
	return nodes
}

func (t *thread) isCaptured(index int) bool {
	for u := t.open; u != nil; u = u.next {
		if u.index == index {
			return true
		}
	}
	return false
}
