package lifetime_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"sandbox/lifetime"
)

// A holder has handles: as direct fields, which let go with it, or further inside.
type holder struct {
	lifetime.Header
	direct, nested []*pointer
	// deleted counts the calls of its deleter, and gone is the model's word that it should have run.
	deleted int
	gone    bool
	owners  int
}

func (v *holder) handles() []*pointer { return slices.Concat(v.direct, v.nested) }

func (v *holder) Trace(t *lifetime.Tracer) {
	for i, p := range v.handles() {
		t.Hold(p.handle, i)
	}
}

func (*holder) Describe(int) lifetime.Reference { return lifetime.Reference{} }
func (*holder) Identify() lifetime.Identity     { return lifetime.Identity{} }

// A pointer is a real handle of any kind, with what the model says that it refers to.
type pointer struct {
	handle *lifetime.Handle
	shared *lifetime.Shared[*holder]
	weak   *lifetime.WeakShared[*holder]
	unique *lifetime.Unique[*holder]
	target *holder
}

func (p *pointer) owns() bool { return p.target != nil && p.weak == nil }

// A pointerModel counts owners by itself, and predicts each deleter.
type pointerModel struct {
	*testing.T
	random   *rand.Rand
	heap     *lifetime.Heap
	root     *holder
	values   []*holder
	pointers []*pointer
}

func (m *pointerModel) adopt(p *pointer) {
	if p.owns() {
		p.target.owners++
	}
	m.pointers = append(m.pointers, p)
	m.store(p, &m.root.direct)
}

func (m *pointerModel) store(p *pointer, into *[]*pointer) {
	*into = append(*into, p)
	m.heap.Barrier(p.handle)
}

func (m *pointerModel) adoptShared(s *lifetime.Shared[*holder], target *holder) {
	m.adopt(&pointer{handle: &s.Handle, shared: s, target: target})
}

func (m *pointerModel) make() {
	v := &holder{}
	m.values = append(m.values, v)
	r := lifetime.Resource[*holder]{
		Value: v, Bytes: 10, Holds: []lifetime.Node{v},
		Delete: func(v *holder) { v.deleted++ },
		Fields: func(v *holder) (fields []*lifetime.Handle) {
			for _, p := range v.direct {
				fields = append(fields, p.handle)
			}
			return fields
		},
	}
	switch m.random.IntN(5) {
	case 0:
		u := lifetime.MakeUnique(m.heap, r)
		m.adopt(&pointer{handle: &u.Handle, unique: u, target: v})
	case 1:
		m.adoptShared(lifetime.MakeShared(m.heap, r), v)
	default:
		m.adoptShared(lifetime.MakeShareable(m.heap, r), v)
	}
}

// letGo is the model's reset.
func (m *pointerModel) letGo(p *pointer) {
	v, owned := p.target, p.owns()
	if p.target = nil; !owned {
		return
	}
	if v.owners--; v.owners == 0 {
		v.gone = true
		for _, field := range v.direct {
			m.letGo(field)
		}
	}
}

// operate does one thing that a script could do with the handles that it has.
func (m *pointerModel) operate() {
	mine := m.root.direct
	if len(mine) == 0 || m.random.IntN(6) == 0 {
		m.make()
		return
	}
	i := m.random.IntN(len(mine))
	p, other := mine[i], mine[m.random.IntN(len(mine))]
	switch choice := m.random.IntN(10); {
	case choice == 0:
		p.handle.Reset()
		m.letGo(p)
	case choice <= 2 || p.target == nil:
		m.root.direct = slices.Delete(mine, i, i+1)
	case choice <= 4 && other.owns():
		m.store(p, &other.target.direct)
	case choice == 5 && other.owns():
		m.store(p, &other.target.nested)
	case p.weak != nil:
		pinned := p.weak.Pin(nil)
		if (pinned == nil) != p.target.gone {
			m.Fatalf("pin gave %v for a value whose gone is %v", pinned, p.target.gone)
		}
		if pinned != nil {
			m.adoptShared(pinned, p.target)
		}
	case p.unique != nil:
		u := p.unique.Move(nil)
		m.adopt(&pointer{handle: &u.Handle, unique: u, target: p.target})
		m.letGo(p)
	case choice == 6:
		w := p.shared.Weak(nil)
		m.adopt(&pointer{handle: &w.Handle, weak: w, target: p.target})
	default:
		m.adoptShared(p.shared.Copy(nil), p.target)
	}
}

