package actors

import (
	"slices"
	"testing"
)

func TestARepeatingTimerDoesNotDrift(t *testing.T) {
	f := newFixture(t)
	var frames []int
	f.spawn("a").Every(0.025, &testHandler{call: func([]Value) { frames = append(frames, f.stage.Frame) }})
	f.step(600)
	if len(frames) != 400 || !slices.Equal(frames[:4], []int{2, 3, 5, 6}) {
		t.Errorf("it fired %d times, first in frames %v", len(frames), frames[:4])
	}
}

func TestATimerKeepsItsRemainingTimeInAnotherWorld(t *testing.T) {
	f := newFixture(t)
	a, fired := f.spawn("a"), 0
	a.After(1, &testHandler{call: func([]Value) { fired = f.stage.Frame }})
	f.step(20)
	next := f.newLevel()
	next.Adopt(a)
	f.scene = next.scene
	if f.step(60); fired != 60 {
		t.Errorf("it fired in frame %d", fired)
	}
}

func TestAnEmitSkipsThoseCancelledOrAddedDuringIt(t *testing.T) {
	f := newFixture(t)
	a := f.spawn("a")
	a.Listen(&a.Object, "ping", f.noting("first"))
	second := a.Listen(&a.Object, "ping", f.noting("second"))
	f.hooks["first 1"] = func() {
		second.Cancel()
		a.Listen(&a.Object, "ping", f.noting("third"))
	}
	f.expect(func() { a.Emit("ping", Number(1)) }, "first 1")
	f.expect(func() { a.Emit("ping", Number(2)) }, "first 2", "third 2")
}

func TestASourcesDeathEndsSubscriptionsAndResumesTasks(t *testing.T) {
	f := newFixture(t)
	source, listener := f.spawn("source"), f.spawn("listener")
	subscription := listener.Listen(&source.Object, "ping", f.noting("heard"))
	listener.NewTask(f.noting("resumed")).Await(&source.Object, "ping")
	f.expect(func() { Destroy(source) }, "source end_play", "resumed false")
	if subscription.Owner() != nil {
		t.Error("the subscription outlasted its source")
	}
}
