package world

import (
	"fmt"
	"strings"
	"testing"

	"sandbox/actors"
	"sandbox/lifetime"
)

// A fixture is a game whose scripts are Go functions. It logs each begin_play and end_play.
type fixture struct {
	*Game
	t   *testing.T
	log []string
	// on has what runs at a line of the log, such as "begin Cave".
	on map[string]func()
}

// fakeClass is the scripted side of every class, and fakeScript of every object.
type fakeClass struct {
	f      *fixture
	fields emptyNode
}

type fakeScript struct {
	*fakeClass
	entity actors.Entity
}

type emptyNode struct{ lifetime.Header }

func (*emptyNode) Trace(*lifetime.Tracer)          {}
func (*emptyNode) Describe(int) lifetime.Reference { return lifetime.Reference{} }
func (*emptyNode) Identify() lifetime.Identity     { return lifetime.Identity{Kind: lifetime.KindInternal} }

func (c *fakeClass) Fields() lifetime.Node                     { return &c.fields }
func (*fakeClass) MayHandle(actors.Callback) bool              { return true }
func (c *fakeClass) Instantiate(e actors.Entity) actors.Script { return fakeScript{c, e} }

func (fakeScript) Handles(c actors.Callback) bool { return c != actors.Draw }
func (fakeScript) Prefetch() uint32               { return 0 }
func (fakeScript) Seal()                          {}
func (s fakeScript) Tick(float64)                 { s.f.run("tick " + s.entity.Base().Name()) }

func (s fakeScript) Call(callback actors.Callback, reason string) {
	switch name := s.entity.Base().Name(); callback {
	case actors.BeginPlay:
		s.f.note("begin " + name)
	case actors.EndPlay:
		s.f.note(fmt.Sprintf("end %s (%s)", name, reason))
	}
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	f := &fixture{t: t, on: map[string]func(){}}
	game, err := NewGame(Config{TickRate: 60, MaxObjects: 1000, GC: GCConfig{Interval: 60}}, Host{
		Heap: lifetime.NewHeap(), GameClass: f.class(actors.KindGame), WorldClass: f.class(actors.KindWorld),
		Here: func() *lifetime.Site { return nil }, MaxDepth: 20,
	})
	f.must(err)
	f.Game = game
	return f
}

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) class(kind actors.Kind) *actors.Class {
	return &actors.Class{Name: "Fake", Kind: kind, Script: &fakeClass{f: f}}
}

func (f *fixture) note(line string) {
	f.log = append(f.log, line)
	f.run(line)
}

// run does what is set for a line, once.
func (f *fixture) run(line string) {
	if action := f.on[line]; action != nil {
		delete(f.on, line)
		action()
	}
}

func (f *fixture) expect(want string) {
	f.t.Helper()
	if got := strings.Join(f.log, ", "); got != want {
		f.t.Errorf("got  %s\nwant %s", got, want)
	}
	f.log = nil
}

func (f *fixture) level(name string) *Level {
	l := &Level{}
	f.must(f.Stage.Prepare(l, f.class(actors.KindLevel)))
	l.SetName(name)
	return l
}

func (f *fixture) open(name string, keep ...*actors.Actor) *World {
	w, err := f.Open(f.level(name), keep)
	f.must(err)
	return w
}

func (f *fixture) stream(name string) *Level {
	l := f.level(name)
	f.World().LoadLevel(l)
	return l
}

func (f *fixture) spawn(l *Level, name string) *actors.Actor {
	a := &actors.Actor{}
	f.must(f.Stage.Prepare(a, f.class(actors.KindActor)))
	a.SetName(name)
	l.Spawn(a)
	return a
}
