package tools

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/world"
)

// A tree lists the findings, the objects in play, and the other objects not yet collected.
type tree struct {
	rows []row
	// flipped has the branches that the player has opened or closed.
	flipped map[branch]bool
	pane    pane
	// wanted is an object to scroll to.
	wanted weak
}

// A branch is an object, or else a group by its title.
type branch struct {
	object weak
	group  string
}

type row struct {
	branch
	finding *report.Finding
	// script is set for a place in which scripts keep plain values.
	script string
	// children is how many rows it has when it is open.
	depth, children int
	open            bool
}

const deadGroup, otherGroup, scriptGroup = "Dead, not yet collected", "Other objects", "Globals and locals"

func opensByItself(e actors.Entity) bool {
	kind := e.Base().Class().Kind
	return kind == actors.KindWorld || kind == actors.KindLevel
}

func (t *tree) set(b branch, flipped bool) {
	if t.flipped == nil {
		t.flipped = map[branch]bool{}
	}
	t.flipped[b] = flipped
}

// reveal opens the way to an object.
func (t *tree) reveal(game *world.Game, e actors.Entity) {
	t.wanted = lifetime.NewWeak(e)
	if group := groupOf(e); group != "" {
		t.set(branch{group: group}, true)
		return
	}
	if _, isWidget := e.(*actors.Widget); isWidget {
		t.set(branch{object: lifetime.NewWeak[actors.Entity](game)}, true)
		return
	}
	for outer := e.Lifetime().Outer(); outer != nil; outer = outer.Lifetime().Outer() {
		entity := outer.(actors.Entity)
		t.set(branch{object: lifetime.NewWeak(entity)}, !opensByItself(entity))
	}
}

// groupOf is empty for an object that has its place under the game or a world.
func groupOf(e actors.Entity) string {
	widget, isWidget := e.(*actors.Widget)
	switch kind := e.Base().Class().Kind; {
	case !e.Lifetime().IsLive():
		return deadGroup
	case kind == actors.KindObject || kind == actors.KindAsset || isWidget && !widget.IsInViewport():
		return otherGroup
	}
	return ""
}

func (t *tree) build(game *world.Game, r *report.Report, scripts []string) {
	t.rows = t.rows[:0]
	findings := slices.Concat(r.Findings, r.Warnings)
	if t.addGroup("Findings", len(findings), true) {
		for i := range findings {
			t.rows = append(t.rows, row{finding: &findings[i], depth: 1})
		}
	}
	t.add(game, 0)
	for _, w := range game.Worlds() {
		t.add(w, 0)
	}
	// They start open in a game that has nothing else to show.
	if t.addGroup(scriptGroup, len(scripts), game.World() == nil) {
		for _, script := range scripts {
			t.rows = append(t.rows, row{script: script, depth: 1})
		}
	}
	groups := map[string][]actors.Entity{}
	for object := range game.Stage.Heap.Objects() {
		if group := groupOf(object.(actors.Entity)); group != "" {
			groups[group] = append(groups[group], object.(actors.Entity))
		}
	}
	for _, group := range []string{otherGroup, deadGroup} {
		if t.addGroup(group, len(groups[group]), false) {
			for _, e := range groups[group] {
				t.rows = append(t.rows, row{branch: branch{object: lifetime.NewWeak(e)}, depth: 1})
			}
		}
	}
}

func (t *tree) addGroup(title string, size int, opens bool) (open bool) {
	b := branch{group: title}
	if open = opens != t.flipped[b]; size > 0 {
		t.rows = append(t.rows, row{branch: b, children: size, open: open})
	}
	return open
}

func (t *tree) add(e actors.Entity, depth int) {
	b, children := branch{object: lifetime.NewWeak(e)}, childrenOf(e)
	open := opensByItself(e) != t.flipped[b]
	t.rows = append(t.rows, row{branch: b, depth: depth, children: len(children), open: open})
	if open {
		for _, child := range children {
			t.add(child, depth+1)
		}
	}
}

func childrenOf(e actors.Entity) []actors.Entity {
	switch e := e.(type) {
	case *world.Game:
		return slices.Concat(entities(slices.Collect(e.Subsystems.All())), entities(slices.Collect(e.Viewport.All())))
	case *world.World:
		return slices.Concat(entities(slices.Collect(e.Subsystems.All())), entities(e.Levels()))
	case *world.Level:
		return entities(e.Actors())
	case *actors.Actor:
		return entities(e.Components())
	}
	return nil
}

func entities[T actors.Entity](list []T) []actors.Entity {
	all := make([]actors.Entity, len(list))
	for i, e := range list {
		all[i] = e
	}
	return all
}
