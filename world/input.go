package world

import (
	"slices"

	"sandbox/actors"
)

// Input is the keyboard and mouse as scripts see them. What is fed in takes effect at the start of
// the next frame; between frames it shows at once.
type Input struct {
	// OnAsk, if set, is told of each key that a script asks about.
	OnAsk func(key string)
	// OnAskMouse, if set, is told when a script asks where the pointer is.
	OnAskMouse func()

	queue         []keyChange
	actions       []func()
	down, pressed []string
	mouse, moved  [2]float64
}

type keyChange struct {
	key  string
	down bool
}

// Press puts a key down.
func (in *Input) Press(key string) { in.queue = append(in.queue, keyChange{key, true}) }

// Release lets a key up.
func (in *Input) Release(key string) { in.queue = append(in.queue, keyChange{key, false}) }

// MoveMouse puts the pointer at a place in the window.
func (in *Input) MoveMouse(x, y float64) { in.moved = [2]float64{x, y} }

// Inject has the next frame run an action after its key events, as a script's handler would.
func (in *Input) Inject(action func()) { in.actions = append(in.actions, action) }

// IsDown reports whether a key is held.
func (g *Game) IsDown(key string) bool {
	in := &g.Input
	in.ask(key)
	if !g.inFrame {
		for _, change := range slices.Backward(in.queue) {
			if change.key == key {
				return change.down
			}
		}
	}
	return slices.Contains(in.down, key)
}

// WasPressed reports whether a key went down at the start of the latest frame.
func (g *Game) WasPressed(key string) bool {
	g.Input.ask(key)
	return slices.Contains(g.Input.pressed, key)
}

// Mouse returns the pointer's place in the window.
func (g *Game) Mouse() (x, y float64) {
	if g.Input.OnAskMouse != nil {
		g.Input.OnAskMouse()
	}
	if !g.inFrame {
		return g.Input.moved[0], g.Input.moved[1]
	}
	return g.Input.mouse[0], g.Input.mouse[1]
}

func (in *Input) ask(key string) {
	if in.OnAsk != nil {
		in.OnAsk(key)
	}
}

func (in *Input) apply(g *Game) {
	queue, actions := in.queue, in.actions
	in.queue, in.actions, in.pressed, in.mouse = nil, nil, in.pressed[:0], in.moved
	for _, change := range queue {
		switch i := slices.Index(in.down, change.key); {
		case change.down && i < 0:
			in.down, in.pressed = append(in.down, change.key), append(in.pressed, change.key)
			g.Emit("key_pressed", actors.Text(change.key))
		case !change.down && i >= 0:
			in.down = slices.Delete(in.down, i, i+1)
			g.Emit("key_released", actors.Text(change.key))
		}
	}
	for _, action := range actions {
		action()
	}
}
