package actors

import (
	"slices"
	"testing"
)

func TestOverlapFiresOnceWhenContactBegins(t *testing.T) {
	f := newFixture(t)
	a, b := f.spawn("a"), f.spawn("b")
	for _, actor := range []*Actor{a, b, b} {
		f.add(actor, "collider", &Collider{Figure: Figure{Radius: 1}})
	}
	b.Listen(&b.Object, "overlap", f.noting("b meets"))
	a.Listen(&a.Object, "overlap", f.noting("a meets"))
	look := func() { _ = f.scene.Overlap() }
	f.expect(look, `a meets Test "b"`, `b meets Test "a"`)
	f.expect(look)
	if got := b.Overlapping(); !slices.Equal(got, []*Actor{a}) {
		t.Errorf("b overlaps %v", got)
	}
	a.anchor.X = 2
	f.expect(look)
	a.anchor.X = 1
	f.expect(look, `a meets Test "b"`, `b meets Test "a"`)
}

// A processor that fused the multiplication with the addition would arrive at other bits.
func TestAMoverRoundsAlikeEverywhere(t *testing.T) {
	f := newFixture(t)
	a := f.spawn("a")
	f.add(a, "mover", &Mover{VX: 123.456, VY: -0.7, Drag: 0.37})
	if f.step(1000); a.anchor.Place != (Place{X: 333.9924596113304, Y: -1.893749365992188}) {
		t.Errorf("it is at %#v", a.anchor.Place)
	}
}

type notingBehavior struct{ *fixture }

func (b notingBehavior) Join(*Component) { b.note("join") }
func (b notingBehavior) Leave(dead bool) { b.note("leave " + Flag(dead).String()) }
func (b notingBehavior) Bytes() int      { return 1000 }

func TestABehaviorFollowsItsActorAndEndsWithIt(t *testing.T) {
	f := newFixture(t)
	a, c := f.spawn("a"), &Component{}
	f.prepare(c, KindComponent, "c")
	c.SetBehavior(notingBehavior{f})
	f.expect(func() { a.AddComponent(c) }, "join", "c begin_play")
	f.expect(func() { f.newLevel().Adopt(a) }, "leave false", "join")
	f.expect(func() { Destroy(a) }, "a end_play", "c end_play", "leave true")
	if got := c.Identify().Bytes; got != objectBytes+1000 {
		t.Errorf("it weighs %d bytes", got)
	}
}
