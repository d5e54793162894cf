package actors

import (
	"slices"
	"testing"

	"sandbox/lifetime"
)

// A fixture is a stage with one level, whose objects write down the callbacks that they get.
type fixture struct {
	*testing.T
	stage *Stage
	scene *Scene
	level *LevelActors
	log   []string
	// hooks has, by an entry of the log, what to do when it is written.
	hooks   map[string]func()
	classes map[Kind]*Class
}

type testWorld struct {
	Object
	scene *Scene
}

func (w *testWorld) Scene() *Scene { return w.scene }

func newFixture(t *testing.T) *fixture {
	f := &fixture{T: t, hooks: map[string]func(){}, classes: map[Kind]*Class{}}
	f.stage = &Stage{Heap: lifetime.NewHeap(), TickRate: 60, MaxObjects: 1000, MaxDepth: 5, Here: func() *lifetime.Site { return nil }}
	f.level = f.newLevel()
	f.scene = f.level.scene
	return f
}

// newLevel returns the only level of a new world.
func (f *fixture) newLevel() *LevelActors {
	w := &testWorld{scene: NewScene(f.stage)}
	f.prepare(w, KindWorld, "world")
	f.stage.Admit(w, nil)
	level := w.scene.NewLevelActors(w)
	f.stage.Heap.AddRoot(level)
	return level
}

func (f *fixture) prepare(e Entity, kind Kind, name string) {
	if f.classes[kind] == nil {
		f.classes[kind] = &Class{Name: "Test", Kind: kind, Script: &testScript{fixture: f}}
	}
	if err := f.stage.Prepare(e, f.classes[kind]); err != nil {
		f.Fatal(err)
	}
	e.Base().SetName(name)
}

func (f *fixture) spawn(name string) *Actor {
	a := &Actor{}
	f.prepare(a, KindActor, name)
	f.level.Spawn(a)
	return a
}

func (f *fixture) add(a *Actor, name string, part Part) *Component {
	c := &Component{}
	f.prepare(c, KindComponent, name)
	a.Anchor(Place{})
	c.SetPart(part)
	a.AddComponent(c)
	return c
}

func (f *fixture) step(frames int) {
	for range frames {
		f.stage.BeginFrame()
		f.scene.Clock.Advance(nil).Run()
		f.scene.Tick(1.0 / 60)
		if pile := f.scene.Overlap(); pile != nil {
			f.Fatal(pile)
		}
	}
}

func (f *fixture) note(entry string) {
	f.log = append(f.log, entry)
	if hook := f.hooks[entry]; hook != nil {
		hook()
	}
}

// expect compares what was logged while act ran.
func (f *fixture) expect(act func(), want ...string) {
	f.Helper()
	f.log = nil
	if act(); !slices.Equal(f.log, want) {
		f.Errorf("got  %q\nwant %q", f.log, want)
	}
}

// A testScript is the script of a class or of an object.
type testScript struct {
	List[*Actor] // This stands in for a table of fields.
	fixture      *fixture
	object       Entity
}

func (s *testScript) Fields() lifetime.Node       { return &s.List }
func (s *testScript) MayHandle(Callback) bool     { return true }
func (s *testScript) Instantiate(e Entity) Script { return &testScript{fixture: s.fixture, object: e} }
func (s *testScript) Handles(c Callback) bool     { return c == BeginPlay || c == Tick || c == EndPlay }
func (s *testScript) Tick(float64)                { s.Call(Tick, "") }
func (s *testScript) Prefetch() uint32            { return 0 }
func (s *testScript) Seal()                       {}
func (s *testScript) Call(c Callback, _ string) {
	s.fixture.note(s.object.Base().Name() + " " + c.String())
}

// A testHandler calls a function.
type testHandler struct {
	List[*Actor] // This stands in for a closure.
	call         func(args []Value)
}

func (h *testHandler) Node() lifetime.Node                { return &h.List }
func (h *testHandler) Call(_ *Registration, args []Value) { h.call(args) }

// noting returns a handler that logs a word and its arguments.
func (f *fixture) noting(word string) Handler {
	return &testHandler{call: func(args []Value) {
		entry := word
		for _, arg := range args {
			entry += " " + arg.String()
		}
		f.note(entry)
	}}
}
