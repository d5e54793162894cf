package scripting

import (
	"fmt"
	"strings"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// A specStack holds values as the driver's stack does: alive, and never blamed.
type specStack struct {
	lifetime.Header
	heap  *lifetime.Heap
	nodes []lifetime.Node
}

func (s *specStack) add(v vm.Value) vm.Value {
	s.hold(vm.NodeOf(v))
	return v
}

func (s *specStack) hold(nodes ...lifetime.Node) {
	for _, node := range nodes {
		s.heap.Barrier(node)
		s.nodes = append(s.nodes, node)
	}
}

func (s *specStack) Trace(t *lifetime.Tracer) {
	for i, node := range s.nodes {
		t.Hold(node, i)
	}
}

func (*specStack) Describe(int) lifetime.Reference { return lifetime.Reference{Via: lifetime.ViaStack} }

func (*specStack) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "spec"}
}

// specOutput keeps the start of what a spec prints, so that a loop of prints cannot fill memory.
type specOutput struct {
	text    strings.Builder
	dropped int
}

func (o *specOutput) Write(p []byte) (int, error) {
	const mostKept = 1 << 20
	kept := min(len(p), mostKept-o.text.Len())
	o.text.Write(p[:kept])
	o.dropped += len(p) - kept
	return len(p), nil
}

func (o *specOutput) String() string {
	if o.dropped > 0 {
		return fmt.Sprintf("%s\n… %d more bytes\n", o.text.String(), o.dropped)
	}
	return o.text.String()
}
