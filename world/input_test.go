package world

import (
	"testing"

	"sandbox/actors"
	"sandbox/lifetime"
)

type handler struct {
	node emptyNode
	call func(args []actors.Value)
}

func (h *handler) Node() lifetime.Node                              { return &h.node }
func (h *handler) Call(_ *actors.Registration, args []actors.Value) { h.call(args) }

func TestAFrameHearsItsKeysBeforeItTicks(t *testing.T) {
	f := newFixture(t)
	f.open("A")
	f.Listen(&f.Object, "key_pressed", &handler{call: func(args []actors.Value) {
		f.note("key " + args[0].String())
		f.Input.Press("b")
	}})
	f.on["tick A"] = func() {
		if f.note("tick"); f.IsDown("b") {
			t.Error("a key that was pressed in a frame is down in that frame")
		}
	}
	f.Input.Inject(func() { f.note("injected") })
	f.Input.Press("a")
	f.Step()
	f.expect("begin A, key a, injected, tick")
	f.Step()
	f.expect("key b")
}

func TestInterestHasWhatWasAskedAndListenedFor(t *testing.T) {
	f := newFixture(t)
	source := &actors.Object{}
	f.must(f.Stage.Prepare(source, f.class(actors.KindSubsystem)))
	f.Stage.Admit(source, nil)
	f.Input.SetSource(source)
	f.Collect()
	subscription := f.Listen(source, "wheel_moved", &handler{})
	f.WasPressed("e")
	f.Input.Interest()
	subscription.Cancel()
	if got := f.Input.Interest(); !got.Wheel || got.Text || got.AnyKey || len(got.Keys) != 1 || got.Keys[0] != "e" {
		t.Errorf("got %+v", got)
	}
}
