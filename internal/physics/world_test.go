package physics

import (
	"errors"
	"math"
	"strings"
	"sync"
	"testing"

	"sandbox/internal/collide"
)

func step(t *testing.T, w *World, frames int) {
	t.Helper()
	for range frames {
		if err := w.Step(1.0/60, 8, 3); err != nil {
			t.Error(err)
		}
	}
}

func addBody(w *World, bodyType uint8, x, y float64, shape Shape) *Body {
	body := w.NewBody(bodyType, Vec{X: x, Y: y}, 0)
	NewFixture(body, shape, 1)
	return body
}

func TestWorldsSideBySideAgree(t *testing.T) {
	var ends [4]Vec
	var all sync.WaitGroup
	for i := range ends {
		all.Go(func() {
			w := NewWorld(Vec{Y: 10})
			w.Hooks.Begin = func(Contact) { step(t, NewWorld(Vec{}), 1) }
			addBody(w, Static, 0, 5, Box(Vec{}, 50, 1, 0.1))
			addBody(w, Dynamic, 0.3, 2, Box(Vec{}, 1, 1, 0))
			ball := addBody(w, Dynamic, 0, 0, Circle(Vec{}, 0.5))
			step(t, w, 120)
			ends[i] = ball.GetPosition()
		})
	}
	all.Wait()
	if ends != [4]Vec{ends[0], ends[0], ends[0], ends[0]} || ends[0].Y < 3 || ends[0].Y > 5 {
		t.Errorf("the balls are at %v", ends)
	}
}

func TestABoxSlidesAcrossTheSeamsOfTiles(t *testing.T) {
	tiles := collide.NewTiles(100, 3, 16, 16)
	for column := range 100 {
		tiles.Set(column, 2, collide.Tile(1+column/10%2))
	}
	tiles.Set(90, 1, collide.Solid)
	w := NewWorld(Vec{Y: 30})
	ground, edges := w.NewBody(Static, Vec{}, 0), 0
	columns, _ := tiles.Chunks()
	for column := range columns {
		for _, edge := range TileEdges(tiles, column, 0, 32) {
			NewFixture(ground, edge.Shape, 0).SetFriction(0)
			edges++
		}
	}
	box := addBody(w, Dynamic, 1, 0.74, Box(Vec{}, 0.5, 0.5, 0))
	box.SetFixedRotation(true)
	box.SetLinearVelocity(Vec{X: 10})
	if step(t, w, 300); math.Abs(box.GetPosition().X-44.75) > 0.05 || edges > 50 {
		t.Errorf("the box stopped at %v, on %d edges", box.GetPosition(), edges)
	}
}

func TestABodyThatChangesTypeStillCollides(t *testing.T) {
	w := NewWorld(Vec{Y: 10})
	addBody(w, Static, 0, 1, Box(Vec{}, 9, 1, 0))
	box := addBody(w, Static, 0, 0, Box(Vec{}, 1, 1, 0))
	step(t, w, 1)
	SetBodyType(box, Dynamic)
	if step(t, w, 1); w.GetContactCount() != 1 {
		t.Error("it has no contact with the floor")
	}
}

func TestAPileIsAnErrorThatPasses(t *testing.T) {
	if testing.Short() {
		t.Skip("it counts four million pairs")
	}
	w := NewWorld(Vec{})
	var pile []*Body
	for range 2100 {
		pile = append(pile, addBody(w, Dynamic, 0, 0, Circle(Vec{}, 1)))
	}
	if err := w.Step(1, 1, 1); !errors.Is(err, PileError{}) {
		t.Fatalf("got %v", err)
	}
	for _, body := range pile[10:] {
		w.DestroyBody(body)
	}
	step(t, w, 1)
}

func TestTryCatchesOnlyTheLibrarysPanics(t *testing.T) {
	err := Try(func() { Mass(Box(Vec{}, 0, 0, 0), 1) })
	if err == nil || !strings.HasSuffix(err.Error(), "PolygonShape.ComputeMass") {
		t.Errorf("got %v", err)
	}
	w := NewWorld(Vec{})
	addBody(w, Dynamic, 0, 0, Circle(Vec{}, 1))
	addBody(w, Dynamic, 0, 0, Circle(Vec{}, 1))
	w.Hooks.Begin = func(Contact) { panic("a script's error") }
	defer func() {
		if cause := recover(); cause != "a script's error" || w.IsLocked() {
			t.Errorf("got %v, and the world is locked: %v", cause, w.IsLocked())
		}
	}()
	step(t, w, 1)
}
