package lifetime_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"sandbox/lifetime"
)

// A box is an object that holds other boxes.
type box struct {
	lifetime.Object
	name  string
	holds []*box
	log   *[]string
}

func (b *box) Trace(t *lifetime.Tracer) {
	b.Object.Trace(t)
	for i, to := t.Span(len(b.holds)); i < to; i++ {
		if b.holds[i] != nil {
			t.Hold(b.holds[i], i)
		}
	}
}

func (b *box) BeginDestroy()  { b.note("begin") }
func (b *box) FinishDestroy() { b.note("finish") }

func (b *box) note(event string) {
	if b.log != nil {
		*b.log = append(*b.log, event+" "+b.name)
	}
}

func addBox(h *lifetime.Heap, outer lifetime.Managed) *box {
	b := &box{}
	h.Add(b, outer, lifetime.Origin{})
	return b
}

func addRootBox(h *lifetime.Heap) *box {
	b := addBox(h, nil)
	h.AddToRootSet(b, nil)
	return b
}

func (b *box) hold(h *lifetime.Heap, other *box) {
	b.holds = append(b.holds, other)
	h.Barrier(other)
}

func Example() {
	heap := lifetime.NewHeap()
	level, enemy := &lifetime.Object{}, &lifetime.Object{}
	heap.Add(level, nil, lifetime.Origin{})
	heap.Add(enemy, level, lifetime.Origin{})
	heap.AddToRootSet(enemy, nil)

	heap.Kill(level, &lifetime.Death{Reason: "unloaded"})
	collection, _ := heap.Collect()
	fmt.Println("doomed but held:", collection.Doomed)

	heap.RemoveFromRootSet(enemy)
	collection, _ = heap.Collect()
	fmt.Println("freed:", collection.Freed)
	// Output:
	// doomed but held: 2
	// freed: 2
}

func TestFinalizersRunInPhases(t *testing.T) {
	h := lifetime.NewHeap()
	var log []string
	h.OnDelete = func(o lifetime.Managed) { o.(*box).note("delete") }
	for _, name := range []string{"a", "b"} {
		h.Add(&box{name: name, log: &log}, nil, lifetime.Origin{})
	}
	for finished := false; !finished; {
		_, finished = h.Step(1)
	}
	if want := []string{"begin a", "begin b", "finish a", "finish b", "delete a", "delete b"}; !slices.Equal(log, want) {
		t.Errorf("got %q, want %q", log, want)
	}
}

func TestAReusedSlotNeverAnswers(t *testing.T) {
	h := lifetime.NewHeap()
	first := addBox(h, nil)
	before := lifetime.NewWeak(first)
	h.Collect()
	addBox(h, nil)
	for _, weak := range []lifetime.Weak[*box]{before, lifetime.NewWeak(first)} {
		if _, ok := weak.GetEvenIfDead(); ok || !weak.IsStale() {
			t.Error("a weak reference to a collected object gave its successor")
		}
	}
}

func TestPermanentObjectsCannotLeaveTheRootSet(t *testing.T) {
	h := lifetime.NewHeap()
	b := addBox(h, nil)
	h.MakePermanent(b, nil)
	h.RemoveFromRootSet(b)
	if h.Collect(); !b.IsLive() {
		t.Error("it was collected")
	}
}

func TestLongChainsNeedNoRecursion(t *testing.T) {
	const length = 1_000_000
	h := lifetime.NewHeap()
	outermost := addBox(h, nil)
	innermost := outermost
	for range length - 1 {
		innermost = addBox(h, innermost)
	}
	h.AddToRootSet(innermost, nil)
	h.Kill(outermost, &lifetime.Death{})
	if c, _ := h.Collect(); c.Doomed != length || c.Freed != 0 {
		t.Errorf("held: %+v", c)
	}
	h.RemoveFromRootSet(innermost)
	if c, _ := h.Collect(); c.Freed != length {
		t.Errorf("let go: %+v", c)
	}
}

func TestAnUnmarkedObjectIsGoneBeforeTheSweepReachesIt(t *testing.T) {
	h := lifetime.NewHeap()
	var weaks []lifetime.Weak[*box]
	for range 100 {
		weaks = append(weaks, lifetime.NewWeak(addBox(h, nil)))
	}
	for finished := false; !finished; {
		_, finished = h.Step(3)
		if weaks[0].IsStale() != weaks[99].IsStale() {
			t.Fatal("half of a collection's objects can be read")
		}
	}
	if !weaks[99].IsStale() {
		t.Error("the objects survived")
	}
}

func TestSlicesFinishHoweverFastTheHeapGrows(t *testing.T) {
	h := lifetime.NewHeap()
	list, chain := addRootBox(h), addRootBox(h)
	for steps := 0; h.Stats().Collections < 2; steps++ {
		if steps == 2000 {
			t.Fatal("the collections did not finish")
		}
		for range 20 {
			list.hold(h, addBox(h, nil))
		}
		next := addBox(h, nil)
		chain.hold(h, next)
		chain = next
		h.Step(7)
	}
}

func TestSlicesStayNearTheirSize(t *testing.T) {
	const objects, slice = 20_000, 500
	h := lifetime.NewHeap()
	list := addRootBox(h)
	for range objects {
		list.hold(h, addBox(h, nil))
	}
	steps := 1
	c, finished := h.Step(slice)
	for ; !finished; steps++ {
		c, finished = h.Step(slice)
	}
	if c.Work < 2*objects || c.Work/steps > slice*3/2 {
		t.Errorf("%d steps did %d of work", steps, c.Work)
	}
}

// shuffle moves references between boxes during sliced collections, and returns how many the
// slices missed.
func shuffle(seed uint64, barrier bool) (missed int) {
	h, random := lifetime.NewHeap(), rand.New(rand.NewPCG(seed, 0))
	h.Verify = func(lifetime.Node) { missed++ }
	var holders []*box
	for range 20 {
		holder := addRootBox(h)
		holder.holds = []*box{addBox(h, nil), addBox(h, nil)}
		holders = append(holders, holder)
	}
	for range 500 {
		a, b := &holders[random.IntN(20)].holds[random.IntN(2)], &holders[random.IntN(20)].holds[random.IntN(2)]
		if *a, *b = *b, *a; barrier {
			h.Barrier(*a)
			h.Barrier(*b)
		}
		h.Step(7)
	}
	return missed
}

func TestVerifyCatchesExactlyAMissingBarrier(t *testing.T) {
	for seed := range uint64(20) {
		if missed := shuffle(seed, true); missed != 0 {
			t.Errorf("seed %d: %d missed with the barrier", seed, missed)
		}
		if shuffle(seed, false) == 0 {
			t.Errorf("seed %d: none missed without the barrier", seed)
		}
	}
}

func TestGarbageDoesNotPileUpUnderSmallSlices(t *testing.T) {
	h := lifetime.NewHeap()
	for range 5000 {
		for range 20 {
			addBox(h, nil)
		}
		h.Step(7)
	}
	if peak := h.Stats().Peak; peak > 1000 {
		t.Errorf("%d objects waited to be collected", peak)
	}
}
