package spec

import (
	"fmt"
	"strings"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// A stack holds values as the driver's stack does: alive, and never blamed.
type stack struct {
	lifetime.Header
	heap  *lifetime.Heap
	nodes []lifetime.Node
}

func (s *stack) add(v vm.Value) vm.Value {
	s.hold(vm.NodeOf(v))
	return v
}

func (s *stack) hold(nodes ...lifetime.Node) {
	for _, node := range nodes {
		s.heap.Barrier(node)
		s.nodes = append(s.nodes, node)
	}
}

func (s *stack) Trace(t *lifetime.Tracer) {
	for i, node := range s.nodes {
		t.Hold(node, i)
	}
}

func (*stack) Describe(int) lifetime.Reference { return lifetime.Reference{Via: lifetime.ViaStack} }

func (*stack) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "spec"}
}

// output keeps the start of what a spec prints, so that a loop of prints cannot fill memory.
type output struct {
	text    strings.Builder
	dropped int
}

func (o *output) Write(p []byte) (int, error) {
	const mostKept = 1 << 20
	kept := min(len(p), mostKept-o.text.Len())
	o.text.Write(p[:kept])
	o.dropped += len(p) - kept
	return len(p), nil
}

func (o *output) String() string {
	if o.dropped > 0 {
		return fmt.Sprintf("%s\n… %d more bytes\n", o.text.String(), o.dropped)
	}
	return o.text.String()
}
