package world

import (
	"errors"
	"testing"

	"sandbox/actors"
)

func TestBetweenFramesAChangeHappensAtOnce(t *testing.T) {
	f := newFixture(t)
	f.on["begin A"] = func() {
		f.open("B")
		f.note("asked")
	}
	f.open("A")
	f.expect("begin A, end A (travel), begin B, asked")
	f.must(f.stream("Room").Unload())
	f.expect("begin Room, end Room (unloaded)")
}

func TestInAFrameRemovalsComeFirstAndOnlyTheLastTravelHappens(t *testing.T) {
	f := newFixture(t)
	f.open("A")
	room := f.stream("Room")
	var abandoned *World
	f.on["tick A"] = func() {
		abandoned = f.open("B")
		f.open("C")
		f.must(room.Unload())
		f.note("asked")
	}
	f.Step()
	f.expect("begin A, begin Room, asked, end Room (unloaded), end A (travel), begin C")
	if abandoned.IsLive() || f.World().Name() != "C" {
		t.Errorf("the main world is %s, and B is live: %v", f.World(), abandoned.IsLive())
	}
}

func TestAChangeWaitsForTheDestroyOrChangeThatAsksForIt(t *testing.T) {
	f := newFixture(t)
	hero := f.spawn(f.open("A").Level(), "hero")
	f.on["end hero (destroyed)"] = func() {
		f.open("B")
		f.note("asked")
	}
	f.on["end A (travel)"] = func() {
		f.open("C")
		f.note("asked again")
	}
	actors.Destroy(hero)
	f.expect("begin A, begin hero, end hero (destroyed), asked, end A (travel), asked again, begin B, end B (travel), begin C")
}

func TestWhileLoadingOnlyTravelWaits(t *testing.T) {
	f := newFixture(t)
	f.must(f.HoldTravel(func() error {
		f.open("A")
		side, err := f.CreateWorld(f.level("Side"))
		side.Teardown()
		f.note("loaded")
		return err
	}))
	f.expect("begin Side, end Side (teardown), loaded, begin A")

	failure := errors.New("a mod failed")
	if err := f.HoldTravel(func() error { f.open("B"); return failure }); !errors.Is(err, failure) {
		t.Error(err)
	}
	f.Collect()
	f.expect("")
}

func TestTearingDownAnAwaitedWorldCallsOffItsTravel(t *testing.T) {
	f := newFixture(t)
	f.open("A")
	f.on["tick A"] = func() { f.open("B").Teardown() }
	f.Step()
	f.expect("begin A")
}

func TestLevelsThatTravelForEverLetFramesEnd(t *testing.T) {
	f := newFixture(t)
	f.open("A")
	var again func()
	again = func() {
		f.on["begin Loop"] = again
		f.open("Loop")
	}
	f.on["tick A"] = again
	f.Step()
	if arrivals := len(f.log) / 2; arrivals != 2*maxRounds {
		t.Errorf("%d arrivals in one frame", arrivals)
	}
}

func TestAKeptActorGoesAlongWithoutEndingPlay(t *testing.T) {
	f := newFixture(t)
	first := f.open("A").Level()
	hero, _ := f.spawn(first, "hero"), f.spawn(first, "rock")
	next := f.open("B", hero)
	f.expect("begin A, begin hero, begin rock, end rock (travel), end A (travel), begin B")
	if !hero.IsLive() || hero.Scene() != next.Scene() {
		t.Error("the hero was left behind")
	}
}

func TestNothingThatIsAskedForAtShutdownHappens(t *testing.T) {
	f := newFixture(t)
	f.open("A")
	f.on["end A (quit)"] = func() { f.open("B") }
	f.Shutdown()
	f.expect("begin A, end A (quit)")
}
