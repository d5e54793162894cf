package components

import (
	"sandbox/internal/collide"
	"sandbox/internal/geom"
	"sandbox/internal/physics"
)

// A standIn is the body that takes the place of a solid, or of a chunk of tiles, among the rigid bodies.
// Its methods accept nil.
type standIn struct {
	body            *physics.Body
	solid, platform surface
	// half and slope are those that a solid had when its stand-in was made, and revision is the same for a chunk.
	half     geom.Point
	slope    Slope
	revision uint32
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
	if s.standIn != nil && (!wanted || s.standIn.half != half || s.standIn.slope != s.Slope) {
		s.standIn.destroy()
		s.standIn = nil
	}
	if !wanted {
		return
	}
	if s.standIn == nil {
		s.standIn = newStandIn(sim, &s.member, center)
		s.standIn.half, s.standIn.slope = half, s.Slope
		s.standIn.addFixture(solidShape(half, s.Slope), false)
	}
	s.standIn.solid.oneWay = s.OneWay
	s.standIn.follow(center, s.Layer, dt)
}

// solidShape gives a slope that is too thin to be a triangle as its box.
func solidShape(half geom.Point, slope Slope) physics.Shape {
	box := boxShape(half)
	if slope == NoSlope {
		return box
	}
	corner := box.M_vertices[2] // the bottom right
	peak := physics.Vec{X: corner.X, Y: -corner.Y}
	if slope == SlopeDown {
		peak.X = -peak.X
	}
	if triangle, err := physics.Polygon([]physics.Vec{{X: -corner.X, Y: corner.Y}, corner, peak}); err == nil {
		return triangle
	}
	return box
}

// boxShape is a little smaller than asked, since the solver keeps a gap between bodies.
func boxShape(half geom.Point) *physics.PolygonShape {
	const gap, thinnest = 0.015, 0.001
	size := toMeters(half.Times(2))
	return physics.Box(physics.Vec{}, max(size.X-gap, thinnest), max(size.Y-gap, thinnest), 0)
}

// push brings the grid's stand-ins up to date. Only the chunks that a body comes near get one, so a large
// map costs no more than a small one.
func (t *Tiles) push(sim *simulation, dt float64) {
	grid := t.placed()
	if grid == nil || !isReasonable(grid.Origin.X, grid.Origin.Y) {
		t.SetGrid(t.grid)
		return
	}
	for _, b := range t.system.bodies.all() {
		if b.Type != physics.Dynamic {
			continue
		}
		left, top, right, bottom := grid.CellsIn(b.reach(dt))
		for row := top / collide.ChunkSize; row*collide.ChunkSize <= bottom; row++ {
			for column := left / collide.ChunkSize; column*collide.ChunkSize <= right; column++ {
				t.refreshChunk(sim, column, row)
			}
		}
	}
	for _, chunk := range t.standIns {
		chunk.follow(grid.Origin, grid.Layer, dt)
	}
}

func (t *Tiles) refreshChunk(sim *simulation, column, row int) {
	columns, rows := t.grid.Chunks()
	if t.chunks == nil {
		t.chunks = make([]*standIn, columns*rows)
	}
	chunk, revision := t.chunks[row*columns+column], t.grid.Revision(column, row)
	if chunk == nil {
		chunk = newStandIn(sim, &t.member, t.grid.Origin)
		t.chunks[row*columns+column], t.standIns = chunk, append(t.standIns, chunk)
	} else if chunk.revision == revision {
		return
	}
	for chunk.body.GetFixtureList() != nil {
		chunk.body.DestroyFixture(chunk.body.GetFixtureList())
	}
	for _, edge := range physics.TileEdges(t.grid, column, row, unitsPerMeter) {
		chunk.addFixture(edge.Shape, edge.OneWay)
	}
	chunk.revision = revision
}
