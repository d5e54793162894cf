package tools

import (
	"slices"

	"sandbox/actors"
)

func (t *Tools) drawTree(area rect) {
	s, tree := &t.sheet, &t.inspector.tree
	s.confine(area)
	s.Box(ink.fill(1), area, 0)
	s.Box(edge.fill(1), rect{X: area.X, Y: area.Y, W: area.W, H: 1}, 0)
	s.onClick(area, nil)
	const header = lineHeight + 11
	counts := append(t.counts(), strong(blue, number(t.collected())), plain(dim, " collected"))
	end := s.write(point{X: area.X + padding, Y: area.Y + 7}, area.W-2*padding, counts...)
	if width := min(area.Right()-end-3*padding, 2*mostSamples); width >= mostSamples/2 {
		t.history.draw(s, rect{X: area.Right() - padding - width, Y: area.Y + 5, W: width, H: header - 7})
	}
	area.Y, area.H = area.Y+header, area.H-header

	if i := slices.IndexFunc(tree.rows, func(r row) bool { return r.object == tree.wanted }); i >= 0 && !tree.wanted.IsNull() {
		if y := float32(i) * lineHeight; y < tree.pane.offset || y > tree.pane.offset+area.H-lineHeight {
			tree.pane.offset = max(min(y-area.H/2, float32(len(tree.rows))*lineHeight-area.H+8), 0)
		}
		tree.wanted = weak{}
	}
	s.scrolled(area, &tree.pane, func(f *flow) {
		for _, r := range tree.rows {
			if f.shows() {
				t.drawRow(f, r)
			}
			f.gap(lineHeight)
		}
	})
}

func (t *Tools) drawRow(f *flow, r row) {
	in := &t.inspector
	flip := func() {
		in.tree.set(r.branch, !in.tree.flipped[r.branch])
		in.looked = -glance
	}
	what, spans := selection{object: r.object, script: r.script}, []span{plain(dim, "collected")}
	click := func() { t.inspect(what) }
	if entity, exists := r.object.GetEvenIfDead(); exists {
		spans = describe(entity)
	} else if r.finding != nil {
		what.finding = keyOf(*r.finding)
		spans = []span{strong(toneOf(*r.finding), string(r.finding.Kind)+"  "), plain(blue, what.finding.place)}
	} else if r.script != "" {
		spans = []span{plain(bright, r.script)}
	} else if r.group != "" {
		spans, click = []span{strong(bright, r.group), plain(dim, "  "+number(r.children))}, flip
	}
	f.link(click)
	if r.group == "" && what == in.selected {
		f.Box(blue.fill(0.22), rect{X: f.at.X - 4, Y: f.at.Y, W: f.width + 8, H: lineHeight}, 3)
	}
	const step = 14
	at := f.at.Plus(point{X: float32(r.depth) * step})
	if r.children > 0 {
		f.arrow(at, r.open)
		f.onClick(rect{X: at.X - 4, Y: at.Y, W: step + 4, H: lineHeight}, flip)
	}
	f.write(at.Plus(point{X: step}), f.width-float32(r.depth+1)*step, spans...)
}

// arrow marks a line that opens.
func (f *flow) arrow(at point, open bool) {
	middle, a, b, c := at.Plus(point{X: 4, Y: 8.5}), point{X: -2, Y: -4}, point{X: 3}, point{X: -2, Y: 4}
	if open {
		a, b, c = point{X: -4, Y: -2}, point{Y: 3}, point{X: 4, Y: -2}
	}
	f.Polygon(dim.fill(1), middle.Plus(a), middle.Plus(b), middle.Plus(c))
}

func describe(e actors.Entity) []span {
	name, class := bright, e.Base().Class()
	if !e.Lifetime().IsLive() {
		name = amber
	}
	kind := map[actors.Kind]string{
		actors.KindGame:  "its subsystems and widgets",
		actors.KindWorld: "world", actors.KindLevel: "level", actors.KindSubsystem: "subsystem", actors.KindWidget: "widget",
	}[class.Kind]
	if kind == "" {
		kind = class.Name
	}
	return []span{plain(name, nameOf(e)), plain(dim, "  "+kind)}
}
