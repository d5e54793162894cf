package components

import (
	"math"

	"sandbox/internal/collide"
	"sandbox/internal/geom"
	"sandbox/internal/physics"
)

func (s *System) stepCharacters(dt float64) {
	s.obstacles.Reset()
	clear(s.surfaces)
	s.surfaces = s.surfaces[:0]
	characters := s.characters.all()
	if len(characters) == 0 {
		return
	}
	s.gatherObstacles(dt)
	for _, c := range characters {
		c.lookForRival()
		c.step(dt)
	}
}

// lookForRival waits for a step, since a script may add a body and set its type only afterwards.
func (c *Character) lookForRival() {
	body, had := c.system.bodyOf[c.actor], c.hasRival
	if c.hasRival = body != nil && body.Type == physics.Dynamic; c.hasRival && !had && c.OnRival != nil {
		c.OnRival(body.component)
	}
}

func (s *System) gatherObstacles(dt float64) {
	for _, solid := range s.solids.all() {
		block := solid.block()
		block.Moved, block.Layer = solid.moveTo(solid.position()), collide.LayersOr(solid.Layer, collide.DefaultLayer())
		block.ID, block.Owner = len(s.surfaces), solid.actor.ID()
		s.surfaces = append(s.surfaces, &solid.member)
		if c := s.characterOf[solid.actor]; c != nil {
			// It will move during the step: at its own speed, and perhaps as far again as it is large.
			leeway := float64((c.Velocity.Length()+math.Abs(c.Gravity*dt))*dt) + float64(2*c.half(c.actor).Length())
			c.blocks = append(c.blocks, s.obstacles.AddBlock(block, leeway))
		} else {
			s.obstacles.AddBlock(block, 0)
		}
	}
	for _, t := range s.grids.all() {
		if grid := t.placed(); grid != nil {
			s.obstacles.AddTiles(grid, len(s.surfaces), t.actor.ID(), t.moveTo(t.position()))
			s.surfaces = append(s.surfaces, &t.member)
		}
	}
}

func (c *Character) step(dt float64) {
	obstacles, start, slider := &c.system.obstacles, c.position(), c.slider()
	if c.Touching(collide.Down) != nil {
		// A floor that has risen is still around the character's feet, so it moves up before it moves across.
		carried := c.touching[collide.Down].position().Minus(c.floorWas)
		obstacles.Slide(&slider, geom.Point{Y: carried.Y})
		obstacles.Slide(&slider, geom.Point{X: carried.X})
	}
	if crusher := obstacles.GiveWay(&slider); crusher != collide.NoHit {
		c.system.queue("crushed", c.actor, c.system.surfaces[crusher].actor)
	} else {
		obstacles.Unstick(&slider)
	}

	if c.Gravity != 0 {
		c.Velocity.Y = min(c.Velocity.Y+float64(c.Gravity*dt), c.MaxFall)
	}
	// An infinite speed would turn the sums below into NaN, and take the character through walls.
	const fastest = 1e12
	c.Velocity = geom.Point{X: min(max(c.Velocity.X, -fastest), fastest), Y: min(max(c.Velocity.Y, -fastest), fastest)}
	before := slider.Center
	hits := obstacles.Slide(&slider, c.Velocity.Times(dt))
	if hits[collide.Down] = collide.NoHit; c.Velocity.Y >= 0 {
		floor, found := obstacles.Look(&slider, collide.Down, 0)
		if !found && c.Gravity > 0 && c.Touching(collide.Down) != nil {
			if floor, found = obstacles.FloorBelow(&slider, math.Abs(slider.Center.X-before.X), c.floorSteepness); found {
				slider.StandOn(floor)
			}
		}
		if found {
			hits[collide.Down], c.floorIsOneWay, c.floorSteepness = floor.ID, floor.OneWay, floor.Steepness
		}
	}
	c.place.X, c.place.Y = slider.Center.X, slider.Center.Y
	for d, id := range hits {
		c.touch(collide.Direction(d), id, dt)
	}
	c.noteFloor(dt)

	for _, block := range c.blocks {
		obstacles.MoveBlock(block, slider.Center.Minus(start))
	}
	c.blocks = c.blocks[:0]
}

// touch notes what stopped the character in a direction, and takes away its speed in that direction.
func (c *Character) touch(d collide.Direction, id int, dt float64) {
	if id == collide.NoHit {
		c.touching[d] = nil
		return
	}
	other, normal := c.system.surfaces[id], d.Opposite().Vector()
	speed := max(-c.Velocity.Dot(normal), 0)
	if c.Touching(d) != other.actor {
		c.system.queue("bump", c.actor, other.actor, normal.X, normal.Y, speed)
	}
	c.touching[d] = other
	// A bounce that gravity would undo at once is left out, so that the character comes to rest.
	rebound := float64(speed * c.Bounce)
	if rebound <= math.Abs(2*c.Gravity*dt*normal.Y) {
		rebound = 0
	}
	if normal.X != 0 {
		c.Velocity.X = float64(rebound*normal.X) + 0
	} else {
		c.Velocity.Y = float64(rebound*normal.Y) + 0
	}
}

func (c *Character) noteFloor(dt float64) {
	if floor := c.touching[collide.Down]; floor != nil {
		c.floorWas, c.airTime = floor.position(), 0
		if c.jumpWait > 0 {
			c.Jump(c.jumpSpeed)
		}
		return
	}
	c.airTime += dt
	c.jumpWait -= dt
}
