package window

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/internal/input"
)

// pads has what the game has been told of each gamepad, by its number less one.
type pads [input.MostPads]*pad

type pad struct {
	device  ebiten.GamepadID
	buttons [len(padButtons)]bool
	axes    [6]float64
}

// padButtons is in the order of input.PadButtons. A device that Ebitengine has no layout for is read
// as an Xbox controller, by the number beside each.
var padButtons = [...]struct {
	standard ebiten.StandardGamepadButton
	plain    ebiten.GamepadButton
}{
	{ebiten.StandardGamepadButtonRightBottom, 0}, {ebiten.StandardGamepadButtonRightRight, 1},
	{ebiten.StandardGamepadButtonRightLeft, 2}, {ebiten.StandardGamepadButtonRightTop, 3},
	{ebiten.StandardGamepadButtonCenterLeft, 6}, {ebiten.StandardGamepadButtonCenterCenter, 8}, {ebiten.StandardGamepadButtonCenterRight, 7},
	{ebiten.StandardGamepadButtonLeftStick, 9}, {ebiten.StandardGamepadButtonRightStick, 10},
	{ebiten.StandardGamepadButtonFrontTopLeft, 4}, {ebiten.StandardGamepadButtonFrontTopRight, 5},
	{ebiten.StandardGamepadButtonLeftTop, 11}, {ebiten.StandardGamepadButtonLeftBottom, 13},
	{ebiten.StandardGamepadButtonLeftLeft, 14}, {ebiten.StandardGamepadButtonLeftRight, 12},
}

func (all *pads) poll(feed func(input.Event)) {
	devices := ebiten.AppendGamepadIDs(nil)
	for i, p := range all {
		if p != nil && !slices.Contains(devices, p.device) {
			all[i] = nil
			feed(input.Event{Kind: input.PadRemoved, ID: i + 1})
		}
	}
	for _, device := range devices {
		i := slices.IndexFunc(all[:], func(p *pad) bool { return p != nil && p.device == device })
		if i < 0 {
			if i = slices.Index(all[:], nil); i < 0 {
				continue
			}
			all[i] = &pad{device: device}
			feed(input.Event{Kind: input.PadAdded, ID: i + 1})
		}
		all[i].poll(i+1, feed)
	}
}

func (p *pad) poll(id int, feed func(input.Event)) {
	for i, name := range input.PadButtons() {
		if down := p.isDown(i); down != p.buttons[i] {
			e := input.Event{Kind: input.KeyUp, Name: name, ID: id}
			if p.buttons[i] = down; down {
				e.Kind = input.KeyDown
			}
			feed(e)
		}
	}
	for i, name := range input.Axes() {
		// Hundredths keep a stick's trembling out of the replay.
		if value := math.Round(100*p.axis(i)) / 100; value != p.axes[i] {
			p.axes[i] = value
			feed(input.Event{Kind: input.PadAxis, Name: name, ID: id, X: value})
		}
	}
}

func (p *pad) isDown(button int) bool {
	if ebiten.IsStandardGamepadLayoutAvailable(p.device) {
		return ebiten.IsStandardGamepadButtonPressed(p.device, padButtons[button].standard)
	}
	return ebiten.IsGamepadButtonPressed(p.device, padButtons[button].plain)
}

// axis takes an index into input.Axes, whose sticks are in Ebitengine's order.
func (p *pad) axis(i int) float64 {
	const leftStick, sticks = 2, 4
	switch standard := ebiten.IsStandardGamepadLayoutAvailable(p.device); {
	case standard && i < sticks:
		return ebiten.StandardGamepadAxisValue(p.device, ebiten.StandardGamepadAxis(i))
	case standard && i == sticks:
		return ebiten.StandardGamepadButtonValue(p.device, ebiten.StandardGamepadButtonFrontBottomLeft)
	case standard:
		return ebiten.StandardGamepadButtonValue(p.device, ebiten.StandardGamepadButtonFrontBottomRight)
	case i < leftStick:
		return ebiten.GamepadAxisValue(p.device, i)
	}
	return 0 // devices disagree about the rest
}

func (all *pads) rumble(wishes *input.Wishes) {
	for i, rumble := range wishes.Rumbles {
		if wishes.Rumbles[i] = nil; rumble != nil && all[i] != nil {
			ebiten.VibrateGamepad(all[i].device, &ebiten.VibrateGamepadOptions{
				Duration: time.Duration(rumble.Seconds * float64(time.Second)), StrongMagnitude: rumble.Strong, WeakMagnitude: rumble.Weak,
			})
		}
	}
}
