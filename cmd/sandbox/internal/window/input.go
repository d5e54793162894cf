package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/cmd/sandbox/internal/window/paint"
	"sandbox/internal/input"
)

// controls turns the devices' state into events, and shares them between the tools and the game.
type controls struct {
	// run is the one that has been told of held, pads and touches.
	run *playtest.Run
	// held is what the game has been told is down, in the order pressed.
	held    []button
	pads    pads
	touches touches
	// cursor is in pixels. The game hears of it only once it moves, as a headless one never does.
	cursor    paint.Point
	hasCursor bool
	// The game hears that the focus has gone only if the window has had it, for the same reason.
	focused bool
	pointer pointerLook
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

func (b button) press() input.Event {
	e := input.Press(b.name)
	if place := usKeyName(b.key); !b.isMouse && place != b.name {
		e.Scancode = place
	}
	return e
}

func justPressed() (buttons []button) {
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if name := keyName(key); name != "" {
			buttons = append(buttons, button{name: name, key: key})
		}
	}
	for i, mouse := range [...]ebiten.MouseButton{
		ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle, ebiten.MouseButton3, ebiten.MouseButton4,
	} {
		if inpututil.IsMouseButtonJustPressed(mouse) {
			buttons = append(buttons, button{name: input.MousePrefix + string(rune('1'+i)), mouse: mouse, isMouse: true})
		}
	}
	return buttons
}

// poll offers this tick's input to the tools, and feeds the game what they leave.
func (c *controls) poll(t overlay, s *playtest.Playtest, density float32) {
	x, y := ebiten.CursorPositionF()
	cursor := paint.Point{X: float32(x), Y: float32(y)}
	moved := c.hasCursor && cursor != c.cursor
	c.cursor, c.hasCursor = cursor, true
	wheelX, wheelY := ebiten.Wheel()
	t.Point(cursor.Times(1/density), float32(wheelY))
	typed, wasTyping := ebiten.AppendInputChars(nil), t.IsTyping()
	t.Type(string(typed))

	control := ebiten.IsKeyPressed(ebiten.KeyControl)
	for _, name := range repeating() {
		t.Repeat(name, control)
	}
	pressed := slices.DeleteFunc(justPressed(), func(b button) bool { return t.Press(b.name, control) })
	if wasTyping || t.IsTyping() {
		typed = nil
	}
	if c.run != s.Run {
		c.run, c.pads, c.touches = s.Run, pads{}, touches{}
	}

	inGame := func(x, y float64) (float64, float64) {
		at := t.GameView().Undo(paint.Point{X: float32(x), Y: float32(y)}.Times(1 / density))
		return float64(at.X), float64(at.Y)
	}
	c.pollFocus(s.Feed)
	scrolled := (wheelX != 0 || wheelY != 0) && !t.IsPointedAt()
	if moved || scrolled || slices.ContainsFunc(pressed, func(b button) bool { return b.isMouse }) {
		s.Feed(input.MoveMouse(inGame(x, y)))
	}
	if scrolled {
		s.Feed(input.Event{Kind: input.Wheel, X: -wheelX, Y: wheelY}) // Ebitengine counts to the left
	}
	c.pollButtons(pressed, typed, t.IsTyping(), s.Feed)
	c.pads.poll(s.Feed)
	c.touches.poll(inGame, s.Feed)

	wishes := &s.Game().Input.Wishes
	c.pads.rumble(wishes)
	c.pointer.follow(wishes, s.Paused || t.IsTyping() || t.IsPointedAt())
}

func (c *controls) pollFocus(feed func(input.Event)) {
	if focused := ebiten.IsFocused(); focused != c.focused {
		if c.focused = focused; !focused {
			feed(input.Event{Kind: input.FocusLost})
		} else if c.run.Game().Input.State().Unfocused {
			feed(input.Event{Kind: input.FocusGained})
		}
	}
}

func (c *controls) pollButtons(pressed []button, typed []rune, consoleHasKeys bool, feed func(input.Event)) {
	c.held = slices.DeleteFunc(c.held, func(b button) bool {
		released := !b.isDown() || slices.Contains(pressed, b) || consoleHasKeys && !b.isMouse
		if released {
			feed(input.Release(b.name))
		}
		return released
	})
	presses := make([]input.Event, len(pressed))
	for i, b := range pressed {
		presses[i] = b.press()
	}
	for _, e := range inTypedOrder(presses, typed) {
		feed(e)
	}
	c.held = append(c.held, pressed...)
}

// repeating returns the keys that have been held for long enough to act again in the tools.
func repeating() (names []string) {
	delay, interval := ebiten.TPS()*2/5, ebiten.TPS()/30
	for _, key := range inpututil.AppendPressedKeys(nil) {
		if ticks := inpututil.KeyPressDuration(key); ticks > delay && ticks%interval == 0 {
			names = append(names, usKeyName(key))
		}
	}
	return names
}
