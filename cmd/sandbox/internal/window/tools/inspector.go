package tools

import (
	"sandbox/actors"
	"sandbox/cmd/sandbox/internal/window/paint"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// A selection is an object, a finding, a place in which scripts keep values, or nothing.
type selection struct {
	object  weak
	finding findingKey
	script  string
}

// A findingKey tells one finding of a run from the others.
type findingKey struct {
	kind         report.Kind
	place, class string
}

func keyOf(f report.Finding) findingKey {
	return findingKey{f.Kind, place(f.Site.File, f.Site.Line), f.Class}
}

type inspector struct {
	selected selection
	tree     tree
	pane     pane
	// opened has the paths of the fields that the player has opened.
	opened map[string]bool
	// label outlasts the selected object. The rest is what was last seen of it.
	label         string
	fields        []scripting.Entry
	path, holders []report.Step
	// looked is when the tree and the fields were, and traced the frame in which the path was.
	looked float64
	traced int
	// outdated is set when the player has changed something, and waits to see it.
	outdated bool
}

func (in *inspector) outdate() { in.outdated = true }

// inspect opens the inspector on something.
func (t *Tools) inspect(what selection) {
	in := &t.inspector
	t.showsInspector, t.toasts = true, nil
	in.selected, in.pane, in.outdated = what, pane{}, true
	in.opened = map[string]bool{}
	in.label, in.fields, in.path, in.holders = "The object", nil, nil, nil
	if entity, exists := what.object.GetEvenIfDead(); exists {
		in.tree.reveal(t.run.Game(), entity)
	}
}

func (t *Tools) updateInspector() {
	in, game := &t.inspector, t.run.Game()
	if !in.outdated && in.tree.rows != nil && t.now-in.looked < glance {
		return
	}
	in.looked = t.now
	in.tree.build(game, t.report, t.run.Engine.Scripts())
	if in.selected.script != "" {
		in.fields = t.run.Engine.OutlineScript(in.selected.script, in.opened)
	}
	if entity, exists := in.selected.object.GetEvenIfDead(); exists {
		in.label, in.fields = audit.Label(entity.Identify()), t.run.Engine.Outline(entity, in.opened)
		if in.outdated || in.traced != game.Stage.Frame && t.graphs.allows() {
			in.traced = game.Stage.Frame
			t.graphs.spend(game.Stage.Heap, func(g *lifetime.Graph) {
				in.path, _ = audit.Why(g, entity)
				in.holders = audit.Holders(g, entity)
			})
		}
	}
	in.outdated = false
}

// drawSelection marks the selected object in the game, where a click selects another.
func (t *Tools) drawSelection(game rect) {
	s := &t.sheet
	s.onClick(game, func() {
		if entity := t.objectAt(s.pointer, game); entity != nil {
			t.inspect(selection{object: lifetime.NewWeak(entity)})
		}
	})
	if entity, live := t.inspector.selected.object.Get(); live {
		if area, placed := t.areaOf(entity); placed {
			s.Box(blue.stroke(2), area.Union(paint.Around(area.Center(), 4)).Inset(-5), 4)
		}
	}
}

// objectAt prefers a ghost, and then the smallest thing there, which a floor would otherwise hide.
func (t *Tools) objectAt(at point, game rect) (found actors.Entity) {
	// An actor with no size, such as a camera's, is seldom the one meant.
	const slack, sizeless = 8, 200
	for i, g := range t.ghostFinder.ghosts {
		if a, exists := g.actor.GetEvenIfDead(); exists && t.ghostAt(a, i, game).Minus(at).Length() < ghostRadius+slack {
			return a
		}
	}
	var least float32
	consider := func(e actors.Entity, area rect) {
		size := area.W + area.H + 4*area.Nearest(at).Minus(at).Length()
		if area.W+area.H == 0 {
			size += sizeless
		}
		if area.Inset(-slack).Has(at) && (found == nil || size <= least) {
			found, least = e, size
		}
	}
	if main := t.run.Game().World(); main != nil {
		view := t.worldView()
		for _, a := range main.Scene().Actors() {
			if bounds, placed := a.Bounds(); placed {
				consider(a, view.Bounds(paint.RectOf(bounds)))
			}
		}
	}
	for w, area := range t.canvas.Widgets() {
		consider(w, t.GameView().Bounds(area))
	}
	return found
}
