package components

import (
	"sandbox/internal/collide"
	"sandbox/internal/geom"
	"sandbox/internal/physics"
)

// A standIn is the body that takes the place of a solid or a grid of tiles among the rigid bodies.
// Its methods accept nil.
type standIn struct {
	body            *physics.Body
	solid, platform surface
	// half is the size of a solid's fixture, and chunks has a grid's fixtures.
	half   geom.Point
	chunks map[int]*chunk
}

// A chunk is the fixtures for one square of a grid, as it was at a revision.
type chunk struct {
	revision uint32
	fixtures []*physics.Fixture
}

func newStandIn(sim *simulation, owner *member, place geom.Point) *standIn {
	return &standIn{
		body:  sim.NewBody(physics.Static, toMeters(place), 0),
		solid: surface{owner: owner}, platform: surface{owner: owner, oneWay: true},
	}
}

func (s *standIn) destroy() {
	if s != nil {
		s.body.GetWorld().DestroyBody(s.body)
	}
}

func (s *standIn) bytes() int {
	if s == nil {
		return 0
	}
	return physics.BodyBytes + s.body.M_fixtureCount*(physics.FixtureBytes+100)
}

func (s *standIn) addFixture(shape physics.Shape, oneWay bool) *physics.Fixture {
	f := physics.NewFixture(s.body, shape, 0)
	f.SetFriction(defaultFriction)
	if f.SetUserData(&s.solid); oneWay {
		f.SetUserData(&s.platform)
	}
	return f
}

// defaultFriction is that of solids and tiles.
const defaultFriction = 0.5

func (s *standIn) follow(place geom.Point, layer collide.LayerSource, dt float64) {
	s.solid.setLayers(s.body, layer, nil)
	s.platform.setLayers(s.body, layer, nil)
	if s.body.GetType() == physics.Static {
		if s.body.GetPosition() == toMeters(place) {
			return
		}
		physics.SetBodyType(s.body, physics.Kinematic)
	}
	steer(s.body, toMeters(place), 0, dt)
}

// steer gives a kinematic body the velocity that takes it to a place in one step, so that it pushes and
// carries other bodies. A place that is too far for that it jumps to.
func steer(body *physics.Body, to physics.Vec, angle, dt float64) {
	const farthest, nearest, widestTurn = 1.5, 1e-9, 1.5
	way, turn := geom.Point(to).Minus(geom.Point(body.GetPosition())), angle-body.GetAngle()
	if way.Length() > farthest || turn > widestTurn || turn < -widestTurn {
		wake(body)
		body.SetTransform(to, angle)
		way, turn = geom.Point{}, 0
	} else if way.Length() < nearest {
		way = geom.Point{}
	}
	body.SetLinearVelocity(physics.Vec(way.Times(1 / dt)))
	body.SetAngularVelocity(turn / dt)
}

// push brings the solid's stand-in up to date. An actor that has a rigid body needs none.
func (s *Solid) push(sim *simulation, dt float64) {
	center, half := s.position().Plus(s.Offset), s.half(s.actor)
	wanted := s.system.bodyOf[s.actor] == nil && isReasonable(center.X, center.Y, half.X, half.Y) && half != geom.Point{}
	if s.standIn != nil && (!wanted || s.standIn.half != half) {
		s.standIn.destroy()
		s.standIn = nil
	}
	if !wanted {
		return
	}
	if s.standIn == nil {
		s.standIn = newStandIn(sim, &s.member, center)
		s.standIn.half = half
		s.standIn.addFixture(boxShape(half), false)
	}
	s.standIn.solid.oneWay = s.OneWay
	s.standIn.follow(center, s.Layer, dt)
}

// boxShape is a little smaller than asked, since the solver keeps a gap between bodies.
func boxShape(half geom.Point) physics.Shape {
	const gap, thinnest = 0.015, 0.001
	size := toMeters(half.Times(2))
	return physics.Box(physics.Vec{}, max(size.X-gap, thinnest), max(size.Y-gap, thinnest), 0)
}

// push brings the grid's stand-in up to date. Only the chunks that a body comes near get fixtures, so a
// large map costs no more than a small one.
func (t *Tiles) push(sim *simulation, dt float64) {
	grid := t.placed()
	if grid == nil || !isReasonable(grid.Origin.X, grid.Origin.Y) {
		t.SetGrid(t.grid)
		return
	}
	if t.standIn == nil {
		t.standIn = newStandIn(sim, &t.member, grid.Origin)
		t.standIn.chunks = map[int]*chunk{}
	}
	t.standIn.follow(grid.Origin, grid.Layer, dt)
	for _, b := range t.system.bodies.all() {
		if b.Type != physics.Dynamic || b.body == nil {
			continue
		}
		left, top, right, bottom := grid.CellsIn(b.reach(dt))
		for row := top / collide.ChunkSize; row*collide.ChunkSize <= bottom; row++ {
			for column := left / collide.ChunkSize; column*collide.ChunkSize <= right; column++ {
				t.standIn.refreshChunk(grid, column, row)
			}
		}
	}
}

func (s *standIn) refreshChunk(grid *collide.Tiles, column, row int) {
	columns, _ := grid.Chunks()
	index, revision := row*columns+column, grid.Revision(column, row)
	if old := s.chunks[index]; old != nil {
		if old.revision == revision {
			return
		}
		for _, f := range old.fixtures {
			s.body.DestroyFixture(f)
		}
	}
	fresh := &chunk{revision: revision}
	for _, edge := range physics.TileEdges(grid, column, row, unitsPerMeter) {
		fresh.fixtures = append(fresh.fixtures, s.addFixture(edge.Shape, edge.OneWay))
	}
	s.chunks[index] = fresh
}
