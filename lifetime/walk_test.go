package lifetime_test

import (
	"slices"
	"testing"

	"sandbox/lifetime"
)

type walked struct {
	lifetime.Object
	strong, weak lifetime.Node
}

func (w *walked) Trace(t *lifetime.Tracer) {
	if w.strong != nil {
		t.Hold(w.strong, 0)
	}
	if w.weak != nil {
		t.Observe(w.weak, 1)
	}
}

func TestWalkVisitsWhatTakesMemoryOnce(t *testing.T) {
	heap := lifetime.NewHeap()
	root, held, observed, uncollected := &walked{}, &walked{}, &walked{}, &walked{}
	root.strong, root.weak, held.strong = held, observed, root
	heap.AddRoot(root)
	heap.Add(uncollected, nil, lifetime.Origin{})
	for _, want := range [][]*walked{{uncollected, root, observed, held}, {root, observed, held}} {
		var visited []*walked
		heap.Walk(func(n lifetime.Node) {
			if w, ok := n.(*walked); ok {
				visited = append(visited, w)
			}
		})
		if !slices.Equal(visited, want) {
			t.Errorf("visited %p, want %p", visited, want)
		}
		heap.Collect()
	}
}
