package components

import (
	"math"

	"sandbox/actors"
	"sandbox/internal/collide"
	"sandbox/internal/geom"
)

// A Character moves its actor as an upright box that falls, and slides along solids and tiles.
type Character struct {
	Size
	// Velocity is in units a second, and Gravity is added to its Y each second, up to MaxFall.
	Velocity         geom.Point
	Gravity, MaxFall float64
	// Bounce is the share of its speed that it keeps when it hits something.
	Bounce float64
	// JumpGrace is how many seconds too late or too early a jump still counts.
	JumpGrace float64
	// Mask has the layers that stop it. Nil is all.
	Mask collide.LayerSource
	// OnRival is called at the first step in which a dynamic body moves its actor too.
	OnRival func(*actors.Component)

	member
	// touching has, for each direction, what stopped it in the last step.
	touching [4]*member
	// floorWas is where the floor's actor was when the character stood on it.
	floorWas       geom.Point
	floorIsOneWay  bool
	floorSteepness float64
	// airTime is the time since it stood on a floor, or infinite if it has jumped since.
	airTime float64
	// A jump that was asked for in the air waits this long for a floor.
	jumpSpeed, jumpWait float64
	// blocks has the indexes, among the step's obstacles, of its own actor's solids.
	blocks []int
	// hasRival is whether a dynamic body moved its actor in the last step.
	hasRival bool
}

// Join puts the character in its actor's scene.
func (c *Character) Join(component *actors.Component) {
	c.enter(component).characters.add(c)
	c.system.characterOf[c.actor], c.airTime = c, math.Inf(1)
}

// Leave takes the character out of its scene.
func (c *Character) Leave(bool) {
	delete(c.system.characterOf, c.actor)
	c.touching = [4]*member{}
	c.system.characters.remove(c)
}

// Bytes returns the character's weight.
func (c *Character) Bytes() int { return 300 }

// HasCharacter reports whether an actor of the scene has one.
func (s *System) HasCharacter(a *actors.Actor) bool { return s.characterOf[a] != nil }

// Touching returns the live actor whose solid or tiles stopped the character in a direction, or nil.
func (c *Character) Touching(d collide.Direction) *actors.Actor {
	if other := c.touching[d]; other != nil && other.system == c.system {
		return other.actor
	}
	return nil
}

// Jump sends the character upwards if it is on a floor or has just left one, and reports whether it did.
// Otherwise it jumps if it lands soon.
func (c *Character) Jump(speed float64) bool {
	if c.system == nil {
		return false
	}
	if c.airTime > c.JumpGrace {
		c.jumpSpeed, c.jumpWait = speed, c.JumpGrace
		return false
	}
	c.Velocity.Y, c.jumpWait = -speed, 0
	c.airTime = math.Inf(1)
	c.system.queue("jumped", c.actor, nil)
	return true
}

// DropThrough lets the character fall through the one-way floor that it is on, and reports whether it is
// on one.
func (c *Character) DropThrough() bool {
	if c.Touching(collide.Down) == nil || !c.floorIsOneWay {
		return false
	}
	// A one-way floor does not stop what is already below its top.
	const belowTheTop = 0.01
	c.place.Y += belowTheTop
	c.touching[collide.Down], c.airTime = nil, math.Inf(1)
	return true
}

// IsAtLedge reports whether the character is on a floor that ends just ahead of it.
func (c *Character) IsAtLedge() bool {
	if c.Touching(collide.Down) == nil || c.Velocity.X == 0 {
		return false
	}
	// The probe starts a little higher, in case the floor rises. If that falls, the character rests on its heel.
	const probeWidth, lift = 0.01, 0.25
	probe := c.slider()
	heelToProbe := float64(2 * (probe.Half.X + probeWidth))
	probe.Center.X += math.Copysign(probe.Half.X+probeWidth, c.Velocity.X)
	probe.Half.X = probeWidth
	_, found := c.system.obstacles.FloorBelow(&probe, heelToProbe, c.floorSteepness)
	if probe.Center.Y -= lift; !found {
		_, found = c.system.obstacles.Look(&probe, collide.Down, lift+probeWidth)
	}
	return !found
}

func (c *Character) slider() collide.Slider {
	return collide.Slider{
		Center: c.position(), Half: c.half(c.actor), Mask: collide.LayersOr(c.Mask, collide.AllLayers()), Owner: c.actor.ID(),
	}
}
