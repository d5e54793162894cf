package vm

import "sandbox/lifetime"

// Stacks returns the node for the running stacks: the main thread's, and those of the coroutines
// that are running or normal. It changes with no barrier.
func (m *Machine) Stacks() lifetime.Node { return &m.stacks }

// Roots returns the node for what the machine itself holds. It changes with no barrier.
func (m *Machine) Roots() lifetime.Node { return &m.roots }

type stacksNode struct {
	lifetime.Header
	machine *Machine
}

func (n *stacksNode) Trace(tracer *lifetime.Tracer) {
	n.machine.main.stale = true
	for t := n.machine.current; t != nil; t = t.resumer {
		if t.coroutine != nil {
			tracer.Hold(t.coroutine, 0)
		}
		t.traceFrames(tracer, false)
	}
}

func (*stacksNode) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaStack}
}

func (*stacksNode) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "the running stack"}
}

type rootsNode struct {
	lifetime.Header
	machine *Machine
}

func (n *rootsNode) Trace(tracer *lifetime.Tracer) {
	tracer.Hold(n.machine.typeMetatables, 0)
	for _, member := range n.machine.library.globals {
		tracer.Hold(member.function, 1)
	}
}

func (*rootsNode) Describe(slot int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaRoot, Name: [...]string{"the string metatable", "the base library"}[slot]}
}

func (*rootsNode) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "Lua"}
}
