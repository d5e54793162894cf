package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"sandbox/actors"
	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/cmd/sandbox/internal/window/paint"
	"sandbox/cmd/sandbox/internal/window/tools"
)

// controls shares the keyboard and the mouse between the tools and the game.
type controls struct {
	// held is what the game has been told is down, in the order pressed.
	held []button
	// cursor is in pixels. The game hears of it only once it moves, as a headless one never does.
	cursor    paint.Point
	hasCursor bool
}

// A button is a key, or else a mouse button.
type button struct {
	name    string
	key     ebiten.Key
	mouse   ebiten.MouseButton
	isMouse bool
}

func (b button) isDown() bool {
	if b.isMouse {
		return ebiten.IsMouseButtonPressed(b.mouse)
	}
	return ebiten.IsKeyPressed(b.key)
}

func justPressed() (buttons []button) {
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if name := keyName(key); name != "" {
			buttons = append(buttons, button{name: name, key: key})
		}
	}
	for i, mouse := range [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		if inpututil.IsMouseButtonJustPressed(mouse) {
			buttons = append(buttons, button{name: "mouse" + string(rune('1'+i)), mouse: mouse, isMouse: true})
		}
	}
	return buttons
}

// poll offers this tick's input to the tools, and feeds the game what they leave.
func (c *controls) poll(t *tools.Tools, s *playtest.Playtest, density float32) {
	x, y := ebiten.CursorPositionF()
	cursor := paint.Point{X: float32(x), Y: float32(y)}
	moved := c.hasCursor && cursor != c.cursor
	c.cursor, c.hasCursor = cursor, true
	pointer := cursor.Times(1 / density)
	_, wheel := ebiten.Wheel()
	t.Point(pointer, float32(wheel))
	t.Type(string(ebiten.AppendInputChars(nil)))

	control := ebiten.IsKeyPressed(ebiten.KeyControl)
	for _, name := range repeating() {
		t.Repeat(name, control)
	}
	pressed := slices.DeleteFunc(justPressed(), func(b button) bool { return t.Press(b.name, control) })
	if moved || slices.ContainsFunc(pressed, func(b button) bool { return b.isMouse }) {
		at := t.GameView().Undo(pointer)
		s.Feed(playtest.Event{Mouse: actors.Point{X: float64(at.X), Y: float64(at.Y)}})
	}
	c.held = slices.DeleteFunc(c.held, func(b button) bool {
		released := !b.isDown() || slices.Contains(pressed, b) || t.IsTyping() && !b.isMouse
		if released {
			s.Feed(playtest.Event{Key: b.name})
		}
		return released
	})
	for _, b := range pressed {
		s.Feed(playtest.Event{Key: b.name, Down: true})
	}
	c.held = append(c.held, pressed...)
}

// repeating returns the keys that have been held for long enough to act again.
func repeating() (names []string) {
	delay, interval := ebiten.TPS()*2/5, ebiten.TPS()/30
	for _, key := range inpututil.AppendPressedKeys(nil) {
		if ticks := inpututil.KeyPressDuration(key); ticks > delay && ticks%interval == 0 {
			names = append(names, usKeyName(key))
		}
	}
	return names
}
