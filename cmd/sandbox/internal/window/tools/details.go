package tools

import (
	"fmt"
	"slices"

	"sandbox/actors"
	"sandbox/lifetime/report"
	"sandbox/world"
)

func (t *Tools) drawDetails(area rect) {
	s, in := &t.sheet, &t.inspector
	s.confine(area)
	s.Box(ink.fill(1), area, 0)
	s.onClick(area, nil)
	pause := "Pause "
	if t.playtest.Paused {
		pause = "Resume"
	}
	s.buttons(point{X: area.X + padding, Y: area.Y + 7},
		button{"F6 " + pause, func() { t.playtest.Paused = !t.playtest.Paused }}, button{"F7 Step", t.step},
		button{"F8 Collect", t.collect}, button{"F3 Close", func() { t.showsInspector = false }})
	const toolbar = buttonHeight + 14
	s.Box(edge.fill(1), rect{X: area.X, Y: area.Y, W: 1, H: area.H}, 0)
	s.Box(edge.fill(1), rect{X: area.X, Y: area.Y + toolbar, W: area.W, H: 1}, 0)
	area.Y, area.H = area.Y+toolbar+1, area.H-toolbar-1

	s.scrolled(area, &in.pane, func(f *flow) {
		f.gap(4)
		findings := slices.Concat(t.report.Findings, t.report.Warnings)
		i := slices.IndexFunc(findings, func(f report.Finding) bool { return keyOf(f) == in.selected.finding })
		switch entity, exists := in.selected.object.GetEvenIfDead(); {
		case exists:
			t.writeObject(f, entity)
		case in.selected.script != "":
			f.line(strong(bright, in.selected.script))
			f.gap(6)
			t.writeFields(f)
		case i >= 0:
			writeFinding(f, findings[i])
		case !in.selected.object.IsNull():
			f.paragraph(strong(bright, in.label))
			f.paragraph(plain(dim, "has been collected: nothing held it any more."))
		default:
			f.paragraph(plain(dim, "Click an object, in the game or in the tree, to see its fields and what keeps it alive. "+
				"Plain tables are under "+scriptGroup+"."))
		}
	})
}

func (t *Tools) writeObject(f *flow, e actors.Entity) {
	in, o := &t.inspector, e.Lifetime()
	state := strong(green, "live")
	if !o.IsLive() {
		state = strong(amber, "dead")
	} else if o.Doom() != nil {
		state = strong(amber, "doomed")
	}
	f.aside(state)
	f.line(strong(bright, cut(legible(in.label), columnsIn(f.width)-len(state.text)-1)))
	writeEvent(f, "made", o.Origin().Frame, placeOf(o.Origin().Site))
	if death := o.Death(); death != nil {
		writeEvent(f, "died ("+death.Reason+")", death.Frame, placeOf(death.Site))
	}
	if actions := t.actionsOn(e); actions != nil {
		f.buttons(f.at.Plus(point{Y: 6}), actions...)
		f.gap(buttonHeight + 6)
	}

	f.heading("Retaining path")
	switch {
	case len(in.path) > 0:
		drawPath(f, in.path, nil)
	case e.Base().Class().Kind == actors.KindGame:
		f.line(plain(dim, "It is a root."))
	default:
		f.paragraph(plain(dim, "No root reaches it. The next collection frees it."))
	}
	writeHolders(f, in.holders)
	if len(in.fields) > 0 {
		f.heading("Fields")
		t.writeFields(f)
	}
}

func writeEvent(f *flow, what string, frame int, at string) {
	text := fmt.Sprintf("%s in frame %d", what, frame)
	if at != "" {
		text += " at " + at
	}
	f.paragraph(plain(dim, text))
}

// actionsOn returns buttons that act on the selected object, if it is still live when they are clicked.
func (t *Tools) actionsOn(e actors.Entity) (actions []button) {
	selected := t.inspector.selected.object
	offer := func(label string, act func(actors.Entity)) {
		actions = append(actions, button{label, func() {
			if entity, live := selected.Get(); live {
				t.run.Tape.Spoil("what the inspector does")
				act(entity)
				t.inspector.outdate()
			}
		}})
	}
	if !e.Lifetime().IsLive() {
		return nil
	}
	switch e.Base().Class().Kind {
	case actors.KindActor, actors.KindComponent, actors.KindWidget, actors.KindObject:
		offer("Destroy", actors.Destroy)
	case actors.KindWorld:
		offer("Tear down", func(e actors.Entity) { e.(*world.World).Teardown() })
	default:
	}
	if streamedLevelOf(e) != nil {
		offer("Unload level", func(e actors.Entity) {
			if level := streamedLevelOf(e); level != nil {
				_ = level.Unload() // only a first level refuses
			}
		})
	}
	return actions
}

func streamedLevelOf(e actors.Entity) *world.Level {
	if level, ok := e.Base().Enclosing(actors.KindLevel).(*world.Level); ok && level.IsLive() && level != level.World().Level() {
		return level
	}
	return nil
}

func writeHolders(f *flow, holders []report.Step) {
	const most = 8
	if len(holders) > 0 {
		f.heading("Held by " + counted(len(holders), "reference"))
	}
	for _, step := range holders[:min(len(holders), most)] {
		writeReference(f, step, plain(bright, step.Holder+" "), plain(dim, referenceOf(step)))
	}
	if len(holders) > most {
		f.line(plain(dim, "and "+number(len(holders)-most)+" more"))
	}
}

func writeFinding(f *flow, finding report.Finding) {
	f.aside(plain(dim, fmt.Sprintf("frame %d", finding.Frame)))
	f.line(strong(toneOf(finding), string(finding.Kind)))
	f.paragraph(strong(bright, finding.Message))
	f.gap(6)
	f.paragraph(plain(blue, place(finding.Site.File, finding.Site.Line)))
	if source := sourceLine(finding.Site); source != nil {
		f.write(f.at, f.width, source[0])
		f.indent(widthOf(source[0].text))
		f.paragraph(source[1])
		f.indent(-widthOf(source[0].text))
	}
	if len(finding.Path) > 0 {
		f.heading("Retaining path")
		drawPath(f, finding.Path, finding.Onward)
	}
	if len(finding.Traceback) > 0 {
		f.heading("Traceback")
		for _, call := range finding.Traceback {
			f.line(plain(bright, call.String()))
		}
	}
	f.heading("Help")
	f.paragraph(plain(green, finding.Help))
	f.gap(6)
	if kept := finding.Retained; kept.Objects+kept.Tables > 0 {
		f.paragraph(plain(dim, "keeps "+counted(kept.Objects, "object")+" and "+counted(kept.Tables, "table")+" alive"))
	}
	if made := finding.Created; made != nil {
		writeEvent(f, "made", made.Frame, place(made.File, made.Line))
	}
	if died := finding.Died; died != nil {
		writeEvent(f, "died ("+died.Reason+")", died.Frame, place(died.File, died.Line))
	}
}
