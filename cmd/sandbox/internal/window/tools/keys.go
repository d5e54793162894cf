package tools

import (
	"slices"
	"strings"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/cmd/sandbox/internal/window/paint"
)

// A shortcut is a key that the tools keep from the game.
type shortcut struct {
	key, does string
	act       func()
}

func (t *Tools) shortcuts() []shortcut {
	toggle := func(flag *bool) func() { return func() { *flag = !*flag } }
	return []shortcut{
		{"f1", "this help", toggle(&t.showsHelp)},
		{"f2", "overlay and ghosts", toggle(&t.showsOverlay)},
		{"f3", "inspector; click an object to see what holds it", toggle(&t.showsInspector)},
		{"f4", "Lua console; the backquote key opens it too", toggle(&t.console.isOpen)},
		{"f5", "restart the game", t.restart},
		{"f6", "pause or resume", toggle(&t.playtest.Paused)},
		{"f7", "step one frame", t.step},
		{"f8", "collect now", t.collect},
		{"f11", "full screen", t.OnFullscreen},
	}
}

// Press offers the tools a key or mouse button, by LÖVE's name, and reports whether they took it.
func (t *Tools) Press(key string, control bool) bool {
	if key == "`" {
		key = "f4"
	}
	shortcuts := t.shortcuts()
	switch i := slices.IndexFunc(shortcuts, func(s shortcut) bool { return s.key == key }); {
	case i >= 0:
		if act := shortcuts[i].act; act != nil {
			act()
		}
	case key == "mouse1":
		return t.sheet.click()
	case key == "mouse2" || key == "mouse3":
		return t.sheet.spotAtPointer() != nil
	case key == "escape" && t.showsHelp:
		t.showsHelp = false
	case t.console.isOpen:
		t.pressInConsole(key, control)
	default:
		return false
	}
	return true
}

// Repeat tells of a key that is still held.
func (t *Tools) Repeat(key string, control bool) {
	if key == "f7" {
		t.step()
	} else if t.console.isOpen && key != "return" && key != "tab" {
		t.pressInConsole(key, control)
	}
}

// Point tells where the mouse is, and how far its wheel has turned.
func (t *Tools) Point(at paint.Point, wheel float32) {
	t.sheet.pointer = at
	t.sheet.scroll(wheel)
}

func (t *Tools) restart() {
	t.playtest.Restart()
	t.followRun()
}

func (t *Tools) step() {
	t.playtest.Paused = true
	if !t.run.Game().QuitRequested() {
		t.run.Step()
	}
}

func (t *Tools) collect() {
	if !t.run.Tape.Accept(replay.Step{Collect: true}) {
		t.tell("A replay is playing")
		return
	}
	t.tell("Collected " + counted(t.run.Game().Collect().Freed, "object"))
	t.inspector.outdate()
}

func (t *Tools) drawHelp() {
	const width = 440
	s, shortcuts := &t.sheet, t.shortcuts()
	height := float32(len(shortcuts)+6)*lineHeight + 2*padding
	area := rect{X: (t.size.X - width) / 2, Y: (t.size.Y - height) / 2, W: width, H: height}
	s.panel(area, solid)
	s.onClick(area, func() { t.showsHelp = false })
	f := s.flowIn(area.Inset(padding))
	f.line(strong(bright, "Sandbox keys"))
	f.gap(lineHeight / 2)
	for _, shortcut := range shortcuts {
		f.line(strong(blue, padded(strings.ToUpper(shortcut.key), 6)), plain(bright, shortcut.does))
	}
	f.gap(lineHeight / 2)
	f.paragraph(plain(dim, "A ghost is a dead actor that something still holds: grey within its grace, red once it is a finding."))
	f.paragraph(plain(dim, "Save a script and it reloads in the running game. Close the window for the report."))
}