// reach returns the handles that some handles lead to, themselves included.
func reach(from []*pointer) map[*pointer]bool {
	reached := map[*pointer]bool{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; !reached[p] {
			if reached[p] = true; p.owns() {
				queue = append(queue, p.target.handles()...)
			}
		}
	}
	return reached
}

// follow takes over what a collection or a slice did, which must spare whatever the root reaches,
// unless a freed value had it as a field.
func (m *pointerModel) follow() {
	reached := reach(m.root.direct)
	for _, p := range m.pointers {
		if !reached[p] && !p.handle.IsHeld() {
			m.letGo(p)
		}
	}
}

// checkSurvivors is for after a full collection: every handle left is reached from the root or
// from a reported cycle, and each cycle that the root does not reach is reported.
func (m *pointerModel) checkSurvivors(cycles [][]*lifetime.Handle) {
	reported, rooted := slices.Concat(cycles...), reach(m.root.direct)
	holders := slices.Clone(m.root.direct)
	for i, p := range m.pointers {
		stranded := !rooted[p] && p.owns() && reach(p.target.handles())[p]
		if stranded != slices.Contains(reported, p.handle) {
			m.Fatalf("handle %d: on a stranded cycle is %v, but reported is not", i, stranded)
		}
		if stranded {
			holders = append(holders, p)
		}
	}
	held := reach(holders)
	for i, p := range m.pointers {
		if p.target != nil && !held[p] {
			m.Fatalf("handle %d survived a collection that could not reach it", i)
		}
	}
}

func (m *pointerModel) check() {
	left := 0
	for i, v := range m.values {
		if v.deleted > 1 || (v.deleted == 1) != v.gone {
			m.Fatalf("value %d has %d owners, and its deleter has run %d times", i, v.owners, v.deleted)
		}
		left += 1 - v.deleted
	}
	for i, p := range m.pointers {
		if p.handle.IsHeld() != (p.target != nil) || p.shared != nil && p.owns() && p.shared.UseCount() != p.target.owners {
			m.Fatalf("handle %d disagrees with the model", i)
		}
	}
	if stats := m.heap.PointerStats(); stats.Values != left || stats.Bytes != 10*left+stats.WeakPinnedBytes {
		m.Fatalf("%+v with %d values left", stats, left)
	}
}

func TestEveryDeleterRunsOnceAtTheRightMoment(t *testing.T) {
	for _, slice := range []int{0, 3} {
		cycles := 0
		for seed := range uint64(150) {
			t.Run(fmt.Sprintf("slice %d seed %d", slice, seed), func(t *testing.T) { cycles += runPointerModel(t, seed, slice) })
		}
		if cycles == 0 {
			t.Error("no run made a cycle")
		}
	}
}

func runPointerModel(t *testing.T, seed uint64, slice int) (cycles int) {
	m := &pointerModel{T: t, random: rand.New(rand.NewPCG(seed, 0)), heap: lifetime.NewHeap(), root: &holder{}}
	m.heap.AddRoot(m.root)
	m.heap.Verify = func(lifetime.Node) { t.Fatal("a sliced marking missed a node") }
	collect := func() int {
		collection, _ := m.heap.Collect()
		m.follow()
		m.checkSurvivors(collection.Cycles)
		return len(collection.Cycles)
	}
	for range 300 {
		m.operate()
		m.check()
		if slice > 0 {
			m.heap.Step(slice)
			m.follow()
		}
		if m.random.IntN(60) == 0 {
			collect()
		}
		m.check()
	}
	m.root.direct = nil
	cycles = collect()
	m.check()
	for _, p := range m.pointers {
		p.handle.Reset()
	}
	if stats := m.heap.PointerStats(); stats != (lifetime.PointerStats{Allocations: stats.Allocations}) {
		t.Errorf("%+v once every handle is reset", stats)
	}
	return cycles
}
