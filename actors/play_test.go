package actors

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"sandbox/lifetime"
)

func TestDestroyEndsTheActorThenItsComponentsOnce(t *testing.T) {
	f := newFixture(t)
	a := f.spawn("a")
	c := f.add(a, "c", nil)
	a.Listen(&a.Object, "destroyed", f.noting("destroyed"))
	f.hooks["c end_play"] = func() { Destroy(a) }
	f.expect(func() { Destroy(a) }, "a end_play", "c end_play", `destroyed Test "a"`)
	if a.IsLive() || c.IsLive() || a.IsSealed() {
		t.Error("both should be dead, and not yet sealed")
	}
	if f.step(1); !a.IsSealed() || !c.IsSealed() {
		t.Error("the next frame should seal both")
	}
}

func TestActorsTickInSpawnOrderWithTheirComponents(t *testing.T) {
	f := newFixture(t)
	a, b, doomed := f.spawn("a"), f.spawn("b"), f.spawn("doomed")
	f.add(b, "b1", nil)
	f.add(a, "a1", nil)
	f.hooks["a tick"] = func() {
		Destroy(doomed)
		f.spawn("late")
	}
	f.expect(func() { f.step(1) }, "a tick", "doomed end_play", "late begin_play", "a1 tick", "b tick", "b1 tick")
}

func TestRemovedComponentsLeaveTheRestInOrder(t *testing.T) {
	f := newFixture(t)
	a := f.spawn("a")
	var all []*Component
	for i := range 9 {
		all = append(all, f.add(a, fmt.Sprint("c", i), nil))
	}
	f.hooks["c1 tick"] = func() {
		for _, i := range []int{0, 2, 3, 5, 6, 8} {
			Destroy(all[i])
		}
	}
	f.step(1)
	clear(f.hooks)
	f.expect(func() { f.step(1) }, "a tick", "c1 tick", "c4 tick", "c7 tick")
	Destroy(all[4])
	if f.stage.Heap.Collect(); all[4].State() != lifetime.Collected || !all[7].IsLive() {
		t.Error("an actor should hold its live components, and no others")
	}
	if got := a.Components(); !slices.Equal(got, []*Component{all[1], all[7]}) {
		t.Errorf("the components are %v", got)
	}
	Destroy(all[1])
	Destroy(a)
	if got := a.Component(f.classes[KindComponent]); got != all[7] {
		t.Errorf("the dead actor answers with %v, not with the component that died with it", got)
	}
}

func TestEndPlayCannotMakeObjectsForEver(t *testing.T) {
	f := newFixture(t)
	var err error
	f.stage.EndAll(func() bool {
		err = f.stage.checkRoom()
		return err == nil
	})
	if _, ok := errors.AsType[*DepthLimitError](err); !ok || f.stage.checkRoom() != nil {
		t.Errorf("got %v, and afterwards %v", err, f.stage.checkRoom())
	}
}

func TestAWidgetDropsOnlyWhatItsBeginPlayMade(t *testing.T) {
	f := newFixture(t)
	w := &Widget{}
	f.prepare(w, KindWidget, "w")
	f.stage.Admit(w, nil)
	w.Listen(&w.Object, "ping", f.noting("lasting"))
	f.hooks["w begin_play"] = func() { w.Listen(&w.Object, "ping", f.noting("shown")) }
	new(Viewport).Show(w, 0)
	f.expect(func() { w.Emit("ping") }, "lasting", "shown")
	f.expect(func() { w.Hide(); w.Emit("ping") }, "w end_play", "lasting")
}
