package input_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"sandbox/internal/input"
)

func frame(s *input.Stream, fed ...input.Event) []input.Event {
	for _, e := range fed {
		s.Feed(e)
	}
	s.BeginFrame(60, func(input.Event) {})
	defer s.EndFrame()
	return s.Delivered()
}

func TestEventsAreCompletedAndThoseThatChangeNothingDropped(t *testing.T) {
	got := frame(&input.Stream{},
		input.Release("a"), input.MoveMouse(1, 2), input.MoveMouse(1, 2), input.Press("mouse1"), input.Press("mouse1"), input.MoveMouse(4, 4),
		input.Event{Kind: input.TouchMove, ID: 1, X: 7}, input.Event{Kind: input.TouchUp, ID: 1},
		input.Press("pad_a"), input.Event{Kind: input.PadRemoved}, input.Event{Kind: input.FocusGained},
	)
	want := []input.Event{
		{Kind: input.MouseMove, X: 1, Y: 2, DX: 1, DY: 2}, {Kind: input.KeyDown, Name: "mouse1", X: 1, Y: 2},
		{Kind: input.MouseMove, X: 4, Y: 4, DX: 3, DY: 2},
		{Kind: input.TouchDown, ID: 1, X: 7}, {Kind: input.TouchUp, ID: 1, X: 7},
		{Kind: input.PadAdded, ID: 1}, {Kind: input.KeyDown, Name: "pad_a", ID: 1},
		{Kind: input.KeyUp, Name: "pad_a", ID: 1}, {Kind: input.PadRemoved, ID: 1},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestOnlyTheLatestKeyRepeats(t *testing.T) {
	var s input.Stream
	frame(&s, input.Press("a"), input.Press("b"), input.Press("mouse1"))
	var repeats []int
	for i := 1; i <= 30; i++ {
		if frame(&s); s.Happened(input.KeyRepeat, "b") {
			repeats = append(repeats, i)
		}
		if s.Happened(input.KeyRepeat, "a") {
			t.Fatal("an earlier key repeats")
		}
	}
	if !slices.Equal(repeats, []int{24, 26, 28, 30}) {
		t.Errorf("got %v", repeats)
	}
}

func TestAFrameEndsInTheStateThatWasFed(t *testing.T) {
	event := rapid.Custom(func(t *rapid.T) input.Event {
		return input.Event{
			Kind: input.Kind(rapid.IntRange(int(input.KeyDown), int(input.FocusLost)).Draw(t, "kind")),
			Name: rapid.SampledFrom([]string{"a", "mouse1", "pad_a", "leftx"}).Draw(t, "name"),
			ID:   rapid.IntRange(0, 2).Draw(t, "id"), X: float64(rapid.IntRange(-1, 1).Draw(t, "x")),
		}
	})
	for seed := range 200 {
		var s input.Stream
		for _, events := range rapid.SliceOf(rapid.SliceOf(event)).Example(seed) {
			for _, e := range events {
				s.Feed(e)
			}
			fed := s.State()
			s.BeginFrame(60, func(input.Event) {})
			if diff := cmp.Diff(fed, s.State(), cmp.AllowUnexported(input.Pad{}), cmpopts.EquateEmpty()); diff != "" {
				t.Fatalf("seed %d: %s", seed, diff)
			}
			s.EndFrame()
		}
	}
}
